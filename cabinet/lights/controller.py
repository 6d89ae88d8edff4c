"""The strip and the lamps from frame to frame: the shows, held to the flash limit."""

from cabinet.input.presses import PANEL_BUTTONS, CabinetButton
from cabinet.lights.flash_guard import FlashGuard
from cabinet.lights.lamps import lamps_for
from cabinet.lights.shows import show_for
from cabinet.lights.strip import LINEAR, OFF, Colour, spots
from cabinet.screens.context import Context
from cabinet.screens.screen import Screen
from cabinet.settings.schema import Leds


def luminance(colour: Colour) -> float:
    return 0.2126 * LINEAR[colour[0]] + 0.7152 * LINEAR[colour[1]] + 0.0722 * LINEAR[colour[2]]


class LightController:
    def __init__(self, leds: Leds) -> None:
        self.strip = [OFF] * leds.count  # From Player 1's end.
        self.lamps: set[CabinetButton] = set()
        self._spots = [(spot, FlashGuard()) for spot in spots(leds)]
        self._lamp_guards = {button: FlashGuard() for button in PANEL_BUTTONS}

    def update_strip(self, screen: Screen, context: Context) -> None:
        show = show_for(screen, context)
        for spot, guard in self._spots:
            colour = show(spot)
            is_new = colour != self.strip[spot.number]
            if is_new and guard.allows(luminance(colour), context.now_us):
                self.strip[spot.number] = colour

    def update_lamps(self, screen: Screen, context: Context) -> None:
        wanted = lamps_for(screen, context)
        for button in wanted ^ self.lamps:
            if self._lamp_guards[button].allows(float(button in wanted), context.now_us):
                self.lamps ^= {button}
