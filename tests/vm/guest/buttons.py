"""The pads and the coin switch on the simulated chip, and the pads on a USB encoder."""

import contextlib
import fcntl
import os
import re
import struct
from pathlib import Path

from cabinet.settings.pins import GUIDE_COIN_BCM, Pins

_HEADER = Path("/sys/kernel/config/gpio-sim/header")


def pull_of(bcm):
    """The open file that moves this line."""
    device = (_HEADER / "dev_name").read_text().strip()
    chip = (_HEADER / "bank/chip_name").read_text().strip()
    return os.open(Path("/sys/devices/platform", device, chip, f"sim_gpio{bcm}/pull"), os.O_WRONLY)


class WiredPads:
    """Switches to ground, by player, and "coin". A normally closed one opens when pressed."""

    def __init__(self, normally_closed=()):
        self._normally_closed = normally_closed
        self._pulls = {
            player: pull_of(bcm)
            for player, bcm in ((1, Pins().pad1), (2, Pins().pad2), ("coin", GUIDE_COIN_BCM))
        }

    def share_a_cpu_with_the_kernel(self):
        """Call once the lines are claimed. Each edge is then queued before the next is made.

        The host can stop one virtual CPU for milliseconds while the other runs on. With a line's
        interrupt thread on the stopped one, edges merge, and the last one's stamp is kept.
        """
        os.sched_setaffinity(0, {0})
        for name in Path("/proc").glob("[0-9]*/comm"):
            with contextlib.suppress(FileNotFoundError, ProcessLookupError):
                if re.match(r"irq/\d+-slap", name.read_text()):
                    os.sched_setaffinity(int(name.parent.name), {0})

    def set(self, player, pressed):
        """The line's interrupt has been raised when this returns."""
        closed = pressed != (player in self._normally_closed)
        os.pwrite(self._pulls[player], b"pull-down" if closed else b"pull-up", 0)


class UsbPads:
    """Plugged in when made, and out when the process ends. The numbers are linux/uinput.h's."""

    _EV_KEY, _BTN_TRIGGER, _BUS_USB = 1, 0x120, 3
    _SET_EVBIT, _SET_KEYBIT, _DEV_SETUP, _DEV_CREATE = 0x40045564, 0x40045565, 0x405C5503, 0x5501

    def __init__(self):
        self._device = os.open("/dev/uinput", os.O_WRONLY)
        fcntl.ioctl(self._device, self._SET_EVBIT, self._EV_KEY)
        for button in range(12):
            fcntl.ioctl(self._device, self._SET_KEYBIT, self._BTN_TRIGGER + button)
        setup = struct.pack("4H80sI", self._BUS_USB, 0x0079, 0x0006, 1, b"Arcade encoder", 0)
        fcntl.ioctl(self._device, self._DEV_SETUP, setup)
        fcntl.ioctl(self._device, self._DEV_CREATE)

    def set(self, player, pressed):
        key = struct.pack("llHHi", 0, 0, self._EV_KEY, self._BTN_TRIGGER + player - 1, pressed)
        os.write(self._device, key + bytes(len(key)))  # All zeros ends the report.
