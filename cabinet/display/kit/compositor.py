"""Puts a frame's layers on the surface, only where they differ from the last frame's."""

from typing import TypeAlias

from pygame import Color, Rect, Surface

from cabinet.display.kit.sprites import slices
from cabinet.display.kit.theme import Colour

Layer: TypeAlias = tuple[Surface | Colour, tuple[int, int, int, int]]
"""A sprite's pixels or a plain colour, and its rectangle, which a sprite is lengthened to fill."""

_LINE_PX = 16
_NEAR_PX = 24  # Changes this close together are redrawn as one.


class Compositor:
    """A record of what is on a surface. Redrawing all of a busy frame costs ten bare blits."""

    def __init__(self) -> None:
        self.target = Surface((0, 0))
        self._bounds = Rect()
        self._shown: list[Layer] = []
        self._witnesses: list[Color] = []

    def begin(self, surface: Surface) -> None:
        # SDL codes every sprite again for each new target, and a subsurface may be new each frame.
        parent = surface.get_abs_parent()
        bounds = Rect(surface.get_abs_offset(), surface.size)
        if not (parent is self.target and bounds == self._bounds):
            self._shown = []
        self.target, self._bounds = parent, bounds
        if self._witnesses != self._sample():
            self._shown = []

    def show(self, layers: list[Layer]) -> list[Rect]:
        """The first layer must cover the surface. Returns what changed, in `target`'s pixels."""
        rects, changed = [rect for _, rect in layers], []
        for area in map(_aligned, _merged(self._changes(layers))):
            if clip := area.move(self._bounds.topleft).clip(self._bounds):
                self._draw([layers[index] for index in area.collidelistall(rects)], clip)
                changed.append(clip)
        self._shown, self._witnesses = layers, self._sample()
        return changed

    def _changes(self, layers: list[Layer]) -> list[Rect]:
        changed = set(layers).symmetric_difference(self._shown)
        kept_before = [layer for layer in self._shown if layer not in changed]
        if kept_before != [layer for layer in layers if layer not in changed]:
            return [Rect((0, 0), self._bounds.size)]  # They overlap in a new order.
        return [Rect(rect) for _, rect in changed]

    def _draw(self, layers: list[Layer], clip: Rect) -> None:
        surface, (left, top) = self.target, self._bounds.topleft
        surface.set_clip(clip)
        for ink, (x, y, width, height) in layers:
            if not isinstance(ink, Surface):
                surface.fill(ink, clip.clip(left + x, top + y, width, height))
            elif ink.size == (width, height):
                surface.blit(ink, (left + x, top + y))
            else:
                for (across, down), part in slices(ink.size, (width, height)):
                    surface.blit(ink, (left + x + across, top + y + down), part)
        surface.set_clip(None)

    def _sample(self) -> list[Color]:
        """A few pixels at the sides. They differ if the window system has cleared the surface."""
        bounds = self._bounds.clip(self.target.get_rect())
        points = bounds.midleft, (bounds.right - 1, bounds.centery)
        return [self.target.get_at(point) for point in points] if bounds else []


def _aligned(area: Rect) -> Rect:
    """SDL copies rows much faster when they start and end on a cache line."""
    left, right = area.left // _LINE_PX * _LINE_PX, -(-area.right // _LINE_PX) * _LINE_PX
    return Rect(left, area.top, right - left, area.height)


def _merged(rects: list[Rect]) -> list[Rect]:
    areas: list[Rect] = []
    for rect in sorted(rects, key=lambda rect: -rect.w * rect.h):
        while (index := _worth_joining(rect, areas)) is not None:
            rect = rect.union(areas.pop(index))
        areas.append(rect)
    return areas


def _worth_joining(rect: Rect, areas: list[Rect]) -> int | None:
    """An area near enough that one rectangle round both holds little more than the two."""
    near = rect.inflate(2 * _NEAR_PX, 2 * _NEAR_PX)
    for index in near.collidelistall(areas):
        area, both = areas[index], rect.union(areas[index])
        if both.w * both.h <= near.w * near.h + area.w * area.h:
            return index
    return None
