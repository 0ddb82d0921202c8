"""Garden's bots: three ways to choose a move, from a quick look to a search."""

from functools import reduce
from math import fsum, sqrt
from operator import or_

from greenhouse.board.queries.goals import wanted_cells
from greenhouse.bots.trials import Trials
from greenhouse.components.moves import Move, Swap
from greenhouse.components.traits import Fires
from greenhouse.ecs import Snapshot, beside, mask_of
from greenhouse.game import Engine
from greenhouse.model import Reviewing, Thinking
from greenhouse.modes.garden.worth import Appraiser, ReviewAppraiser

SHORTLIST = 10
"""How many moves a glance keeps for a closer look."""
HINT_WORK = 2600
"""The hint's budget, in the units of `Trials.work`: about 80 tried moves on an ordinary bed."""

SURVIVORS = (7, 5, 4, 3, 3, 2, 2, 1)
"""The most moves that stay in the planner's race after each guess."""
HOPELESS = 4.0
"""A move this far behind after one guess leaves the race. The margin narrows as guesses add up."""
GLANCE_WEIGHT = 0.5
"""The glance counts as this much of one guess."""
NEXT_MOVES_TRIED = 2
NEXT_MOVE_SHARE = 0.3


def choices(game: Engine) -> list[Move]:
    """The legal moves, with both directions of a swap of two specials, whose blast centres on the target."""
    specials = game.world.where(Fires)
    moves = game.legal_moves()
    swaps = [move for move in moves if isinstance(move, Swap)]
    return moves + [Swap(s.target, s.source) for s in swaps if not mask_of(s.source, s.target) & ~specials]


def glance(trials: Trials, appraiser: Appraiser, moves: list[Move]) -> Thinking[dict[Move, float]]:
    """The likeliest moves, best first, with what their first clear and fall are worth. A sure win comes alone."""
    worth = {}
    for move in moves:
        trials.glimpse(move)
        worth[move] = appraiser.worth(trials.world)
        if all(goal.progress >= goal.target for goal in trials.game.goals):
            return {move: worth[move]}
        yield
    return dict(sorted(worth.items(), key=lambda entry: -entry[1])[:SHORTLIST])


def greedy(game: Engine) -> Thinking[Move]:
    """The move that does most at once."""
    trials = Trials(game)
    return next(iter((yield from glance(trials, Appraiser(trials.world), choices(game)))))


def suggest(game: Engine) -> Thinking[Move]:
    """The hint: play the likeliest moves over guessed refills, dropping the worst until the budget is spent.

    The campaign's stars were tuned on its choices, so a change here means tuning them again.
    """
    trials = Trials(game)
    appraiser = Appraiser(trials.world)
    moves = list((yield from glance(trials, appraiser, choices(game))))
    totals = dict.fromkeys(moves, 0.0)
    sample = spent = 0
    while len(moves) > 1 and (sample == 0 or trials.work < HINT_WORK):
        before = trials.work
        for move in moves:
            trials.play(move, sample)
            totals[move] += appraiser.worth(trials.world)
            yield
        sample += 1
        spent += trials.work - before
        moves.sort(key=lambda move: -totals[move])
        if spent >= HINT_WORK / 4:
            moves = moves[: max(2, len(moves) * 2 // 3)]
            spent = 0
    return moves[0]


def plan(game: Engine) -> Thinking[Move]:
    """Race the likeliest moves over guessed refills. The last two are also judged by the move that could follow."""
    trials = Trials(game)
    appraiser = Appraiser(trials.world)
    glanced = yield from glance(trials, appraiser, choices(game))
    totals = {move: GLANCE_WEIGHT * worth for move, worth in glanced.items()}
    gains: dict[Move, list[float]] = {move: [] for move in totals}
    racing = list(totals)
    for guesses, survivors in enumerate(SURVIVORS, 1):
        if len(racing) == 1:
            break
        means = {}
        for move in racing:
            trials.play(move, guesses - 1)
            totals[move] += (worth := appraiser.worth(trials.world))
            if len(racing) == 2:
                gains[move].append(_best_next(trials, appraiser, worth) - worth)
            outlook = NEXT_MOVE_SHARE * fsum(gains[move]) / max(1, len(gains[move]))
            means[move] = totals[move] / (guesses + GLANCE_WEIGHT) + outlook
            yield
        least = max(means.values()) - HOPELESS / sqrt(guesses)
        racing = [move for move in sorted(racing, key=lambda move: -means[move]) if means[move] > least][
            :survivors
        ]
    return racing[0]


def _best_next(trials: Trials, appraiser: Appraiser, at_least: float) -> float:
    """What the trial's position is worth after a glimpse of its most promising moves."""
    world = trials.world
    near = beside(reduce(or_, wanted_cells(world), 0))
    specials = world.where(Fires)

    def promise(move: Move) -> int:
        cells = mask_of(*move.cells)
        return 2 * (cells & specials).bit_count() + (cells & near).bit_count()

    start, best = Snapshot(world), at_least
    for move in sorted(trials.game.legal_moves(), key=promise, reverse=True)[:NEXT_MOVES_TRIED]:
        trials.glimpse(move, start)
        best = max(best, appraiser.worth(world))
    return best


def _all_choices(game: Engine) -> Thinking[list[Move]]:
    yield
    return choices(game)


REVIEWING = Reviewing(
    appraiser=lambda start: ReviewAppraiser(start).worth, unit="moves", candidates=_all_choices
)
