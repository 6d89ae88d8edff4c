"""The strip and the lamps."""

from typing import TYPE_CHECKING

from cabinet.lights.controller import LightController
from cabinet.lights.strip import wire_bytes
from cabinet.screens.context import Context
from cabinet.screens.screen import Screen
from cabinet.screens.status import Status
from cabinet.settings.schema import Leds

if TYPE_CHECKING:
    from cabinet.hardware.gpio.controller import GpioController


class Lights:
    def __init__(self, leds: Leds, *, is_strip_drawn: bool) -> None:
        self.controller = LightController(leds)
        self.link = None
        if leds.port:
            from cabinet.hardware.leds.link import LedLink

            self.link = LedLink(leds.port, leds.baud)
        self._has_strip = is_strip_drawn or self.link is not None

    @property
    def strip_status(self) -> str:
        return self.link.status if self.link else Status.strip_status

    def update(self, screen: Screen, context: Context, gpio: "GpioController | None") -> None:
        if self._has_strip:
            self.controller.update_strip(screen, context)
        if self.link:
            self.link.show(wire_bytes(self.controller.strip, context.settings.leds))
        self.controller.update_lamps(screen, context)
        if gpio:
            gpio.light(self.controller.lamps)

    def close(self) -> None:
        if self.link:
            self.link.close()
