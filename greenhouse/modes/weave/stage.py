"""What Numberweave's events look and sound like."""

from greenhouse.art.colour import mix
from greenhouse.art.pictures import Dress
from greenhouse.art.pieces import rank_colour
from greenhouse.components.events import Scored
from greenhouse.components.stage import (
    Arrived,
    Burst,
    Departed,
    Displaced,
    Ease,
    Expired,
    Lifetime,
    Mirrors,
    Sprite,
    Transform,
)
from greenhouse.components.stage_resources import Scene, Timing
from greenhouse.ecs import Cell, Entity, Stage, Value
from greenhouse.effects.callouts import banner, float_points
from greenhouse.effects.lights import GOLD, flare, ripple, thread
from greenhouse.effects.sparks import scatter
from greenhouse.effects.staging import CLEAR, HIGHEST_RISE, animate, middle, play, retire, shake
from greenhouse.language.words import words
from greenhouse.modes.weave.components import Drifted, Folded, LevelReached, Resonated, Rose, Woven
from greenhouse.modes.weave.sounds import FOLD, LINK, RISE
from greenhouse.sound.effects import GOAL, SPREAD

SECONDS_A_TILE = 0.075
LONGEST_FOLD = 0.5
RISING = 0.3


class Chime(Value):
    """A stage component: when its entity expires, rings and sparks show a tile taking its new rank."""

    cell: Cell
    rank: int
    link: int = 0


def tile_motion(stage: Stage) -> None:
    for event in stage[Scene].events:
        match event:
            case Folded(path):
                _fold(stage, path)
            case Resonated(cell, source):
                stage[Timing].gathers[source] = cell
            case Drifted(cells):
                _drift(stage, cells)
            case Rose():
                _rise(stage)


def _fold(stage: Stage, path: tuple[Cell, ...]) -> None:
    """Each tile slides along the rest of the path, like a bead on its thread."""
    pace = min(SECONDS_A_TILE, LONGEST_FOLD / len(path))
    stage[Timing].reached |= {cell: number * pace for number, cell in enumerate(path)}
    end = (len(path) - 1) * pace
    for bead, departed, sprite in stage.query(Entity, Departed, Sprite):
        if departed.cell in path:
            for step in range(path.index(departed.cell), len(path) - 1):
                x, y = middle(path[step + 1])
                animate(stage, bead, pace, Ease.LINEAR, step * pace, x=x, y=y)
            sprite.depth += 0.5
            animate(stage, bead, end, Ease.IN, across=0.55, down=0.55)
            animate(stage, bead, 0.03, Ease.LINEAR, end, alpha=0)
            retire(stage, bead, end + CLEAR * 0.2)


def _drift(stage: Stage, cells: tuple[Cell, ...]) -> None:
    for tile, departed, transform in stage.query(Entity, Departed, Transform):
        if departed.cell in cells:
            angle = departed.cell[1] % 3 * 25 - 30
            animate(stage, tile, RISING + CLEAR, Ease.OUT, y=transform.y - 1.6, angle=angle, alpha=0)
            retire(stage, tile, RISING + CLEAR)


def _rise(stage: Stage) -> None:
    for tile, _, shown in stage.query(Entity, Displaced, Mirrors):
        stage.remove(tile, Displaced)
        animate(stage, tile, RISING, holds=True, y=middle(shown.cell)[1])
    for tile, _, transform in stage.query(Entity, Arrived, Transform):
        stage.remove(tile, Arrived)
        animate(stage, tile, RISING, holds=True, y=transform.y, down=1)
        transform.y, transform.down = transform.y + 0.5, 0


def tile_effects(stage: Stage) -> None:
    timing = stage[Timing]
    for event in stage[Scene].events:
        match event:
            case Folded(path, rank):
                stage.spawn(Lifetime(timing.reached[path[-1]]), Chime(path[-1], rank))
                play(stage, FOLD, timing.reached[path[-1]], min(len(path) // 3, 4), rumble=0.12)
            case Resonated(cell, source, rank, link):
                thread(stage, source, cell, rank_colour(rank - 1, stage[Dress].palette))
                stage.spawn(Lifetime(0.14), Chime(cell, rank, link))
                play(stage, LINK, 0.14, min(link, HIGHEST_RISE), rumble=min(0.8, 0.15 + 0.13 * link))
                if link > 1:
                    banner(stage, words("weave.resonance", times=link + 1), "#c9b4ff")
            case Scored(points):
                woven = [weave.cell for weave in stage[Scene].events if isinstance(weave, Woven)]
                float_points(stage, points, woven, timing.settled_after)
            case Rose():
                play(stage, RISE, rumble=0.2)
            case Drifted():
                play(stage, SPREAD)
            case LevelReached(level):
                banner(stage, words("weave.level_reached", level=level), GOLD)
                play(stage, GOAL)


def chimes(stage: Stage) -> None:
    """Show each `Chime` that is due. Each link of a chain adds a ring, and shakes the board harder."""
    for _, chime in stage.query(Expired, Chime):
        cell, link = chime.cell, chime.link
        colour = mix(rank_colour(chime.rank, stage[Dress].palette), "#ffffff", 0.3)
        for ring in range(min(link, 5) + 1):
            ripple(stage, cell, 1.1 + 0.55 * ring, colour, ring * 0.05)
        scatter(stage, *middle(cell), Burst(colour, 8 + 8 * min(link, 6), speed=4 + link, size=0.45))
        if link:
            flare(stage, cell, min(6, 2.4 + link * 0.6), colour)
            shake(stage, min(0.14, 0.02 + 0.025 * link))


STAGE_SYSTEMS = {"mirror": [tile_motion], "react": [tile_effects], "expiry": [chimes]}
