"""Sparks, flying pieces, floating points and banners, all read from the beat's events."""

from greenhouse.art.canvas import WHITE
from greenhouse.art.colour import mix
from greenhouse.art.pieces import piece_picture, span_of, tint_of
from greenhouse.components.events import (
    Cleared,
    Damaged,
    Delivered,
    Formed,
    Produced,
    Reshuffled,
    Scored,
    Spread,
    Triggered,
)
from greenhouse.components.resources import Finale
from greenhouse.components.stage import (
    Burst,
    Ease,
    Lifetime,
    Mirrors,
    Reskin,
    Speck,
    Sprite,
    Tint,
    Transform,
    Withholds,
)
from greenhouse.components.stage_resources import Clock, Expected, Headline, Scene, Timing, View
from greenhouse.components.traits import GROUND, PIECES, Colour, Kind, Unbreakable
from greenhouse.ecs import Bundle, Cell, Entity, Stage
from greenhouse.effects.callouts import announce_reshuffle, banner, float_points
from greenhouse.effects.deeds import expect_deeds, show_deeds
from greenhouse.effects.falls import Falling
from greenhouse.effects.lights import GOLD, closing_ring, ripple
from greenhouse.effects.sparks import scatter
from greenhouse.effects.staging import CLEAR, POP, animate, centre, in_flight, middle
from greenhouse.language.words import spoken, words
from greenhouse.model import Level

FLIGHT = 0.6
CASCADE_NAMES = {"storm": "#ff9ec0", "cascade": "#8fe6b0", "chain": "#f0c05a"}
USUAL_STEPS = 6
"""Few cascades have more."""


def effects(stage: Stage) -> None:
    events, reached, settled_after = stage[Scene].events, stage[Timing].reached, stage[Timing].settled_after
    wind_up = stage[Timing].wind_up
    for event in events:
        match event:
            case Cleared(cell, piece, matched):
                if cell not in stage[Timing].gathers:
                    _pop(stage, cell, piece, matched, reached.get(cell, 0) + POP)
                _collect(stage, cell, piece, reached.get(cell, 0) + POP)
            case Damaged(cell, piece, broke):
                _shatter(stage, cell, piece, (9 if broke else 4) * span_of(piece), reached.get(cell, 0))
                if Unbreakable in piece:
                    _knock(stage, cell, piece, reached.get(cell, 0))
                if broke or piece.layer == GROUND:
                    _collect(stage, cell, piece, reached.get(cell, 0))
            case Formed(cell, piece):
                closing_ring(stage, *middle(cell), 2, _tint(stage, piece), 0, CLEAR * 0.6)
                ripple(stage, cell, 1.3, GOLD, CLEAR * 0.6)
                stage.spawn(Transform(*middle(cell)), Lifetime(0.15), Burst(GOLD, 14, speed=5, size=0.45))
            case Delivered(cell, piece):
                sprout = Burst("#9be070", 16, Speck.PETAL, 4)
                (x, y), (down, right) = middle(cell), Falling(stage[Scene].world, ()).step_at(cell)
                stage.spawn(Transform(x + right / 2, y + down / 2), Lifetime(settled_after + 0.25), sprout)
                _collect(stage, cell, piece, settled_after + 0.3)
            case Produced(cell, piece):
                _collect(stage, cell, piece, reached.get(cell, 0) + POP)
            case Spread(cell, piece):
                scatter(stage, *middle(cell), Burst(_tint(stage, piece), 8, Speck.GLOW, 1.2, 0.8, 0.9))
            case Scored(points, cascade):
                cells = [hit.cell for hit in events if isinstance(hit, Cleared | Damaged | Delivered)]
                level = stage[Scene].world[Level]
                float_points(
                    stage, points, cells or [(level.rows // 2, level.cols // 2)], settled_after + wind_up
                )
                stage.spawn(Lifetime(wind_up), Withholds(points))
                if not stage[Scene].world.get(Finale) and (name := _cascade_name(level, cascade)):
                    banner(stage, *name)
            case Reshuffled():
                in_a_cascade = stage[Scene].last_beat == "fall"
                announce_reshuffle(stage, words("board.calmed" if in_a_cascade else "board.reshuffled"))
    if deeds := [event for event in events if isinstance(event, Triggered)]:
        show_deeds(stage, deeds)


def expect_effects(stage: Stage) -> None:
    """Begin a new list of what is `Expected`: the names of a cascade's steps, and the medallions of grafts."""
    stage.put(Expected(language=spoken()))
    level = stage[Scene].world[Level]
    stage[Expected].headlines.update(filter(None, (_cascade_name(level, n) for n in range(USUAL_STEPS))))
    expect_deeds(stage)


def _tint(stage: Stage, piece: Bundle) -> str:
    return tint_of(piece, stage[Scene].world[Level].catalog)


def _knock(stage: Stage, cell: Cell, piece: Bundle, after: float) -> None:
    """Nothing about it changes, so the mirror has marked nothing."""
    for sprite, shown in stage.query(Entity, Mirrors):
        if (shown.cell, shown.bundle.layer) == (cell, piece.layer):
            stage.spawn(Lifetime(after), Reskin(sprite, 0.8))


def _pop(stage: Stage, cell: Cell, piece: Bundle, matched: bool, after: float) -> None:
    """A blast has its own look, so only what is matched gets a ring."""
    _shatter(stage, cell, piece, 7 if matched else 4, after)
    if matched and not stage[Clock].calm:
        ripple(stage, cell, 0.72, mix(_tint(stage, piece), WHITE, 0.35), after, 0.26)


def _shatter(stage: Stage, cell: Cell, piece: Bundle, count: int, after: float) -> None:
    tint = _tint(stage, piece)
    shards = Burst(tint, count, Speck.PETAL if piece.layer == GROUND else Speck.SHARD, 4.4, 0.32)
    sparks = Burst(mix(tint, WHITE, 0.5), 3, speed=2.4, size=0.5)
    for burst in () if stage[Clock].calm else (shards, sparks):
        stage.spawn(Transform(*centre(cell, piece)), Lifetime(after), burst)


def _collect(stage: Stage, cell: Cell, piece: Bundle, after: float) -> None:
    """Fly a piece to the goal that it counts for. The goal's figure waits until it lands."""
    view, colour = stage[View], piece.get(Colour)
    subject = (
        colour.name if colour and colour.name in view.targets and piece.layer == PIECES else piece[Kind].name
    )
    if subject not in view.targets or stage[Clock].calm:
        return
    after += min(in_flight(stage, subject) + 1, 12) * 0.025
    sprite = Sprite(piece_picture(piece, stage[Scene].world[Level].catalog))
    flyer = stage.spawn(Transform(*centre(cell, piece), 0, 0), sprite, Tint(), Lifetime(after + FLIGHT))
    stage.add(flyer, Withholds(piece=subject), Burst(GOLD, 3, speed=2))
    x, y = view.point(*view.targets[subject])
    animate(stage, flyer, 0.15, Ease.OUT, after, across=0.7, down=0.7)
    animate(stage, flyer, FLIGHT, Ease.IN, after, x=x)
    animate(stage, flyer, FLIGHT, after=after, y=y)


def _cascade_name(level: Level, step: int) -> Headline | None:
    """Each step is named a little larger than the last."""
    for name, colour in CASCADE_NAMES.items():
        if step >= level.balance[f"cascade.{name}_from"]:
            times = 1 + step * level.balance["cascade.percent_a_step"] / 100
            return Headline(words(f"cascade.{name}", times=f"{times:g}"), colour, min(1, (step - 1) / 4))
    return None
