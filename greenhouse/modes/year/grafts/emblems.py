"""Each graft's emblem: a few outlines, raised in ivory."""

from collections.abc import Callable
from functools import reduce
from operator import or_

from greenhouse.modding import Form, Pen

IVORY = "#fff6dc"


def emblem(name: str) -> Callable[[Pen], None]:
    def paint(pen: Pen) -> None:
        form = reduce(or_, _OUTLINES[name](pen))
        pen.glow(form.grown(0.03), "#04060a", 0.2, 0.75)
        pen.solid(form, IVORY, bevel=0.08, gloss=0.3)
        pen.fill(form.grown(-0.03), IVORY, 0.6)

    return paint


def _rays(pen: Pen, count: int, start: float = 0.66, end: float = 1, width: float = 0.15) -> Form:
    return pen.repeated(count).line((0, -start), (0, -end), width=width)


def _sun(pen: Pen) -> Form:
    return pen.circle(0, 0, 0.44) | _rays(pen, 8)


def _arrow(pen: Pen, start: float = 0) -> Form:
    return pen.line((0, -start), (0, -0.7), width=0.2) | pen.polygon((0, -1.1), (0.32, -0.6), (-0.32, -0.6))


def _flower(pen: Pen, petals: int = 5) -> Form:
    return (pen.repeated(petals).ellipse(0, -0.6, 1.6 / petals, 0.4) - pen.circle(0, 0, 0.33)) | pen.circle(
        0, 0, 0.2
    )


def _leaf(pen: Pen) -> Form:
    return (pen.leaf(0, -0.1, 0.52, 0.9) - pen.line((0, 0.8), (0, -0.5), width=0.1)) | pen.line(
        (0, 0.7), (0, 1), width=0.14
    )


def _sprout(pen: Pen) -> Form:
    leaves = (pen.at(side * 0.38, -0.42, turn=side * 50).leaf(0, 0, 0.22, 0.5) for side in (-1, 1))
    return reduce(or_, leaves, pen.line((0, 0.6), (0, -0.1), width=0.15))


def _drop(pen: Pen) -> Form:
    return pen.line((0, 0.32), (0, -0.9), width=1.15, taper=0.04)


def _cloud(pen: Pen) -> Form:
    return pen.box(0, 0.1, 0.9, 0.28, 0.28) | pen.circle(-0.28, -0.2, 0.42) | pen.circle(0.32, -0.1, 0.32)


def _wave(pen: Pen, y: float) -> Form:
    return pen.line(*((x / 4, y + 0.12 * (0, -1, 0, 1)[x % 4]) for x in range(-4, 5)), width=0.13).grown(0.02)


def _moon(pen: Pen) -> Form:
    return pen.circle(0, 0, 0.85) - pen.circle(0.42, -0.26, 0.7)


def _fly(pen: Pen) -> Form:
    wings = (pen.at(side * 0.56, -0.22, turn=side * 68).ellipse(0, 0, 0.22, 0.42) for side in (-1, 1))
    return reduce(or_, wings, pen.circle(0, 0.46, 0.42) | pen.ellipse(0, -0.38, 0.15, 0.34))


def _spark(pen: Pen) -> Form:
    return pen.star(4, 1, 0.28)


def _ground(pen: Pen, y: float = 0.75) -> Form:
    return pen.line((-0.85, y), (0.85, y), width=0.17)


def _streaks(pen: Pen, lean: float, length: float) -> Form:
    return reduce(or_, (pen.line((x, 0.4), (x - lean, 0.4 + length), width=0.16) for x in (-0.4, 0.05, 0.5)))


def _tufts(pen: Pen, y: float) -> Form:
    return reduce(or_, (pen.circle(x, y, 0.36 - abs(x) / 8) for x in (-0.6, 0, 0.6))) & pen.box(
        0, y - 0.4, 1, 0.55
    )


def _above(pen: Pen, y: float) -> Form:
    return pen.box(0, y - 2, 2, 2)


_OUTLINES: dict[str, Callable[[Pen], list[Form]]] = {
    "crosslight": lambda p: [_arrow(p.repeated(4))],
    "slant_sun": lambda p: [_arrow(p.at(turn=45).repeated(4), 0.5), p.circle(0, 0, 0.26)],
    "lens": lambda p: [
        p.circle(-0.2, -0.2, 0.58).edge(0.17),
        p.line((0.26, 0.26), (0.76, 0.76), width=0.26),
        _spark(p.at(-0.2, -0.2, 0.38)),
    ],
    "sunshaft": lambda p: [_sun(p.at(-0.35, -0.35, 0.62)), _arrow(p.at(turn=135), 0.25)],
    "afterglow": lambda p: [_spark(p.at(-0.25, 0.2, 0.85)), _spark(p.at(0.52, -0.5, 0.48))],
    "sunrise": lambda p: [_sun(p.at(0, 0.28)) & _above(p, 0.36), _ground(p, 0.58)],
    "double_flower": lambda p: [
        _flower(p.at(scale=1.08), 8) - p.circle(0, 0, 0.56),
        _flower(p.at(scale=0.5)),
    ],
    "violet_hour": lambda p: [_flower(p.at(scale=1.05), 4)],
    "rosehip": lambda p: [p.ellipse(0, 0.3, 0.52, 0.62), _rays(p.at(0, -0.36), 8, 0, 0.58) & _above(p, -0.4)],
    "seed_pod": lambda p: [
        p.at(turn=40).leaf(0, 0, 0.5, 1.1).edge(0.13),
        *(p.at(turn=40).circle(0, y, 0.18) for y in (-0.45, 0, 0.45)),
    ],
    "bouquet": lambda p: [
        *(_flower(p.at(x, y, 0.42)) for x, y in ((-0.56, -0.2), (0, -0.62), (0.56, -0.2))),
        p.line((-0.42, 0.2), (0.14, 0.95), width=0.11),
        p.line((0.42, 0.2), (-0.14, 0.95), width=0.11),
        p.line((0, -0.2), (0, 0.95), width=0.11),
    ],
    "show_bench": lambda p: [
        p.at(0, -0.3).star(12, 0.68, 0.56) - p.circle(0, -0.3, 0.32).edge(0.1),
        *(p.line((s * 0.2, 0.45), (s * 0.4, 0.9), width=0.26) for s in (-1, 1)),
    ],
    "deep_roots": lambda p: [
        _sprout(p.at(0, -0.5, 0.6)),
        _ground(p, -0.08),
        *(
            p.curve((0, 0), (x / 4, 0.5), (x, 0.95 - abs(x) / 3), width=0.17, taper=0.06)
            for x in (-0.7, 0, 0.7)
        ),
    ],
    "furrow": lambda p: [
        _arrow(p.at(0, 0.45, 0.9, 90).repeated(2)),
        *(_sprout(p.at(x, -0.25, 0.48)) for x in (-0.45, 0.45)),
    ],
    "taproot": lambda p: [_sprout(p.at(0, -0.58, 0.55)), p.line((0, -0.02), (0, 1), width=0.6, taper=0.05)],
    "moss_carpet": lambda p: [_tufts(p, 0.5), _tufts(p.at(scale=0.75), -0.2), _spark(p.at(0, -0.76, 0.3))],
    "leaf_mould": lambda p: [_leaf(p.at(0, -0.26, 0.78, 50)), _tufts(p.at(scale=0.85), 0.82)],
    "peat": lambda p: [
        p.box(x, y, 0.38, 0.2, 0.07)
        for x, y in ((-0.44, 0.52), (0.44, 0.52), (-0.44, 0), (0.44, 0), (0, -0.52))
    ],
    "rainbow": lambda p: [
        p.circle(0, 0.4, radius).edge(0.15) & _above(p, 0.45) for radius in (0.38, 0.66, 0.94)
    ],
    "downpour": lambda p: [_cloud(p.at(0, -0.25)), _streaks(p, 0.2, 0.45)],
    "undertow": lambda p: [_wave(p, -0.45), _wave(p, -0.05), _arrow(p.at(0, 0.52, 0.8, 90), -0.9)],
    "water_butt": lambda p: [
        p.box(0, 0.1, 0.66, 0.8, 0.3) - _drop(p.at(0, 0.14, 0.48)) - _ground(p.at(scale=0.8), -0.56)
    ],
    "dewdrop": lambda p: [_drop(p) - _spark(p.at(0, 0.3, 0.42))],
    "spring_tide": lambda p: [_wave(p, 0.3), _wave(p.at(scale=0.8), 0.88), _moon(p.at(0, -0.5, 0.55))],
    "weeding": lambda p: [
        p.at(turn=35).line((0, -0.95), (0, -0.1), width=0.22),
        p.at(turn=35).leaf(0, 0.25, 0.45, 0.8) & p.at(turn=35).box(0, 0.9, 1, 1),
    ],
    "red_bed": lambda p: [
        *(_flower(p.at(x, -0.2, 0.48)) for x in (-0.5, 0.5)),
        *(p.line((x, 0.25), (x, 0.7), width=0.12) for x in (-0.5, 0.5)),
        _ground(p.at(scale=0.9)),
    ],
    "prize_rose": lambda p: [p.repeated(5).circle(0, -0.48, 0.48) - p.at(0, 0.02).star(5, 0.52, 0.22)],
    "rotation": lambda p: [
        p.repeated(3).curve((-0.56, -0.45), (-0.3, -0.74), (0.1, -0.72), width=0.18),
        p.repeated(3).polygon((0.56, -0.56), (0.14, -1.02), (0.02, -0.4)),
    ],
    "monoculture": lambda p: [_leaf(p.at(x, 0, 0.58)) for x in (-0.66, 0, 0.66)],
    "pollen": lambda p: [_flower(p.at(scale=0.56)), p.repeated(8).circle(0, -0.88, 0.12)],
    "firefly_jar": lambda p: [
        p.box(0, 0.2, 0.62, 0.68, 0.26).edge(0.13),
        p.box(0, -0.74, 0.46, 0.12, 0.06),
        _fly(p.at(0, 0.2, 0.46)),
    ],
    "moonlit": lambda p: [_moon(p.at(-0.08, 0.05)), _spark(p.at(0.42, -0.26, 0.4))],
    "dusk": lambda p: [
        p.circle(0, 0.5, 0.5) & _above(p, 0.45),
        _ground(p, 0.64),
        *(_spark(p.at(x, y, 0.32)) for x, y in ((-0.6, -0.25), (0, -0.62), (0.6, -0.25))),
    ],
    "lantern_bearer": lambda p: [
        p.polygon((-0.5, -0.3), (0.5, -0.3), (0.36, 0.85), (-0.36, 0.85)).edge(0.13),
        p.polygon((0, -0.85), (0.66, -0.3), (-0.66, -0.3)),
        _drop(p.at(0, 0.3, 0.36)),
    ],
    "glow_worm": lambda p: [
        *(p.circle(x, y, 0.2) for x, y in ((-0.78, -0.1), (-0.5, 0.24), (-0.1, 0.3))),
        _sun(p.at(0.42, -0.08, 0.62)),
    ],
    "night_watch": lambda p: [
        p.circle(0, 0, 0.85).edge(0.16),
        p.line((0, -0.56), (0, 0), (-0.34, -0.26), width=0.15),
    ],
    "skylight": lambda p: [
        p.polygon((0, -0.95), (0.9, -0.2), (-0.9, -0.2)).edge(0.13),
        p.line((0, -0.9), (0, -0.2), width=0.11),
        *(p.line((x, 0.12), (x * 1.5, 0.8), width=0.15) for x in (-0.38, 0, 0.38)),
    ],
    "deadheading": lambda p: [
        *(p.line((s * 0.26, 0.3), (-s * 0.42, -0.92), width=0.2, taper=0.05) for s in (-1, 1)),
        *(p.circle(s * 0.42, 0.56, 0.27).edge(0.13) for s in (-1, 1)),
    ],
    "hedgerow": lambda p: [
        *(p.circle(x, y, 0.27) for x in (-0.62, 0.62) for y in (-0.45, 0, 0.45)),
        _sprout(p.at(0, 0.2, 0.4)),
    ],
    "cloudburst": lambda p: [
        _cloud(p.at(0, -0.35)),
        p.line((0.16, 0.1), (-0.18, 0.52), (0.18, 0.52), (-0.12, 1), width=0.2, taper=0.05),
    ],
    "companions": lambda p: [_flower(p.at(-0.42, -0.2, 0.58)), _leaf(p.at(0.48, 0.2, 0.68, 20))],
    "wisp": lambda p: [
        p.circle(0.1, 0.42, 0.42),
        p.curve((0.1, 0.3), (-0.7, -0.3), (0.5, -0.4), (0.1, -1), width=0.6, taper=0.03),
        _spark(p.at(0.7, -0.3, 0.28)),
    ],
    "frost": lambda p: [
        _rays(p, 6, 0, 1, 0.13),
        p.repeated(6).line((-0.24, -0.8), (0, -0.56), (0.24, -0.8), width=0.11),
    ],
    "mist": lambda p: [
        p.line((x - 0.65, y), (x + 0.65, y), width=0.2)
        for x, y in ((0.1, -0.6), (-0.2, -0.2), (0.2, 0.2), (-0.1, 0.6))
    ],
    "cold_snap": lambda p: [
        p.box(0, -0.25, 0.2, 0.7, 0.2).edge(0.12),
        p.circle(0, 0.6, 0.38),
        *(p.line((0.45, y), (0.68, y), width=0.11) for y in (-0.6, -0.3, 0)),
    ],
    "drought": lambda p: [_drop(p.at(scale=0.9)).edge(0.14), p.line((-0.75, -0.7), (0.75, 0.8), width=0.16)],
    "pests": lambda p: [
        p.circle(-0.2, -0.05, 0.58) - p.circle(-0.2, -0.05, 0.26).edge(0.11),
        p.line((-0.8, 0.66), (0.5, 0.66), (0.68, 0.1), width=0.2),
        p.line((0.55, -0.3), (0.68, 0.1), (0.92, -0.24), width=0.08),
    ],
    "hail": lambda p: [
        _cloud(p.at(0, -0.3)),
        *(p.circle(x, y, 0.15) for x, y in ((-0.5, 0.45), (0, 0.75), (0.5, 0.45))),
    ],
    "scorch": lambda p: [p.star(12, 1.05, 0.66) - p.circle(0, 0, 0.48).edge(0.1)],
    "gale": lambda p: [
        p.curve((-0.9, y), (x, y + 0.1), (x + 0.6, y - 0.3), (x - 0.1, y - 0.32), width=0.15)
        for x, y in ((0.3, -0.35), (0.7, 0.2), (0.2, 0.7))
    ],
    "flood": lambda p: [_wave(p.at(scale=0.9), y) for y in (-0.5, 0, 0.5)],
    "gloom": lambda p: [
        _cloud(p.at(0, 0.35)),
        p.circle(0.3, -0.42, 0.42) - _cloud(p.at(0, 0.35)).grown(0.12),
    ],
}
