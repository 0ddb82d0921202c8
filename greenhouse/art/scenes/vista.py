"""The part of a scene that a window shows. A scene is 1600 by 1000, and goes on a little way beyond each edge."""

from collections.abc import Sequence
from typing import Final, NamedTuple

WIDTH: Final = 1600
HEIGHT: Final = 1000
_WIDEST, _TALLEST, _SHALLOWEST = 2200, 1800, 900
_WINDING = (
    (-540, 972), (-190, 976), (160, 974), (520, 952),
    (400, 898), (70, 892), (-250, 894), (-560, 874),
    (-400, 824), (-110, 822), (180, 820), (450, 806),
)  # fmt: skip


class Vista(NamedTuple):
    """The visible rectangle, in the scene's units, and its scale on screen."""

    corner: complex
    width: float
    height: float
    scale: float
    """Pixels to one of the scene's units."""

    @classmethod
    def of(cls, size: tuple[int, int]) -> "Vista":
        shape = size[0] / size[1]
        if shape >= WIDTH / HEIGHT:
            width = min(_WIDEST, max(WIDTH, _SHALLOWEST * shape))
        else:
            width = min(WIDTH * (shape * HEIGHT / WIDTH) ** 0.42, _TALLEST * shape)
        height = width / shape
        # The very widest windows lose roof, and keep the floor.
        top = (HEIGHT - height) / 2 + max(0, _SHALLOWEST - height) / 2
        return cls(complex((WIDTH - width) / 2, top), width, height, size[0] / width)

    def pixel(self, point: complex) -> tuple[float, float]:
        place = (point - self.corner) * self.scale
        return place.real, place.imag

    def by_the_edge(self, point: complex) -> complex:
        """The point, moved to keep its distance from the nearest corner when the view is not the scene's own
        shape.
        """
        beyond = self.corner + complex(self.width - WIDTH, self.height - HEIGHT)
        return point + complex(
            (self.corner if point.real < WIDTH / 2 else beyond).real,
            (self.corner if point.imag < HEIGHT / 2 else beyond).imag,
        )

    @property
    def tall(self) -> bool:
        return self.height > 1.15 * self.width

    def fitted(self, path: Sequence[tuple[float, float]]) -> list[complex]:
        """The beds' path, squeezed so that all of it shows. A tall view gets a path of three rows in its place."""
        if path and self.tall:
            side = 1 if path[0][0] < WIDTH / 2 else -1
            path = [(WIDTH / 2 + side * across, y) for across, y in _WINDING]
        far = min((y for _, y in path), default=0)
        across = min(1, self.width / WIDTH)
        down = (self.corner.imag + self.height - far) / (HEIGHT - far)
        return [complex(WIDTH / 2 + (x - WIDTH / 2) * across, far + (y - far) * down) for x, y in path]
