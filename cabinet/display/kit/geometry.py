"""Points and boxes, in logical units."""

from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def around(centre: Point, radius: float, degrees: float) -> Point:
    """A point on a circle, clockwise from the top."""
    return centre[0] + radius * sin(radians(degrees)), centre[1] - radius * cos(radians(degrees))


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def centred(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def at(self, across: float, down: float) -> Point:
        """The point at these shares of the width and the height."""
        return self.x + self.width * across, self.y + self.height * down

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.width - 2 * sides, self.height - 2 * ends)

    def middle(self, width: float, height: float) -> "Box":
        return Box.centred(self.centre, width, height)

    def rows(self, *weights: float, gap: float = 0) -> list["Box"]:
        return list(_rows(self, weights, gap))

    def columns(self, *weights: float, gap: float = 0) -> list["Box"]:
        return list(_columns(self, weights, gap))


# A page is laid out afresh in every frame, and mostly as in the last one.
@lru_cache(maxsize=512)
def _rows(box: Box, weights: tuple[float, ...], gap: float) -> list[Box]:
    spans = _share_out(box.y, box.height, weights, gap)
    return [Box(box.x, y, box.width, height) for y, height in spans]


@lru_cache(maxsize=512)
def _columns(box: Box, weights: tuple[float, ...], gap: float) -> list[Box]:
    spans = _share_out(box.x, box.width, weights, gap)
    return [Box(x, box.y, width, box.height) for x, width in spans]


def _share_out(start: float, length: float, weights: tuple[float, ...], gap: float) -> list[Point]:
    spans = []
    for weight in weights:
        span = (length - gap * (len(weights) - 1)) * weight / sum(weights)
        spans.append((start, span))
        start += span + gap
    return spans
