"""The usual ways of reading two pads, each at its best. They see the same edges as we do."""

import mmap
import os
import threading
import time
from functools import partial
from random import Random

from gpiozero import Button
from gpiozero.pins.mock import MockFactory

from benchmarks.presser import DEBOUNCED, EDGE

Slaps = list[tuple[int, int]]  # The stamp in nanoseconds, and the pad.

_RELEASED_NS = 10_000_000


class Callbacks:
    """Stamps in gpiozero's `when_pressed`, on one thread fed in true order, as lgpio feeds it."""

    def __init__(self, stream: int) -> None:
        self.debounced: Slaps = []  # With `bounce_time`.
        self.raw: Slaps = []  # With none, ignoring a press that closely follows a release.
        factory = MockFactory()
        self._buttons = [Button(20 + channel, pin_factory=factory) for channel in range(4)]
        self._released_ns = [0, 0]
        for pad in (0, 1):
            self._buttons[pad].when_pressed = partial(self._press_raw, pad)
            self._buttons[pad].when_released = partial(self._release_raw, pad)
            self._buttons[DEBOUNCED + pad].when_pressed = partial(self._press_debounced, pad)
        threading.Thread(target=self._listen, args=(stream,), daemon=True).start()

    def _listen(self, stream: int) -> None:
        while data := os.read(stream, EDGE.size * 64):
            for _, channel, closed in EDGE.iter_unpack(data):
                pin = self._buttons[channel].pin
                pin.drive_low() if closed else pin.drive_high()
                pin.states.clear()

    def _press_raw(self, pad: int) -> None:
        now_ns = time.monotonic_ns()
        if now_ns - self._released_ns[pad] > _RELEASED_NS:
            self.raw.append((now_ns, pad))

    def _release_raw(self, pad: int) -> None:
        self._released_ns[pad] = time.monotonic_ns()

    def _press_debounced(self, pad: int) -> None:
        self.debounced.append((time.monotonic_ns(), pad))


class Polling:
    """Reads both levels once a frame, and tosses a coin when both are new."""

    def __init__(self, levels: mmap.mmap) -> None:
        self.slaps: Slaps = []
        self._levels, self._before, self._rng = levels, bytes(2), Random(1)

    def poll(self) -> None:
        now_ns, levels = time.monotonic_ns(), self._levels[:]
        pads = self._rng.sample((0, 1), 2)
        self.slaps += [(now_ns, pad) for pad in pads if levels[pad] > self._before[pad]]
        self._before = levels
