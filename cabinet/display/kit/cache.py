"""The bounded cache of painted sprites."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

import pygame
from pygame import Surface

from cabinet.display.kit.sprites import Sprite

SpriteKey: TypeAlias = tuple[Sprite, int]
"""A recipe, and how many quarter turns clockwise it is drawn at."""

_OVERHEAD_BYTES = 1024


@dataclass(slots=True)
class Painted:
    """A sprite's pixels."""

    surface: Surface
    size_bytes: int
    last_frame: int = 0


def paint(key: SpriteKey, scale: float) -> Painted:
    recipe, quarter_turns = key
    surface = recipe.paint(scale)
    if quarter_turns:
        surface = pygame.transform.rotate(surface, -90 * quarter_turns)
    size_bytes = 4 * surface.width * surface.height
    if surface.get_flags() & pygame.SRCALPHA:
        # Run-length coding drops clear pixels and copies solid ones: only edges are blended.
        sample = pygame.transform.scale(surface, (24, 24))
        size_bytes = size_bytes * pygame.mask.from_surface(sample, 0).count() // 24**2
        surface.set_alpha(255, pygame.RLEACCEL)
    return Painted(surface, size_bytes + _OVERHEAD_BYTES)


class SpriteCache:
    """Painted sprites for one scale. Past its budget, the longest unused go first."""

    def __init__(self, scale: float = 1, budget_bytes: int = 0) -> None:
        self.scale, self.budget_bytes = scale, budget_bytes
        self.painted: dict[SpriteKey, Painted] = {}
        self.pinned: list[set[SpriteKey]] = []
        self._unpinned: dict[SpriteKey, Painted] = {}
        self.frame = 0
        self.builds = 0
        self.size_bytes = 0

    def pin(self, sets: list[set[SpriteKey]]) -> None:
        """These stay, whatever the budget, in place of those that were pinned before."""
        if sets != self.pinned:
            self._unpinned = {key: self.painted[key] for key in set(self.painted).difference(*sets)}
        self.pinned = sets

    def end_frame(self, used: Iterable[Painted]) -> None:
        """What it used stays until the next frame ends, and so does what is added meanwhile."""
        self.frame += 1
        for painted in used:
            painted.last_frame = self.frame

    def lacks(self, keys: set[SpriteKey]) -> set[SpriteKey]:
        return keys.difference(self.painted)

    def share_of(self, keys: set[SpriteKey]) -> float:
        return 1 - len(self.lacks(keys)) / max(1, len(keys))

    def add(self, sprites: Iterable[tuple[SpriteKey, Painted]], target: Surface) -> None:
        """`target` is where they will be drawn, which SDL must know to code them."""
        builds = self.builds
        for key, painted in sprites:
            if key not in self.painted:
                _code_for(target, painted.surface)
                painted.last_frame = self.frame
                self.painted[key] = painted
                if not any(key in keys for keys in self.pinned):
                    self._unpinned[key] = painted
                self.size_bytes += painted.size_bytes
                self.builds += 1
        if self.builds > builds and self.size_bytes > self.budget_bytes:
            self._evict(self.budget_bytes)

    def drop_all(self, is_unwanted: Callable[[Sprite], bool]) -> None:
        for key in [key for key in self.painted if is_unwanted(key[0])]:
            self._drop(key)

    def make_room(self, is_bulky: Callable[[Sprite], bool]) -> None:
        """For a new page. Bulky sprites go even if they are pinned, unless the page uses them."""
        for key, painted in list(self.painted.items()):
            if painted.last_frame != self.frame and is_bulky(key[0]):
                self._drop(key)
        self._evict(self.budget_bytes * 3 // 4)

    def _evict(self, most_bytes: int) -> None:
        for key, painted in sorted(self._unpinned.items(), key=lambda item: item[1].last_frame):
            if painted.last_frame == self.frame or self.size_bytes <= most_bytes:
                return
            self._drop(key)

    def _drop(self, key: SpriteKey) -> None:
        self.size_bytes -= self.painted.pop(key).size_bytes
        self._unpinned.pop(key, None)


def _code_for(target: Surface, surface: Surface) -> None:
    """SDL does its run-length coding in the first blit, which must not be in a frame of play."""
    if target.get_rect():
        corner = target.get_at((0, 0))
        target.blit(surface, (0, 0), (0, 0, 1, 1))
        target.set_at((0, 0), corner)
