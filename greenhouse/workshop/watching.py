"""One bot's game of a level, played to be watched, and where its games were lost."""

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
    """The same game that it plays on this seed in a rating."""
    session = Session.start(level, seed, "", ranked=False)
    with suppress(RunawayTurnError):
        for move, events in islice(play_out(session.game, players_of(level)[bot], seed), MOST_MOVES_WATCHED):
            session.record(move, events)
            yield
    return session.replay()


class Losses(Value):
    games: int
    lost: int
    cells: dict[Cell, int]
    """In how many lost games a goal still wanted what was there."""
    goals: dict[int, int]
    """In how many each goal, by its place, was not met."""


def losses_of(games: Sequence[Played]) -> Losses:
    lost = [game for game in games if not game.won]
    cells = Counter(cell for game in lost for cell in cells_of(game.left))
    return Losses(len(games), len(lost), cells, Counter(place for game in lost for place in game.unmet))
