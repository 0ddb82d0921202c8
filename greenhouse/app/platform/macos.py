"""macOS. Cocoa is reached through pyglet's own bridge to it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib import import_module
from typing import Any

import pyglet
from pyglet.window import key

from greenhouse.app.platform.system import OperatingSystem

# What a US keyboard has on each key, by its code. Those with no letter here are named by pyglet already.
_US_KEYS = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `"
_SCROLL_WHEEL = 22
SWIPE = 0.2
"""The notches in each unit of a trackpad's scroll, which is about ten points, so that a page follows the fingers."""
LONGEST_SLEEP = 1 / 60
"""An event does not wake the timer, so this is how long the frame that answers one may be kept waiting."""


class MacOS(OperatingSystem):
    # Screens are measured in points. Under this alone so is the window, on its way to full screen and back too.
    dpi_scaling = "stretch"
    # It becomes the Dock's.
    icon_size = 256

    def __init__(self) -> None:
        self._cocoa: Any = import_module("pyglet.libs.darwin.cocoapy")
        self._application = self._cocoa.ObjCClass("NSApplication").sharedApplication()

    @property
    def modifier_names(self) -> Mapping[str, str]:
        return {"ctrl": "cmd", "alt": "option"}

    def adopt(self, window: Any) -> None:
        view: Any = import_module("pyglet.window.cocoa.pyglet_view")
        view.getSymbol = _or_by_place(view.getSymbol)
        # Every move is saved as it is made, so the game is better off without this than not opening.
        with suppress(Exception):
            self._hear_of_quitting(window)
        self._sleep_between_frames(pyglet.app.event_loop, pyglet.app.platform_event_loop)

    def _hear_of_quitting(self, window: Any) -> None:
        """Cocoa's `terminate:` exits without a word to the window, and without unwinding Python's stack."""
        cocoa = self._cocoa

        def askToQuit_(this: Any, sender: Any) -> None:
            window.dispatch_event("on_close")

        def willTerminate_(this: Any, notification: Any) -> None:
            window.end()

        # These own the callbacks, and Cocoa does not retain a target or an observer.
        self._listener_class = cocoa.ObjCSubclass("NSObject", "GreenhouseListener")
        for method in (askToQuit_, willTerminate_):
            self._listener_class.method("v@")(method)
        self._listener = cocoa.ObjCClass("GreenhouseListener").alloc().init()
        # The Dock's Quit and logging out cannot be asked about, but Cmd+Q can be the same as closing the window.
        cocoa.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
            self._listener,
            cocoa.get_selector("willTerminate:"),
            cocoa.get_NSString("NSApplicationWillTerminateNotification"),
            None,
        )
        menu = self._application.mainMenu().itemAtIndex_(0).submenu()
        last = menu.itemAtIndex_(menu.numberOfItems() - 1)
        last.setTarget_(self._listener)
        last.setAction_(cocoa.get_selector("askToQuit:"))

    def _sleep_between_frames(self, loop: Any, platform_loop: Any) -> None:
        """On an M1 pyglet's loop is a timer, set to go off every 0.1 ms. Elsewhere there is no such timer."""
        idle, dates = loop.idle, self._cocoa.ObjCClass("NSDate")

        def idle_and_sleep() -> float | None:
            wait: float | None = idle()
            if timer := platform_loop._timer:
                seconds = LONGEST_SLEEP if wait is None else min(wait, LONGEST_SLEEP)
                with self._cocoa.AutoReleasePool():
                    timer.setFireDate_(dates.dateWithTimeIntervalSinceNow_(seconds))
            return wait

        loop.idle = idle_and_sleep

    def scale_of(self, screen: Any) -> float:
        return 1

    def reports_release(self, modifiers: int) -> bool:
        """Cocoa keeps it back while Cmd is down, so Cmd+Z would go on undoing."""
        return not modifiers & key.MOD_COMMAND

    def notches(self, scroll: float) -> float:
        """pyglet turns it upside down, as it does the pointer's motion."""
        event = self._application.currentEvent()
        swiped = event and event.type() == _SCROLL_WHEEL and event.hasPreciseScrollingDeltas()
        return -scroll * (SWIPE if swiped else 1)


def _or_by_place(symbol_of: Callable[[Any], int | None]) -> Callable[[Any], int | None]:
    """pyglet has no symbol for é, ö, Cyrillic or a dead key."""

    def symbol(event: Any) -> int | None:
        letter = _US_KEYS[(code := event.keyCode()) : code + 1].strip()
        return symbol_of(event) or (ord(letter) if letter else None)

    return symbol
