"""Draws the canvas's sprites with OpenGL: one texture atlas, and one instanced draw call for each batch.

arcade's own sprite list wants the same numbers in four buffers and other units. Converting them, and the
bookkeeping of its atlas, took longer than the drawing.
"""

import arcade
import numpy as np
from arcade.gl import BufferDescription
from PIL import Image

from greenhouse.app.platform.scenery_buffers import SceneryBuffers
from greenhouse.art.canvas import COLUMNS, Rect
from greenhouse.art.colour import Field
from greenhouse.art.skyline import Skyline

_BATCH = 4096
_TABLE_SIDE = 64
"""Of the table that says where each texture lies in the atlas. Its square is the most textures."""

_VERTEX = """#version 330
uniform vec2 window;
uniform sampler2D regions;
in vec2 corner;
in vec2 centre;
in float angle;
in vec2 size;
in vec4 tint;
in float number;
out vec2 uv;
flat out vec4 colour;
void main() {
    int side = textureSize(regions, 0).x;
    vec4 region = texelFetch(regions, ivec2(int(number) % side, int(number) / side), 0);
    float c = cos(radians(angle)), s = sin(radians(angle));
    vec2 pixel = centre + mat2(c, s, -s, c) * ((corner - 0.5) * size);
    gl_Position = vec4(pixel / window * vec2(2, -2) + vec2(-1, 1), 0, 1);
    uv = mix(region.xy, region.zw, corner);
    colour = clamp(tint, 0.0, 1.0);
}
"""
_FRAGMENT = """#version 330
uniform sampler2D atlas;
in vec2 uv;
flat in vec4 colour;
out vec4 result;
void main() { result = texture(atlas, uv) * colour; }
"""


def _with_border(image: Image.Image) -> bytes:
    """Its outermost pixels are repeated all round, because a stretched texture is sampled just beyond its edge."""
    padded = np.empty((image.height + 2, image.width + 2), np.uint32)
    padded[1:-1, 1:-1] = np.frombuffer(image.tobytes(), np.uint32).reshape(image.height, image.width)
    padded[0], padded[-1] = padded[1], padded[-2]
    padded[:, 0], padded[:, -1] = padded[:, 1], padded[:, -2]
    return padded.tobytes()


class Renderer:
    """The `Device` behind the window's canvas."""

    def __init__(self, window: arcade.Window) -> None:
        self._window, self._ctx = window, (ctx := window.ctx)
        self.draw_calls = 0
        self.scenery = SceneryBuffers(ctx)
        self._program = ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._program["atlas"], self._program["regions"] = 0, 1
        self._regions = ctx.texture((_TABLE_SIDE, _TABLE_SIDE), dtype="f4", filter=(ctx.NEAREST, ctx.NEAREST))
        self._sprites = ctx.buffer(reserve=_BATCH * COLUMNS * 4, usage="stream")
        corners = ctx.buffer(data=np.array([0, 0, 1, 0, 0, 1, 1, 1], np.float32).tobytes())
        columns = "centre", "angle", "size", "tint", "number"
        self._quads = ctx.geometry(
            [
                BufferDescription(corners, "2f", ["corner"]),
                BufferDescription(self._sprites, "2f 1f 2f 4f 1f", columns, instanced=True),
            ],
            mode=ctx.TRIANGLE_STRIP,
        )
        self.forget()

    def forget(self) -> None:
        longest = max(self._window.get_framebuffer_size())
        side = 1408 if longest <= 1400 else 2048 if longest <= 2048 else 4096
        self._atlas, self._room = self._ctx.texture((side, side)), Skyline(side)
        self._textures = 0

    @property
    def atlas_use(self) -> float:
        return self._room.use

    def upload(self, image: Image.Image) -> int | None:
        number, width, height = self._textures, image.width + 2, image.height + 2
        if number == _TABLE_SIDE**2 or not (corner := self._room.place(width, height)):
            return None
        x, y = corner
        self._atlas.write(_with_border(image), viewport=(x, y, width, height))
        region = np.array([x + 1, y + 1, x + width - 1, y + height - 1], np.float32) / self._atlas.width
        self._regions.write(region.tobytes(), viewport=(number % _TABLE_SIDE, number // _TABLE_SIDE, 1, 1))
        self._textures += 1
        return number

    def draw(self, sprites: Field, clip: Rect | None) -> None:
        ctx = self._ctx
        self._program["window"] = width, height = self._window.get_framebuffer_size()
        if clip:
            area, ratio = clip.within(Rect(0, 0, width, height)), self._window.get_pixel_ratio()
            box = (area.x, height - area.bottom, area.width, area.height)
            ctx.screen.scissor = tuple(round(side / ratio) for side in box)
        self._atlas.use(0)
        self._regions.use(1)
        ctx.enable(ctx.BLEND)
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        for start in range(0, len(sprites), _BATCH):
            batch = sprites[start : start + _BATCH]
            self._sprites.write(batch.tobytes())
            self._quads.render(self._program, vertices=4, instances=len(batch))
            self.draw_calls += 1
        if clip:
            ctx.screen.scissor = None
