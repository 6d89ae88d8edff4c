"""Animal faces for the badges, as flat inks. Only the right half is given: both are painted."""

from math import cos, radians, sin
from typing import NamedTuple

from cabinet.display.kit.geometry import Point
from cabinet.display.kit.pen import Pen
from cabinet.display.kit.theme import BLACK, CREAM, Colour

_DARK: Colour = (38, 36, 54)
_SLATE: Colour = (98, 108, 138)
_GREY: Colour = (164, 170, 190)
_BROWN: Colour = (136, 84, 48)
_TAN: Colour = (218, 168, 108)
_ORANGE: Colour = (248, 128, 32)
_YELLOW: Colour = (244, 206, 92)
_LIME: Colour = (156, 218, 70)
_GREEN: Colour = (52, 132, 72)
_ROSE: Colour = (240, 150, 166)
_RED: Colour = (214, 48, 48)
_BLUE: Colour = (112, 166, 216)


class Patch(NamedTuple):
    ink: Colour
    outline: list[Point]


def oval(ink: Colour, x: float, y: float, across: float, down: float) -> Patch:
    angles = map(radians, range(0, 360, 15))
    return Patch(ink, [(x + across * cos(angle), y + down * sin(angle)) for angle in angles])


def cut(ink: Colour, *numbers: float) -> Patch:
    return Patch(ink, list(zip(numbers[::2], numbers[1::2], strict=True)))


def eyes(x: float = 11, y: float = -3, white: Colour = CREAM) -> list[Patch]:
    return [oval(white, x, y, 5.5, 5.5), oval(BLACK, x - 0.6, y, 3.4, 3.6)]


def snout(ink: Colour = CREAM, y: float = 15, across: float = 12) -> list[Patch]:
    return [oval(ink, 0, y, across, 10), oval(BLACK, 0, y - 3, 5.5, 4)]


def nostrils(ink: Colour, y: float, across: float, down: float = 11) -> list[Patch]:
    return [oval(ink, 0, y, across, down), oval(BLACK, across * 0.42, y - 1, 2.6, 3.2)]


def round_head(ink: Colour, ear: Colour, reach: float = 9) -> list[Patch]:
    return [oval(ear, 20, -19, reach, reach), oval(ink, 0, 3, 28, 25)]


def sharp_head(ink: Colour, ear: Colour, tip: float = 25) -> list[Patch]:
    head = cut(ink, 0, -19, 8, -19, tip, -35, 27, -8, 32, 7, 8, 29, 0, 30)
    return [head, cut(ear, 14, -17, tip - 2.5, -27, 23, -11)]


def long_head(ink: Colour, across: float = 19) -> Patch:
    return oval(ink, 0, 4, across, 27)


def beak(ink: Colour, across: float, top: float, tip: float) -> Patch:
    return cut(ink, 0, top, across, top + 7, across * 0.6, (top + tip) / 2 + 5, 0, tip)


# fmt: off
ANIMALS: dict[str, list[Patch]] = {
    "Tiger": [*round_head(_ORANGE, _ORANGE), cut(BLACK, 0, -22, 6, -21, 0, -8),
              cut(BLACK, 28, -2, 17, 5, 28, 5), cut(BLACK, 26, 10, 15, 12, 22, 17),
              *snout(), *eyes()],
    "Otter": [oval(_BROWN, 26, -10, 6, 6), oval(_BROWN, 0, 2, 28, 24), oval(_TAN, 0, 14, 21, 12),
              *snout(y=12), cut(CREAM, 12, 10, 35, 6, 12, 13), cut(CREAM, 12, 15, 34, 19, 12, 18),
              *eyes(13, -6)],
    "Falcon": [oval(_SLATE, 0, 1, 26, 28), oval(CREAM, 0, 16, 19, 13),
               cut(_DARK, 7, -6, 20, -6, 16, 22), *eyes(12, -5, _YELLOW), beak(_YELLOW, 7, 0, 20)],
    "Panda": [*round_head(CREAM, _DARK, 10), oval(_DARK, 12, 0, 8.5, 10), *snout(y=17),
              *eyes(11, -1)],
    "Cobra": [oval(_TAN, 0, -4, 31, 27), cut(_TAN, 0, 0, 24, 10, 10, 34, 0, 34),
              oval(_BROWN, 0, -3, 23, 20), oval(_YELLOW, 0, -8, 15, 17), *eyes(8, -12),
              cut(_RED, 0, 6, 2, 6, 2, 17, 7, 26, 0, 20)],
    "Bison": [cut(CREAM, 18, -8, 33, -12, 33, -31, 26, -19, 16, -18), oval(_BROWN, 0, 4, 24, 27),
              oval(_DARK, 7, -18, 13, 10), *nostrils(_TAN, 19, 13, 9), *eyes(12, 0)],
    "Gecko": [oval(_LIME, 17, -13, 12, 12), oval(_LIME, 0, 6, 29, 21), *eyes(18, -13, _YELLOW),
              cut(BLACK, 0, 15, 20, 8, 12, 17, 0, 20), oval(_ORANGE, 0, -6, 3, 3)],
    "Moose": [cut(_YELLOW, 8, -12, 32, -12, 39, -30, 30, -23, 27, -36, 21, -24, 14, -33),
              long_head(_BROWN, 16), *nostrils(_TAN, 21, 17), *eyes(8, -3)],
    "Koala": [oval(_GREY, 25, -13, 14, 14), oval(_ROSE, 26, -12, 7, 7), oval(_GREY, 0, 5, 25, 23),
              oval(_DARK, 0, 10, 7, 11), *eyes(14, 0)],
    "Shark": [cut(_BLUE, 0, -38, 8, -16, 0, -16), cut(_BLUE, 20, 6, 38, 24, 16, 22),
              oval(_BLUE, 0, 4, 26, 25), oval(_RED, 0, 14, 17, 9),
              cut(CREAM, 0, 5, 16, 8, 12, 16, 8, 9, 4, 16), *eyes(14, -6)],
    "Raven": [cut(_DARK, 0, -36, 5, -24, 14, -31, 14, -14, 0, -14), oval(_DARK, 0, 2, 25, 25),
              *eyes(12, -5), beak(_GREY, 8, -1, 34)],
    "Llama": [oval(CREAM, 14, -24, 5, 14), long_head(CREAM), oval(_TAN, 4, -18, 8, 7),
              *snout(_TAN, 19, 11), *eyes(10, 0)],
    "Hippo": [oval(_SLATE, 18, -25, 6, 7), oval(_SLATE, 0, -6, 21, 20),
              cut(CREAM, 9, 24, 17, 24, 16, 35, 10, 35), *nostrils(_ROSE, 13, 28, 16),
              *eyes(10, -11)],
    "Zebra": [oval(CREAM, 16, -23, 6, 10), long_head(CREAM), oval(_DARK, 0, -25, 5, 11),
              cut(BLACK, 3, -10, 14, -17, 17, -11), cut(BLACK, 4, 8, 19, 3, 19, 10),
              *nostrils(_SLATE, 22, 14, 10), *eyes(10, -3)],
    "Wolf": [*sharp_head(_SLATE, _DARK), cut(_GREY, 0, 0, 30, 8, 8, 28, 0, 29),
             *snout(_GREY, 21, 7), *eyes(12, -3, _YELLOW)],
    "Puffin": [oval(_DARK, 0, 0, 27, 28), oval(CREAM, 11, 3, 13, 17), *eyes(14, -3),
               beak(_ORANGE, 9, -6, 30), cut(_YELLOW, 0, -6, 9, 1, 8, 6, 0, 0)],
    "Badger": [*round_head(CREAM, _SLATE, 7), cut(_DARK, 7, -21, 21, -13, 19, 6, 6, 24),
               oval(BLACK, 0, 22, 7, 5), *eyes(13, -2)],
    "Lynx": [cut(_DARK, 19, -28, 24, -43, 25, -28), cut(CREAM, 20, 0, 35, 24, 6, 24),
             *sharp_head(_TAN, _DARK, 23), *snout(y=17, across=10), *eyes(12, -2, _LIME)],
    "Rhino": [oval(_GREY, 21, -23, 6, 10), long_head(_GREY, 23), *nostrils(_SLATE, 20, 21),
              cut(CREAM, 0, -20, 8, 14, 0, 17), *eyes(14, -3)],
    "Toucan": [oval(_DARK, 0, -4, 26, 26), oval(_YELLOW, 0, 3, 21, 18), *eyes(15, -7, _BLUE),
               oval(_ORANGE, 0, 12, 10, 25), oval(_DARK, 0, 31, 6, 7)],
    "Walrus": [oval(_BROWN, 0, -2, 28, 25), cut(CREAM, 6, 14, 15, 14, 11, 39),
               oval(_TAN, 9, 10, 12, 9), oval(BLACK, 0, 3, 5, 3.5), *eyes(12, -9)],
    "Yak": [cut(_GREY, 14, -10, 37, -14, 30, -36, 28, -21, 12, -21),
            cut(_DARK, 0, -24, 17, -20, 28, 26, 18, 20, 12, 33, 0, 28), *eyes(10, 0),
            cut(_TAN, 0, -25, 16, -20, 19, -3, 10, -9, 5, -2, 0, -8), *nostrils(CREAM, 18, 11, 8)],
    "Ferret": [*round_head(CREAM, _ROSE, 8), oval(_TAN, 0, -15, 15, 7), oval(_BROWN, 11, 0, 14, 8),
               oval(_ROSE, 0, 14, 5, 4), *eyes(12, 0)],
    "Dingo": [*sharp_head(_YELLOW, _BROWN, 20), oval(_ROSE, 0, 28, 5, 8), *snout(y=17, across=11),
              *eyes()],
    "Eagle": [cut(_BROWN, 0, 0, 24, 4, 32, 30, 0, 34), oval(CREAM, 0, -6, 24, 23),
              cut(CREAM, 0, 0, 24, -4, 25, 21, 15, 15, 9, 25, 0, 20), *eyes(12, -6, _YELLOW),
              cut(BLACK, 4, -7, 21, -16, 20, -11), beak(_ORANGE, 8, -3, 21)],
    "Fox": [*sharp_head(_ORANGE, _DARK), cut(CREAM, 31, 7, 8, 28, 0, 29, 7, 8),
            oval(BLACK, 0, 26, 5, 4), *eyes(12, -2)],
    "Husky": [*sharp_head(_DARK, CREAM, 21), oval(CREAM, 11, 2, 10, 14), *snout(y=18, across=15),
              *eyes(11, -1, _BLUE)],
    "Iguana": [cut(_ORANGE, 0, -38, 5, -24, 14, -32, 15, -19, 27, -22, 21, -6, 0, 0),
               oval(_LIME, 0, 22, 12, 13), oval(_GREEN, 0, 1, 26, 21), *nostrils(_LIME, 11, 15, 7),
               *eyes(17, -5, _YELLOW)],
    "Jaguar": [*round_head(_YELLOW, _DARK, 8), oval(_DARK, 6, -15, 3, 3), oval(_DARK, 21, 7, 3, 3),
               oval(_DARK, 17, 16, 3, 3), oval(_DARK, 17, -12, 2.5, 2.5), *snout(), *eyes()],
    "Newt": [cut(_ROSE, 18, -6, 29, -26, 27, -9, 39, -9, 29, 2, 38, 13, 20, 12),
             oval(_RED, 0, 3, 25, 21), cut(BLACK, 0, 13, 13, 9, 8, 16, 0, 18),
             oval(_YELLOW, 5, -11, 2.5, 2.5), *eyes(14, -1)],
    "Orca": [cut(_DARK, 0, -41, 7, -16, 0, -16), oval(_DARK, 28, 19, 10, 6),
             oval(_DARK, 0, 4, 27, 25), oval(CREAM, 0, 19, 19, 10), oval(CREAM, 16, -8, 6, 5),
             *eyes(11, 3, _GREY)],
    "Viper": [cut(CREAM, 6, 14, 14, 12, 10, 33), cut(_RED, 0, 16, 2, 16, 4, 37, 0, 31),
              cut(_LIME, 0, -26, 20, -24, 31, -6, 15, 19, 0, 22),
              cut(_GREEN, 0, -25, 8, -14, 0, -1), *eyes(15, -5, _YELLOW),
              cut(BLACK, 7, -7, 23, -16, 23, -11)],
}
# fmt: on


def paint_animal(pen: Pen, patches: list[Patch]) -> None:
    """Every keyline goes down before any ink, so that only the silhouette keeps one."""
    halves = [
        Patch(ink, [(side * x, y) for x, y in outline])
        for ink, outline in patches
        for side in (1, -1)
    ]
    for _, outline in halves:
        pen.line(BLACK, [*outline, outline[0]], 5)
    for ink, outline in halves:
        pen.polygon(ink, outline)
