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
    def shown(screen: Callable[..., Screen]) -> Callable[..., None]:
        return lambda *arguments: services.screens.push(screen(services, *arguments))

    def when_wanted(name: str) -> Callable[..., Any]:
        """The workshop's libraries cost time and memory that most sittings never need."""
        return lambda *arguments: resolve_name(f"greenhouse.app.{name}")(*arguments)

    return {
        "menu": shown(MainMenu),
        "alert": shown(Alert),
        "settings": shown(SettingsScreen),
        "help": shown(HelpScreen),
        "achievements": shown(Achievements),
        "statistics": shown(Statistics),
        "mods": shown(lambda services: ModsScreen(services, games.mods, games.use)),
        "my_beds": shown(when_wanted("beds.my_beds:MyBeds")),
        "shelf": shown(Shelf),
        "as_text": shown(when_wanted("as_text.screen:AsText")),
        "editor": shown(when_wanted("editor.screen:Editor")),
        "share_code": partial(when_wanted("beds.share_card:show_code"), services),
        "dropped": partial(when_wanted("beds.inbox:dropped"), services),
        "saves": shown(when_wanted("transfer.saves:SavesCard")),
        "open_file": partial(when_wanted("transfer.opening:open_file"), services),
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
