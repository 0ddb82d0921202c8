"""Choosing a Garden move."""

from greenhouse.bots.trials import Thinking, Trials
from greenhouse.bots.worth import Appraiser
from greenhouse.components.moves import Move, Swap
from greenhouse.components.traits import Fires
from greenhouse.ecs.cells import mask_of
from greenhouse.game import Game, world_of

HINT_WORK = 2600
"""About 80 tried moves on an ordinary bed."""

SHORTLIST = 10


def choices(game: Game) -> list[Move]:
    """The legal moves, with both directions of a swap of two specials, whose blast centres on the target."""
    specials, moves = world_of(game).where(Fires), game.legal_moves()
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


def greedy(game: Game) -> Thinking[Move]:
    """The move that does most at once."""
    trials = Trials(game)
    return (yield from glance(trials, Appraiser(trials.world), choices(game)))[0]


def suggest(game: Game) -> Thinking[Move]:
    """Try the likeliest moves over guessed refills, dropping the worse ones as the guesses add up."""
    trials = Trials(game)
    appraiser = Appraiser(trials.world)
    moves = (yield from glance(trials, appraiser, choices(game)))[:SHORTLIST]
    totals = dict.fromkeys(moves, 0.0)
    sample = 0
    while len(moves) > 1 and (sample == 0 or trials.work < HINT_WORK):
        for move in moves:
            trials.play(move, sample)
            totals[move] += appraiser.worth(trials.world)
            yield
        sample += 1
        moves.sort(key=lambda move: -totals[move])
        if sample % 3 == 0:
            moves = moves[: max(2, len(moves) * 2 // 3)]
    return moves[0]
