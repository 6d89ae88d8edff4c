"""Jack, Queen and King. They share a pose, a robe and their inks, so that a hasty hand errs."""

import pygame
from pygame import Surface

from cabinet.display.kit import theme
from cabinet.display.kit.geometry import Point
from cabinet.display.kit.pen import Pen, curve, mirrored
from cabinet.display.kit.sprites import sprite
from cabinet.display.kit.theme import CREAM, INK, RED, Colour

# Lengths are hundredths of the card's width. A head is drawn about the bridge of its nose.
_HEAD: Point = (19, -33)
_SKIN: Colour = (255, 222, 190)
_BLUE: Colour = (58, 78, 168)
_LINE = 1.1


def _placed(points: list[Point]) -> list[Point]:
    return [(_HEAD[0] + x, _HEAD[1] + y) for x, y in points]


def _shape(pen: Pen, colour: Colour, points: list[Point]) -> None:
    pen.outlined(colour, _placed(points), INK, _LINE)


def _bead(pen: Pen, colour: Colour, centre: Point, radius: float) -> None:
    pen.circle(INK, _placed([centre])[0], radius + _LINE / 2)
    pen.circle(colour, _placed([centre])[0], radius - _LINE / 2)


def _robe(pen: Pen, main: Colour, trim: Colour) -> None:
    # The hem runs through the card's centre, where it meets the other figure's.
    right = curve((7, 11), (18, 13), (25, 17), (25, 33))
    left = curve((-29, 33), (-26, 19), (-18, 13), (-7, 11))
    _shape(pen, main, right + left)
    for side in -1, 1:
        _shape(pen, trim, [(side * 7, 11), (side * 16, 14), (side * 6, 33), (0, 33), (0, 22)])
        for x, y in (19.5, 22), (15.5, 28.5), (21, 29):
            pen.circle(CREAM, _placed([(side * x, y)])[0], 1.1)
    _shape(pen, CREAM, mirrored([(0, 8), (9, 9), (11, 16), (5, 16.5), (4, 21), (0, 25)]))


def _hair(pen: Pen, rank: str, colour: Colour) -> None:
    length = {"J": 9, "Q": 17, "K": 12}[rank]
    fall = curve((11, -12), (17, -6), (13, length - 9), (17, length - 3))
    curl = curve((17, length - 3), (18, length + 2), (10, length + 2), (7, length - 1))
    _shape(pen, colour, mirrored(fall + curl))


def _face(pen: Pen, rank: str) -> None:
    jaw = curve((10.5, -2), (10.5, 8), (5, 13.5), (0, 13.5))
    _shape(pen, _SKIN, mirrored([(10.5, -11), *jaw]))
    if rank == "K":
        beard = curve((10.5, 2), (12, 12), (6, 18), (0, 22))
        _shape(pen, CREAM, mirrored([(0, 6), (6, 6.5), *beard]))
    for side in -1, 1:
        eye = side * 4.9
        lid = curve((eye - 2.8, -1.8), (eye - 1, -3.2), (eye + 1, -3.2), (eye + 2.8, -1.8))
        pen.line(INK, _placed(lid), _LINE)
        pen.circle(INK, _placed([(eye - 0.8, -1.2)])[0], 1.45)
        pen.line(INK, _placed([(side * 2.4, -5), (side * 7.6, -6.6)]), _LINE * 1.1)
        if rank == "K":
            whisker = curve((0, 5.6), (side * 3, 4.4), (side * 5, 8), (side * 8.5, 6))
            under = curve((side * 8.5, 6), (side * 7, 10), (side * 2, 9.5), (0, 7.4))
            pen.polygon(INK, _placed(whisker + under))
        else:
            pen.circle((255, 168, 156), _placed([(side * 6.3, 4)])[0], 2.1)
    pen.line(INK, _placed([(0.2, -1), (-1.5, 3.6), (0.8, 4)]), _LINE * 0.8)
    if rank == "Q":
        pen.polygon(
            RED, _placed(mirrored([(0, 7.4), (1.2, 6.7), (3.4, 8.2), (1.4, 10), (0, 10.2)]))
        )
    elif rank == "J":
        pen.line(INK, _placed(curve((-3.2, 8), (-1, 9.8), (2.4, 9.4), (4, 7))), _LINE)


def _hat(pen: Pen, rank: str, main: Colour, trim: Colour) -> None:
    if rank == "J":
        plume = curve((5, -14), (6, -26), (14, -31), (23, -29))
        _shape(pen, CREAM, plume + curve((23, -29), (21, -21), (16, -15), (5, -14)))
        cap = curve((-12, -12), (-24, -22), (-8, -30), (6, -25))
        _shape(pen, main, cap + curve((6, -25), (13, -23), (16, -18), (12, -12)))
        pen.line(CREAM, _placed(curve((-12, -19), (-10, -23), (-4, -24), (0, -23))), _LINE)
    else:
        points: list[Point] = [(0, -28), (4, -19), (8, -26), (10, -18), (16, -23)]
        if rank == "K":
            points = [(0, -29), (7, -19), (16, -27)]
        _shape(pen, main, mirrored([*points, (12, -12)]))
        for tip in mirrored(points[::2]):
            _bead(pen, CREAM, tip, 1.9)
    _shape(pen, trim, mirrored([(12.8, -14.5), (12, -9)]))
    for x in -7, 0, 7:
        pen.circle(CREAM, _placed([(x, -11.8)])[0], 1.3)


@sprite
def court(scale: float, rank: str, red: bool, card_width: float) -> Surface:
    """Both figures, head to foot, leaving two corners to the indices."""
    main, trim = (RED, _BLUE) if red else (_BLUE, RED)
    pen = Pen(scale * card_width / 100, 92, 132, INK)
    _robe(pen, main, trim)
    _hair(pen, rank, theme.mix(INK, _BLUE, 0.25))
    _face(pen, rank)
    _hat(pen, rank, main, trim)
    figure = pen.finish()
    figure.blit(pygame.transform.rotate(figure, 180), (0, 0))
    return figure
