"""Sparks, flying pieces, floating points and banners, all read from the beat's events."""

from collections.abc import Sequence
from functools import partial

from greenhouse.art.colour import mix, rgb
from greenhouse.art.lettering import edged_text, gilded_text, shortened, width_of
from greenhouse.art.pictures import GLOW, SPARK
from greenhouse.art.pieces import piece_picture, tint_of
from greenhouse.board.queries.story import story_line
from greenhouse.components.events import (
    CashedIn,
    Cleared,
    Damaged,
    Delivered,
    Formed,
    Reshuffled,
    Scored,
    Spread,
)
from greenhouse.components.pills import Dosed, Story
from greenhouse.components.stage import EFFECT_DEPTH, Clock, Show, Sprite, Stage, View, Withheld
from greenhouse.components.traits import GROUND, PIECES, Colour, Kind
from greenhouse.components.weave import LevelReached, Resonated, Woven
from greenhouse.ecs.cells import Cell, cells_of
from greenhouse.ecs.values import Bundle, Event
from greenhouse.effects.sparks import Speck, scatter
from greenhouse.effects.staging import (
    cue,
    ease_in,
    ease_out,
    fleeting,
    hold,
    middle,
    overshoot,
    smooth,
    tween,
)
from greenhouse.files.words import words
from greenhouse.model.level import Level
from greenhouse.sound.effects import COIN
from greenhouse.sound.output import Output

FLIGHT = 0.6
GOLD = "#ffd98a"
MOST_CASHED = 40
CASCADE_NAMES = {"storm": "#ff9ec0", "cascade": "#8fe6b0", "chain": "#f0c05a"}


def effects(stage: Stage) -> None:
    show = stage[Show]
    for event in show.events:
        match event:
            case Cleared(cell, piece):
                _shatter(stage, cell, piece, 4, show.reached.get(cell, 0) + 0.08)
                _collect(stage, cell, piece, show.reached.get(cell, 0) + 0.08)
            case Damaged(cell, piece, broke):
                _shatter(stage, cell, piece, 9 if broke else 4, show.reached.get(cell, 0))
                if broke or piece.layer == GROUND:
                    _collect(stage, cell, piece, show.reached.get(cell, 0))
            case Formed(cell):
                cue(stage, 0.15, partial(scatter, stage, *middle(cell), rgb(GOLD), 14, speed=5, size=0.45))
            case Delivered(cell, piece):
                sprout = partial(
                    scatter, stage, cell[1] + 0.5, cell[0] + 1, rgb("#9be070"), 16, Speck.PETAL, 4
                )
                cue(stage, show.settled_after + 0.25, sprout)
                _collect(stage, cell, piece, show.settled_after + 0.3)
            case Spread(cell, piece):
                scatter(stage, *middle(cell), rgb(_tint(stage, piece)), 8, Speck.GLOW, 1.2, 0.8, 0.9)
            case Scored(points, cascade):
                _float_points(stage, points, _heart(show.events), show.settled_after)
                _name_cascade(stage, cascade)
            case Resonated(link=link) if link > 1:
                banner(stage, words("weave.resonance", times=link + 1), "#c9b4ff")
            case LevelReached(level):
                banner(stage, words("weave.level_reached", level=level), GOLD)
            case Reshuffled():
                story = show.world.get(Story)
                line = (
                    story_line(show.world, story.text["reshuffled"]) if story else words("board.reshuffled")
                )
                banner(stage, shortened(line, "serif", 100, 3000), "#cfe6e0")
            case Dosed(prescribed, over, reward, penalty):
                _float_points(stage, reward, _among(prescribed))
                _float_points(stage, -penalty, _among(over))
            case CashedIn(moves, points) if moves:
                _cash_in(stage, moves, points)


def _tint(stage: Stage, piece: Bundle) -> str:
    return tint_of(piece, stage[Show].world[Level].catalog)


def _shatter(stage: Stage, cell: Cell, piece: Bundle, shards: int, after: float) -> None:
    tint = _tint(stage, piece)
    x, y = middle(cell)

    def burst() -> None:
        scatter(
            stage, x, y, rgb(tint), shards, Speck.PETAL if piece.layer == GROUND else Speck.SHARD, 3.6, 0.27
        )
        scatter(stage, x, y, rgb(mix(tint, "#ffffff", 0.5)), 3, speed=2.4, size=0.5)

    if not stage[Clock].calm:
        cue(stage, after, burst)


def _collect(stage: Stage, cell: Cell, piece: Bundle, after: float) -> None:
    """Fly a piece to the goal that it counts for. The goal's figure waits until it lands."""
    view, colour = stage[View], piece.get(Colour)
    subject = (
        colour.name if colour and colour.name in view.targets and piece.layer == PIECES else piece[Kind].name
    )
    if subject not in view.targets or stage[Clock].calm:
        return
    owed = stage[Withheld].pieces
    owed[subject] = owed.get(subject, 0) + 1
    after += min(owed[subject], 12) * 0.025
    picture = piece_picture(piece, stage[Show].world[Level].catalog)
    flyer = fleeting(stage, Sprite(picture, *middle(cell), across=0, down=0), after + FLIGHT)
    x, y = view.point(*view.targets[subject])
    tween(stage, flyer, 0.15, ease_out, after, across=0.7, down=0.7)
    tween(stage, flyer, FLIGHT, ease_in, after, x=x)
    tween(stage, flyer, FLIGHT, smooth, after, y=y)

    def land() -> None:
        owed[subject] -= 1
        scatter(stage, x, y, rgb(GOLD), 3, speed=2)

    cue(stage, after + FLIGHT, land)


def _heart(events: Sequence[Event]) -> tuple[float, float] | None:
    return _among(
        [event.cell for event in events if isinstance(event, Cleared | Damaged | Delivered | Woven)]
    )


def _among(cells: Sequence[Cell]) -> tuple[float, float] | None:
    points = [middle(cell) for cell in cells]
    if not points:
        return None
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def _float_points(stage: Stage, points: int, at: tuple[float, float] | None, after: float = 0) -> None:
    if at is None or not points:
        return
    at = at[0], max(at[1], 0.9)
    size, colour = (0.52, GOLD) if points >= 1000 else (0.38, "#ffffff" if points > 0 else "#ff9d94")
    label = Sprite(edged_text(f"{points:,}"), *at, EFFECT_DEPTH + 1, size, across=0, down=0, colour=colour)
    tween(stage, fleeting(stage, label, after + 1), 0.22, overshoot, after + 0.08, across=1, down=1)
    tween(stage, label, 0.9, ease_out, after + 0.1, y=at[1] - 0.7)
    tween(stage, label, 0.3, ease_in, after + 0.7, alpha=0)


def _name_cascade(stage: Stage, index: int) -> None:
    balance = stage[Show].world[Level].balance
    for name, colour in CASCADE_NAMES.items():
        if index >= balance[f"cascade.{name}_from"]:
            times = 1 + index * balance["cascade.percent_a_step"] / 100
            banner(stage, words(f"cascade.{name}", times=f"{times:g}"), colour)
            return


def banner(stage: Stage, text: str, colour: str) -> None:
    """A line across the top of the board. It takes the place of the one before."""
    for _, sprite in stage.each(Sprite):
        if sprite.depth > EFFECT_DEPTH + 1:
            sprite.size = 0
    level = stage[Show].world[Level]
    size = min(0.66, level.cols * 0.92 / max(1, width_of(text, "serif", 100) / 100))
    x, y = level.cols / 2, min(1.0, level.rows / 4)
    shade = Sprite(GLOW, x, y, EFFECT_DEPTH + 2, across=level.cols * 1.3, down=2.2, alpha=0, colour="#000000")
    label = Sprite(gilded_text(text, colour), x, y, EFFECT_DEPTH + 3, size, across=0.7, down=0.7, alpha=0)
    tween(stage, label, 0.25, overshoot, across=1, down=1)
    for sprite in (shade, label):
        tween(stage, fleeting(stage, sprite, 1.3), 0.12, alpha=1)
        tween(stage, sprite, 0.3, ease_in, 1.0, alpha=0)


def _cash_in(stage: Stage, moves: int, points: int) -> None:
    """Each spare move flies out of its counter and lands on the board as points."""
    withheld, view = stage[Withheld], stage[View]
    withheld.moves, withheld.points = moves, points
    cells = cells_of(stage[Show].world[Level].cells)
    flights = min(moves, MOST_CASHED)
    gap = min(0.16, 2 / flights)

    def launch(number: int) -> None:
        count = withheld.moves // (flights - number)
        withheld.moves -= count
        x, y = middle(cells[(number * 37 + 11) % len(cells)])
        start = view.point(*view.targets["moves"]) if "moves" in view.targets else (x, -1)
        comet = fleeting(stage, Sprite(SPARK, start[0], start[1], colour=GOLD, light=True), 0.35)
        tween(stage, comet, 0.35, smooth, x=x, y=y, angle=180)
        cue(stage, 0.35, partial(land, x, y, points // moves * count))

    def land(x: float, y: float, worth: int) -> None:
        withheld.points -= worth
        stage[Output].play(COIN, 4 - 4 * withheld.moves // moves)
        scatter(stage, x, y, rgb(GOLD), 10, speed=4, size=0.45)
        _float_points(stage, worth, (x, y))

    for number in range(flights):
        cue(stage, 0.3 + number * gap, partial(launch, number))
    hold(stage, 1.2 + flights * gap)
