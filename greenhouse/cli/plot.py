"""The chart that `greenhouse rate --plot` draws: each bot's win rate on each level."""

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

from PIL import Image, ImageDraw

from greenhouse.art.fonts import liberation
from greenhouse.art.lettering import shortened
from greenhouse.files.text import printable
from greenhouse.workshop.report import Report

COLOURS = ("#8fa6a3", "#5cb8ff", "#f0c05a", "#8fe6a0", "#ff9086", "#c9a4ff")
_PAPER, _GRID, _INK = "#0b1c20", "#234046", "#f4f1e4"
_SCALE = 2
"""The chart is drawn this many times larger and then reduced, for smooth lines."""


def plot(reports: Sequence[Report]) -> Image.Image:
    width, height = min(4000, max(720, 110 + 24 * len(reports))) * _SCALE, 440 * _SCALE
    image = Image.new("RGB", (width, height), _PAPER)
    draw = ImageDraw.Draw(image, "RGBA")
    face = liberation("sans", 13 * _SCALE)
    left = 56 * _SCALE
    top = 50 * _SCALE
    right = width - 16 * _SCALE
    bottom = height - 36 * _SCALE
    step = (right - left) / len(reports)

    def place(number: float, rate: float) -> tuple[float, float]:
        return left + (number + 0.5) * step, bottom - rate * (bottom - top)

    for rate in (0, 0.25, 0.5, 0.75, 1):
        draw.line([place(-0.5, rate), place(len(reports) - 0.5, rate)], _GRID, _SCALE)
        draw.text((left - 8 * _SCALE, place(0, rate)[1]), f"{rate:.0%}", _INK, face, "rm")
    for number, rated in enumerate(reports):
        label = shortened(printable(Path(rated.level).stem), "sans", 13 * _SCALE, step)
        draw.text((place(number, 0)[0], bottom + 18 * _SCALE), label, _INK, face, "mm")
    draw.text(
        (left, 22 * _SCALE), "Bot win rates, with 95% intervals", _INK, liberation("bold", 15 * _SCALE), "lm"
    )
    bots = dict.fromkeys(bot for rated in reports for bot in rated.bots)
    for order, (bot, colour) in enumerate(zip(bots, cycle(COLOURS))):
        played = [(number, rated.bots[bot]) for number, rated in enumerate(reports) if bot in rated.bots]
        draw.line(
            [place(number, figures.win_rate) for number, figures in played], colour, 2 * _SCALE, "curve"
        )
        for number, figures in played:
            draw.line([place(number, rate) for rate in figures.interval], f"{colour}38", 5 * _SCALE)
            draw.regular_polygon((*place(number, figures.win_rate), 5 * _SCALE), 3 + order, fill=colour)
        x = right - (len(bots) - order) * 84 * _SCALE
        draw.regular_polygon((x, 22 * _SCALE, 5 * _SCALE), 3 + order, fill=colour)
        draw.text((x + 10 * _SCALE, 22 * _SCALE), bot, colour, face, "lm")
    return image.reduce(_SCALE)
