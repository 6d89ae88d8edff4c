"""Puts pixels on the surface: at once, or only where a picture differs from the last one."""

from typing import TypeAlias

from pygame import Color, Rect, Surface

from cabinet.display.kit.theme import Colour

Impression: TypeAlias = tuple[Surface | Colour, tuple[int, int, int, int]]
"""A sprite's pixels or a plain colour, and the rectangle that it covers."""

_LINE_PX = 16
_NEAR_PX = 24  # Changes this close together are repainted as one.


class Printer:
    """Repainting all of a busy frame costs ten full-screen blits, and most of it is unchanged."""

    def __init__(self) -> None:
        self.picture: list[Impression] | None = None  # Set while one is being collected.
        self.changed: list[Rect] = []  # In this frame, in the pixels of the surface's parent.
        self._surface = Surface((0, 0))
        self._bounds = Rect()
        self._shown: list[Impression] = []
        self._drawn_over: list[Rect] = []
        self._witnesses: list[Color] = []
        self._has_shown = False

    def begin(self, surface: Surface) -> None:
        # SDL codes every sprite again for each new target, and a subsurface may be new each frame.
        parent = surface.get_abs_parent()
        bounds = Rect(surface.get_abs_offset(), surface.size)
        is_same = parent is self._surface and bounds == self._bounds
        if not (is_same and self._has_shown and self._witnesses == self._sample()):
            self._shown, self._drawn_over = [], []
        self._surface, self._bounds, self._has_shown = parent, bounds, False
        self.changed = []

    def put(self, impression: Impression) -> None:
        if self.picture is not None:
            self.picture.append(impression)
        else:
            rect = Rect(impression[1])
            self._print([impression], rect)
            self._drawn_over.append(rect)

    def show_picture(self) -> None:
        """The picture must begin with something that covers the whole surface."""
        picture, self.picture = self.picture or [], None
        rects = [rect for _, rect in picture]
        for area in map(_aligned, _merged(self._changes(picture))):
            self._print([picture[index] for index in area.collidelistall(rects)], area)
        self._shown, self._drawn_over, self._has_shown = picture, [], True
        self._witnesses = self._sample()

    def _changes(self, picture: list[Impression]) -> list[Rect]:
        changed = set(picture).symmetric_difference(self._shown)
        kept_before = [impression for impression in self._shown if impression not in changed]
        if kept_before != [impression for impression in picture if impression not in changed]:
            return [Rect((0, 0), self._bounds.size)]  # They overlap in a new order.
        return self._drawn_over + [Rect(rect) for _, rect in changed]

    def _print(self, impressions: list[Impression], area: Rect) -> None:
        surface, (left, top) = self._surface, self._bounds.topleft
        clip = area.move(left, top).clip(self._bounds)
        if not clip:
            return
        self.changed.append(clip)
        surface.set_clip(clip)
        for ink, (x, y, width, height) in impressions:
            if isinstance(ink, Surface):
                surface.blit(ink, (left + x, top + y))
            else:
                surface.fill(ink, clip.clip(left + x, top + y, width, height))
        surface.set_clip(None)

    def _sample(self) -> list[Color]:
        """A few pixels at the sides. They differ if the window system has cleared the surface."""
        bounds = self._bounds.clip(self._surface.get_rect())
        points = bounds.midleft, (bounds.right - 1, bounds.centery)
        return [self._surface.get_at(point) for point in points] if bounds else []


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
