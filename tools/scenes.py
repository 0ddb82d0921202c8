"""A real window under a script's control, and a way to reach each screen in it."""

import os
import tempfile

import greenhouse
from greenhouse.actions.staging import middle
from greenhouse.app.editor.screen import Editor
from greenhouse.app.launch import open_window
from greenhouse.app.screens.story_cards import DoseCard
from greenhouse.app.shell import Shell
from greenhouse.bots.previews import ghost_of, in_sight
from greenhouse.bots.trials import Trials
from greenhouse.bots.weave import longest
from greenhouse.components.events import Fired
from greenhouse.files.folders import levels_folder
from greenhouse.mods.loader import load_all
from greenhouse.queries.swaps import required_swaps
from greenhouse.workshop.desk import Desk
from greenhouse.workshop.sharing import add_shared, share_code
from tests.support import recorded_wins
from tools.display import use_virtual_display

FRAME = 1 / 60


class Director:
    """Plays a shell by script."""

    def __init__(self, shell):
        self.shell = shell

    def draw(self):
        pass

    def run(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.shell.update(FRAME)

    def press(self, name):
        next(control for control in self.shell.top.controls() if control.name == name).act("confirm")

    def home(self):
        while len(self.shell.stack) > 1:
            self.shell.pop()

    def play(self, name, seed=None):
        self.home()
        self.shell.games.begin(greenhouse.load_level(name), seed, intro=False)
        screen = self.shell.top
        self.run(1)
        return screen

    def make(self, move, hurry=True):
        if isinstance(self.shell.top, DoseCard):
            self.shell.pop()
        screen = self.shell.top
        screen.gesture.offer(move)
        if hurry:
            screen.board.hurry()
            self.run(0.3)

    def play_out(self, choose=greenhouse.hint):
        game = next(screen.game for screen in reversed(self.shell.stack) if hasattr(screen, "game"))
        while game.outcome == "playing":
            self.make(choose(game))
        self.run(3)

    def play_until_firings(self, name, count):
        """Follow hints, on one seed after another, until one would set off this many specials. Start that move."""
        for seed in range(1, 50):
            game = self.play(name, seed).game
            while move := greenhouse.hint(game):
                trial = game.fork()
                trial.submit(move)
                if sum(isinstance(event, Fired) for _ in range(2) for event in trial.step().events) >= count:
                    self.make(move, hurry=False)
                    return
                self.make(move)


class Studio(Director):
    """A director with a real window, an empty profile, and a private display if Xvfb is installed."""

    def __init__(self, size=(1280, 800)):
        self._home = tempfile.TemporaryDirectory()
        os.environ["GREENHOUSE_HOME"] = self._home.name
        use_virtual_display("2560x2000")
        super().__init__(Shell(load_all()))
        self.shell.change_settings(quality="high")
        self.window = open_window(self.shell, size)

    def resize(self, size):
        self.window.set_size(*size)
        for _ in range(3):
            self.window.dispatch_events()
            self.window.on_update(0)
            self.window.flip()

    def draw(self):
        self.window.on_draw()

    def picture(self):
        import arcade

        self.window.on_draw()
        return arcade.get_image().convert("RGB")


def menu(studio):
    studio.home()
    for _ in range(20):
        studio.draw()


def cascade(studio):
    studio.play_until_firings("garden/12", 2)
    studio.run(0.42)


def won(studio):
    for name, (_, moves) in list(recorded_wins().items())[:7]:
        studio.play(name)
        studio.play_out(lambda game, moves=moves: moves[game.level.moves - game.moves_left])


def bed_map(studio):
    studio.home()
    studio.press("Garden")


def intro(studio):
    studio.home()
    studio.shell.games.open("garden/12")


def board(studio):
    studio.play("garden/10")
    studio.shell.act("hint")
    studio.run(1)


def pause(studio):
    studio.play("garden/06")
    studio.shell.act("pause")


def lost(studio):
    studio.play("garden/12")
    studio.play_out(lambda game: game.legal_moves()[0])


def piece_card(studio):
    studio.home()
    studio.shell.games.open("garden/09")
    studio.shell.act("confirm")
    studio.run(1)


def special_selected(studio):
    screen = studio.play("garden/05")
    screen.gesture.cursor = (3, 2)
    for action in ("right", "left", "confirm"):
        studio.shell.act(action)
    studio.run(1)


def from_pause(name):
    def scene(studio):
        pause(studio)
        studio.press(name)

    scene.__name__ = name.lower()
    return scene


def past_games(studio):
    studio.home()
    studio.shell.games.open("garden/01")
    studio.press("Past games")


def replay(studio):
    past_games(studio)
    studio.press("Watch again")
    studio.run(2)


def weave_intro(studio):
    studio.home()
    studio.shell.games.open("weave/endless")


def weave_coach(studio):
    weave_intro(studio)
    studio.shell.act("confirm")
    studio.run(1)


def tracing(studio):
    """Late in a run, with a path that resonates half made."""
    screen = studio.play("weave/endless", seed=3)
    game = screen.game
    while game.status()["weaves"] < 104:
        studio.make(longest(game, 6))
    while len(ghost_of(game, path := greenhouse.hint(game)).links) < 2:
        studio.make(path)
    studio.shell.toasts.waiting.clear()
    studio.run(2)
    screen.press(*screen.board.view.pixel(*middle(path.cells[0])))
    for cell in path.cells:
        screen.drag(*screen.board.view.pixel(*middle(cell)))


def daily_result(studio):
    studio.play("weave/daily")
    studio.play_out(lambda game: game.legal_moves()[0])
    studio.shell.toasts.waiting.clear()


def pills_intro(studio):
    studio.home()
    studio.shell.games.open("pills/week")


def dose_card(studio):
    studio.play("pills/week", seed=2)


def _weighing(studio, name, moves):
    """A swap that would take wrong tokens too, aimed but not let go."""
    screen = studio.play(name, seed=2)
    for _ in range(moves):
        studio.make(greenhouse.hint(screen.game))
    studio.run(2)
    if studio.shell.top is not screen:
        studio.shell.pop()
    swap = max(
        required_swaps(screen.board.show.world),
        key=lambda swap: len(in_sight(Trials(screen.game), swap).over),
    )
    screen.press(*screen.board.view.pixel(*middle(swap.source)))
    screen.drag(*screen.board.view.pixel(*middle(swap.target)))
    studio.run(0.1)


def pills_morning(studio):
    _weighing(studio, "pills/week", 6)


def pills_evening(studio):
    _weighing(studio, "pills/week", 3)


def retelling(studio):
    _weighing(studio, "pills/catch", 2)


def week_done(studio):
    studio.play("pills/week", seed=2)
    studio.play_out()


def editor(studio):
    studio.home()
    studio.shell.push(Editor(studio.shell, Desk("garden/12", studio.shell.catalog)))


def editor_form(name):
    def scene(studio):
        editor(studio)
        studio.press(name)

    scene.__name__ = f"editor_{name.lower()}"
    return scene


def my_beds(studio):
    add_shared(share_code(greenhouse.load_level("garden/07")), studio.shell.catalog)
    (levels_folder() / "broken.toml").write_text('format = 1\nname = "Half a bed"')
    studio.home()
    studio.press("My beds")


def from_menu(name, *buttons):
    def scene(studio):
        studio.home()
        for button in buttons:
            studio.press(button)

    scene.__name__ = name
    return scene


SCENES = {
    scene.__name__: scene
    for scene in (
        won,
        menu,
        bed_map,
        intro,
        board,
        cascade,
        special_selected,
        piece_card,
        pause,
        *map(from_pause, ("Almanac", "Settings", "Controls")),
        lost,
        past_games,
        replay,
        weave_intro,
        weave_coach,
        tracing,
        daily_result,
        pills_intro,
        dose_card,
        pills_morning,
        pills_evening,
        retelling,
        week_done,
        editor,
        *map(editor_form, ("Details", "Goals", "Share")),
        my_beds,
        from_menu("weave_menu", "Numberweave"),
        from_menu("calendar", "Numberweave", "Calendar"),
        from_menu("best_runs", "Numberweave", "Best runs"),
        from_menu("achievements", "Achievements"),
        from_menu("mods", "Mods"),
        from_menu("statistics", "Statistics"),
    )
}
