"""Working out what a swap would take before it is made."""

from contextlib import suppress
from functools import partial

from greenhouse.bots.trials import Trials
from greenhouse.components.moves import IllegalMove, Swap
from greenhouse.ecs import Cell, neighbours
from greenhouse.game import Engine
from greenhouse.language.words import number_text, words
from greenhouse.modes.pills.components import Story
from greenhouse.modes.pills.risk import Risk, risk_of
from greenhouse.modes.pills.sight import InSight, in_sight
from greenhouse.modes.pills.story import story_line
from greenhouse.play.backlog import Backlog

UNKNOWN = "…"


class SwapPreview:
    """The previews of one selected pill's swaps. What is visible is known at once; the risk takes some frames."""

    def __init__(self, game: Engine, selected: Cell) -> None:
        self._world, self.selected = game.world, selected
        self.aim: Cell | None = None
        self._sights: dict[Cell, InSight] = {}
        trials, position = Trials(game), game.fork(seed=0)
        for target in neighbours(selected):
            with suppress(IllegalMove):
                self._sights[target] = in_sight(trials, Swap(selected, target))
        self._risks: Backlog[Cell | None, Risk] = Backlog(
            {to: risk_of(position, Swap(selected, to), seen) for to, seen in self._sights.items()}
        )

    @property
    def sight(self) -> InSight | None:
        return self._sights.get(self.aim) if self.aim else None

    @property
    def risk(self) -> Risk | None:
        return self._risks.found.get(self.aim)

    def update(self) -> None:
        self._risks.update(first=self.aim)

    @property
    def chance(self) -> str:
        return words("pills.percent", percent=self.risk.percent) if self.risk else UNKNOWN

    @property
    def caption(self) -> str:
        if not (sight := self.sight):
            return ""
        text = self._world[Story].text
        average = number_text(self.risk.average, ",.1f") if self.risk else UNKNOWN
        line = partial(
            story_line,
            self._world,
            prescribed=len(sight.prescribed),
            over=len(sight.over),
            score=number_text(sight.points, "+,"),
            risk=self.chance,
            average=average,
        )
        # A story need not word the risk. Then it is told with the story's own name for wrong pills.
        risk = line(text["preview_risk"]) or words(
            "pills.risk", risk=self.chance, over=line(text["over"]), average=average
        )
        return f"{line(text['preview'])}\n{risk}"
