"""Which beds have been won since the game was started."""

from greenhouse.components.level import Level
from greenhouse.game import Game
from greenhouse.levels.library import shipped_names


class Progress:
    def __init__(self) -> None:
        self.beds = shipped_names("garden")
        self.stars: dict[str, int] = {}

    def unlocked(self, name: str) -> bool:
        place = self.beds.index(name)
        return place == 0 or self.beds[place - 1] in self.stars

    def after(self, level: Level) -> str | None:
        """The next bed, if it is open."""
        later = self.beds[self.beds.index(level.origin) + 1 :] if level.origin in self.beds else ()
        return later[0] if later and self.unlocked(later[0]) else None

    def record(self, game: Game) -> None:
        name = game.level.origin
        if game.outcome == "won" and name in self.beds and self.unlocked(name):
            self.stars[name] = max(game.stars, self.stars.get(name, 0))
