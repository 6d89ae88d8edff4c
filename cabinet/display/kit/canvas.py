"""Logical coordinates to pixels, at any size and any quarter turn."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import floor
from typing import NamedTuple, TypeAlias

from pygame import Rect

from cabinet.display.kit.cache import Painted, SpriteKey
from cabinet.display.kit.compositor import Layer
from cabinet.display.kit.geometry import Box, Point
from cabinet.display.kit.sprites import Sprite, lengthen
from cabinet.display.kit.theme import Colour
from cabinet.display.kit.turns import give_way

LONG_SIDE, SHORT_SIDE = 1800, 1080
_COSINE_AND_SINE = (1, 0), (0, 1), (-1, 0), (0, -1)


class DrawnText(NamedTuple):
    words: str
    rect: Rect  # The pixels it covers, whether or not they are on the surface.
    size: float  # The height of its capitals after shrinking, in logical units.


class _View(NamedTuple):
    """A point goes to (x·cos − y·sin + left, x·sin + y·cos + top). Both hold the scale."""

    cos: float
    sin: float
    left_px: float
    top_px: float
    quarter_turns: int

    def pixel(self, point: Point) -> Point:
        x, y = point
        return x * self.cos - y * self.sin + self.left_px, x * self.sin + y * self.cos + self.top_px


@lru_cache(maxsize=512)
def _rect_px(view: _View, box: Box) -> tuple[int, int, int, int]:
    x1, y1 = map(round, view.pixel((box.x, box.y)))
    x2, y2 = map(round, view.pixel((box.right, box.bottom)))
    return min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1)


_Part: TypeAlias = tuple[list[Layer], list[DrawnText], list[Painted]]


class Canvas:
    """A frame being drawn: its layers, bottom first, its words and its touch targets.

    `find` gives a sprite's pixels. Where it has none, the sprite is listed in `lacking`.
    `rotation` turns the whole picture clockwise.
    """

    def __init__(
        self, size_px: tuple[int, int], rotation: int, find: Callable[[SpriteKey], Painted | None]
    ) -> None:
        self.size_px, self.rotation, self._find = size_px, rotation, find
        width_px, height_px = (max(1, side) for side in size_px)
        across, down = (height_px, width_px) if rotation % 180 else (width_px, height_px)
        self.portrait = down > across
        self.scale = min(max(across, down) / LONG_SIDE, min(across, down) / SHORT_SIDE)
        self.area = Box(0, 0, across / self.scale, down / self.scale)
        middle_px = width_px / 2, height_px / 2
        self._view = self._view_with(self.area.centre, middle_px, rotation // 90)
        self._zoom = 1.0
        self.is_preloading = False
        self._parts: dict[Hashable, _Part] = {}
        self.begin()

    def begin(self) -> None:
        """Starts a frame."""
        self.layers: list[Layer] = []
        self.texts: list[DrawnText] = []
        self.targets: list[tuple[Rect, str]] = []
        self.lacking: dict[SpriteKey, None] = {}  # In the order that they were drawn.
        self.used: list[Painted] = []
        self._misses = 0
        self._last_parts, self._parts = self._parts, {}

    def sprites_of(self, drawing: Callable[["Canvas"], None]) -> list[SpriteKey]:
        """Every sprite that `drawing` would need here. Nothing is painted or shown."""
        blank = Canvas(self.size_px, self.rotation, lambda _: give_way())
        blank.is_preloading = True
        drawing(blank)
        # Each recipe's turns go together, so that it is painted once for all of them.
        places = {recipe: place for place, (recipe, _) in enumerate(blank.lacking)}
        return sorted(blank.lacking, key=lambda key: places[key[0]])

    def _view_with(self, point: Point, at_px: Point, quarter_turns: int) -> _View:
        cos, sin = (self.scale * unit for unit in _COSINE_AND_SINE[quarter_turns])
        x, y = point
        left_px, top_px = at_px[0] - x * cos + y * sin, at_px[1] - x * sin - y * cos
        return _View(cos, sin, left_px, top_px, quarter_turns)

    @contextmanager
    def turned(self, box: Box, degrees: int = 180) -> Iterator[None]:
        """Turn what is drawn inside about the box's centre, by a multiple of 90 degrees."""
        before = self._view
        quarter_turns = (before.quarter_turns + degrees // 90) % 4
        self._view = self._view_with(box.centre, self.pixel(box.centre), quarter_turns)
        try:
            yield
        finally:
            self._view = before

    @contextmanager
    def miniature(self, box: Box, zoom: float) -> Iterator[None]:
        """Make the box the whole `area` for a while, with all in it at a share of its size."""
        before = self.area, self.portrait, self.scale, self._zoom, self._view
        corner_px = self.pixel((box.x, box.y))
        self.area = Box(0, 0, round(box.width / zoom), round(box.height / zoom))
        self.portrait = box.height > box.width
        self.scale, self._zoom = self.scale * zoom, self._zoom * zoom
        self._view = self._view_with((0, 0), corner_px, self._view.quarter_turns)
        try:
            yield
        finally:
            self.area, self.portrait, self.scale, self._zoom, self._view = before

    def pixel(self, point: Point) -> Point:
        return self._view.pixel(point)

    def rect(self, box: Box) -> Rect:
        return Rect(_rect_px(self._view, box))

    def draw(self, recipe: Sprite, centre: Point) -> Rect:
        """Draw a sprite, and return the pixels that it covers."""
        cos, sin, left_px, top_px, quarter_turns = self._view
        recipe, extra = recipe.arguments if recipe.painter is lengthen else (recipe, 0)
        key = recipe if self._zoom == 1 else recipe.zoomed(self._zoom), quarter_turns
        if not (painted := self._find(key)):
            self.lacking[key] = None
            self._misses += 1
            return Rect()
        (x, y), (width_px, height_px) = centre, painted.surface.size
        if quarter_turns % 2:
            height_px += int(extra * self.scale)
        else:
            width_px += int(extra * self.scale)
        rect = (
            floor(x * cos - y * sin + left_px - width_px / 2 + 0.501),
            floor(x * sin + y * cos + top_px - height_px / 2 + 0.501),
            width_px,
            height_px,
        )
        self.layers.append((painted.surface, rect))
        self.used.append(painted)
        return Rect(rect)

    def draw_part(self, key: Hashable, drawing: Callable[[], None]) -> None:
        """Repeat what the last frame drew under this key, if it did."""
        key = key, self._view
        if part := self._last_parts.get(key):
            self.layers += part[0]
            self.texts += part[1]
            self.used += part[2]
            self._parts[key] = part
            return
        if self.is_preloading:
            if key not in self._parts:
                self._parts[key] = [], [], []
                drawing()
            return
        layers, texts, used, misses = (
            len(self.layers),
            len(self.texts),
            len(self.used),
            self._misses,
        )
        drawing()
        if self._misses == misses:
            self._parts[key] = self.layers[layers:], self.texts[texts:], self.used[used:]

    def fill(self, box: Box, colour: Colour) -> None:
        """A plain rectangle. It needs no sprite, so its size may change in every frame."""
        rect = self.rect(box)
        self.layers.append((colour, (rect.x, rect.y, rect.width, rect.height)))

    def target(self, box: Box, key: str) -> None:
        """Let a touch in the box mean `key`, until the next frame. Later targets lie on top."""
        self.targets.append((self.rect(box), key))

    def target_at(self, pixel: Point) -> str | None:
        return next((key for rect, key in reversed(self.targets) if rect.collidepoint(pixel)), None)
