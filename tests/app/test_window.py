import os
import subprocess
import sys
from itertools import chain
from types import SimpleNamespace

import pytest

from greenhouse import hint, load_level
from greenhouse.art.pictures import SOLID
from greenhouse.effects.staging import middle
from tests.app.desktop import Desktop
from tools.display import xdotool
from tools.driver import Driver
from tools.playthrough import Keyboard, Mouse, Player
from tools.samples import FIXTURES, recorded_wins


@pytest.fixture
def desktop(x_display):
    opened = Desktop()
    yield opened
    opened.window.close()


def arrows(start, end):
    down, right = end[0] - start[0], end[1] - start[1]
    vertical, horizontal = (
        ["Down" if down > 0 else "Up"] * abs(down),
        ["Right" if right > 0 else "Left"] * abs(right),
    )
    return horizontal + vertical if start[0] in (1, 2, 3) else vertical + horizontal


def test_a_bed_is_won_through_real_clicks_drags_and_keys(desktop):
    xdotool(*desktop.at(*desktop.shell.top.focus.rect.centre), "click", 1)
    desktop.on("IntroCard")
    xdotool("key", "Return")
    play = desktop.on("PlayScreen")
    score, moves = recorded_wins()["garden/01"]
    for number, move in enumerate(moves):
        source, target = desktop.cell(move.source), desktop.cell(move.target)
        if number % 3 == 0:
            xdotool(*source, "click", 1, *target, "click", 1)
        elif number % 3 == 1:
            xdotool(*source, "mousedown", 1, *target, "mouseup", 1)
        else:
            for cell in move.cells:
                while play.gesture.cursor != cell:
                    before = play.gesture.cursor
                    xdotool("key", arrows(before, cell)[0])
                    desktop.until(
                        lambda before=before: (
                            play.gesture.cursor != before and not desktop.shell.key_repeat.busy
                        )
                    )
                xdotool("key", "space")
                desktop.frame()
        left = play.level.moves - number - 1
        desktop.until(lambda left=left: play.game.moves_left == left and play.board.settled)
    desktop.on("ResultCard")
    assert (play.game.outcome, play.game.score) == ("won", score)
    xdotool("key", "Return")
    assert desktop.on("IntroCard").game.level.name == "Moss Steps"


@pytest.mark.parametrize(("light", "seen"), [(True, (200, 0, 100)), (False, (200, 0, 0))])
def test_light_adds_to_what_is_beneath_it_and_paint_covers_it(desktop, light, seen):
    import arcade

    (canvas := desktop.window._canvas).begin()
    canvas.picture(SOLID, 50, 50, 40, "#000064")
    canvas.picture(SOLID, 50, 50, 40, "#c80000", light=light)
    canvas.flush()
    assert arcade.get_image().getpixel((50, 50))[:3] == pytest.approx(seen, abs=1)


def test_each_gem_is_drawn_in_its_own_cell_after_a_resize(desktop):
    desktop.shell.games.open("garden/01")
    desktop.on("IntroCard")
    xdotool("key", "space", "windowsize", desktop.id, 700, 1000)
    play = desktop.on("PlayScreen")
    desktop.until(lambda: desktop.shell.services.size == (700, 1000))
    picture, seen = desktop.picture(), set()
    for row, line in enumerate(play.game.layers()["pieces"]):
        for col, token in enumerate(line.split()):
            if token in "ra":
                red, _, blue = picture.getpixel(play.board.view.pixel(*middle((row + 0.2, col + 0.1))))
                seen.add((token, red > blue))
    assert seen == {("r", True), ("a", False)}


@pytest.mark.parametrize(("layout", "code"), [("us", 33), ("fr", 33), ("ru", 33)])
def test_letter_keys_work_under_other_layouts(x_display, layout, code):
    subprocess.run(["setxkbmap", layout], check=True)
    desktop = Desktop()
    try:
        desktop.shell.games.open("garden/01")
        desktop.on("IntroCard").act("confirm")
        xdotool("key", code)
        assert desktop.on("PauseCard")
    finally:
        desktop.window.close()
        subprocess.run(["setxkbmap", "us"], check=True)


def test_a_file_can_be_dropped_from_a_source_that_offers_few_types(desktop):
    from pyglet.libs.x11 import xlib

    window, event = desktop.window, xlib.XEvent()
    files = window._xdnd_atoms["text/uri-list"]
    for offered, taken in ((1, None), (files, files)):
        event.xclient.data.l[:3] = window._window, 5 << 24, offered
        window._event_drag_enter(event)
        assert window._xdnd_format == taken
    window.on_file_drop(0, 0, [str(FIXTURES / "pack-v1.ghpack")])
    assert "Two Beds" in [getattr(widget, "text", "") for widget in desktop.on("MyBeds").root.walk()]


def test_full_screen_comes_and_goes(desktop):
    for wanted in (True, False):
        xdotool("windowfocus", "--sync", desktop.window._window, "key", "alt+Return")
        desktop.until(lambda wanted=wanted: desktop.window.fullscreen == wanted)
        desktop.frame()
        assert len(desktop.picture().getcolors(1 << 24)) > 1000
    assert desktop.least_size() == (600, 600)


@pytest.mark.parametrize("size", [(800, 600), (1366, 768), (1900, 640), (640, 1000)])
@pytest.mark.parametrize("ratio", [1, 1.25, 2])
def test_a_click_picks_its_cell_at_any_size_and_pixel_ratio(size, ratio):
    """The window reports points, with y upwards; the shell lays out in pixels."""
    window_class = pytest.importorskip(
        "greenhouse.app.platform.window", reason="OpenGL's libraries are missing", exc_type=ImportError
    ).Window
    driver = Driver((round(size[0] * ratio), round(size[1] * ratio)))
    play = driver.play("garden/12")
    window = SimpleNamespace(_size_shown=driver.services.size, get_pixel_ratio=lambda: ratio)
    for cell in ((0, 3), (8, 8), (4, 0)):
        x, y = driver.pixel(cell)
        driver.click(*window_class._pixel(window, round(x / ratio), round(size[1] - y / ratio)))
        assert play.board.marks.selected == cell


@pytest.mark.parametrize(("hands", "game"), [(Keyboard, "Numberweave"), (Mouse, "Pill Match")])
def test_the_other_games_are_played_through_real_events(desktop, hands, game):
    player = Player(desktop.shell, hands(desktop.shell, desktop.id), folder=None)
    for _ in chain(player.begin(game), player.play_out(lambda game, done: hint(game), most=2)):
        desktop.frame()
    assert desktop.shell.services.profile.in_progress()[0].moves == 2


def test_modifiers_the_right_button_and_the_focus_arrive_as_they_should(desktop):
    play = desktop.shell.games.begin(load_level("garden/12"), intro=False)
    play.controller.play(play.game.legal_moves()[0])
    play.board.refresh()
    xdotool("key", "alt+u", "super+u", "alt+r", *desktop.cell((3, 3)), "click", 1)
    desktop.until(lambda: play.board.marks.selected)
    assert desktop.shell.top is play and play.session.saved.position == 1
    xdotool("click", 3)
    desktop.until(lambda: not play.board.marks.selected)
    xdotool("windowunmap", desktop.id)
    desktop.until(lambda: not desktop.shell.services.feedback.audible)
    xdotool("windowmap", "--sync", desktop.id, "windowfocus", desktop.id)
    desktop.until(lambda: desktop.shell.services.feedback.audible)


def test_the_window_comes_back_at_its_size_and_place(x_display):
    for first in (True, False):
        desktop = Desktop(size=None)
        if first:
            xdotool("windowsize", desktop.id, 900, 640, "windowmove", desktop.id, 70, 50)
        window = desktop.window
        desktop.until(
            lambda window=window: (*window.get_location(), *window.get_size()) == (70, 50, 900, 640)
        )
        window.close()


def test_a_key_let_go_in_another_window_works_at_its_next_press(desktop):
    services = desktop.shell.services
    xdotool(*desktop.at(5, 5), "keydown", "m")
    desktop.until(lambda: services.settings.muted)
    # Long enough to repeat. With the pointer inside, pyglet hands those presses over after the loss of focus.
    xdotool("sleep", 0.8, "windowunmap", "--sync", desktop.id, "keyup", "m")
    desktop.frame()
    desktop.until(lambda: not services.feedback.in_front)
    assert services.settings.muted
    xdotool("windowmap", "--sync", desktop.id, "windowfocus", "--sync", desktop.id, "key", "m")
    desktop.until(lambda: not services.settings.muted)


def test_a_letter_outside_ascii_is_typed_under_a_locale_that_is_not_installed(x_display):
    code = """
from tests.app.desktop import Desktop, xdotool
desktop, typed = Desktop(), []
desktop.window.push_handlers(on_text=typed.append)
xdotool("key", "plusminus")
desktop.until(lambda: typed)
assert typed == ["\\N{PLUS-MINUS SIGN}"], typed
"""
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | {"LC_ALL": "xx_XX.UTF-8"})
    assert done.returncode == 0


@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_closing_the_terminal_or_logging_out_finishes_and_saves_the_move(x_display, profile, name):
    code = f"""
import signal, pyglet
from greenhouse.cli.window import _run
from greenhouse.mods.loader import NO_MODS
from greenhouse import load_level

def start(shell):
    play = shell.games.begin(load_level("garden/12"), intro=False)
    while play.board.moving:
        shell.update(0.1)
    def move(dt):
        play.board.offer(play.game.legal_moves()[0])
        shell.update(0.01)
        assert not play.board.settled and not shell.services.profile.in_progress()
        signal.raise_signal(signal.{name})
    pyglet.clock.schedule_once(move, 0)

signal.signal(signal.SIGHUP, signal.SIG_DFL)
_run(NO_MODS, start)
"""
    subprocess.run([sys.executable, "-c", code], check=True, timeout=60)
    assert [game.moves for game in profile.in_progress()] == [1]
