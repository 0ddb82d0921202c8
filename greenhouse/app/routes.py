"""Every place that a screen can go to, by name. A new screen is a file, and a line here."""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name
from typing import Any

from greenhouse.app.games import Games
from greenhouse.app.screens.achievements import Achievements
from greenhouse.app.screens.alert import Alert, ask_to_quit
from greenhouse.app.screens.calendar import Calendar
from greenhouse.app.screens.help import HelpScreen
from greenhouse.app.screens.history import BestRuns, PastGames
from greenhouse.app.screens.menu import MainMenu
from greenhouse.app.screens.mods import ModsScreen
from greenhouse.app.screens.settings import SettingsScreen
from greenhouse.app.screens.shelf import Shelf
from greenhouse.app.screens.statistics import Statistics
from greenhouse.ui.screen import Screen
from greenhouse.ui.services import Services


def routes(services: Services, games: Games) -> dict[str, Callable[..., object]]:
    """What `screens.go(name, ...)` calls for each name."""

    def shown(screen: Callable[..., Screen]) -> Callable[..., None]:
        """A route that makes this screen and puts it on top."""
        return lambda *arguments: services.screens.push(screen(services, *arguments))

    def lazy(name: str) -> Callable[..., Any]:
        """It is imported on first use, since the workshop's libraries take time and memory that play does not need."""
        return lambda *arguments: resolve_name(f"greenhouse.app.{name}")(*arguments)

    return {
        "menu": shown(MainMenu),
        "alert": shown(Alert),
        "settings": shown(SettingsScreen),
        "help": shown(HelpScreen),
        "achievements": shown(Achievements),
        "statistics": shown(Statistics),
        "mods": shown(lambda services: ModsScreen(services, games.mods, games.use)),
        "my_beds": shown(lazy("beds.my_beds:MyBeds")),
        "shelf": shown(Shelf),
        "as_text": shown(lazy("as_text.screen:AsText")),
        "editor": shown(lazy("editor.screen:Editor")),
        "share_code": partial(lazy("beds.share_card:show_code"), services),
        "dropped": partial(lazy("beds.inbox:dropped"), services),
        "saves": shown(lazy("transfer.saves:SavesCard")),
        "open_file": partial(lazy("transfer.opening:open_file"), services),
        "calendar": shown(Calendar),
        "past_games": shown(PastGames),
        "best_runs": shown(BestRuns),
        "quit": lambda: ask_to_quit(services),
        "level": games.open,
        "pack": games.open_pack,
        "new_game": games.begin,
        "again": games.again,
        "saved_game": games.resume,
        "trial": games.try_out,
        "new_deal": games.deal_again,
        "replay": games.show,
        "review": games.review,
        "play_on": games.play_on,
        "finished_game": games.watch,
    }
