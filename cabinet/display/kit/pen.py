"""Smooth shapes: painted several times too large, then shrunk."""

import threading
from collections.abc import Callable, Iterable
from itertools import pairwise
from math import ceil

import pygame
from pygame import Surface

from cabinet.display.kit.geometry import Box, Point, around
from cabinet.display.kit.theme import BLACK, Colour
from cabinet.display.kit.turns import give_way

_SAMPLES_WORTH_PAINTING = 1_000_000
_SAMPLES_IN_A_BAND = 500_000
_kept = threading.local()


def curve(start: Point, pull: Point, push: Point, end: Point, steps: int = 16) -> list[Point]:
    """Points along a cubic Bézier curve."""
    points = []
    for step in range(steps + 1):
        t = step / steps
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        x, y = (a * start[i] + b * pull[i] + c * push[i] + d * end[i] for i in (0, 1))
        points.append((x, y))
    return points


def mirrored(half: list[Point]) -> list[Point]:
    """A whole outline from its right half."""
    return half + [(-x, y) for x, y in reversed(half)]


def _scratch(width_px: int, height_px: int) -> Surface:
    """Each thread keeps its memory, since fresh pages for every sprite cost a tenth of painting."""
    size_bytes = 4 * width_px * height_px
    if len(getattr(_kept, "memory", b"")) < size_bytes:
        _kept.memory = memoryview(bytearray(size_bytes))
    return pygame.image.frombuffer(_kept.memory[:size_bytes], (width_px, height_px), "BGRA")


class Pen:
    """Paints one sprite, with (0, 0) at its centre. A colour of None rubs out.

    `fringe` is the colour that the outermost edge fades through: give it the edge's own.
    """

    def __init__(self, scale: float, width: float, height: float, fringe: Colour = BLACK) -> None:
        self._size_px = ceil(width * scale) + 2, ceil(height * scale) + 2
        area_px = self._size_px[0] * self._size_px[1]
        # Never 3: shrinking by a third is inexact, and leaves solid ink slightly see-through.
        samples = 4 if area_px * 16 <= _SAMPLES_WORTH_PAINTING else 2
        self._samples, self._scale = samples, scale * samples
        self._clear = (*fringe, 0)
        self._centre = self._size_px[0] * samples / 2, self._size_px[1] * samples / 2
        self._strokes: list[Callable[[Surface, int], object]] = []  # Given a band, and its top.

    def _pixels(self, points: Iterable[Point]) -> list[tuple[int, int]]:
        give_way()
        (left, top), scale = self._centre, self._scale
        return [(round(left + x * scale), round(top + y * scale)) for x, y in points]

    def polygon(self, colour: Colour | None, points: Iterable[Point]) -> None:
        ink, corners = colour or self._clear, self._pixels(points)
        self._strokes.append(
            lambda band, top: pygame.draw.polygon(
                band, ink, [(x, y - top) for x, y in corners] if top else corners
            )
        )

    def circle(self, colour: Colour | None, centre: Point, radius: float) -> None:
        ink, [(x, y)], reach = (
            colour or self._clear,
            self._pixels([centre]),
            round(radius * self._scale),
        )
        self._strokes.append(lambda band, top: pygame.draw.circle(band, ink, (x, y - top), reach))

    def box(self, colour: Colour | None, box: Box, radius: float = 0) -> None:
        (x, y), (right, bottom) = self._pixels([(box.x, box.y), (box.right, box.bottom)])
        ink, rect = colour or self._clear, pygame.Rect(x, y, right - x, bottom - y)
        reach = round(radius * self._scale)
        self._strokes.append(
            lambda band, top: pygame.draw.rect(band, ink, rect.move(0, -top), 0, reach)
        )

    def line(self, colour: Colour | None, points: list[Point], width: float) -> None:
        """A stroke with round ends and corners."""
        for start, end in pairwise(points):
            along = pygame.Vector2(end) - start
            if along:
                x, y = along.normalize().rotate(90) * (width / 2)
                sides = (start, 1), (end, 1), (end, -1), (start, -1)
                self.polygon(colour, [(p[0] + x * side, p[1] + y * side) for p, side in sides])
        ink, reach, centres = (
            colour or self._clear,
            round(width / 2 * self._scale),
            self._pixels(points),
        )

        def joints(band: Surface, top: int) -> None:
            for x, y in centres:
                pygame.draw.circle(band, ink, (x, y - top), reach)

        self._strokes.append(joints)

    def outlined(self, colour: Colour, points: list[Point], edge: Colour, width: float) -> None:
        self.polygon(colour, points)
        self.line(edge, [*points, points[0]], width)

    def arc(self, colour: Colour | None, radii: Point, degrees: Point) -> None:
        """Part of a ring about the centre, clockwise from the top."""
        steps = max(2, round(abs(degrees[1] - degrees[0]) / 3))
        angles = [degrees[0] + (degrees[1] - degrees[0]) * i / steps for i in range(steps + 1)]
        inner = [around((0, 0), radii[0], angle) for angle in angles]
        self.polygon(colour, inner + [around((0, 0), radii[1], angle) for angle in angles[::-1]])

    def finish(self) -> Surface:
        """A large sprite is painted a band at a time, to save memory."""
        (width, height), samples = self._size_px, self._samples
        sheet = Surface(self._size_px, pygame.SRCALPHA)
        rows = ceil(height / ceil(width * height * samples**2 / _SAMPLES_IN_A_BAND))
        scratch = _scratch(width * samples, rows * samples)
        for row in range(0, height, rows):
            part = sheet.subsurface(0, row, width, min(rows, height - row))
            band = scratch.subsurface(0, 0, width * samples, part.height * samples)
            band.fill(self._clear)
            for stroke in self._strokes:
                give_way()
                stroke(band, row * samples)
            pygame.transform.smoothscale(band, part.size, part)
        return sheet
