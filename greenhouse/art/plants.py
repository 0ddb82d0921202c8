"""The beds on the map, which come back to life as they are won, and the emblem."""

from random import Random

from greenhouse.art.colour import mix
from greenhouse.art.forms import Form, bezier
from greenhouse.art.pen import Pen, drawing
from greenhouse.art.pictures import Picture

BLOSSOMS = ("#ff5f7e", "#ffd04d", "#6cb8ff", "#c98bff", "#fff1e0", "#ff9a4d")


def planter(pen: Pen, lit: bool) -> None:
    stone = "#b4714a" if lit else "#3d5254"
    pen.glow(pen.ellipse(0, 0.72, 0.6, 0.1), "#010607", 0.25, 0.7)
    pen.solid(
        pen.polygon((-0.68, -0.3), (0.68, -0.3), (0.5, 0.66), (-0.5, 0.66)).grown(0.07), stone, 0.4, 0.1, 0.35
    )
    pen.glow(pen.box(0, -0.26, 0.66, 0.06), "#0c0604", 0.16, 0.5)
    pen.solid(pen.box(0, -0.42, 0.86, 0.15, 0.09), mix(stone, "#ffffff", 0.08), 0.12, 0.15, 0.35)


def plant_picture(number: int, stars: int) -> Picture:
    return drawing(_plant, number % len(BLOSSOMS), stars)


def _plant(pen: Pen, variety: int, stars: int) -> None:
    """Rooted at the bottom of the picture: dead twigs with no stars, and fuller with each."""
    dice = Random(variety)
    leans = [0.0, -0.42, 0.42, -0.8, 0.8, -0.2, 0.22][: 1 + 2 * (stars or 1)]
    stems = []
    for lean in reversed(leans):
        height = (0.95 + 0.2 * stars) * (1 - 0.42 * abs(lean)) * dice.uniform(0.82, 1.05)
        stems.append(
            bezier(
                [(lean * 0.3, 1), (lean * 0.35, 1 - height * 0.7), (lean * (0.7 + stars * 0.1), 1 - height)],
                4,
            )
        )
    if not stars:
        for stem in stems:
            x, y = stem[2]
            side = dice.choice((-1, 1))
            twig = pen.line(*stem, width=0.07, taper=0.02) | pen.line(
                (x, y), (x + side * 0.2, y - 0.2), width=0.04, taper=0.01
            )
            pen.fill(twig, "#6b7462")
        return
    for number, stem in enumerate(stems):
        green = pen.line(*stem, width=0.055, taper=0.03)
        for step, side in ((1, (-1) ** number), (2, -((-1) ** number))):
            green |= pen.at(*stem[step], turn=side * dice.uniform(40, 65) + stem[-1][0] * 30).leaf(
                0, -0.2, 0.1, 0.23
            )
        pen.solid(green, mix("#1f7a48", "#55b85a", number / len(stems)), bevel=0.09, gloss=0.2)
    colour = BLOSSOMS[variety]
    for stem in stems[-(2 * stars - 1 if stars < 3 else 7) :]:
        head = pen.at(*stem[-1], scale=dice.uniform(0.21, 0.27), turn=stem[-1][0] * 40)
        head.glow(head.circle(0, 0, 0.5), colour, 1.1, 0.3)
        _HEADS[variety](head, colour)


def _ring(pen: Pen, petals: int, reach: float, girth: float, turn: float = 0) -> Form:
    return pen.at(turn=turn).repeated(petals).ellipse(0, -reach * 0.58, girth, reach * 0.42)


def _rose(pen: Pen, colour: str) -> None:
    for reach, turn, light in ((1.0, 0, 0), (0.72, 36, 0.12), (0.42, 0, 0.24)):
        pen.solid(
            _ring(pen, 5, reach, reach * 0.44, turn), mix(colour, "#ffffff", light), bevel=0.3, gloss=0.1
        )


def _daisy(pen: Pen, colour: str) -> None:
    pen.solid(_ring(pen, 11, 1.1, 0.17), colour, bevel=0.14, gloss=0.2)
    pen.solid(pen.circle(0, 0, 0.3), "#8a5422", bevel=0.3, gloss=0.1, grain=1)


def _spire(pen: Pen, colour: str) -> None:
    for step in range(6):
        y, size = 0.7 - step * 0.38, 0.34 - step * 0.035
        florets = pen.circle(-size * 0.75, y, size * 0.72) | pen.circle(size * 0.75, y, size * 0.72)
        pen.solid(
            florets | pen.circle(0, y + 0.1, size * 0.7),
            mix(colour, "#ffffff", step * 0.08),
            bevel=0.22,
            gloss=0.2,
        )


def _clematis(pen: Pen, colour: str) -> None:
    pen.solid(pen.repeated(6).leaf(0, -0.58, 0.27, 0.58), colour, bevel=0.26, gloss=0.25)
    pen.fill(pen.star(8, 0.36, 0.14), "#fff3b8")


def _lily(pen: Pen, colour: str) -> None:
    for turn, tint in ((60, mix(colour, "#b9c8b0", 0.3)), (0, colour)):
        pen.solid(pen.at(turn=turn).repeated(3).leaf(0, -0.55, 0.32, 0.6), tint, bevel=0.3, gloss=0.1)
    pen.fill(pen.repeated(5).circle(0, -0.26, 0.085), "#e89a2a")


def _tulip(pen: Pen, colour: str) -> None:
    pen.solid(pen.leaf(0, -0.32, 0.45, 0.78), mix(colour, "#7a1c10", 0.25), bevel=0.4, gloss=0.1)
    for side in (-1, 1):
        pen.solid(
            pen.at(side * 0.24, -0.2, turn=side * 14).leaf(0, 0, 0.42, 0.74), colour, bevel=0.4, gloss=0.3
        )


_HEADS = (_rose, _daisy, _spire, _clematis, _lily, _tulip)


def emblem(pen: Pen) -> None:
    """A lit glasshouse under a dome."""
    dome = (pen.circle(0, -0.08, 0.5) & pen.box(0, -0.5, 1, 0.42)) | pen.box(0, 0.3, 0.5, 0.42)
    wings = pen.box(0, 0.62, 0.95, 0.5, 0.38) & pen.box(0, 0.2, 1, 0.52)
    house = dome | wings
    pen.glow(house, "#ffb84d", 0.3, 0.4)
    pen.fill(house, "#0f3b3c")
    pen.glow(pen.circle(0, 0.42, 0.05) & house, "#ffc766", 0.56, 0.9)
    leaves = pen.line((0, 0.7), (0, 0.3), width=0.04)
    for turn in (-55, 0, 55):
        leaves |= pen.at(0, 0.5, turn=turn).leaf(0, -0.27, 0.1, 0.23)
    pen.solid(leaves, "#2fbf6a", bevel=0.09)
    bars = pen.ellipse(0, -0.08, 0.22, 0.5).edge(0.03) & pen.box(0, -0.5, 1, 0.42)
    bars |= (
        pen.box(0, 0.4, 0.73, 0.6).edge(0.03) & wings & pen.box(0, 0.6, 1, 0.5)
        | (pen.box(0, 0.42, 1, 0.013) & wings) - dome
    )
    bars |= (
        house.edge(0.06)
        | dome.edge(0.05)
        | pen.box(0, -0.08, 0.55, 0.03, 0.02)
        | pen.box(0, 0.74, 1.05, 0.04, 0.03)
    )
    bars |= pen.line((0, -0.58), (0, -0.95), width=0.07, taper=0.01) | pen.circle(0, -0.7, 0.07)
    pen.solid(bars, "#f0c05a", bevel=0.04, gloss=0.8)
