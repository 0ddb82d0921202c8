"""Every screen, at awkward sizes."""

from dataclasses import replace
from itertools import product

from greenhouse.app.screens.play import PlayScreen
from greenhouse.art.canvas import Rect
from greenhouse.art.lettering import ELLIPSIS
from greenhouse.language.language import Language, languages
from greenhouse.language.pseudo import PSEUDO
from greenhouse.language.words import speak
from greenhouse.ui.widgets import Column, Label
from tools.driver import Driver
from tools.proofread import clipped, plain_words
from tools.scenes import SCENES
from tools.studio import Director

SIZES = [(800, 600), (600, 800), (1920, 1080)]


class Hasty(Director):
    """Stages only the move that ends a game, or that a scene wants to show in motion."""

    def make(self, move, hurry=True):
        screen = self.shell.top
        if isinstance(screen, PlayScreen):
            (trial := screen.game.fork()).play(move)
            if hurry and trial.outcome == "playing":
                screen.controller.play(move)
                screen.board.refresh()
                return
            screen.board.hurry()
        super().make(move, hurry)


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


def test_no_screen_is_clipped_or_untranslated_and_the_arrows_reach_every_control():
    """One walk serves all three, since reaching the scenes takes most of the time."""
    driver, found = Driver(), []
    pseudo, english, *others = map(Language, (PSEUDO, *languages([])))

    def look(language, size, text_size):
        speak(language)
        driver.services.settings = replace(driver.services.settings, text_size=text_size)
        driver.services.resize(*size)
        found.extend(
            (name, language.code, size, text_size, cut) for cut in clipped(driver.top, Rect(0, 0, *size))
        )

    for name, scene in SCENES.items():
        speak(pseudo)
        driver.services.change_settings(text_size=100)
        scene(Hasty(driver.shell))
        found += [(name, "not translated", word) for word in plain_words(driver.shell)]
        for language in (pseudo, *others):
            look(language, SIZES[0], 100)
        for text_size, size in product((100, 200), SIZES):
            look(english, size, text_size)
            if driver.top.focus and reached_by_arrows(driver.top) != set(driver.top.controls()):
                found.append((name, size, text_size, "a control cannot be reached"))
    assert found == []


def test_proofreading_finds_a_literal_a_cut_line_and_a_broken_word():
    driver = Driver((800, 600))
    driver.services.change_settings(language=PSEUDO)
    labels = Label("Forgotten"), Label("á " * 400, most_lines=1), Label("é" * 28)
    driver.top.root = Column(*labels)
    driver.top.root.layout(driver.services.metrics, 0, 0, 150)
    cut, *broken = clipped(driver.top, Rect(0, 0, 800, 600))
    assert plain_words(driver.shell) == {"Forgotten"}
    assert cut.endswith(ELLIPSIS) and [word.replace("/", "") for word in broken] == ["é" * 28]
