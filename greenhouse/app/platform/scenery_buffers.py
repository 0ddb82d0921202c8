"""Shows the scenery, and one picture giving way to the next."""

import math
from functools import cached_property

import arcade
from arcade.gl import Framebuffer, Geometry, Program, geometry

from greenhouse.ui.scenery import Reveal

_PLAIN = 6, 16, 30, 255

_VERTEX = """#version 330
in vec2 in_vert;
in vec2 in_uv;
out vec2 uv;
void main() { gl_Position = vec4(in_vert, 0, 1); uv = in_uv; }
"""
_FRAGMENT = """#version 330
uniform sampler2D before, after;
uniform vec2 origin;
uniform float share, radius, softness;
in vec2 uv;
out vec4 colour;
void main() {
    float beyond = (distance(gl_FragCoord.xy, origin) - radius) / softness;
    float ring = max(0, 1 - abs(beyond));
    vec3 seen = mix(texture(before, uv).rgb, texture(after, uv).rgb, max(share, clamp(0.5 - beyond, 0, 1)));
    colour = vec4(seen + (seen + 0.22) * vec3(1, 0.8, 0.45) * ring * ring * (1 - share), 1);
}
"""


class SceneryBuffers:
    """The current picture as an OpenGL framebuffer, and the last one for as long as it is fading out."""

    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self._before: Framebuffer | None = None
        self._now = self._buffer(bytes(_PLAIN), (1, 1))

    def _buffer(self, pixels: bytes, size: tuple[int, int]) -> Framebuffer:
        texture = self._ctx.texture(
            size, data=pixels, wrap_x=self._ctx.CLAMP_TO_EDGE, wrap_y=self._ctx.CLAMP_TO_EDGE
        )
        return self._ctx.framebuffer(color_attachments=[texture])

    @cached_property
    def _mixer(self) -> tuple[Program, Geometry]:
        program = self._ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        program["before"], program["after"] = 0, 1
        return program, geometry.quad_2d_fs()

    def load(self, pixels: bytes, size: tuple[int, int]) -> None:
        self._before, self._now = self._now, self._buffer(pixels, size)

    def show_none(self) -> None:
        """Fill the window with a plain dark colour."""
        self._ctx.screen.clear(color=_PLAIN)

    def show(self, size: tuple[int, int], shown: tuple[int, int], reveal: Reveal, share: float) -> None:
        """Fill the window. `size` is the layout's and `shown` the window's; `share` is how far the reveal has got."""
        ctx = self._ctx
        if share >= 1:
            self._before = None
        if self._now.size == (1, 1):
            self.show_none()
        elif self._before is None and self._now.size == shown:
            # Copying a framebuffer is many times cheaper than drawing, where OpenGL is in software.
            ctx.copy_framebuffer(self._now, ctx.screen, depth=False)
        else:
            self._mix(size, reveal, share)
        ctx.screen.use(force=True)

    def _mix(self, size: tuple[int, int], reveal: Reveal, share: float) -> None:
        program, quad = self._mixer
        eased, across = share * share * (3 - 2 * share), math.hypot(*size)
        x, y = reveal.origin or (0, 0)
        program["origin"], program["softness"] = (x, size[1] - y), across * 0.07
        program["radius"] = across * (share**1.4 * 0.8 if reveal.origin else -1)
        program["share"] = share**6 if reveal.origin else eased
        (self._before or self._now).color_attachments[0].use(0)
        self._now.color_attachments[0].use(1)
        quad.render(program)
