"""The base class of every screen."""

from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.scenes.setting import Setting
from greenhouse.language.words import words
from greenhouse.sound.cue import Cue
from greenhouse.sound.effects import PRESS, TICK
from greenhouse.ui.key_labels import keys_label
from greenhouse.ui.scenery import Reveal, Scenery
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import DIRECTIONS, Button, Scroll, Widget, neighbour, tooltip


class Pace(IntEnum):
    """How often a screen needs drawing."""

    STILL = 0
    """Only when something has changed."""
    AMBIENT = 1
    """At a low rate while there is ambient motion, and then as a still screen."""
    BUSY = 2
    """At the full rate."""


class Screen:
    """A tree of widgets with a focus and, perhaps, a part that scrolls.

    A subclass makes its widgets in `build`. The shell gives the top screen its input, and calls `update` and
    `draw` in each frame.
    """

    diagonals = False
    """Whether the cursor moves in eight directions here."""
    covers = True
    """Whether it fills the window. A screen that does not is drawn over the one beneath."""
    deaf_for = 0.0
    """For this many seconds after it comes to the top, presses are dropped as meant for the previous screen."""

    def __init__(self, services: Services) -> None:
        self.services, self.screens = services, services.screens
        self.root = Widget()
        self.focus: Widget | None = None
        self.scroll: Scroll | None = None
        self._pressed: Widget | None = None
        self._clicked: Widget | None = None

    def build(self) -> Widget:
        """Make the widgets and lay them out. It is called again whenever the window or a setting changes."""
        return Widget()

    def rebuild(self) -> None:
        """Build the widgets again, and keep the focus and the scroll position."""
        place = self.controls().index(self.focus) if self.focus in self.controls() else None
        offset = self.scroll.offset if self.scroll else 0
        self.root, self._pressed = self.build(), None
        if self.scroll:
            self.scroll.scroll(offset)
        controls = self.controls()
        if place is None or self.focus is None or not controls:
            self.set_focus(self.first_focus())
        else:
            # What the pointer is on must stay under it.
            self.set_focus(controls[min(place, len(controls) - 1)], reveal=self.services.by_keys)

    def controls(self) -> list[Widget]:
        return [widget for widget in self.root.walk() if widget.focusable]

    def first_focus(self) -> Widget | None:
        controls = self.controls()
        primary = [control for control in controls if isinstance(control, Button) and control.primary]
        return next(iter(primary + controls), None)

    def set_focus(self, widget: Widget | None, reveal: bool = True) -> None:
        if self.focus:
            self.focus.focused = False
        self.focus = widget
        if widget:
            widget.focused = True
            if reveal and self.scroll and widget in self.scroll.walk():
                self.scroll.scroll(self.scroll.beyond(widget))

    def scenery(self) -> Scenery:
        return Scenery()

    def reveal(self) -> Reveal:
        """The transition from the previous scenery to its own."""
        return Reveal()

    def settings_ahead(self) -> Sequence[Setting]:
        """Scenes that are worth painting before they are needed."""
        return ()

    def music(self) -> Cue:
        return Cue()

    def toast_area(self) -> Rect | None:
        return None

    def pace(self) -> Pace:
        return Pace.STILL

    def live_values(self) -> object:
        """What it shows that can change with no input, such as a clock. It is drawn again whenever this differs."""
        return None

    def update(self, dt: float) -> None:
        """Called while it is the top screen, at least six times a second, whether or not it is being drawn."""

    def draw(self, canvas: Canvas) -> None:
        self.root.draw(canvas)

    def draw_tip(self, canvas: Canvas) -> None:
        services = self.services
        control = self.focus if services.by_keys else next((c for c in self.controls() if c.hovered), None)
        # Once a control is used, its tip would only hide what it did.
        if control and control.tip and (services.by_keys or control is not self._clicked):
            keys = keys_label(control.shortcut, services.settings.keys) if control.shortcut else ""
            text = words("button.with_keys", name=control.tip, keys=keys) if keys else control.tip
            tooltip(text, control, services.metrics, services.size).draw(canvas)

    def covered(self) -> None:
        """Called when another screen, or another window, takes the input."""
        self._pressed = None
        for control in self.controls():
            control.hovered = False

    def closed(self) -> None:
        pass

    def back(self) -> None:
        self.screens.pop()

    def take_key(self, key: str) -> bool:
        """Handle a key before it is turned into an action, and return whether it was used."""
        return False

    def take_file(self, path: Path) -> bool:
        """Handle a file that was dropped on the window, and return whether it was used."""
        return False

    def type(self, text: str) -> None:
        """Handle typed text, as the keyboard layout gives it."""

    def edit(self, motion: str) -> None:
        """Handle a key that moves the caret or deletes text. It repeats while the key is held."""

    def act(self, action: str) -> None:
        if self.focus and self.focus.act(action):
            self.services.feedback.play(PRESS)
            return
        if action == "back":
            self.back()
        elif action in DIRECTIONS:
            self.move_focus(action)
        elif action in ("next", "previous") and (controls := self.controls()):
            place = controls.index(self.focus) if self.focus in controls else -1
            self.set_focus(controls[(place + (1 if action == "next" else -1)) % len(controls)])

    def move_focus(self, direction: str) -> None:
        controls = self.controls()
        scroll = self.scroll
        down = DIRECTIONS[direction][0]
        inside = [control for control in scroll.walk() if control.focusable] if scroll else []
        target = self.focus and neighbour(
            self.focus,
            inside if self.focus in inside else [c for c in controls if c not in inside],
            direction,
        )
        if not target and down and scroll:
            # Text between and beyond the controls has to be readable by keyboard too.
            if self.focus not in inside and inside and down < 0:
                target = inside[-1]
            elif scroll.scroll(down * scroll.rect.height / 3):
                return
            elif self.focus in inside and down > 0:
                target = next((control for control in controls if control not in inside), None)
        if (
            target
            and scroll
            and target in inside
            and abs(far := scroll.beyond(target)) > scroll.rect.height
            and self.focus in inside
        ):
            scroll.scroll(far / abs(far) * scroll.rect.height / 2)
        elif target:
            self.step_focus(target)

    def step_focus(self, target: Widget) -> None:
        self.services.feedback.play(TICK)
        self.set_focus(target)

    def point(self, x: float, y: float) -> None:
        under = self.root.at(x, y)
        if under is not self._clicked:
            self._clicked = None
        for control in self.controls():
            if control.hovered != (control is under):
                control.hovered = control is under
                self.screens.dirty = True

    def press(self, x: float, y: float) -> None:
        self._pressed = self.root.at(x, y)

    def drag(self, x: float, y: float) -> None:
        self.point(x, y)
        scroll = self.scroll
        if (
            scroll
            and scroll.overflow
            and not self._pressed
            and abs(x - scroll.rect.right) < 3 * scroll.metrics.gap
        ):
            scroll.scroll((y - scroll.rect.y) / scroll.rect.height * scroll.overflow - scroll.offset)

    def release(self, x: float, y: float) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and pressed is self.root.at(x, y):
            if self.focus:
                self.set_focus(pressed, reveal=False)
            self._clicked = pressed
            pressed.click(x, y)
            self.services.feedback.play(PRESS)

    def right_press(self, x: float, y: float) -> None:
        """Handle the right button, which cancels wherever there is something to cancel."""

    def right_drag(self, x: float, y: float) -> None:
        pass

    def right_release(self) -> None:
        pass

    def wheel(self, notches: float) -> None:
        if self.scroll:
            self.scroll.scroll(-notches * self.services.metrics.em(48))
