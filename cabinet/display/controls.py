"""Keys, the mouse and fingers to presses. SDL gives no usable stamps, so they get ours."""

from collections.abc import Callable, Hashable
from typing import Protocol, cast

import pygame
from msgspec.structs import replace

from cabinet.input.presses import CABINET_BUTTONS, Button, Press
from cabinet.input.usb_buttons import UsbButtons, device_name

_KEYS: dict[int, Button] = {
    pygame.K_q: "pad1",
    pygame.K_p: "pad2",
    pygame.K_SPACE: "flip",
    pygame.K_RETURN: "start",
    pygame.K_KP_ENTER: "start",
    pygame.K_5: "coin",
    pygame.K_ESCAPE: "back",
    pygame.K_BACKSPACE: "erase",
    pygame.K_LEFT: "previous",
    pygame.K_UP: "previous",
    pygame.K_RIGHT: "next",
    pygame.K_DOWN: "next",
    pygame.K_TAB: "next",
}
_FINEST_US = 1000
_GAMEPAD_POLLING_US = 8000


class PressSink(Protocol):
    def press(self, press: Press) -> None: ...
    def hold(self, button: Button, t_us: int) -> None: ...
    def release(self, button: Button, t_us: int) -> None: ...


class Controls:
    def __init__(
        self,
        sink: PressSink,
        target_at: Callable[[tuple[int, int]], str | None],
        gamepads: UsbButtons | None = None,
    ) -> None:
        """With `gamepads` it reads those through SDL too, for systems that have no evdev."""
        self.was_closed = False
        self.was_exposed = True  # The screen may lack some of our picture. The loop clears it.
        self.is_typing = False  # The coin key is then a character like any other.
        self._sink, self._target_at, self._gamepads = sink, target_at, gamepads
        self._down: dict[Hashable, Button] = {}
        self._joysticks: dict[int, tuple[pygame.joystick.JoystickType, str]] = {}
        self._read_us: int | None = None
        if gamepads:
            pygame.joystick.init()

    def read(self, t_us: int) -> None:
        """Stamps all that has come since the last reading, and keeps the order of the queue."""
        gap_us = 0 if self._read_us is None else t_us - self._read_us
        self._read_us = t_us
        resolution_us = gap_us if gap_us >= 2 * _FINEST_US else _FINEST_US
        for event in pygame.event.get():
            self._take(event, t_us, resolution_us)

    def _take(self, event: pygame.Event, t_us: int, resolution_us: int) -> None:
        match event.type:
            case pygame.QUIT:
                self.was_closed = True
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED | pygame.WINDOWRESTORED:
                self.was_exposed = True
            case pygame.KEYDOWN:
                self._press(event.key, _key_press(event, t_us, resolution_us))
            case pygame.KEYUP:
                self._release(event.key, t_us)
            # SDL repeats the first finger as a mouse.
            case pygame.MOUSEBUTTONDOWN if event.button == 1 and not getattr(event, "touch", False):
                self._press("mouse", self._tap(event.pos, t_us, resolution_us))
            case pygame.MOUSEBUTTONUP if event.button == 1:
                self._release("mouse", t_us)
            case pygame.FINGERDOWN:
                picture = pygame.display.Info()  # Smaller than the window, if it is stretched.
                pixel = int(event.x * picture.current_w), int(event.y * picture.current_h)
                self._press(_finger(event), self._tap(pixel, t_us, resolution_us))
            case pygame.FINGERUP:
                self._release(_finger(event), t_us)
            case _ if self._gamepads:
                self._take_gamepad(self._gamepads, event, t_us, resolution_us)

    def _tap(self, pixel: tuple[int, int], t_us: int, resolution_us: int) -> Press:
        target = self._target_at(pixel) or ""
        button = cast(Button, target) if target in CABINET_BUTTONS[:4] else "tap"
        return Press(t_us, button, resolution_us, target=target)

    def _press(self, source: Hashable, press: Press) -> None:
        if self.is_typing and press.button == "coin" and press.text:
            press = replace(press, button="other")
        if source not in self._down:  # Otherwise it is key repeat.
            self._down[source] = press.button
            self._sink.press(press)
            self._sink.hold(press.button, press.t_us)

    def _release(self, source: Hashable, t_us: int) -> None:
        button = self._down.pop(source, None)
        if button and button not in self._down.values():
            self._sink.release(button, t_us)

    def _take_gamepad(
        self, gamepads: UsbButtons, event: pygame.Event, t_us: int, resolution_us: int
    ) -> None:
        if event.type == pygame.JOYDEVICEADDED:
            joystick = pygame.joystick.Joystick(event.device_index)
            taken = {name for _, name in self._joysticks.values()}
            names = (device_name(joystick.get_guid(), str(n)) for n in range(len(taken) + 1))
            name = next(name for name in names if name not in taken)
            self._joysticks[joystick.get_instance_id()] = joystick, name
        elif getattr(event, "instance_id", None) not in self._joysticks:
            return
        elif event.type == pygame.JOYDEVICEREMOVED:
            gamepads.let_go(self._joysticks.pop(event.instance_id)[1])
        elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            gamepads.change(
                f"{self._joysticks[event.instance_id][1]}#{event.button}",
                t_us,
                is_down=event.type == pygame.JOYBUTTONDOWN,
                resolution_us=max(resolution_us, _GAMEPAD_POLLING_US),
            )


def _finger(event: pygame.Event) -> Hashable:
    return "finger", getattr(event, "touch_id", 0), event.finger_id


def _key_press(event: pygame.Event, t_us: int, resolution_us: int) -> Press:
    if event.key == pygame.K_v and getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_META):
        return Press(t_us, "other", resolution_us, text=_clipboard())
    typed = getattr(event, "unicode", "")
    text = typed if typed.isalnum() else ""
    return Press(t_us, _KEYS.get(event.key, "other"), resolution_us, text=text)


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
