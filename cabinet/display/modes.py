"""Which of a screen's modes to run at."""

import re
from collections.abc import Collection
from typing import NamedTuple

_MOST_PIXELS = 1920 * 1080
_SLOWEST_HZ, _BEST_HZ = 50, 60


class Mode(NamedTuple):
    """A picture's size, and the screen's refresh rate where that is known."""

    width: int
    height: int
    refresh_hz: int | None = None

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def pixels(self) -> int:
        return self.width * self.height

    def __str__(self) -> str:
        return f"{self.width}x{self.height}" + (f"@{self.refresh_hz}" if self.refresh_hz else "")


def best_mode(offered: Collection[Mode], own: Mode) -> Mode:
    """The nearest to the screen's own size that is quick enough and no bigger than 1080p."""
    quick = [mode for mode in offered if (mode.refresh_hz or _BEST_HZ) >= _SLOWEST_HZ]
    usable = quick or list(offered) or [own]
    fitting = [mode for mode in usable if mode.pixels <= _MOST_PIXELS]
    if not fitting:
        return min(usable, key=lambda mode: (mode.pixels, _hz_from_best(mode)))

    def rank(mode: Mode) -> tuple[float, int, int]:
        # A small panel often takes 1080p too, and shrinks it, so more than its own is no gain.
        sharpness = min(mode.width / own.width, mode.height / own.height, 1)
        return -sharpness, mode.pixels, _hz_from_best(mode)

    return min(fitting, key=rank)


def asked_mode(setting: str, offered: Collection[Mode], own: Mode) -> Mode | None:
    """The mode that `display.mode` means, if the screen has it."""
    if setting == "auto":
        return best_mode(offered, own)
    if setting == "native":
        return own
    asked = _parsed(setting)
    matches = [
        m for m in offered if m.size == asked.size and asked.refresh_hz in (None, m.refresh_hz)
    ]
    return min(matches, key=_hz_from_best, default=None)


def desktop_size(setting: str, own: Mode, *, kiosk: bool) -> tuple[int, int]:
    """The size to draw at on a desktop, whose own mode is left alone."""
    if setting not in ("auto", "native"):
        return min(own, _parsed(setting), key=lambda mode: mode.pixels).size
    if setting == "native" or not kiosk:
        return own.size
    scale = min(1, (_MOST_PIXELS / own.pixels) ** 0.5 + 1e-9)
    return int(own.width * scale), int(own.height * scale)


def _parsed(setting: str) -> Mode:
    return Mode(*map(int, re.findall("[0-9]+", setting)))


def _hz_from_best(mode: Mode) -> int:
    return abs((mode.refresh_hz or _BEST_HZ) - _BEST_HZ)
