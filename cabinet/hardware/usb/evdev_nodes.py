"""Linux's input devices, read directly: python-evdev has no wheel for a Pi. Linux only."""

import fcntl
import os
import struct
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

NODES = Path("/dev/input")
SYSFS = Path("/sys/class/input")

# From linux/input.h and linux/input-event-codes.h.
_INPUT_EVENT = struct.Struct("@llHHi")
_EV_SYN, _EV_KEY, _SYN_DROPPED, _AUTOREPEAT = 0, 1, 3, 2
_EVIOCSCLOCKID, _EVIOCGRAB = 0x400445A0, 0x40044590
_KEYBOARD_KEYS = range(2, 89)
_GAMEPAD_BUTTONS = (*range(0x120, 0x140), *range(0x2C0, 0x2E8))

_USUAL_POLLING_US = 8000


@dataclass(frozen=True)
class DeviceInfo:
    model: str  # Vendor and product.
    socket: str  # Where it is plugged in, which alone tells two of one model apart.
    is_gamepad: bool
    is_keyboard: bool
    polling_us: int


def event_nodes() -> set[str]:
    return {path.name for path in NODES.glob("event*")}


def describe(node: str) -> DeviceInfo:
    device = SYSFS / node / "device"

    def read(name: str) -> str:
        return (device / name).read_text(errors="replace").strip()

    word_digits = struct.calcsize("@l") * 2
    keys = int("".join(word.zfill(word_digits) for word in read("capabilities/key").split()), 16)
    return DeviceInfo(
        model=f"{read('id/vendor')}:{read('id/product')}",
        socket=read("phys"),
        is_gamepad=any(keys >> code & 1 for code in _GAMEPAD_BUTTONS),
        is_keyboard=any(keys >> code & 1 for code in _KEYBOARD_KEYS),
        polling_us=_polling_us(device),
    )


def _polling_us(device: Path) -> int:
    """What the USB interface's input endpoint asks for, such as `10ms` or `125us`."""
    for interval in (device / "device").resolve().parent.glob("ep_8*/interval"):
        text = interval.read_text().strip()
        if text[:-2].isdigit() and int(text[:-2]):
            return max(1000, int(text[:-2]) * (1000 if text.endswith("ms") else 1))
    return _USUAL_POLLING_US


class EventNode:
    def __init__(self, node: str, info: DeviceInfo, *, is_grabbed: bool) -> None:
        """Grabbing keeps a keyboard-like encoder's keys from reaching SDL as well."""
        self.info = info
        self._fd = os.open(NODES / node, os.O_RDONLY | os.O_NONBLOCK)
        try:
            fcntl.ioctl(self._fd, _EVIOCSCLOCKID, struct.pack("@i", time.CLOCK_MONOTONIC))
            if is_grabbed:
                fcntl.ioctl(self._fd, _EVIOCGRAB, 1)
        except OSError:
            self.close()
            raise

    def read(self) -> Iterator[tuple[int, int | None, bool]]:
        """The stamp, key code and direction of each. A code of None says that some were lost."""
        try:
            data = os.read(self._fd, _INPUT_EVENT.size * 1024)
        except BlockingIOError:
            return
        for seconds, micros, kind, code, value in _INPUT_EVENT.iter_unpack(data):
            if kind == _EV_KEY and value != _AUTOREPEAT:
                yield seconds * 1_000_000 + micros, code, bool(value)
            elif kind == _EV_SYN and code == _SYN_DROPPED:
                yield seconds * 1_000_000 + micros, None, False

    def close(self) -> None:
        os.close(self._fd)
