"""Draws the canvas's batches with an arcade sprite list and texture atlas."""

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


class _Atlas(DefaultTextureAtlas):
    def write_image(self, image: Image.Image, x: int, y: int) -> None:
        """As arcade's, but the corners of the border are filled too: a stretched texture samples them."""
        padded = np.empty((image.height + 2, image.width + 2), np.uint32)
        padded[1:-1, 1:-1] = np.frombuffer(image.tobytes(), np.uint32).reshape(image.height, image.width)
        padded[0], padded[-1] = padded[1], padded[-2]
        padded[:, 0], padded[:, -1] = padded[:, 1], padded[:, -2]
        self.texture.write(padded.tobytes(), 0, viewport=(x, y, image.width + 2, image.height + 2))


class Renderer:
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
        for start in range(0, len(sprites), _BATCH):
            rows = sprites[start : start + _BATCH]
            places = np.zeros((len(rows), 4), np.float32)
            places[:, 0] = rows[:, 0] / ratio
            places[:, 1] = (height - rows[:, 1]) / ratio
            places[:, 3] = rows[:, 2]
            data.storage_positions_angle.write(places.tobytes())
            data.storage_size.write((rows[:, 3:5] / ratio).tobytes())
            data.storage_color.write((rows[:, 5:9] * 255 + 0.5).astype(np.uint8).tobytes())
            data.storage_texture_id.write(rows[:, 9].tobytes())
            data.geometry.render(program, mode=ctx.POINTS, vertices=len(rows))
            self.draw_calls += 1
        ctx.screen.scissor = None
