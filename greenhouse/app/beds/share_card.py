"""The card that shows and copies a share code, and says whether each level in it is known to be winnable."""

from collections import Counter

from greenhouse.art import icons
from greenhouse.files.folders import data_folder
from greenhouse.files.text import FileError
from greenhouse.files.writing import unused_path, write_atomically
from greenhouse.language.words import words
from greenhouse.levels.packs import Pack
from greenhouse.model import Level, mode_of
from greenhouse.progress.proofs import winners
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Captioned, Column, Label, Panel, Widget
from greenhouse.workshop.background_rating import BackgroundRating
from greenhouse.workshop.sharing import SUFFIX, as_a_file, levels_of, pack_code, share_code

LONGEST_SHOWN = 1500
GAMES = {"hint": 12}


def show_code(services: Services, shared: Level | Pack) -> None:
    title = shared.title if isinstance(shared, Pack) else shared.name
    try:
        levels = levels_of(shared, services.catalog) if isinstance(shared, Pack) else [shared]
        code = pack_code(shared, levels) if isinstance(shared, Pack) else share_code(shared)
    except FileError as error:
        services.alert(words("share.refused", name=title, cause=error))
    else:
        services.screens.push(ShareCard(services, title, code, levels))


class ShareCard(Dialog):
    """While it is open, a bot plays each level that no one has won yet."""

    width = 640

    def __init__(self, services: Services, title: str, code: str, levels: list[Level]) -> None:
        super().__init__(services)
        self._title, self._code = title, code
        self._levels = [level for level in levels if not mode_of(level).for_score]
        self._unproven = [
            level for level, won in zip(self._levels, winners(self._levels), strict=True) if not won
        ]
        self.rating = BackgroundRating(lambda level: GAMES)
        self.rating.rate(*self._unproven)
        services.clipboard.copy(code)

    def body(self) -> list[Widget | None]:
        short = len(self._code) <= LONGEST_SHOWN
        code = self._code if short else words("share.long", start=self._code[:90], letters=len(self._code))
        return [
            Label(self._title, theme.HEADING, most_lines=2),
            Column(*self._proofs(), gap=6),
            Label(words("share.copied" if short else "share.copied_long"), theme.SMALL),
            Panel(Label(code, theme.Style("mono", 15), align=0), 14, theme.WELL),
        ]

    def _proofs(self) -> list[Widget]:
        won, lines = winners(self._levels), list[Widget]()
        form = "share.some" if self._levels[1:] else "share.one"
        for winner, count in Counter(filter(None, won)).items():
            line = words(f"{form}_{winner}", count=count, beds=len(won))
            lines.append(Captioned(icons.TICK, Label(line, align=0), 24, theme.GOOD))
        if names := [level.name for level, winner in zip(self._levels, won, strict=True) if not winner]:
            line = words("share.trying" if self.rating.busy else "share.unwon", names=", ".join(names))
            lines.append(Captioned(icons.WARNING, Label(line, align=0, most_lines=5), 24, theme.ACCENT))
        return lines

    def update(self, dt: float) -> None:
        if self.rating.update():
            for place, winner in enumerate(winners(self._unproven)):
                if winner:
                    self.rating.pass_over(place)
            self.screens.refresh()

    def closed(self) -> None:
        self.rating.close()

    def _save(self) -> None:
        path = unused_path(data_folder() / "shared", self._title, SUFFIX)
        try:
            write_atomically(path, as_a_file(self._code))
        except OSError as error:
            self.services.alert(words("beds.not_written", name=self._title, cause=error.strerror))
        else:
            self.services.tell(words("files.saved", file=path))
            self.services.open_outside(path.parent)

    def buttons(self) -> list[Button | None]:
        return [
            Button(words("share.as_a_file"), self._save),
            Button(words("button.ok"), self.back, primary=True),
        ]
