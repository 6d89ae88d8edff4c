"""Gamepads through SDL, for systems that have no evdev."""

import pygame

from cabinet.input.usb_buttons import UsbButtons
from cabinet.input.usb_names import device_name

_POLLING_US = 8000
_FIRST_HAT_AXIS = 16  # Linux numbers them so.


class Gamepads:
    """The joysticks that SDL has found, each with the name that it goes by."""

    def __init__(self, buttons: UsbButtons) -> None:
        self._buttons = buttons
        self._joysticks: dict[int, tuple[pygame.joystick.JoystickType, str]] = {}
        pygame.joystick.init()

    def take(self, event: pygame.Event, t_us: int, resolution_us: int) -> None:
        if event.type == pygame.JOYDEVICEADDED:
            self._add(pygame.joystick.Joystick(event.device_index))
        if getattr(event, "instance_id", None) not in self._joysticks:
            return
        buttons, device = self._buttons, self._joysticks[event.instance_id][1]
        resolution_us = max(resolution_us, _POLLING_US)
        match event.type:
            case pygame.JOYDEVICEREMOVED:
                del self._joysticks[event.instance_id]
                buttons.unplug(device)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                is_down = event.type == pygame.JOYBUTTONDOWN
                buttons.key(device, event.button, is_down, t_us, resolution_us)
            case pygame.JOYAXISMOTION:
                buttons.axis(device, event.axis, event.value, t_us, resolution_us)
            case pygame.JOYHATMOTION:
                axis, (right, up) = _FIRST_HAT_AXIS + 2 * event.hat, event.value
                buttons.axis(device, axis, right, t_us, resolution_us)
                buttons.axis(device, axis + 1, -up, t_us, resolution_us)

    def _add(self, joystick: pygame.joystick.JoystickType) -> None:
        taken = {name for _, name in self._joysticks.values()}
        names = (device_name(joystick.get_guid(), str(n)) for n in range(len(taken) + 1))
        name = next(name for name in names if name not in taken)
        self._joysticks[joystick.get_instance_id()] = joystick, name
        self._buttons.plug(name, {a: joystick.get_axis(a) for a in range(joystick.get_numaxes())})
