"""The effect at a win: each spare move flies from the counter to the bed and scores. In a finale it lands as
a special.
"""

from greenhouse.art.canvas import WHITE
from greenhouse.art.pictures import GLOW, SPARK
from greenhouse.components.events import CashedIn, Converted
from greenhouse.components.resources import Finale, MovesLeft, Multiplier
from greenhouse.components.sounds import Sound
from greenhouse.components.stage import Burst, Ease, Lifetime, Plays, Sprite, Tint, Transform, Withholds
from greenhouse.components.stage_resources import Clock, Expected, Headline, Scene, Timing, View
from greenhouse.ecs import Cell, Stage, cells_of
from greenhouse.effects.callouts import banner, float_points
from greenhouse.effects.lights import GOLD, light, ripple
from greenhouse.effects.staging import animate, hold, middle, play
from greenhouse.language.words import words
from greenhouse.model import Level
from greenhouse.sound.effects import COIN, FORM, OVERTURE

OPENING = 0.75
UNTIL_REPLACED = 60
FLIGHT = 0.42
MOST_FLIGHTS = 40
TAIL = 5
BRASS = "#f0c05a"


def spare_moves(stage: Stage) -> None:
    """A stage system. It runs before `motion`, which then shows each new special as its move lands."""
    scene = stage[Scene]
    sown = [event.cell for event in scene.events if isinstance(event, Converted)]
    for event in scene.events:
        if isinstance(event, CashedIn) and sown:
            first = scene.world[Finale].unsown + event.moves == scene.world[MovesLeft].count
            _sow(stage, event, sown, OPENING * first)
            if first:
                _announce(stage, _opening(scene.world[Multiplier].times), OVERTURE)
        elif isinstance(event, CashedIn) and event.moves:
            _cash_in(stage, event)
    if scene.last_beat == "leftovers" and scene.world.get(Finale) is not None:
        _announce(stage, _leftovers(), FORM)
        hold(stage, OPENING / 2)


def expect_spare_moves(stage: Stage, times: int) -> None:
    stage[Expected].headlines |= {_opening(times), _leftovers()}


def _opening(times: int) -> Headline:
    return Headline(words("finale.opening", times=times), BRASS, 1)


def _leftovers() -> Headline:
    return Headline(words("finale.leftovers"), BRASS, 1)


def _announce(stage: Stage, headline: Headline, sound: Sound) -> None:
    banner(stage, *headline, UNTIL_REPLACED)
    play(stage, sound, rumble=0.3)


def _sow(stage: Stage, paid: CashedIn, cells: list[Cell], start: float) -> None:
    gap = min(0.13, 0.6 / len(cells))
    for number, cell in enumerate(cells):
        launch = start + number * gap
        _fly(stage, cell, launch, Withholds(paid.points // len(cells), 1), 5 * number // len(cells))
        stage[Timing].reached[cell] = launch + FLIGHT
        ripple(stage, cell, 1.2, GOLD, launch + FLIGHT)


def _cash_in(stage: Stage, paid: CashedIn) -> None:
    """Fly the spare moves to the bed for points alone. If there are very many, several share each flight."""
    cells = cells_of(stage[Scene].world[Level].cells)
    flights, left = min(paid.moves, MOST_FLIGHTS), paid.moves
    # Ahead of the flowers, there is little time.
    gap = min(0.16, (0.5 if stage[Scene].last_beat == "bloom" else 2) / flights)
    for number in range(flights):
        left -= (count := left // (flights - number))
        worth = Withholds(paid.points // paid.moves * count, count)
        _fly(stage, cells[(number * 37 + 11) % len(cells)], 0.3 + number * gap, worth, 5 * number // flights)
    hold(stage, 1.2 + flights * gap)


def _fly(stage: Stage, cell: Cell, launch: float, worth: Withholds, rise: int) -> None:
    """One flight. The move counter goes down as it leaves, and the score goes up as it lands."""
    view, (x, y), landing = stage[View], middle(cell), launch + FLIGHT
    stage.spawn(Lifetime(launch), Withholds(moves=worth.moves))
    sparks = Burst(GOLD, 10, speed=4, size=0.45)
    stage.spawn(Transform(x, y), Lifetime(landing), Withholds(worth.points), sparks, Plays(COIN, rise))
    float_points(stage, worth.points, [cell], landing)
    if stage[Clock].calm:
        return
    x0, y0 = view.point(*view.targets["moves"]) if "moves" in view.targets else (x, -1)
    tail = [(GLOW, GOLD, 1.3 - 0.9 * link / TAIL, 0.016 * link) for link in range(TAIL)]
    for picture, colour, size, lag in (*tail, (SPARK, WHITE, 1.1, 0)):
        part = light(stage, Transform(x0, y0, size, size), Sprite(picture), Tint(colour, 0), landing + lag)
        animate(stage, part, FLIGHT, Ease.LINEAR, launch + lag, x=x, angle=180)
        animate(stage, part, FLIGHT, Ease.BACK_IN if y > y0 else Ease.OUT, launch + lag, y=y)
        animate(stage, part, 0, after=launch + lag, alpha=1)
