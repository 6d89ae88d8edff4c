"""Draws the strip and the lamps under the picture, for a developer who has neither."""

from collections.abc import Collection, Sequence

import pygame

from cabinet.display.kit import theme
from cabinet.input.presses import CabinetButton

_LAMPS: dict[CabinetButton, tuple[float, theme.Colour]] = {
    "pad1": (0.1, theme.PINK),
    "flip1": (0.25, theme.PINK),
    "start": (0.5, theme.CREAM),
    "flip2": (0.75, theme.CYAN),
    "pad2": (0.9, theme.CYAN),
}


def split(surface: pygame.Surface) -> tuple[pygame.Surface, pygame.Surface]:
    """The part for the game, and the shelf under it."""
    width, height = surface.get_size()
    shelf = height // 10
    return (
        surface.subsurface(0, 0, width, height - shelf),
        surface.subsurface(0, height - shelf, width, shelf),
    )


def draw_lights(
    shelf: pygame.Surface, strip: Sequence[theme.Colour], lit: Collection[CabinetButton]
) -> None:
    width, height = shelf.get_size()
    shelf.fill(theme.BLACK)
    pitch = width / len(strip)
    for place, colour in enumerate(strip):
        led = pygame.FRect((place + 0.15) * pitch, 0.1 * height, max(1, 0.7 * pitch), 0.3 * height)
        pygame.draw.rect(shelf, colour, led, border_radius=height // 12)
    for button, (across, colour) in _LAMPS.items():
        radius = height * (0.24 if button.startswith("pad") else 0.16)
        glow = colour if button in lit else theme.PANEL
        pygame.draw.aacircle(shelf, glow, (across * width, 0.72 * height), radius)
