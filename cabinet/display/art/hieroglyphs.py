"""The signs on Rat Screw's wall. They are drawn on a square 100 across."""

from collections.abc import Callable

from pygame import Surface

from cabinet.display.kit.geometry import Point, around
from cabinet.display.kit.pen import Pen, curve, mirrored
from cabinet.display.kit.sprites import sprite
from cabinet.display.kit.theme import Colour

_CUT = 7  # The chisel's width.


def _rat(pen: Pen, ink: Colour) -> None:
    back = curve((-28, 26), (-40, -16), (4, -24), (22, -2))
    pen.polygon(
        ink, [*back, (48, 16), (22, 22), (26, 32), (8, 32), (8, 26), (-8, 26), (-4, 32), (-26, 32)]
    )
    pen.circle(ink, (18, -12), 11)
    pen.circle(None, (18, -12), 4.5)
    pen.circle(None, (30, 10), 3)
    pen.line(ink, curve((-27, 22), (-62, 14), (-40, -44), (-12, -34)), 5)


def _ankh(pen: Pen, ink: Colour) -> None:
    pen.line(ink, mirrored(curve((0, -43), (24, -43), (18, -14), (0, -2))), _CUT + 1)
    pen.line(ink, [(-25, 2), (25, 2)], _CUT + 3)
    pen.line(ink, [(0, 0), (0, 42)], _CUT + 4)


def _eye(pen: Pen, ink: Colour) -> None:
    for pull in -30, 14:
        pen.line(ink, curve((-42, -6), (-16, pull), (12, pull), (44, -8)), _CUT - 1)
    pen.circle(ink, (-2, -8), 11)
    pen.line(ink, curve((-40, -26), (-14, -44), (14, -42), (42, -28)), _CUT - 1)
    pen.line(ink, [(-12, 10), (-14, 38)], _CUT)
    pen.line(ink, curve((-6, 12), (20, 50), (52, 34), (34, 20)), _CUT - 1)


def _pyramid(pen: Pen, ink: Colour) -> None:
    pen.polygon(ink, [(-4, -30), (46, 36), (-48, 36)])
    pen.line(None, [(-4, -30), (16, 38)], 4)
    pen.circle(ink, (32, -28), 11)


def _water(pen: Pen, ink: Colour) -> None:
    for y in -24, 0, 24:
        pen.line(ink, [(14 * n, y + 12 * (n % 2) - 6) for n in range(-3, 4)], _CUT - 1)


def _scarab(pen: Pen, ink: Colour) -> None:
    legs: list[list[Point]] = [[(14, -12), (30, -22), (22, -42)], [(18, 4), (40, 6)]]
    legs.append([(16, 18), (32, 26), (30, 42)])
    for leg in legs:
        for side in 1, -1:
            pen.line(ink, [(side * x, y) for x, y in leg], 5)
    pen.circle(ink, (0, -22), 11)
    pen.polygon(
        ink, [(x, 10 + y * 1.3) for x, y in (around((0, 0), 22, d) for d in range(0, 360, 15))]
    )
    pen.line(None, [(-22, -3), (22, -3)], 3)
    pen.line(None, [(0, -3), (0, 40)], 3)


HIEROGLYPHS: dict[str, Callable[[Pen, Colour], None]] = {
    "rat": _rat,
    "ankh": _ankh,
    "eye": _eye,
    "pyramid": _pyramid,
    "another rat": _rat,
    "water": _water,
    "scarab": _scarab,
}


@sprite
def hieroglyph(scale: float, name: str, size: float, ink: Colour) -> Surface:
    pen = Pen(scale * size / 100, 104, 100, ink)
    HIEROGLYPHS[name](pen, ink)
    return pen.finish()
