"""Slabs, emblems, arrows and bursts. Each makes a `Sprite`, drawn by its centre."""

from functools import lru_cache
from math import sin

from pygame import Surface

from cabinet.display.kit import theme
from cabinet.display.kit.geometry import Box, Point, around
from cabinet.display.kit.pen import Pen
from cabinet.display.kit.sprites import Sprite, sprite
from cabinet.display.kit.theme import Colour
from cabinet.rules.cards import Player

SHADOW_OFFSET = 8
_MOST_LEAN = 36
_SHORT_SLAB = 260  # Its ends are within a quarter of it, so longer ones can share it.


def _shifted(points: list[Point], offset: float) -> list[Point]:
    return [(x + offset, y + offset) for x, y in points]


@lru_cache(maxsize=256)
def slab(
    width: float,
    height: float,
    colour: Colour,
    shadow: Colour | None = None,
    edge: Colour | None = None,
) -> Sprite:
    """A leaning block that fills its box. A shadow falls outside it; an edge lies inside."""
    short = min(width, _SHORT_SLAB)
    return _slab(short, height, colour, shadow, edge).lengthened(width - short)


@sprite
def _slab(
    scale: float,
    width: float,
    height: float,
    colour: Colour,
    shadow: Colour | None,
    edge: Colour | None,
) -> Surface:
    lean = min(height * theme.SLANT, _MOST_LEAN)

    def corners(inset: float) -> list[Point]:
        x, y, nudge = width / 2 - inset, height / 2 - inset, inset * lean / height
        return [(lean - x - nudge, -y), (x - nudge, -y), (x - lean + nudge, y), (nudge - x, y)]

    drop = min(SHADOW_OFFSET, height / 8) if shadow else 0
    pen = Pen(scale, width + 2 * drop, height + 2 * drop, shadow or edge or colour)
    if shadow:
        pen.polygon(shadow, _shifted(corners(0), drop))
    pen.polygon(edge or colour, corners(0))
    if edge:
        pen.polygon(colour, corners(min(6, height / 10)))
    return pen.finish()


@sprite
def disc(scale: float, diameter: float, colour: Colour, hole: float = 0) -> Surface:
    """A ring, if the hole has a diameter."""
    pen = Pen(scale, diameter, diameter, colour)
    pen.circle(colour, (0, 0), diameter / 2)
    pen.circle(None, (0, 0), hole / 2)
    return pen.finish()


@sprite
def emblem(
    scale: float, player: Player, size: float, colour: Colour | None = None, edge: bool = False
) -> Surface:
    """Player 1's triangle or Player 2's circle, in their own colour unless given another."""
    colour = colour or theme.PLAYER[player]
    pen = Pen(scale, size * 1.3, size * 1.3, theme.BLACK if edge else colour)
    layers = [(theme.BLACK, size * 0.09)] if edge else []
    for ink, spread in [*layers, (colour, 0)]:
        if player == 1:
            corners = [around((0, size * 0.11), size * 0.5, degrees) for degrees in (0, 120, 240)]
            pen.outlined(ink, corners, ink, size * 0.14 + 2 * spread)
        else:
            pen.circle(ink, (0, 0), size * 0.46 + spread)
    return pen.finish()


@sprite
def arrow(scale: float, size: float, colour: Colour, degrees: float = 90) -> Surface:
    """A chevron that points clockwise from up: 90 is right."""
    pen = Pen(scale, size * 1.3, size * 1.3, colour)
    outline = (0, -0.4), (0.5, 0.06), (0.5, 0.4), (0, -0.04), (-0.5, 0.4), (-0.5, 0.06)
    pen.polygon(
        colour,
        [around(around((0, 0), -y * size, degrees), x * size, degrees + 90) for x, y in outline],
    )
    return pen.finish()


@sprite
def burst(
    scale: float,
    width: float,
    height: float,
    colour: Colour,
    shadow: Colour | None = None,
    spikes: int = 14,
    depth: float = 0.3,
) -> Surface:
    """A comic impact star. `depth` is how far in the notches go, as a share of the radius."""
    points = []
    for index in range(2 * spikes):
        uneven = sin(index * index * 1.7)  # The same ragged edge every time.
        reach = 1 - depth + 0.03 * uneven if index % 2 else 0.95 + 0.05 * uneven
        x, y = around((0, 0), reach, (index + 0.25 * uneven) * 180 / spikes + 7)
        points.append((x * width / 2, y * height / 2))
    drop = min(width, height) * 0.025 if shadow else 0
    pen = Pen(scale, width + 2 * drop, height + 2 * drop, shadow or colour)
    if shadow:
        pen.polygon(shadow, _shifted(points, drop))
    pen.polygon(colour, points)
    return pen.finish()


@sprite
def padlock(scale: float, size: float, colour: Colour) -> Surface:
    pen = Pen(scale * size / 100, 84, 100, colour)
    pen.box(colour, Box(-28, -50, 56, 90), 28)
    pen.box(None, Box(-15, -37, 30, 64), 15)
    pen.box(colour, Box(-42, -10, 84, 60), 9)
    pen.circle(None, (0, 13), 9)
    pen.box(None, Box(-4, 13, 8, 22), 3)
    return pen.finish()


@sprite
def speech_tail(scale: float, size: float, colour: Colour, degrees: float) -> Surface:
    """The point of a speech bubble, clockwise from up. Its centre goes on the bubble's edge."""
    pen, root = Pen(scale, 2 * size, 2 * size, colour), around((0, 0), -size * 0.2, degrees)
    sides = [around(root, size * 0.45, degrees + turn) for turn in (90, 270)]
    pen.polygon(colour, [*sides, around((0, 0), size * 0.9, degrees - 15)])
    return pen.finish()
