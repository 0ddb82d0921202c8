"""Outlines as distance fields: each pixel holds its distance from the edge, negative inside."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from greenhouse.art.colour import Field

Point = tuple[float, float]


class Form:
    """An outline. Join two with `|`, keep their overlap with `&`, and cut one from another with `-`."""

    def __init__(self, distance: Field, scale: float = 1) -> None:
        self._distance, self._scale = distance, scale

    def __or__(self, other: Form) -> Form:
        return Form(np.minimum(self._distance, other._distance), self._scale)

    def __and__(self, other: Form) -> Form:
        return Form(np.maximum(self._distance, other._distance), self._scale)

    def __sub__(self, other: Form) -> Form:
        return Form(np.maximum(self._distance, -other._distance), self._scale)

    def grown(self, amount: float) -> Form:
        """Larger all round, with rounder corners. A negative amount shrinks it."""
        return Form(self._distance - np.float32(amount * self._scale), self._scale)

    def edge(self, width: float) -> Form:
        """A line along its outline."""
        return Form(np.abs(self._distance) - np.float32(width * self._scale / 2), self._scale)


class Forms:
    """Makes outlines, in coordinates where x runs right and y down, from -1 to 1 across a cell."""

    def __init__(self, x: Field, y: Field, scale: float) -> None:
        self._x, self._y, self._scale = x, y, scale

    def _form(self, distance: Field) -> Form:
        return Form((distance * self._scale).astype(np.float32, copy=False), self._scale)

    def circle(self, x: float, y: float, radius: float) -> Form:
        return self._form(_length(self._x - x, self._y - y) - radius)

    def ellipse(self, x: float, y: float, across: float, down: float) -> Form:
        """`across` and `down` are its two radii."""
        u, v = (self._x - x) / across, (self._y - y) / down
        reach = _length(u, v) + 1e-5
        return self._form(reach * (reach - 1) / (_length(u / across, v / down) + 1e-5 / min(across, down)))

    def box(self, x: float, y: float, across: float, down: float, corner: float = 0) -> Form:
        """Centred on (x, y), and reaching `across` and `down` each way."""
        u, v = np.abs(self._x - x) - (across - corner), np.abs(self._y - y) - (down - corner)
        return self._form(
            _length(np.maximum(u, 0), np.maximum(v, 0)) + np.minimum(np.maximum(u, v), 0) - corner
        )

    def leaf(self, x: float, y: float, across: float, down: float) -> Form:
        """An upright oval that is pointed at both ends. `across` is less than `down`."""
        radius = (across * across + down * down) / (2 * across)
        return self._form(_length(np.abs(self._x - x) + radius - across, self._y - y) - radius)

    def line(self, *points: Point, width: float = 0.1, taper: float | None = None) -> Form:
        """A stroke through the points. With `taper`, it ends at that width."""
        nearest = np.full_like(self._x, 9)
        change = 0 if taper is None else (taper - width) / (len(points) - 1)
        for number, (start, end) in enumerate(pairwise(points)):
            distance, along = self._from_segment(start, end)
            nearest = np.minimum(nearest, distance - (width + change * (number + along)) / 2)
        return self._form(nearest)

    def curve(self, *points: Point, width: float = 0.1, taper: float | None = None) -> Form:
        """A stroke from the first point to the last, bending towards those between."""
        return self.line(*bezier(points, 3 * len(points)), width=width, taper=taper)

    def polygon(self, *points: Point) -> Form:
        nearest, inside = np.full_like(self._x, 9), np.zeros(self._x.shape, bool)
        for (x0, y0), (x1, y1) in pairwise((*points, points[0])):
            nearest = np.minimum(nearest, self._from_segment((x0, y0), (x1, y1))[0])
            if y0 != y1:
                spans = (self._y < y0) != (self._y < y1)
                inside ^= spans & (self._x < x0 + (self._y - y0) * ((x1 - x0) / (y1 - y0)))
        return self._form(np.where(inside, -nearest, nearest))

    def star(self, points: int, outer: float, inner: float) -> Form:
        """Centred, with one point straight up."""
        half = math.pi / points
        angle = np.abs((np.arctan2(self._x, -self._y) + half) % (2 * half) - half)
        reach = _length(self._x, self._y)
        wedge = Forms(reach * np.sin(angle), reach * np.cos(angle), 1)
        valley_x, valley_y = inner * math.sin(half), inner * math.cos(half)
        distance = wedge._from_segment((0, outer), (valley_x, valley_y))[0]
        outside = valley_x * (wedge._y - outer) - (valley_y - outer) * wedge._x > 0
        return self._form(np.where(outside, distance, -distance))

    def _from_segment(self, start: Point, end: Point) -> tuple[Field, Field]:
        """Each pixel's distance from a segment, and how far along it the nearest point lies."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        x, y = self._x - start[0], self._y - start[1]
        along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy or 1), 0, 1)
        return _length(x - along * dx, y - along * dy), along


def bezier(controls: Sequence[Point], steps: int) -> list[Point]:
    def at(share: float) -> Point:
        points = controls
        while len(points) > 1:
            points = [
                (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share) for (x0, y0), (x1, y1) in pairwise(points)
            ]
        return points[0]

    return [at(step / steps) for step in range(steps + 1)]


def _length(x: Field, y: Field) -> Field:
    return np.sqrt(x * x + y * y)
