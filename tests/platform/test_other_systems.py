"""The real window on X11, told that it is on another system and given the values that pyglet gives there."""

import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from greenhouse import load_level
from greenhouse.app.platform.monitors import Monitor, fitting_size
from greenhouse.storage.placement import Placement
from greenhouse.ui.key_labels import key_label, rename_modifiers
from greenhouse.ui.prompt import Prompt
from tests.app.desktop import Desktop
from tools.display import xdotool


class Cocoa(MagicMock):
    """In place of pyglet's bridge to Objective-C."""

    def methods(self):
        """Those of the class that the game defines, by selector."""
        calls = self.ObjCSubclass().method().call_args_list
        return {call.args[0].__name__.replace("_", ":"): call.args[0] for call in calls}

    def get_selector(self, name):
        return name


@pytest.fixture
def window_on(x_display, key, monkeypatch):
    import pyglet

    from greenhouse.app.platform import window

    def opened(platform):
        monkeypatch.setattr(window, "sys", SimpleNamespace(platform=platform))
        desktops.append(Desktop())
        return desktops[0]

    desktops = []
    monkeypatch.setattr(pyglet.options, "dpi_scaling", pyglet.options.dpi_scaling)
    yield opened
    desktops[0].window.close()
    rename_modifiers({})


@pytest.fixture
def mac(window_on, monkeypatch):
    import pyglet

    cocoa, view = Cocoa(), SimpleNamespace(getSymbol=lambda event: event.symbol)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", cocoa)
    monkeypatch.setitem(sys.modules, "pyglet.window.cocoa.pyglet_view", view)
    monkeypatch.setattr(pyglet.app, "event_loop", MagicMock(idle=lambda: 0.005))
    monkeypatch.setattr(pyglet.app.platform_event_loop, "_timer", MagicMock(), raising=False)
    desktop = window_on("darwin")
    desktop.cocoa, desktop.view = cocoa, view
    return desktop


@pytest.fixture
def windows(window_on, monkeypatch):
    from greenhouse.app.platform.window import Window

    # pyglet's window on Windows has these two.
    monkeypatch.setattr(Window, "_get_modifiers", lambda self, flags=0: flags or self.held, raising=False)
    return window_on("win32")


def in_mid_move(shell):
    play = shell.games.begin(load_level("garden/12"), intro=False)
    play.board.hurry()
    play.board.offer(play.game.legal_moves()[0])
    shell.update(0.01)
    assert not shell.services.profile.in_progress()


def assert_saved_and_backed_up(desktop, profile):
    assert desktop.window.closed and [game.moves for game in profile.in_progress()] == [1]
    desktop.shell.close()
    assert len(list((profile.path.parent / "backups").iterdir())) == 1


def test_a_mac_has_a_window_in_points_its_own_key_names_and_a_timer_that_sleeps(mac):
    import pyglet

    retina = SimpleNamespace(width=1440, height=900, get_scale=lambda: 2.0)
    large = SimpleNamespace(width=2560, height=1440, get_scale=lambda: 2.0)
    for screen in (retina, large):
        assert fitting_size(screen, mac.window.system.scale_of(screen)) == (1280, 800)
    assert pyglet.options.dpi_scaling == "stretch"
    assert (key_label("ctrl+shift+z"), key_label("alt+enter")) == ("Cmd+Shift+Z", "Option+Enter")
    pyglet.app.event_loop.idle()
    dates = mac.cocoa.ObjCClass().dateWithTimeIntervalSinceNow_
    dates.assert_called_once_with(0.005)
    pyglet.app.platform_event_loop._timer.setFireDate_.assert_called_once_with(dates.return_value)


def test_on_retina_the_picture_fills_the_window_and_a_click_in_points_picks_its_cell(mac, monkeypatch):
    window, play = mac.window, mac.shell.games.begin(load_level("garden/12"), intro=False)
    mac.until(lambda: not play.board.moving and mac.shell.guard.clear)
    # It has been dragged to a screen of twice the density.
    monkeypatch.setattr(window, "get_framebuffer_size", lambda: (1600, 1200))
    window.on_update(0.1)
    window.on_draw()
    assert mac.shell.services.size == (1600, 1200) and window.ctx.screen._viewport == (0, 0, 1600, 1200)
    x, y = play.board.view.pixel(3.5, 4.5)
    window.on_mouse_press(int(x / 2), int(600 - y / 2), 1, 0)
    window.on_mouse_release(int(x / 2), int(600 - y / 2), 1, 0)
    assert play.board.marks.selected == (4, 3)


def test_on_a_mac_a_key_with_no_symbol_goes_by_its_place(mac, key):
    def symbol(code, known=None):
        return mac.view.getSymbol(SimpleNamespace(keyCode=lambda: code, symbol=known))

    russian_a, russian_w, french_e_acute, german_o_umlaut, dead_grave = 0x00, 0x0D, 0x13, 0x29, 0x32
    codes = russian_a, russian_w, french_e_acute, german_o_umlaut, dead_grave, 0x0A, 0x5D
    assert list(map(symbol, codes)) == [key.A, key.W, key._2, key.SEMICOLON, key.GRAVE, None, None]
    assert symbol(russian_w, known=key.Z) == key.Z
    mac.shell.screens.push(prompt := Prompt(mac.shell.services, "Name", "", lambda text: None))
    mac.frame()
    mac.window.on_text("é")
    mac.window.on_key_press(None, 0)
    mac.window.on_key_release(None, 0)
    assert prompt.text == "é"


def test_cmd_z_undoes_one_move_though_its_release_never_comes(mac, key):
    play = mac.shell.games.begin(load_level("garden/12"), intro=False)
    for _ in range(2):
        play.controller.play(play.game.legal_moves()[0])
    play.board.refresh()
    mac.on("PlayScreen")
    mac.window.on_key_press(key.Z, key.MOD_COMMAND)
    for _ in range(8):
        mac.shell.update(0.1)
    assert play.session.saved.position == 1


@pytest.mark.parametrize(("trackpad", "notches"), [(False, -2.5), (True, -0.5)])
def test_a_macs_scroll_is_turned_the_right_way_up(mac, trackpad, notches):
    event = mac.cocoa.ObjCClass().sharedApplication().currentEvent()
    event.type.return_value, event.hasPreciseScrollingDeltas.return_value = 22, trackpad
    mac.shell.top.wheel = (turned := []).append
    mac.window.on_mouse_scroll(0, 0, 0.0, 2.5)
    assert turned == [notches]


def test_cmd_q_is_closing_the_window(mac):
    item = mac.cocoa.ObjCClass().sharedApplication().mainMenu().itemAtIndex_().submenu().itemAtIndex_()
    mac.cocoa.methods()[item.setAction_.call_args.args[0]](None, None)
    mac.window.dispatch_pending_events()
    assert not mac.shell.services.running and mac.window.closed


def test_quitting_from_the_dock_finishes_the_move_and_backs_up(mac, profile):
    in_mid_move(mac.shell)
    observe = mac.cocoa.ObjCClass().defaultCenter().addObserver_selector_name_object_
    mac.cocoa.methods()[observe.call_args.args[1]](None, None)
    assert_saved_and_backed_up(mac, profile)


def test_shutting_windows_down_finishes_the_move_and_backs_up(windows, profile):
    in_mid_move(windows.shell)
    end_session = windows.window._event_handlers[0x16]
    end_session(0x16, False, 0)
    assert not windows.window.closed
    end_session(0x16, True, 0)
    assert_saved_and_backed_up(windows, profile)


def test_on_windows_altgr_types_and_selects_nothing(windows, key):
    window = windows.window
    windows.shell.screens.push(prompt := Prompt(windows.shell.services, "Name", "", lambda text: None))
    windows.frame()
    window.on_text("ł")
    # Alt may be missing from the key's own message.
    window.held = key.MOD_CTRL | key.MOD_ALT
    for symbol in (key.LCTRL, key.RALT, key.A):
        window.on_key_press(symbol, window._get_modifiers(key.MOD_CTRL))
    window.on_text("ą")
    assert prompt.text == "łą" and window.system.key_name(key.ENTER, window.held) == "alt+enter"
    assert window.system.key_name(key.A, key.MOD_CTRL | key.MOD_SCROLLLOCK) == "ctrl+a"


def test_frames_follow_the_monitor_that_the_window_is_moved_to(window_on):
    desktop = window_on("linux")
    window, services = desktop.window, desktop.shell.services
    services.change_settings(quality="high")
    desktop.shell.act("stats")
    window._monitors = [Monitor(Placement(0, 0, 900, 1280), 60), Monitor(Placement(900, 0, 1020, 1280), 144)]
    for x, rate in ((1000, 144), (10, 60)):
        xdotool("windowmove", desktop.id, x, 20)
        desktop.until(lambda rate=rate: window._pacer._length == 1 / rate)
