"""A review of a finished game: was it skill, or luck?"""

from math import fsum, sqrt

from greenhouse.board.queries.goals import still_wanted
from greenhouse.bots.judging import Weighed, reviewing_of, weigh
from greenhouse.components.moves import Boost, IllegalMove, Move, Pick, Wait
from greenhouse.ecs import Snapshot, Value
from greenhouse.files.text import FileError
from greenhouse.formats.replays import Replay, move_line, move_of, moves_made, opening
from greenhouse.game import Engine
from greenhouse.language.words import all_words, words
from greenhouse.levels.lesson import lesson_on
from greenhouse.model import Catalog, Thinking

TURNING_POINTS = 3
LUCK = ((1.8, "very_kind"), (0.7, "kind"), (-0.7, "even"), (-1.8, "unkind"), (-float("inf"), "very_unkind"))
"""Each word for luck, after the fewest standard deviations that earn it."""
TRIFLING = 0.1
"""Luck below this share of what the moves cost decided nothing, however rare it was."""


class Judged(Value):
    """One move of a reviewed game."""

    number: int
    """From 1, among the player's moves."""
    line: int
    """How many of the replay's lines come before it."""
    played: Move
    weighed: Weighed
    luck: float
    standing: float
    """After it: the share of the goals that is met or, in a game without any, the score."""


class TurningPoint(Value):
    """One of the moves that cost most, with the position before it."""

    move: Judged
    before: Snapshot


class Review:
    """Plays a replay again and judges each move. Its figures cover the moves that `work` has reached so far.

    Raises `FileError` or `LevelError` if the replay cannot be opened.
    """

    def __init__(self, replay: Replay, catalog: Catalog) -> None:
        self.replay, self._game = replay, opening(replay, catalog)
        self.level, self.total = self._game.level, moves_made(replay.moves)
        self.unit = reviewing_of(self.level).unit
        self.moves: list[Judged] = []
        self.turning_points: list[TurningPoint] = []
        """The moves that cost most, in the order of play."""
        self._lesson = lesson_on(self.level, replay.setup.seed)
        """The steps of the level's lesson that are still to come. Emptied once the player leaves the lesson."""
        self.cut_short = False
        """The game no longer plays out as it was recorded, from the move after the last one here."""

    def work(self) -> Thinking[None]:
        game = self._game
        for place, line in enumerate(self.replay.moves):
            try:
                move, before = move_of(line, self.level), Snapshot(game.world)
                weighed, luck = yield from self._played(move)
            except (FileError, IllegalMove):
                self.cut_short = True
            if self.cut_short or move_line(move, game) != line:
                self.cut_short = True
                return
            if not isinstance(move, Wait):
                self._add(Judged(len(self.moves) + 1, place, move, weighed, luck, _standing(game)), before)

    def _played(self, move: Move) -> Thinking[tuple[Weighed, float]]:
        """A booster or a pick is not judged, and a lesson's move costs nothing. A finale is no part of a move's luck."""
        game = self._game
        weighed, worth = Weighed(move, 0, 0, 0, 0), None
        if not isinstance(move, Wait | Boost | Pick):
            worth = reviewing_of(self.level).appraiser(game.world)
            weighed = yield from weigh(game, move, worth)
            if self._was_taught(move):
                weighed = Weighed(move, 0, 0, weighed.expected, weighed.variance)
        game.submit(move)
        while game.outcome != "won" and game.step():
            yield
        luck = worth(game.world) - weighed.expected if worth else 0
        while game.step():
            yield
        return weighed, luck

    def _was_taught(self, move: Move) -> bool:
        asked_for = bool(self._lesson) and self._lesson[0].asks_for(move)
        self._lesson = self._lesson[1:] if asked_for else ()
        return asked_for or move == reviewing_of(self.level).coached(self._game, len(self.moves))

    def _add(self, move: Judged, before: Snapshot) -> None:
        self.moves.append(move)
        if move.weighed.cost:
            points = sorted(
                (*self.turning_points, TurningPoint(move, before)), key=lambda p: -p.move.weighed.cost
            )
            self.turning_points = sorted(points[:TURNING_POINTS], key=lambda point: point.move.number)

    @property
    def accuracy(self) -> int:
        """100 for always the best move, and about 0 for moves picked at random.

        A move counts by the square root of its stake, so that no one move decides it.
        """
        marks = [
            (sqrt(stake), max(-1, 1 - move.weighed.cost / stake))
            for move in self.moves
            if (stake := max(move.weighed.stake, move.weighed.cost / 2)) > 0
        ]
        total = fsum(weight for weight, _ in marks)
        return max(0, round(100 * fsum(weight * mark for weight, mark in marks) / total)) if total else 100

    @property
    def luck(self) -> float:
        return fsum(move.luck for move in self.moves)

    @property
    def luck_in_deviations(self) -> float:
        """The luck, divided by how much the refills could have changed the game."""
        spread = sqrt(fsum(move.weighed.variance for move in self.moves))
        return self.luck / spread if spread > 1e-6 else 0

    @property
    def sentence(self) -> str:
        """A sentence for the player on how lucky the game was."""
        mattered = abs(self.luck) >= TRIFLING * fsum(move.weighed.cost for move in self.moves)
        deviations = self.luck_in_deviations if mattered else 0
        kind = next(name for least, name in LUCK if deviations >= least)
        amount = self.amount(self.luck)
        return words(f"luck.{kind}_by", amount=amount) if amount and kind != "even" else words(f"luck.{kind}")

    def amount(self, value: float) -> str:
        """A cost or a luck in words. Empty in a game whose unit would mean nothing to a player."""
        key = f"review_unit.{self.unit}"
        return words(key, amount=max(abs(value), 0.1)) if key in all_words() else ""


def _standing(game: Engine) -> float:
    goals = game.level.goals
    wanted = zip(goals, still_wanted(game.world), strict=True)
    return fsum(max(0, 1 - left / goal.target) for goal, left in wanted) / len(goals) if goals else game.score
