"""The ground of a final and a ceremony: purple rays and gold, in place of the players' inks."""

from math import hypot

import pygame
from pygame import Surface

from cabinet.display.kit import theme
from cabinet.display.kit.canvas import Canvas
from cabinet.display.kit.geometry import around
from cabinet.display.kit.shapes import disc
from cabinet.display.kit.sprites import sprite
from cabinet.display.kit.turns import give_way

_RAYS = 18
_DARK, _LIGHT = (34, 10, 70), (68, 24, 126)
_DOT_PITCH, _DOT_SIZES = 36, 12


def draw_arena(canvas: Canvas) -> None:
    canvas.draw(rays(canvas.area.width, canvas.area.height, 0.8), canvas.area.centre)


@sprite
def rays(scale: float, width: float, height: float, gold: float) -> Surface:
    sheet = Surface((max(1, round(width * scale)), max(1, round(height * scale))))
    sheet.fill(_DARK)
    centre, reach = sheet.get_rect().center, hypot(*sheet.size)
    for ray in range(_RAYS):
        edges = (around(centre, reach, (ray + side) * 360 / _RAYS) for side in (-0.25, 0.25))
        corners = [centre, *edges]
        pygame.draw.polygon(sheet, _LIGHT, corners)
        pygame.draw.aalines(sheet, _LIGHT, True, corners)
    ink = theme.mix(_DARK, theme.GOLD, gold)
    dots = [disc(2 + 1.7 * size, ink).paint(scale) for size in range(_DOT_SIZES)]
    stamps = []
    for row in range(int(2 * height / _DOT_PITCH) + 2):
        give_way()
        for column in range(int(width / _DOT_PITCH) + 2):
            x, y = (column - row % 2 / 2) * _DOT_PITCH, row * _DOT_PITCH / 2
            weight = (hypot(2 * x / width - 1, 2 * y / height - 1) - 0.9) / 0.55
            if weight > 0:
                dot = dots[min(_DOT_SIZES - 1, int(weight * _DOT_SIZES))]
                stamps.append((dot, (x * scale - dot.width / 2, y * scale - dot.height / 2)))
    sheet.fblits(stamps)
    return sheet
