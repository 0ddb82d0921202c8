"""The highlights of a run, for its result card: its best weaves, the records that it broke and what it earned."""

from bisect import bisect_left

from greenhouse.components.moves import IllegalMove, Weave
from greenhouse.ecs import Value
from greenhouse.files.text import FileError
from greenhouse.formats.packing import decode
from greenhouse.formats.replays import move_of
from greenhouse.formats.states import load_state
from greenhouse.game import Engine
from greenhouse.model import Catalog
from greenhouse.modes.weave.ghost import ghost_of
from greenhouse.modes.weave.paths import ranks
from greenhouse.play.figures import of_whole_game
from greenhouse.play.session import Session
from greenhouse.progress.achievements import Achievement, AchievementTracker, achievements, earned
from greenhouse.progress.records import is_fair, plays_daily
from greenhouse.storage.profile import Profile


class Feat(Value):
    """A run's longest path or longest chain of links, and whether it is a new record."""

    count: int
    ranks: tuple[int, ...]
    """The ranks of the tiles that illustrate it. There are none if that step of the save is damaged."""
    record: bool


class Run:
    """Compares a run with those before it. Make it when play begins or resumes, before the profile counts
    this run.
    """

    def __init__(self, session: Session, profile: Profile, catalog: Catalog, best: int | None) -> None:
        self.session, self._profile, self._best = session, profile, best
        self.daily = plays_daily(session)
        mode, tracker = session.game.level.mode, AchievementTracker(profile, catalog)
        self._records = {figure: most for figure, (_, most) in profile.totals(mode).items()}

        def earned_before_a_break(goal: Achievement) -> bool:
            resumed = session.saved.position > 0
            return resumed and tracker.progress(goal) < goal.target <= tracker.progress(goal, session)

        self._at_stake = {
            name: goal
            for name, goal in achievements().items()
            if goal.mode == mode and (not earned(profile, name) or earned_before_a_break(goal))
        }

    @property
    def _fair(self) -> bool:
        return is_fair(self.session)

    def best_so_far(self, score: int) -> int:
        """The best score for the HUD, counting this run's if it may set a record."""
        return max(self._best or 0, score if self._fair else 0)

    @property
    def lead(self) -> int:
        """The points above the best score, or below it. It is 0 if there is no best, or if this run cannot
        set one.
        """
        return self.session.game.score - self._best if self._fair and self._best is not None else 0

    @property
    def first_best(self) -> bool:
        return self._fair and self._best is None and self.session.game.score > 0

    def unlocked(self) -> list[Achievement]:
        """The achievements that this run has earned."""
        return [goal for name, goal in self._at_stake.items() if earned(self._profile, name)]

    def longest_path(self) -> Feat | None:
        """The longest path, illustrated by its tiles as they lay."""
        return self._feat("path")

    def best_chain(self) -> Feat | None:
        """The most links in one weave, illustrated by the folded tile and what each link made of it."""
        return self._feat("links")

    def _feat(self, figure: str) -> Feat | None:
        if not (count := of_whole_game(self.session.figures).get(figure)):
            return None
        record = self._fair and count > self._records.get(figure, count)
        try:
            game, path = self._first_to_reach(figure, count)
            rank, tiles = ghost_of(game, path).rank, ranks(game.world)
        except (FileError, IllegalMove):
            return Feat(count, (), record)
        shown = [tiles[cell] for cell in path.cells] if figure == "path" else range(rank - count, rank + 1)
        return Feat(count, tuple(shown), record)

    def _first_to_reach(self, figure: str, count: int) -> tuple[Engine, Weave]:
        """The weave that first brought a figure to this count, and the game just before it."""
        saved, level = self.session.saved, self.session.game.level
        number = bisect_left(
            saved.steps,
            count,
            1,
            saved.position,
            key=lambda step: of_whole_game(decode(step.figures, dict[str, int])).get(figure, 0),
        )
        before = Engine.at(load_state(saved.steps[number - 1].state, level))
        return before, Weave(move_of(saved.steps[number].line, level).cells)
