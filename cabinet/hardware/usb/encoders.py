"""USB arcade encoders and gamepads, with the kernel's timestamps. Linux only."""

import contextlib
import logging
from operator import itemgetter
from random import Random

from cabinet.hardware.usb.evdev_nodes import DeviceInfo, EventNode, describe, event_nodes
from cabinet.input.usb_buttons import UsbButtons, device_name

_log = logging.getLogger(__name__)
_SCAN_EVERY_US = 1_000_000


class Encoders:
    """Gamepads are always read. Encoders that pose as keyboards are read only on a kiosk.

    On a desk such a device could be the real keyboard, which is not ours to read or to grab.
    """

    def __init__(self, buttons: UsbButtons, rng: Random, *, kiosk: bool) -> None:
        self._buttons, self._rng, self._kiosk = buttons, rng, kiosk
        self._known: dict[str, DeviceInfo] = {}
        self._open: dict[str, tuple[EventNode, str]] = {}  # With the name that it goes by.
        self._scan_us = 0
        self._is_learning = False

    def set_learning(self, is_learning: bool) -> None:
        if is_learning != self._is_learning:
            self._is_learning, self._scan_us = is_learning, 0
            self.close()  # Which devices are wanted, and what they are called, may both change.

    def poll(self, now_us: int) -> None:
        if now_us >= self._scan_us:
            self._scan_us = now_us + _SCAN_EVERY_US
            self._scan()
        changes = []
        for node, (reader, name) in list(self._open.items()):
            try:
                changes += [(*change, name, reader.info) for change in reader.read()]
            except OSError:
                _log.info("USB buttons unplugged: %s", name)
                self._drop(node)
        if changes:
            self._pass_on(changes)

    def close(self) -> None:
        for node in list(self._open):
            self._drop(node)

    def _pass_on(self, changes: list[tuple[int, int | None, bool, str, DeviceInfo]]) -> None:
        # Buttons in one USB report share a stamp and come lowest first, which would hand one
        # player every tie. Toss for it.
        buttons = dict.fromkeys(itemgetter(1, 3)(change) for change in changes)
        toss = {button: self._rng.random() for button in buttons}
        changes.sort(key=lambda change: (change[0], toss[change[1], change[3]]))
        for t_us, code, is_down, name, info in changes:
            if code is None:
                self._buttons.let_go(name)
            else:
                self._buttons.change(
                    f"{name}#{code}", t_us, is_down=is_down, resolution_us=info.polling_us
                )

    def _scan(self) -> None:
        nodes = event_nodes()
        self._known = {node: info for node, info in self._known.items() if node in nodes}
        for node in nodes - self._known.keys():
            with contextlib.suppress(OSError, ValueError):  # It may be gone again already.
                self._known[node] = describe(node)
        usable = {n: i for n, i in self._known.items() if i.is_gamepad or i.is_keyboard}
        plugged_in = {device_name(info.model, info.socket) for info in usable.values()}
        for node in usable.keys() - self._open.keys():
            # udev may not have given us the node yet. The next scan tries again.
            with contextlib.suppress(OSError):
                self._open_if_wanted(node, usable[node], plugged_in)

    def _open_if_wanted(self, node: str, info: DeviceInfo, plugged_in: set[str]) -> None:
        name = device_name(info.model, info.socket)
        learnt_as = None if self._is_learning else self._buttons.learnt_as(name, plugged_in)
        if info.is_gamepad or (self._kiosk and (learnt_as or self._is_learning)):
            reader = EventNode(node, info, is_grabbed=self._kiosk and bool(learnt_as))
            self._open[node] = reader, learnt_as or name
            _log.info("USB buttons found: %s", name)

    def _drop(self, node: str) -> None:
        reader, name = self._open.pop(node)
        self._known.pop(node, None)  # The next device to be plugged in may take its number.
        self._buttons.let_go(name)
        reader.close()
