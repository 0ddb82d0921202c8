"""Draws the canvas's batches with an arcade sprite list and texture atlas."""

from functools import lru_cache
from itertools import count

import arcade
import numpy as np
from arcade.texture_atlas import DefaultTextureAtlas
from PIL import Image
from pyglet.image.atlas import AllocatorException

from greenhouse.app.platform.scenery_buffers import SceneryBuffers
from greenhouse.art.canvas import Rect
from greenhouse.art.colour import Field

_BATCH = 4096
_MOST_TEXTURES = 4000
_ARCADES_COLUMNS = np.array([0, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9])
"""A canvas's row in arcade's order: x, y, a depth that is not used, angle, size, colour and texture."""


@lru_cache(maxsize=1)
def _to_arcades_units(height: int, ratio: float) -> tuple[Field, Field]:
    """A factor and an offset for each column. arcade counts in points, from the bottom, with colours in bytes."""
    point = 1 / ratio
    # Light has colour and no alpha, but arcade's shader drops any pixel whose alpha is 0. So alpha starts at 1.
    scale = point, -point, 0, 1, point, point, 255, 255, 255, 254, 1
    offset = 0, height * point, 0, 0, 0, 0, 0.5, 0.5, 0.5, 1.5, 0
    return np.array(scale, np.float32), np.array(offset, np.float32)


class _Atlas(DefaultTextureAtlas):
    def write_image(self, image: Image.Image, x: int, y: int) -> None:
        """As arcade's, but the corners of the border are filled too: a stretched texture samples them."""
        padded = np.pad(np.asarray(image), ((self.border,) * 2, (self.border,) * 2, (0, 0)), "edge")
        self.texture.write(padded.tobytes(), 0, viewport=(x, y, padded.shape[1], padded.shape[0]))


class Renderer:
    """The `Device` behind the window's canvas. It holds the textures, and makes one draw call for each batch."""

    def __init__(self, window: arcade.Window) -> None:
        self._window, self._ctx = window, window.ctx
        self._names = count()
        self.draw_calls = 0
        self.scenery = SceneryBuffers(self._ctx)
        self.forget()
        # Its buffers are written from numpy, so the list needs no Sprite objects.
        self._sprites = arcade.SpriteList(atlas=self._atlas, capacity=_BATCH).data
        self._sprites.storage_index.write(np.arange(_BATCH, dtype=np.uint32).tobytes())

    def forget(self) -> None:
        longest = max(self._window.get_framebuffer_size())
        side = 1408 if longest <= 1400 else 2048 if longest <= 2048 else 4096
        self._atlas = _Atlas((side, side), border=1, auto_resize=False, capacity=1)
        self._textures: list[arcade.Texture] = []
        self.atlas_use = 0.0

    def upload(self, image: Image.Image) -> int | None:
        if len(self._textures) >= _MOST_TEXTURES:
            return None
        straight = Image.frombytes("RGBA", image.size, image.tobytes())
        texture = arcade.Texture(
            straight, hit_box_algorithm=arcade.hitbox.algo_bounding_box, hash=str(next(self._names))
        )
        try:
            number, _ = self._atlas.add(texture)
        except AllocatorException:
            return None
        self._textures.append(texture)
        self.atlas_use += image.width * image.height / self._atlas.width**2
        return number

    def draw(self, sprites: Field, clip: Rect | None) -> None:
        ctx = self._ctx
        data = self._sprites
        ratio = self._window.get_pixel_ratio()
        width, height = self._window.get_framebuffer_size()
        if clip:
            area = clip.within(Rect(0, 0, width, height))
            box = (area.x, height - area.bottom, area.width, area.height)
            ctx.screen.scissor = tuple(round(side / ratio) for side in box)
        program = ctx.sprite_list_program_cull
        program["spritelist_color"] = 1, 1, 1, 1
        # arcade's own draw pulls each texture in by half a texel, which blurs one drawn at its exact size.
        program["uv_offset_bias"] = 0
        self._atlas.texture.use(0)
        self._atlas.use_uv_texture(1)
        ctx.enable(ctx.BLEND)
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        scale, offset = _to_arcades_units(height, ratio)
        for start in range(0, len(sprites), _BATCH):
            rows = sprites[start : start + _BATCH].take(_ARCADES_COLUMNS, axis=1) * scale + offset
            data.storage_positions_angle.write(rows[:, :4].tobytes())
            data.storage_size.write(rows[:, 4:6].tobytes())
            data.storage_color.write(rows[:, 6:10].astype(np.uint8).tobytes())
            data.storage_texture_id.write(rows[:, 10].tobytes())
            data.geometry.render(program, mode=ctx.POINTS, vertices=len(rows))
            self.draw_calls += 1
        if clip:
            ctx.screen.scissor = None
