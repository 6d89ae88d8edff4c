"""Logical coordinates to pixels, at any size and any quarter turn."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from math import floor
from typing import NamedTuple, TypeAlias

from pygame import Rect, Surface

from cabinet.display.kit.geometry import Box, Point
from cabinet.display.kit.printer import Impression, Printer
from cabinet.display.kit.sprites import Sprite, SpriteCache
from cabinet.display.kit.theme import Colour

LONG_SIDE, SHORT_SIDE = 1800, 1080
_BUDGET_SCREENS = 8
_SMALLEST_BUDGET_BYTES = 16_000_000
_COSINE_AND_SINE = (1, 0), (0, 1), (-1, 0), (0, -1)

Step: TypeAlias = Callable[[], object]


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


_Part: TypeAlias = tuple[list[Impression], list[DrawnText]]


class Canvas:
    """One frame's drawing, and the sprites that are kept between frames."""

    def __init__(self) -> None:
        self.sprites = SpriteCache()
        self.area = Box(0, 0, LONG_SIDE, SHORT_SIDE)
        self.portrait = False
        self.scale = 1.0
        self.texts: list[DrawnText] = []
        self.targets: list[tuple[Rect, str]] = []
        self._printer = Printer()
        self._parts: dict[Hashable, _Part] = {}
        self._last_parts: dict[Hashable, _Part] = {}
        self._fitted_to: tuple[tuple[int, int], int] | None = None
        self._view = _View(1, 0, 0, 0, 0)
        self._rehearsal: tuple[tuple[Hashable, Hashable], Iterator[Step]] | None = None

    def begin(self, surface: Surface, rotation: int = 0) -> None:
        """Start a frame. `rotation` turns the whole picture clockwise."""
        self._printer.begin(surface)
        self.sprites.next_frame()
        self._last_parts, self._parts = self._parts, {}
        self.texts, self.targets = [], []
        if self._fitted_to != (surface.size, rotation):
            self._fitted_to = surface.size, rotation
            self._fit(max(1, surface.width), max(1, surface.height), rotation // 90)

    @property
    def changed(self) -> list[Rect]:
        """The pixels of the surface's parent that this frame has drawn on."""
        return self._printer.changed

    def _fit(self, width_px: int, height_px: int, quarter_turns: int) -> None:
        across, down = (height_px, width_px) if quarter_turns % 2 else (width_px, height_px)
        self.portrait = down > across
        self.scale = min(max(across, down) / LONG_SIDE, min(across, down) / SHORT_SIDE)
        self.area = Box(0, 0, across / self.scale, down / self.scale)
        self._view = self._view_with(self.area.centre, (width_px / 2, height_px / 2), quarter_turns)
        budget_bytes = max(_SMALLEST_BUDGET_BYTES, _BUDGET_SCREENS * 4 * width_px * height_px)
        self.sprites.reset(self.scale, budget_bytes)
        self._rehearsal, self._last_parts = None, {}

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
    def repainting_changes(self) -> Iterator[None]:
        """Collect a whole picture, backdrop first, and paint only what differs from the last."""
        self._printer.picture = []
        try:
            yield
        finally:
            self._printer.show_picture()

    def pixel(self, point: Point) -> Point:
        cos, sin, left_px, top_px, _ = self._view
        return point[0] * cos - point[1] * sin + left_px, point[0] * sin + point[1] * cos + top_px

    def rect(self, box: Box) -> Rect:
        x1, y1 = map(round, self.pixel((box.x, box.y)))
        x2, y2 = map(round, self.pixel((box.right, box.bottom)))
        return Rect(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))

    def draw(self, recipe: Sprite, centre: Point) -> Rect:
        """Draw a sprite, and return the pixels that it covers."""
        cos, sin, left_px, top_px, quarter_turns = self._view
        painted = self.sprites.get(recipe, quarter_turns)
        x, y = centre
        rect = (
            floor(x * cos - y * sin + left_px - painted.half_width_px + 0.501),
            floor(x * sin + y * cos + top_px - painted.half_height_px + 0.501),
            *painted.surface.size,
        )
        self._printer.put((painted.surface, rect))
        return Rect(rect)

    def draw_part(self, key: Hashable, drawing: Step) -> None:
        """While repainting changes, repeat what the last frame drew under this key, if it did."""
        picture, key = self._printer.picture, (key, self._view)
        if picture is None:
            drawing()
        elif part := self._last_parts.get(key):
            picture += part[0]
            self.texts += part[1]
            self._parts[key] = part
        else:
            impressions, texts = len(picture), len(self.texts)
            drawing()
            self._parts[key] = picture[impressions:], self.texts[texts:]

    def prepare(self, recipe: Sprite) -> None:
        """Paint a sprite now, so that drawing it later costs no more than a blit."""
        self.sprites.get(recipe, self._view.quarter_turns)

    def fill(self, box: Box, colour: Colour) -> None:
        """A plain rectangle. It needs no sprite, so its size may change in every frame."""
        rect = self.rect(box)
        self._printer.put((colour, (rect.x, rect.y, rect.width, rect.height)))

    def target(self, box: Box, key: str) -> None:
        """Let a touch in the box mean `key`, until the next frame. Later targets lie on top."""
        self.targets.append((self.rect(box), key))

    def target_at(self, pixel: Point) -> str | None:
        return next((key for rect, key in reversed(self.targets) if rect.collidepoint(pixel)), None)

    def rehearse(
        self, key: Hashable, kind: Hashable, steps: Callable[[], Iterable[Step]], builds: float
    ) -> None:
        """Paint sprites ahead of need, by running drawing steps that the backdrop then covers.

        Each call goes on from the last with the same key, until it has painted `builds` sprites.
        They stay in the cache for as long as it is called in every frame. A new key starts
        again, and keeps the last one's sprites only if it is of the same kind.
        """
        if self._rehearsal is None or self._rehearsal[0] != (key, kind):
            is_alike = self._rehearsal is not None and self._rehearsal[0][1] == kind
            self._rehearsal = (key, kind), iter(steps())
            self.sprites.reserve_afresh(is_like_the_last=is_alike)
        self.sprites.reserved_frame = self.sprites.frame
        enough = self.sprites.builds + builds
        self.sprites.is_reserving = True
        for step in self._rehearsal[1]:
            step()
            if self.sprites.builds >= enough:
                break
        self.sprites.is_reserving = False
        self.texts, self.targets = [], []
