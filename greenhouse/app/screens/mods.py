"""The list of installed mods, with what each adds, any error in it, and a switch to turn it on or off."""

from collections.abc import Callable

from greenhouse.art import icons
from greenhouse.art.lettering import shortened
from greenhouse.files.folders import mods_folder
from greenhouse.files.table import canonical
from greenhouse.files.text import printable
from greenhouse.language.words import explained, translate, words
from greenhouse.levels.packs import mod_pack
from greenhouse.model import Mod
from greenhouse.mods.finding import Found
from greenhouse.mods.loader import NO_MODS, Mods, additions, load_all
from greenhouse.storage.settings import save_settings
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Captioned, Column, Label, Panel, Title, Widget
from greenhouse.ui.widgets.options import toggle


class ModsScreen(Dialog):
    starts_at_the_top = True
    width = 680

    def __init__(self, services: Services, mods: Mods, use: Callable[[Mods], None]) -> None:
        super().__init__(services)
        self._mods, self._use = mods, use

    def body(self) -> list[Widget | None]:
        mods = self._mods
        return [
            Title(words("mods.title")),
            Label(
                words("mods.none") if mods is NO_MODS else words("mods.about", folder=mods_folder()),
                theme.SMALL,
            ),
            Column(*map(self._entry, mods.found), gap=8),
        ]

    def _entry(self, found: Found) -> Widget:
        mod = found.mod
        name = shortened(printable(found.key), "sans", 19, 300)
        switch = toggle(f"{name} {mod.version[:20] if mod else ''}", found.on, lambda: self._switch(found))
        lines = Column(
            switch,
            Label(translate(found.about)[:300], theme.SMALL, align=0) if found.about else None,
            Label(words("mods.adds", what=", ".join(additions(mod))), theme.SMALL, align=0) if mod else None,
            Captioned(icons.WARNING, Label(explained(found.error), align=0), 26, theme.DANGER)
            if found.error
            else None,
            self._way_in(mod) if mod and mod.levels else None,
            gap=6,
        )
        return Panel(lines, 10, theme.WELL)

    def _way_in(self, mod: Mod) -> Button:
        pack = mod_pack(mod, self.services.catalog)
        line = words("mods.play_levels", count=len(pack.beds)) if pack.beds[1:] else pack.beds[0].level
        return Button(line, self.screens.to("pack", pack), icons.PLAY)

    def _switch(self, found: Found) -> None:
        try:
            save_settings({"mods": {canonical(found.key): not found.on}})
        except OSError as error:
            self.services.tell(words("settings.not_saved", cause=error.strerror))
        self._mods = load_all()
        self._use(self._mods)
        self.rebuild()
