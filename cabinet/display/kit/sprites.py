"""Sprites as recipes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from itertools import pairwise
from typing import Any, Concatenate, NamedTuple, ParamSpec

import pygame
from pygame import Rect, Surface

from cabinet.display.kit.turns import give_way

_Arguments = ParamSpec("_Arguments")
_RECENT_KEPT, _MOST_RECENT_PIXELS = 8, 80_000
_recent: OrderedDict[tuple["Sprite", float], Surface] = OrderedDict()


class Sprite(NamedTuple):
    """How to paint a picture at any scale. Equal recipes share their pixels."""

    painter: Callable[..., Surface]
    arguments: tuple[Any, ...]
    options: tuple[tuple[str, Hashable], ...] = ()

    def paint(self, scale: float) -> Surface:
        """A surface that the caller may change. The last few are kept, as parts of the next."""
        give_way()
        if (kept := _recent.get((self, scale))) is not None:
            return kept.copy()
        surface = self.painter(scale, *self.arguments, **dict(self.options))
        give_way()
        if surface.width * surface.height <= _MOST_RECENT_PIXELS:
            _recent[self, scale] = surface.copy()
            if len(_recent) > _RECENT_KEPT:
                _recent.popitem(last=False)
        return surface

    def tilted(self, degrees: float) -> "Sprite":
        """Turned clockwise."""
        return Sprite(_tilt, (self, degrees)) if degrees else self

    def zoomed(self, factor: float) -> "Sprite":
        return Sprite(_zoom, (self, factor)) if factor != 1 else self

    def lengthened(self, extra: float) -> "Sprite":
        """Wider, by repeating its middle half, whose columns must be alike. It costs nothing."""
        return Sprite(lengthen, (self, extra)) if extra else self

    def squeezed(self, across: float, down: float = 1) -> "Sprite":
        return Sprite(_squeeze, (self, across, down)) if (across, down) != (1, 1) else self


def sprite(
    painter: Callable[Concatenate[float, _Arguments], Surface],
) -> Callable[_Arguments, Sprite]:
    """Turn `painter(scale, ...)`, whose scale is pixels to a unit, into a maker of recipes."""

    @wraps(painter)
    def recipe(*arguments: _Arguments.args, **options: _Arguments.kwargs) -> Sprite:
        return Sprite(painter, arguments, tuple(options.items()) if options else ())

    return recipe


def _tilt(scale: float, source: Sprite, degrees: float) -> Surface:
    upright = source.paint(scale)
    if degrees % 90 == 0:
        return pygame.transform.rotate(upright, -degrees)
    # Without a clear border the outermost pixels come out jagged.
    padded = Surface((upright.width + 4, upright.height + 4), pygame.SRCALPHA)
    padded.blit(upright, (2, 2))
    return pygame.transform.rotozoom(padded, -degrees, 1)


def _zoom(scale: float, source: Sprite, factor: float) -> Surface:
    return source.paint(scale * factor)


def _squeeze(scale: float, source: Sprite, across: float, down: float) -> Surface:
    whole = source.paint(scale)
    size = max(1, round(whole.width * across)), max(1, round(whole.height * down))
    return pygame.transform.smoothscale(whole, size)


def lengthen(scale: float, source: Sprite, extra: float) -> Surface:
    """Only for a part of another sprite. The canvas lengthens as it draws."""
    short = source.paint(scale)
    long = Surface((short.width + int(extra * scale), short.height), pygame.SRCALPHA)
    for place, part in zip(*slices(short.size, long.size), strict=True):
        long.blit(short, place, part)
    return long


@lru_cache(maxsize=256)
def slices(short: tuple[int, int], long: tuple[int, int]) -> tuple[list[Rect], list[Rect]]:
    """Where to blit, and which parts of a surface, so that it grows in width or else in height."""
    axis = int(short[1] != long[1])
    length, breadth = short[axis], short[1 - axis]
    end = length // 4
    tail = long[axis] - length + end  # Where the surface, less its first end, is put.
    seams = [0, *range(length - end, tail, max(1, length - 2 * end)), tail, long[axis]]

    def span(start: int, extent: int) -> Rect:
        return Rect(0, start, breadth, extent) if axis else Rect(start, 0, extent, breadth)

    places = [span(start, stop - start) for start, stop in pairwise(seams)]
    return places, [span(end if start else 0, stop - start) for start, stop in pairwise(seams)]
