"""Sprites as recipes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec

import pygame
from pygame import Rect, Surface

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
        if (kept := _recent.get((self, scale))) is not None:
            return kept.copy()
        surface = self.painter(scale, *self.arguments, **dict(self.options))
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
    for corner, part in slices(short.size, long.size):
        long.blit(short, corner, part)
    return long


@lru_cache(maxsize=256)
def slices(short: tuple[int, int], long: tuple[int, int]) -> list[tuple[tuple[int, int], Rect]]:
    """Where to blit which part of a surface, so that it grows in width or else in height."""
    if short[1] != long[1]:
        sideways = slices((short[1], short[0]), (long[1], long[0]))
        return [((y, x), Rect(part.y, part.x, part.h, part.w)) for (x, y), part in sideways]
    width, height = short
    end = width // 4
    middle, last = max(1, width - 2 * end), long[0] - width + end
    repeats = [
        ((x, 0), Rect(end, 0, min(middle, last - x), height))
        for x in range(width - end, last, middle)
    ]
    first = min(width - end, last)
    return [
        ((0, 0), Rect(0, 0, first, height)),
        *repeats,
        ((last, 0), Rect(end, 0, width - end, height)),
    ]
