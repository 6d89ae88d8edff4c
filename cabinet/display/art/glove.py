"""A player's slapping hand, in their colour and with their emblem on its back."""

from pygame import Surface, Vector2

from cabinet.display.kit import theme
from cabinet.display.kit.geometry import Point, around
from cabinet.display.kit.pen import Pen
from cabinet.display.kit.sprites import sprite
from cabinet.rules.cards import Player

_SIDE, _KEYLINE, _SHADOW = 124, 2.8, 3.0
# Each is a line and its width, on a right hand whose fingers point up.
_DIGITS: tuple[tuple[list[Point], float], ...] = (
    ([(-12, 2), (-22, -36)], 14.5),
    ([(0, 0), (-3, -46)], 15),
    ([(11, 2), (17, -40)], 14.5),
    ([(18, 12), (35, -22)], 13),
    ([(-8, 22), (-27, 13), (-41, -1)], 15.5),
    ([(1, 10), (2, 14)], 48),
    ([(2, 20), (2, 34)], 32),
)
_CUFF: list[Point] = [(-17, 38), (21, 38), (24, 52), (-20, 52)]


@sprite
def glove(scale: float, player: Player, size: float, degrees: float = 0) -> Surface:
    """Its fingers point clockwise from up. It is turned as it is drawn, so that it stays sharp."""
    pen = Pen(scale * size / _SIDE, _SIDE, _SIDE)

    def placed(points: list[Point], drop: float = 0) -> list[Point]:
        turned = (Vector2(x if player == 1 else -x, y).rotate(degrees) for x, y in points)
        return [(x + drop, y + drop) for x, y in turned]

    for drop in _SHADOW, 0.0:
        for line, width in _DIGITS:
            pen.line(theme.BLACK, placed(line, drop), width + 2 * _KEYLINE)
        pen.outlined(theme.BLACK, placed(_CUFF, drop), theme.BLACK, 4 + 2 * _KEYLINE)
    shade = theme.mix(theme.PLAYER[player], theme.PLAYER_SHADE[player], 0.5)
    for ink, drop, thinner in (shade, 0, 0), (theme.PLAYER[player], -1.1, 3.2):
        for line, width in _DIGITS:
            pen.line(ink, placed(line, drop), width - thinner)
    pen.outlined(theme.BLACK, placed(_CUFF), theme.BLACK, 4 + 2 * _KEYLINE)
    pen.outlined(theme.CREAM, placed(_CUFF), theme.CREAM, 4)
    if player == 1:
        corners = placed([around((2, 14), 12, angle) for angle in (0, 120, 240)])
        pen.outlined(theme.CREAM, corners, theme.CREAM, 3)
    else:
        pen.circle(theme.CREAM, placed([(2, 12)])[0], 11)
    return pen.finish()
