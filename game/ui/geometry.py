"""Places on the virtual screen: 1280 by 720, measured from the top left."""

from __future__ import annotations

from typing import NamedTuple

WIDTH, HEIGHT = 1280, 720


class Point(NamedTuple):
    x: float
    y: float

    def moved(self, dx: float = 0, dy: float = 0) -> Point:
        return Point(self.x + dx, self.y + dy)

    def towards(self, other: Point, share: float) -> Point:
        return Point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float | None = None) -> Box:
        height = width if height is None else height
        return cls(centre.x - width / 2, centre.y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return Point(self.left + self.width / 2, self.top + self.height / 2)

    def at(self, dx: float, dy: float) -> Point:
        return Point(self.left + dx, self.top + dy)

    def moved(self, dx: float = 0, dy: float = 0) -> Box:
        return Box(self.left + dx, self.top + dy, self.width, self.height)

    def grown(self, dx: float, dy: float | None = None) -> Box:
        dy = dx if dy is None else dy
        return Box(self.left - dx, self.top - dy, self.width + 2 * dx, self.height + 2 * dy)

    def holds(self, point: Point) -> bool:
        return self.left <= point.x < self.right and self.top <= point.y < self.bottom


SCREEN = Box(0, 0, WIDTH, HEIGHT)


class Viewport(NamedTuple):
    """The virtual screen, scaled to fit a window of real pixels and centred in it."""

    width: int
    height: int

    @property
    def scale(self) -> float:
        return min(self.width / WIDTH, self.height / HEIGHT)

    @property
    def margin(self) -> Point:
        return Point((self.width - WIDTH * self.scale) // 2, (self.height - HEIGHT * self.scale) // 2)

    def to_real(self, point: Point) -> Point:
        """Real pixels count from the bottom left, as OpenGL's do."""
        return Point(self.margin.x + point.x * self.scale, self.height - self.margin.y - point.y * self.scale)

    def to_virtual(self, x: float, y: float) -> Point:
        return Point((x - self.margin.x) / self.scale, (self.height - self.margin.y - y) / self.scale)
