"""Goes through the set-up with a two-player USB board, and a Start button on Flip 2's pin."""

import fcntl
import os
import struct
import subprocess
import time
from functools import partial

from buttons import pull_of

from cabinet.settings.pins import Pins

# From linux/uinput.h and linux/input-event-codes.h.
_SET_EVBIT, _SET_KEYBIT, _SET_ABSBIT, _SET_PHYS = 0x40045564, 0x40045565, 0x40045567, 0x4008556C
_DEV_SETUP, _ABS_SETUP, _DEV_CREATE = 0x405C5503, 0x401C5504, 0x5501
_KEY, _ABS, _BUTTON, _TRIGGER, _HAT = 1, 3, 0x120, 2, 0x10
_HOLD_S, _PAUSE_S = 0.2, 1


class Side:
    """One of the board's two nodes, which have the same name in every way."""

    def __init__(self):
        self._device = device = os.open("/dev/uinput", os.O_WRONLY)
        for kind in _KEY, _ABS:
            fcntl.ioctl(device, _SET_EVBIT, kind)
        fcntl.ioctl(device, _SET_KEYBIT, _BUTTON)
        for axis, least, most in (_TRIGGER, 0, 255), (_HAT, -1, 1):
            fcntl.ioctl(device, _SET_ABSBIT, axis)
            fcntl.ioctl(device, _ABS_SETUP, struct.pack("H6i", axis, 0, least, most, 0, 0, 0))
        fcntl.ioctl(device, _SET_PHYS, b"usb-1/input0")
        fcntl.ioctl(device, _DEV_SETUP, struct.pack("4H80sI", 3, 0x16C0, 0x05E1, 1, b"Twin", 0))
        fcntl.ioctl(device, _DEV_CREATE)

    def press(self, kind=_KEY, code=_BUTTON, value=1):
        for level in value, 0:
            event = struct.pack("llHHi", 0, 0, kind, code, level)
            os.write(self._device, event + bytes(len(event)))
            time.sleep(_HOLD_S)


def hold_to_ground(bcm):
    """Again and again, since each change of a simulated line's pull moves its level."""
    pull, lets_go_s = pull_of(bcm), time.monotonic() + 2
    while time.monotonic() < lets_go_s:
        os.pwrite(pull, b"pull-down", 0)
        time.sleep(0.001)


def until_logged(words):
    """An emulated processor may be seconds behind."""
    for line in journal.stdout:
        if words in line:
            time.sleep(_PAUSE_S)
            return


os.nice(-20)
follow = "journalctl", "--follow", "--lines=1", "--output=cat", "--unit=slap-cabinet"
journal = subprocess.Popen(follow, stdout=subprocess.PIPE, text=True)
journal.stdout.readline()
left, right = Side(), Side()
until_logged("input0~2")
time.sleep(_PAUSE_S)
for act, words in (
    (left.press, "Using real pins"),  # Nothing knows it, so the set-up begins.
    (left.press, "~1#288"),
    (right.press, "~2#288"),
    (partial(left.press, _ABS, _HAT, -1), "axis16-"),
    (partial(right.press, _ABS, _TRIGGER, 255), "axis2+"),
    (partial(hold_to_ground, Pins().flip2), "heard pins"),
    (left.press, "Using real pins"),  # There is no coin switch.
):
    act()
    until_logged(words)
time.sleep(3 * _PAUSE_S)
right.press()  # Keep them.
time.sleep(10 * _PAUSE_S)  # The board is unplugged when this ends.
journal.kill()
