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

    def forget(self) -> None:
        """Lets go of what is shown. It stays on the surface until it is covered."""
        self._shown = []

    def show(self, layers: list[Layer]) -> list[Rect]:
        """What no layer covers is left as it was. Returns what changed, in `target`'s pixels."""
        rects, changed = [rect for _, rect in layers], []
        areas = [_aligned(area) for area in _merged(self._changes(layers))]
        if sum(area.w * area.h for area in areas) > self._bounds.w * self._bounds.h:
            areas = [areas[0].unionall(areas)]  # They overlap too much to be drawn one by one.
        for area in areas:
            if area := area.clip((0, 0), self._bounds.size):
                self._draw([layers[index] for index in area.collidelistall(rects)], area)
                changed.append(area.move(self._bounds.topleft))
        self.target.set_clip(None)
        self._shown, self._witnesses = layers, self._sample()
        return changed

    def _changes(self, layers: list[Layer]) -> list[Rect]:
        changed = set(layers).symmetric_difference(self._shown)
        kept_before = [layer for layer in self._shown if layer not in changed]
        if kept_before != [layer for layer in layers if layer not in changed]:
            return [Rect((0, 0), self._bounds.size)]  # They overlap in a new order.
        return [Rect(rect) for _, rect in changed]

    def _draw(self, layers: list[Layer], area: Rect) -> None:
        if len(layers) > 1 and isinstance(ink := layers[1][0], Surface) and not ink.get_masks()[3]:
            # A solid patch, under which the backdrop need not be drawn.
            for margin in _outside(area.clip(layers[1][1]), area):
                self._draw(layers[:1], margin)
            layers = layers[1:]
        surface, (left, top) = self.target, self._bounds.topleft
        clip = area.move(left, top)
        surface.set_clip(clip)
        for ink, (x, y, width, height) in layers:
            if not isinstance(ink, Surface):
                surface.fill(ink, clip.clip(left + x, top + y, width, height))
            elif ink.size == (width, height):
                surface.blit(ink, (left + x, top + y))
            else:
                places, parts = slices(ink.size, (width, height))
                for index in area.move(-x, -y).collidelistall(places):
                    surface.blit(ink, places[index].move(left + x, top + y), parts[index])

    def _sample(self) -> list[Color]:
        """A few pixels at the sides. They differ if the window system has cleared the surface."""
        bounds = self._bounds.clip(self.target.get_rect())
        points = bounds.midleft, (bounds.right - 1, bounds.centery)
        return [self.target.get_at(point) for point in points] if bounds else []


def _outside(inner: Rect, outer: Rect) -> list[Rect]:
    above = Rect(outer.x, outer.y, outer.w, inner.y - outer.y)
    below = Rect(outer.x, inner.bottom, outer.w, outer.bottom - inner.bottom)
    left = Rect(outer.x, inner.y, inner.x - outer.x, inner.h)
    right = Rect(inner.right, inner.y, outer.right - inner.right, inner.h)
    return [rect for rect in (above, below, left, right) if rect]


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
