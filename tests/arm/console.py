"""Runs inside the emulator: `console.py COUNT_FILE ARGUMENT...` plays a game of `cabinet`.

It stands in for the clock and a 60 Hz console, and touches none of the cabinet's own code. Nobody
slaps but the computer. It prints the instructions that the main thread had run at each flip.
"""

import json
import logging
import mmap
import random
import signal
import sys
import threading
import time
from importlib.metadata import entry_points
from pathlib import Path

import pygame

MAIN, OTHERS = 0, 1
REFRESH_NS = 16_666_667
RESULT_CARD_NS = 4 * 10**9

with Path(sys.argv.pop(1)).open("r+b") as file:
    counts = memoryview(mmap.mmap(file.fileno(), 0)).cast("Q")


class Console:
    """A screen, and a clock on which an instruction takes 1 ns and idle time is skipped."""

    def __init__(self):
        self.flips = []
        self._waited_ns = 10**12
        self._ends_ns = None
        self._real_sleep = time.sleep

    def now_ns(self):
        return counts[MAIN] + self._waited_ns

    def sleep(self, length_s):
        if threading.current_thread() is threading.main_thread():
            self._wait(round(length_s * 1e9))
        else:
            self._real_sleep(length_s)

    def flip(self, *_):
        self.flips.append(counts[MAIN])
        self._wait(-self.now_ns() % REFRESH_NS)
        if self._ends_ns and self.now_ns() >= self._ends_ns:
            signal.raise_signal(signal.SIGTERM)

    def hear(self, entry):
        if "Saved game" in entry.getMessage():
            self._ends_ns = self._ends_ns or self.now_ns() + RESULT_CARD_NS
        return True

    def _wait(self, length_ns):
        """Other threads work meanwhile at the same speed, unless they have nothing to do."""
        self._waited_ns += length_ns
        seen, enough = None, counts[OTHERS] + length_ns
        while seen != counts[OTHERS] < enough:
            seen = counts[OTHERS]
            self._real_sleep(0.001)


console, seed = Console(), random.Random.seed
random.Random.seed = lambda rng, given=None: seed(rng, 0 if given is None else given)
time.monotonic_ns, time.sleep = console.now_ns, console.sleep
pygame.display.flip = pygame.display.update = console.flip
pygame.display.get_driver = lambda: "kmsdrm"
logging.basicConfig(level=logging.INFO, format="%(message)s")
logging.root.handlers[0].addFilter(console.hear)
try:
    entry_points(group="console_scripts")["cabinet"].load()()
finally:
    print(json.dumps(console.flips))
