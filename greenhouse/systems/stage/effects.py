"""Sparks, flying pieces, floating points and banners, all read from the beat's events."""

from greenhouse.art.colour import mix
from greenhouse.art.pictures import SPARK
from greenhouse.art.pieces import piece_picture, tint_of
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
from greenhouse.components.stage import (
    Additive,
    Burst,
    Ease,
    Lifetime,
    Plays,
    Speck,
    Sprite,
    Tint,
    Transform,
    Withholds,
)
from greenhouse.components.stage_resources import Clock, Scene, Timing, View
from greenhouse.components.traits import GROUND, PIECES, Colour, Kind
from greenhouse.ecs import Bundle, Cell, Stage, cells_of
from greenhouse.effects.callouts import announce_reshuffle, banner, float_points
from greenhouse.effects.flourishes import GOLD
from greenhouse.effects.sparks import scatter
from greenhouse.effects.staging import animate, hold, in_flight, middle
from greenhouse.files.words import words
from greenhouse.model import Level
from greenhouse.sound.effects import COIN

FLIGHT = 0.6
COMET = 0.35
MOST_CASHED = 40
CASCADE_NAMES = {"storm": "#ff9ec0", "cascade": "#8fe6b0", "chain": "#f0c05a"}


def effects(stage: Stage) -> None:
    events, reached, settled_after = stage[Scene].events, stage[Timing].reached, stage[Timing].settled_after
    for event in events:
        match event:
            case Cleared(cell, piece):
                _shatter(stage, cell, piece, 4, reached.get(cell, 0) + 0.08)
                _collect(stage, cell, piece, reached.get(cell, 0) + 0.08)
            case Damaged(cell, piece, broke):
                _shatter(stage, cell, piece, 9 if broke else 4, reached.get(cell, 0))
                if broke or piece.layer == GROUND:
                    _collect(stage, cell, piece, reached.get(cell, 0))
            case Formed(cell):
                stage.spawn(Transform(*middle(cell)), Lifetime(0.15), Burst(GOLD, 14, speed=5, size=0.45))
            case Delivered(cell, piece):
                sprout = Burst("#9be070", 16, Speck.PETAL, 4)
                stage.spawn(Transform(cell[1] + 0.5, cell[0] + 1), Lifetime(settled_after + 0.25), sprout)
                _collect(stage, cell, piece, settled_after + 0.3)
            case Spread(cell, piece):
                scatter(stage, *middle(cell), Burst(_tint(stage, piece), 8, Speck.GLOW, 1.2, 0.8, 0.9))
            case Scored(points, cascade):
                cells = [hit.cell for hit in events if isinstance(hit, Cleared | Damaged | Delivered)]
                float_points(stage, points, cells, settled_after)
                _name_cascade(stage, cascade)
            case Reshuffled():
                announce_reshuffle(stage, words("board.reshuffled"))
            case CashedIn(moves, points) if moves:
                _cash_in(stage, moves, points)


def _tint(stage: Stage, piece: Bundle) -> str:
    return tint_of(piece, stage[Scene].world[Level].catalog)


def _shatter(stage: Stage, cell: Cell, piece: Bundle, count: int, after: float) -> None:
    tint = _tint(stage, piece)
    shards = Burst(tint, count, Speck.PETAL if piece.layer == GROUND else Speck.SHARD, 3.6, 0.27)
    sparks = Burst(mix(tint, "#ffffff", 0.5), 3, speed=2.4, size=0.5)
    for burst in () if stage[Clock].calm else (shards, sparks):
        stage.spawn(Transform(*middle(cell)), Lifetime(after), burst)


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
    flyer = stage.spawn(Transform(*middle(cell), 0, 0), sprite, Tint(), Lifetime(after + FLIGHT))
    stage.add(flyer, Withholds(piece=subject), Burst(GOLD, 3, speed=2))
    x, y = view.point(*view.targets[subject])
    animate(stage, flyer, 0.15, Ease.OUT, after, across=0.7, down=0.7)
    animate(stage, flyer, FLIGHT, Ease.IN, after, x=x)
    animate(stage, flyer, FLIGHT, after=after, y=y)


def _name_cascade(stage: Stage, index: int) -> None:
    balance = stage[Scene].world[Level].balance
    for name, colour in CASCADE_NAMES.items():
        if index >= balance[f"cascade.{name}_from"]:
            times = 1 + index * balance["cascade.percent_a_step"] / 100
            banner(stage, words(f"cascade.{name}", times=f"{times:g}"), colour)
            return


def _cash_in(stage: Stage, moves: int, points: int) -> None:
    """Each spare move flies out of its counter and lands on the board as points."""
    view, cells = stage[View], cells_of(stage[Scene].world[Level].cells)
    flights, left = min(moves, MOST_CASHED), moves
    gap = min(0.16, 2 / flights)
    for number in range(flights):
        left -= (count := left // (flights - number))
        launch, worth = 0.3 + number * gap, points // moves * count
        x, y = middle(cell := cells[(number * 37 + 11) % len(cells)])
        start = view.point(*view.targets["moves"]) if "moves" in view.targets else (x, -1)
        # The note climbs with the share of the moves that has left the counter by the time that this lands.
        waiting = max(0, flights - number - 1 - int(COMET / gap))
        coin = Plays(COIN, 4 - 4 * waiting // flights)
        stage.spawn(Lifetime(launch), Withholds(moves=count))
        comet = stage.spawn(
            Transform(*start), Sprite(SPARK), Tint(GOLD, 0), Additive(), Lifetime(launch + COMET)
        )
        stage.add(comet, Withholds(points=worth), Burst(GOLD, 10, speed=4, size=0.45), coin)
        animate(stage, comet, 0, after=launch, alpha=1)
        animate(stage, comet, COMET, after=launch, x=x, y=y, angle=180)
        float_points(stage, worth, [cell], launch + COMET)
    hold(stage, 1.2 + flights * gap)
