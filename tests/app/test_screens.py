"""Every screen, at awkward sizes."""

import pytest

from greenhouse.art.canvas import Rect
from greenhouse.art.lettering import ELLIPSIS
from greenhouse.ui.widgets import Scroll
from tools.driver import Driver, Proofreader
from tools.scenes import SCENES
from tools.studio import Director

SIZES = [(800, 600), (600, 800), (1920, 1080)]


def inside(rect, outer):
    return rect.within(outer.inset(-1.5)) == pytest.approx(rect)


def faults(screen, window):
    scrolled = [w for box in screen.root.walk() if isinstance(box, Scroll) for w in [*box.walk()][1:]]
    for widget in screen.root.walk():
        if not widget.children and widget.rect.width:
            widget.draw(reader := Proofreader())
            if type(widget).__name__ not in ("Wordmark", "DemoBoard"):
                yield from (text for text, rect in reader.lines if not inside(rect, widget.rect))
            yield from (text for text, _ in reader.lines if text.endswith(ELLIPSIS))
            if not inside(widget.rect._replace(y=1, height=1) if widget in scrolled else widget.rect, window):
                yield f"{type(widget).__name__} at {widget.rect}"


def progress(screen):
    """What an arrow may move while the focus stays."""
    return screen.scroll and screen.scroll.offset, hasattr(screen, "input") and screen.input.cursor


def reached_by_arrows(screen):
    reached, frontier = set(), [screen.focus]
    while frontier:
        if (control := frontier.pop()) not in reached:
            reached.add(control)
            for direction in ("up", "down", "left", "right"):
                screen.set_focus(control)
                for _ in range(30):
                    before = progress(screen)
                    screen.move_focus(direction)
                    if screen.focus is not control or progress(screen) == before:
                        break
                frontier.append(screen.focus)
    return reached


def test_at_the_largest_text_nothing_is_clipped_and_the_arrows_reach_every_control():
    driver, found = Driver(), []
    for name, scene in SCENES.items():
        driver.services.change_settings(text_size=100)
        scene(Director(driver.shell))
        for text_size in (100, 200):
            driver.services.change_settings(text_size=text_size)
            for size in SIZES:
                driver.services.resize(*size)
                found += [(name, size, text_size, fault) for fault in faults(driver.top, Rect(0, 0, *size))]
                if driver.top.focus and reached_by_arrows(driver.top) != set(driver.top.controls()):
                    found.append((name, size, text_size, "a control cannot be reached"))
    assert found == []
