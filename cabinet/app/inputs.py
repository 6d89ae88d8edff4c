"""Every source of presses, feeding one queue."""

import logging
import sys
from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING

from cabinet.app.mock_fingers import MockFingers
from cabinet.display.controls import Controls
from cabinet.errors import Fault
from cabinet.hardware.clock import Clock
from cabinet.input.debounce import Phase
from cabinet.input.press_queue import PressQueue
from cabinet.input.presses import BUTTON_TITLES, Press
from cabinet.input.usb_buttons import UsbButtons
from cabinet.settings.schema import Settings

if TYPE_CHECKING:
    from cabinet.hardware.gpio.controller import GpioController
    from cabinet.hardware.usb.encoders import Encoders

_log = logging.getLogger(__name__)
_RETRY_PINS_US = 5_000_000


class Inputs:
    """A pin that fails is fatal, except on a kiosk, which shows the fault and keeps trying."""

    def __init__(self, settings: Settings, clock: Clock, *, kiosk: bool) -> None:
        self.press_queue = PressQueue(settings.pads)
        self.gpio: GpioController | None = None
        self.usb_buttons = UsbButtons(self.press_queue, settings)
        self._settings, self._clock, self._kiosk = settings, clock, kiosk
        self._pin_fault = ""
        self._retry_us: int | None = None
        self._clamped_logged = 0
        self._encoders: Encoders | None = None
        if sys.platform.startswith("linux"):
            from cabinet.hardware.usb import encoders

            self._encoders = encoders.Encoders(self.usb_buttons, Random(), kiosk=kiosk)

    def controls(
        self, target_at: Callable[[tuple[int, int]], str | None], bounce_us: int | None
    ) -> Controls:
        """With `bounce_us`, keys and touches work the mock pins instead of pressing outright."""
        gamepads = None if self._encoders else self.usb_buttons
        if bounce_us is not None:
            self.claim_pins()
        if bounce_us is None or not self.gpio:
            return Controls(self.press_queue, target_at, gamepads)
        fingers = MockFingers(self.press_queue, self.gpio, self._clock, bounce_us)
        return Controls(fingers, target_at, gamepads)

    def poll(self, now_us: int) -> None:
        if self.gpio:
            try:
                self.press_queue.poll(now_us)
            except OSError as error:
                self._lose_pins(Fault(f"The GPIO chip stopped answering: {error}"))
        elif self._retry_us is not None and now_us >= self._retry_us:
            self.claim_pins()
        if self._encoders:
            self._encoders.poll(now_us)

    def is_press_ready(self, now_us: int) -> bool:
        """Whether `take` would find a switch pressed. Unlike it, this leaves the watermark be."""
        steady_us = now_us - (self._settings.pads.closed_ms + self._settings.pads.margin_ms) * 1000
        return any(
            switch.phase is Phase.BURST and switch.closed and switch.last_edge_us <= steady_us
            for switch in self.press_queue.switches
        )

    def take(self, now_us: int) -> list[Press]:
        """The presses that can now be judged. Read the clock first."""
        self.poll(now_us)
        presses = self.press_queue.take(now_us)
        if self.press_queue.clamped > 2 * self._clamped_logged:
            self._clamped_logged = self.press_queue.clamped
            _log.warning(
                "Presses that came too late to keep their stamps: %d. Raise pads.margin_ms",
                self.press_queue.clamped,
            )
        return presses

    def follow(self, settings: Settings, *, is_learning: bool) -> None:
        if settings is not self._settings:
            self._settings = settings
            self.usb_buttons.follow(settings)
        if self._encoders:
            self._encoders.set_learning(is_learning)

    def notices(self) -> list[str]:
        stuck = sorted(BUTTON_TITLES[button] for button in self.press_queue.stuck() - {"coin"})
        notices = [f"{' and '.join(stuck)} {'are' if stuck[1:] else 'is'} stuck"] if stuck else []
        if coin_fault := self.press_queue.coins.fault:
            notices.append(f"The coin switch is {coin_fault}. Do not insert coins")
        return [self._pin_fault, *notices] if self._pin_fault else notices

    def close(self) -> None:
        if self.gpio:
            self.gpio.close()
        if self._encoders:
            self._encoders.close()

    def claim_pins(self) -> None:
        # gpiozero takes a fifth of the start-up to import, so the first frame does not wait for it.
        from cabinet.hardware.gpio.controller import GpioController

        if self.gpio:
            return
        try:
            self.gpio = GpioController(self._settings)
            self.press_queue.connect(self.gpio, self._clock.now_us())
        except Fault as fault:
            self._lose_pins(fault)
        else:
            self._pin_fault = ""
            _log.info("Using %s", self.gpio.description)

    def _lose_pins(self, fault: Fault) -> None:
        if not self._kiosk:
            raise fault
        if self.gpio:
            self.gpio.close()
        if str(fault) != self._pin_fault:
            _log.error("%s", fault)
        self.gpio, self._pin_fault = None, str(fault)
        self.press_queue.connect(None, self._clock.now_us())
        self._retry_us = self._clock.now_us() + _RETRY_PINS_US
