"""The frame-stats HUD."""

from greenhouse.app import look
from greenhouse.app.live_board import LiveBoard
from greenhouse.app.meter import Meter
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.components.particles import ParticleArrays
from greenhouse.components.stage import Sprite, Tween


def draw_stats(canvas: Canvas, meter: Meter, board: LiveBoard | None, right: int) -> None:
    lines = [f"{meter.frames_a_second():5.1f} frames a second"]
    if board:
        stage = board.stage
        lines += [
            f"{len(board.show.reflections):5} board entities",
            f"{len(stage.each(Sprite)):5} sprites",
            f"{len(stage.each(Tween)):5} tweens",
            f"{stage[ParticleArrays].live:5} particles",
            "worst recent ms",
            *(f"{meter.worst_ms(name):5.2f} {name}" for name in meter.systems),
        ]
    panel = Rect(right - 216, 8, 208, 16 * len(lines) + 16)
    canvas.box(panel, look.SHADE, 8)
    for number, line in enumerate(lines):
        canvas.figures(line, panel.x + 10, panel.y + 16 + 16 * number, "mono", 13, look.INK, anchor=0)
