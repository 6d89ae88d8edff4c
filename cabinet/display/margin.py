"""The black border that keeps the picture inside what a cropping TV shows."""

from pygame import Rect, Surface

_CHANGES_EVERY_US = 400_000  # Each change blanks the picture while it is painted again.


class Margin:
    """The border on one surface, which is painted only when it changes."""

    def __init__(self) -> None:
        self._inside = Rect()
        self._percent = self._may_change_us = 0
        self._painted: tuple[Surface, Rect] | None = None

    def fit(self, surface: Surface, percent: int, now_us: int) -> tuple[Surface, list[Rect]]:
        """The part for the picture, and what changed."""
        if percent != self._percent and now_us >= self._may_change_us:
            self._percent, self._may_change_us = percent, now_us + _CHANGES_EVERY_US
        left, top = (round(side * self._percent / 100) for side in surface.size)
        self._inside = surface.get_rect().inflate(-2 * left, -2 * top)
        painted, self._painted = self._painted, (surface.get_abs_parent(), self._inside)
        if not self._percent:
            return surface, []
        changed = [surface.fill("black")] if painted != self._painted else []
        return surface.subsurface(self._inside), changed

    def pixel_inside(self, pixel: tuple[int, int]) -> tuple[int, int]:
        """Where a pixel of the surface is in the picture."""
        return pixel[0] - self._inside.x, pixel[1] - self._inside.y
