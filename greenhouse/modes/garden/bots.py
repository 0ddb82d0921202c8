"""Choosing a Garden move."""

from collections.abc import Callable
from functools import reduce
from operator import or_

from greenhouse.board.queries.goals import wanted_cells
from greenhouse.bots.trials import Trials
from greenhouse.components.moves import Move, Swap
from greenhouse.components.traits import Fires
from greenhouse.ecs import Snapshot, beside, mask_of
from greenhouse.game import Engine
from greenhouse.model import Reviewing, Thinking
from greenhouse.modes.garden.worth import Appraiser, ReviewAppraiser

HINT_WORK = 2600
"""About 80 tried moves on an ordinary bed."""

PLAN_WORK = 4400
NEXT_MOVES_TRIED = 2
NEXT_MOVE_SHARE = 0.3
SHORTLIST = 10


def choices(game: Engine) -> list[Move]:
    """The legal moves, with both directions of a swap of two specials, whose blast centres on the target."""
    specials = game.world.where(Fires)
    moves = game.legal_moves()
    swaps = [move for move in moves if isinstance(move, Swap)]
    return moves + [Swap(s.target, s.source) for s in swaps if not mask_of(s.source, s.target) & ~specials]


def glance(trials: Trials, appraiser: Appraiser, moves: list[Move]) -> Thinking[list[Move]]:
    """The moves, best first, by their first clear and fall. A sure win comes back alone."""
    worth = {}
    for move in moves:
        trials.glimpse(move)
        if all(goal.progress >= goal.target for goal in trials.game.goals):
            return [move]
        worth[move] = appraiser.worth(trials.world)
        yield
    return sorted(moves, key=lambda move: -worth[move])


def greedy(game: Engine) -> Thinking[Move]:
    """The move that does most at once."""
    trials = Trials(game)
    return (yield from glance(trials, Appraiser(trials.world), choices(game)))[0]


def suggest(game: Engine) -> Thinking[Move]:
    """Try the likeliest moves over guessed refills."""
    return _sampled(game, HINT_WORK, lambda trials, appraiser: appraiser.worth(trials.world))


def plan(game: Engine) -> Thinking[Move]:
    """As `suggest`, but each guess is worth what the best next move would make of it."""
    return _sampled(game, PLAN_WORK, _with_next_move)


def _sampled(game: Engine, work: int, judge: Callable[[Trials, Appraiser], float]) -> Thinking[Move]:
    """The worse moves are dropped as the guesses add up."""
    trials = Trials(game)
    appraiser = Appraiser(trials.world)
    moves = (yield from glance(trials, appraiser, choices(game)))[:SHORTLIST]
    totals = dict.fromkeys(moves, 0.0)
    sample = spent = 0
    while len(moves) > 1 and (sample == 0 or trials.work < work):
        before = trials.work
        for move in moves:
            trials.play(move, sample)
            totals[move] += judge(trials, appraiser)
            yield
        sample += 1
        spent += trials.work - before
        moves.sort(key=lambda move: -totals[move])
        if spent >= work / 4:
            moves = moves[: max(2, len(moves) * 2 // 3)]
            spent = 0
    return moves[0]


def _with_next_move(trials: Trials, appraiser: Appraiser) -> float:
    now = appraiser.worth(trials.world)
    world = trials.world
    near = beside(reduce(or_, wanted_cells(world), 0))
    specials = world.where(Fires)

    def promise(move: Move) -> int:
        cells = mask_of(*move.cells)
        return 2 * (cells & specials).bit_count() + (cells & near).bit_count()

    start, best = Snapshot(world), now
    for move in sorted(trials.game.legal_moves(), key=promise, reverse=True)[:NEXT_MOVES_TRIED]:
        trials.glimpse(move, start)
        best = max(best, appraiser.worth(world))
    return now + NEXT_MOVE_SHARE * (best - now)


def _all_choices(game: Engine) -> Thinking[list[Move]]:
    yield
    return choices(game)


REVIEWING = Reviewing(
    appraiser=lambda start: ReviewAppraiser(start).worth, unit="moves", candidates=_all_choices
)
