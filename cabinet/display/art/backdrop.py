"""The poster's ground: two inks either side of a slash, under halftone dots."""

from functools import lru_cache
from inspect import unwrap
from math import ceil, floor
from typing import Literal, NamedTuple, TypeAlias

import pygame
from pygame import Rect, Surface

from cabinet.display.art.arena import rays
from cabinet.display.kit import theme
from cabinet.display.kit.canvas import Canvas
from cabinet.display.kit.geometry import Box, Point
from cabinet.display.kit.shapes import disc
from cabinet.display.kit.sprites import Sprite, sprite
from cabinet.display.kit.turns import give_way
from cabinet.rules.cards import Player

Split: TypeAlias = Literal["sides", "ends"]
"""Player 1 is on the left, or at the near (bottom) end."""

_DOT_PITCH = 36
_DOT_SIZES = 14
_LEAN = 0.2
_SIDES: dict[Player, int] = {1: -1, 2: 1}
_SLASH_REACH = 84


def draw_backdrop(canvas: Canvas, split: Split = "sides", slash: bool = True) -> None:
    """Cover the whole frame. Leave out the bright slash where small type must cross it."""
    area = canvas.area
    # A patch over the slash takes a fifth of a second backdrop's memory, but half between ends.
    is_patched = not slash and split == "sides"
    _draw_part(canvas, split, slash or is_patched, area)
    if is_patched:
        across = 2 * _SLASH_REACH + _LEAN * area.height + 8
        _draw_part(canvas, split, False, area.middle(across, area.height))


def draw_ground(canvas: Canvas, ground: Sprite, fixture: Sprite, centre: Point) -> None:
    """Cover the whole frame with another ground, and a fixture that then costs nothing to draw."""
    canvas.draw(_fitted_with(ground, fixture, centre), canvas.area.centre)


def is_backdrop(recipe: Sprite) -> bool:
    """A page's."""
    return recipe.painter in _BACKDROP_PAINTERS


def is_ground(recipe: Sprite) -> bool:
    """A game's."""
    return recipe.painter is _GROUND_PAINTER


def _draw_part(canvas: Canvas, split: Split, slash: bool, box: Box) -> None:
    area, scale = canvas.area, canvas.scale
    whole = Rect(0, 0, max(1, round(area.width * scale)), max(1, round(area.height * scale)))
    part = Rect([round(length * scale) for length in box]).clip(whole) or whole
    art = _backdrop(area.width, area.height, split, slash, tuple(part))
    centre = (part.x + part.w / 2) / scale, (part.y + part.h / 2) / scale
    canvas.draw(art, centre)


@sprite
def _fitted_with(scale: float, ground: Sprite, fixture: Sprite, centre: Point) -> Surface:
    sheet, picture = ground.paint(scale), fixture.paint(scale)
    sheet.blit(picture, picture.get_rect(center=(centre[0] * scale, centre[1] * scale)))
    return sheet


class _Sheet(NamedTuple):
    """A backdrop's measures. Its points are so far towards Player 2, and so far along the slash."""

    scale: float
    width: float
    height: float
    split: Split

    @property
    def reaches(self) -> Point:
        half = self.width / 2, self.height / 2
        return half if self.split == "sides" else half[::-1]

    @property
    def lean(self) -> float:
        depth, breadth = self.reaches
        return (_LEAN if self.split == "sides" else -_LEAN) * min(1, depth / breadth) ** 2

    def pixel(self, towards_two: float, along: float) -> Point:
        x, y = (towards_two, along) if self.split == "sides" else (-along, -towards_two)
        return (self.width / 2 + x) * self.scale, (self.height / 2 + y) * self.scale


def _dot_ink(player: Player) -> theme.Colour:
    return theme.mix(theme.PLAYER_GROUND[player], theme.PLAYER_SHADE[player], 0.5)


@lru_cache(maxsize=1)
def _dots(sheet: _Sheet) -> list[tuple[Surface, int, int]]:
    (depth, breadth), lean, stamps = sheet.reaches, sheet.lean, []
    for player, side in _SIDES.items():
        dots = [disc(2 + 1.7 * n, _dot_ink(player)).paint(sheet.scale) for n in range(_DOT_SIZES)]
        for row in range(ceil(4 * breadth / _DOT_PITCH) + 2):
            give_way()
            along = row * _DOT_PITCH / 2 - breadth
            for column in range(ceil(depth / _DOT_PITCH) + 1):
                offset = side * (column + row % 2 / 2) * _DOT_PITCH
                weight = (side * (offset + along * lean) / depth - 0.25) / 0.85
                if weight > 0:
                    dot = dots[min(_DOT_SIZES - 1, int(weight * _DOT_SIZES))]
                    x, y = sheet.pixel(offset, along)
                    stamps.append((dot, floor(x - dot.width / 2), floor(y - dot.height / 2)))
    return stamps


@sprite
def _backdrop(
    scale: float, width: float, height: float, split: Split, slash: bool, part_px: tuple[int, ...]
) -> Surface:
    sheet, (left_px, top_px, *size_px) = _Sheet(scale, width, height, split), part_px
    (depth, breadth), part = sheet.reaches, Surface(size_px)

    def band(colour: theme.Colour, near: float, far: float) -> None:
        give_way()
        ends = (near, -breadth - 4), (near, breadth + 4), (far, breadth + 4), (far, -breadth - 4)
        pixels = (sheet.pixel(offset - along * sheet.lean, along) for offset, along in ends)
        corners = [(x - left_px, y - top_px) for x, y in pixels]
        pygame.draw.polygon(part, colour, corners)
        for nudge in -0.5, 0.5:
            pygame.draw.aalines(part, colour, True, [(x + nudge, y + nudge) for x, y in corners])

    part.fill(theme.PLAYER_GROUND[1])
    band(theme.PLAYER_GROUND[2], 0, depth + breadth)
    part.fblits([(dot, (x - left_px, y - top_px)) for dot, x, y in _dots(sheet)])
    for player, side in _SIDES.items() if slash else ():
        band(_dot_ink(player), side * 44, side * _SLASH_REACH)
        band(theme.PLAYER[player], side * 12, side * 30)
    band(theme.BLACK if slash else theme.INK, -12, 12)
    return part


_BACKDROP_PAINTERS = unwrap(_backdrop), unwrap(rays)
_GROUND_PAINTER = unwrap(_fitted_with)
