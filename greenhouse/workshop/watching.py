"""For the editor: recording a bot's game to watch, and counting where the bots' games were lost."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from greenhouse.bots.players import play_out, players_of
from greenhouse.ecs import Cell, Value, cells_of
from greenhouse.ecs.schedule import RunawayTurnError
from greenhouse.formats.replays import Replay
from greenhouse.model import Level, Thinking
from greenhouse.play.session import Session
from greenhouse.workshop.rating import Played

MOST_MOVES_WATCHED = 100


def bots_game(level: Level, bot: str, seed: int) -> Thinking[Replay]:
    """Record the game that this bot plays on this seed, which is the same as in a rating."""
    session = Session.start(level, seed, "", ranked=False)
    with suppress(RunawayTurnError):
        for move, events in islice(play_out(session.game, players_of(level)[bot], seed), MOST_MOVES_WATCHED):
            session.record(move, events)
            yield
    return session.replay()


class Losses(Value):
    """What was left undone in a set of bots' games."""

    games: int
    lost: int
    cells: dict[Cell, int]
    """For each cell, the number of lost games that ended with a goal still wanting what was there."""
    goals: dict[int, int]
    """For each goal, by its index, the number of lost games in which it was not met."""


def losses_of(games: Sequence[Played]) -> Losses:
    lost = [game for game in games if not game.won]
    cells = Counter(cell for game in lost for cell in cells_of(game.left))
    return Losses(len(games), len(lost), cells, Counter(place for game in lost for place in game.unmet))
