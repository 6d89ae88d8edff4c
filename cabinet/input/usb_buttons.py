"""USB buttons' names, and their changes as presses.

A name is `MODEL@SOCKET#CODE`, such as `0079:0006@usb-3f980000.usb-1.2/input0#288`.
"""

from collections.abc import Collection

from cabinet.input.press_queue import PressQueue
from cabinet.input.presses import CABINET_BUTTONS, Button, Press
from cabinet.settings.schema import Settings


def device_name(model: str, socket: str) -> str:
    return f"{model}@{socket}"


class UsbButtons:
    def __init__(self, press_queue: PressQueue, settings: Settings) -> None:
        self._press_queue = press_queue
        self._down: dict[str, Button] = {}
        self._ready_us: dict[str, int] = {}
        self.follow(settings)

    def follow(self, settings: Settings) -> None:
        names = {button: getattr(settings.encoder, button) for button in CABINET_BUTTONS}
        self._learnt: dict[str, Button] = {name: button for button, name in names.items() if name}
        self._release_us = settings.pads.release_ms * 1000
        self.learnt_devices = {name.rpartition("#")[0] for name in self._learnt}

    def learnt_as(self, device: str, plugged_in: Collection[str]) -> str | None:
        """The learnt device that this one is. It may have moved, if it is alone of its model."""
        if device in self.learnt_devices:
            return device
        model = device.partition("@")[0] + "@"
        learnt = [name for name in self.learnt_devices if name.startswith(model)]
        is_alone = sum(name.startswith(model) for name in plugged_in) == 1
        return learnt[0] if len(learnt) == 1 and is_alone else None

    def change(self, name: str, t_us: int, *, is_down: bool, resolution_us: int) -> None:
        if not is_down:
            self._ready_us[name] = t_us + self._release_us
            if name in self._down:
                self._press_queue.release(self._down.pop(name), t_us)
        elif name not in self._down:
            self._down[name] = button = self._learnt.get(name, "other")
            self._press_queue.hold(button, t_us)
            # Cheap encoders pass bounce on.
            if t_us >= self._ready_us.get(name, 0):
                self._press_queue.press(Press(t_us, button, resolution_us, usb_button=name))

    def let_go(self, device: str) -> None:
        for name in [name for name in self._down if name.rpartition("#")[0] == device]:
            self._press_queue.release(self._down.pop(name), self._press_queue.watermark_us)
