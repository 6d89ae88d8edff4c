"""The strip and the lamps from frame to frame: the shows, held to the flash limit."""

from itertools import chain

from cabinet.input.presses import PANEL_BUTTONS, CabinetButton
from cabinet.lights.flash_guard import FlashGuard
from cabinet.lights.lamps import lamps_for
from cabinet.lights.shows import show_for
from cabinet.lights.strip import LINEAR, OFF, Colour, Spot, spots
from cabinet.screens.context import Context
from cabinet.screens.screen import Screen
from cabinet.settings.schema import Leds


def luminance(colour: Colour) -> float:
    return 0.2126 * LINEAR[colour[0]] + 0.7152 * LINEAR[colour[1]] + 0.0722 * LINEAR[colour[2]]


class LightController:
    def __init__(self, leds: Leds) -> None:
        self.strip: list[Colour] = []  # From Player 1's end.
        self._spots: list[tuple[Spot, FlashGuard]] = []
        self.fit_strip(leds)
        self.lamps: set[CabinetButton] = set()
        self._lamp_guards = {button: FlashGuard() for button in PANEL_BUTTONS}

    def fit_strip(self, leds: Leds) -> None:
        """The LEDs that it had keep their colours and their count of flashes."""
        guards = chain((guard for _, guard in self._spots), iter(FlashGuard, None))
        self._spots = list(zip(spots(leds), guards, strict=False))
        self.strip = (self.strip + [OFF] * leds.count)[: leds.count]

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
