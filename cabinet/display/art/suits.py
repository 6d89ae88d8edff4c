"""The four suits' pips."""

from pygame import Surface

from cabinet.display.kit import theme
from cabinet.display.kit.geometry import Point
from cabinet.display.kit.pen import Pen, curve, mirrored
from cabinet.display.kit.sprites import sprite
from cabinet.display.kit.theme import Colour


def suit_colour(suit: str) -> Colour:
    return theme.RED if suit in "DH" else theme.INK


def _heart() -> list[Point]:
    lobe = curve((0, -24), (8, -54), (48, -52), (48, -17))
    return mirrored(lobe + curve((48, -17), (48, 10), (14, 26), (0, 49)))


@sprite
def pip(scale: float, suit: str, size: float, colour: Colour | None = None) -> Surface:
    colour = colour or suit_colour(suit)
    pen = Pen(scale * size / 100, 100, 104, colour)
    if suit == "H":
        pen.polygon(colour, _heart())
    elif suit == "D":
        upper = curve((0, -52), (12, -32), (26, -15), (42, 0))
        pen.polygon(colour, mirrored(upper + [(x, -y) for x, y in reversed(upper)]))
    elif suit == "S":
        pen.polygon(colour, [(x * 0.96, -y * 0.86 - 8) for x, y in _heart()])
    else:
        for centre in (0, -26), (-25, 10), (25, 10):
            pen.circle(colour, centre, 23.5)
        pen.circle(colour, (0, 0), 13)
    if suit in "SC":
        pen.polygon(colour, mirrored(curve((3, 5), (3, 28), (8, 42), (20, 50))))
    return pen.finish()
