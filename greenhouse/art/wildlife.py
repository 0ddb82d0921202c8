"""The creatures that move over a scene. They are white, to be tinted, and face right."""

from greenhouse.art.pen import Pen


def fish(pen: Pen, flick: int) -> None:
    """A fish from above, with its tail flicked to one side."""
    pen.fill(
        pen.at(-0.45, 0, turn=flick * 16).polygon((0.1, 0), (-0.5, -0.28), (-0.36, 0), (-0.5, 0.28)),
        "#ffffff",
        0.7,
    )
    for side in (-1, 1):
        pen.fill(pen.at(0.3, side * 0.25, turn=side * -140).leaf(0, 0, 0.08, 0.2), "#ffffff", 0.6)
    body = pen.line((0.6, 0), (0.3, 0), (-0.1, flick * -0.03), (-0.5, 0), width=0.46, taper=0.1)
    pen.solid(body, "#ffffff", bevel=0.2, gloss=0.2)
    pen.fill((pen.circle(0.42, -0.08, 0.15) | pen.circle(0, 0.08, 0.14)) & body, "#ff6a30")


def bird(pen: Pen, lift: int) -> None:
    """A bird from the side, with its wings at a height from -2 to 2."""
    pen.fill(
        pen.polygon((0.25, 0), (0.2, -0.3 * lift - 0.1), (-0.1, -0.38 * lift - 0.12), (-0.1, 0)).grown(0.03),
        "#b8b8c8",
    )
    body = (
        pen.ellipse(0.05, 0.04, 0.42, 0.15)
        | pen.circle(0.45, -0.04, 0.12)
        | pen.polygon((-0.2, 0), (-0.8, 0), (-0.72, 0.2))
    )
    pen.fill(body | pen.polygon((0.5, -0.1), (0.7, -0.02), (0.5, 0.03)), "#f0f0f4")
    pen.fill(
        pen.polygon((0.28, 0), (0.1, -0.28 * lift), (-0.42, -0.44 * lift - 0.05), (-0.16, 0.04)).grown(0.03),
        "#ffffff",
    )
