"""A process that stands in for the switches and the kernel.

Each edge is stamped with the instant that it was due on CLOCK_MONOTONIC, as a hard interrupt
would stamp it, and is delivered as soon after as this process can run.
"""

import contextlib
import mmap
import multiprocessing
import os
import struct
import time
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import gpiod
from gpiod.line import Value

EDGE = struct.Struct("qqq")  # Nanoseconds, channel, closed.
DEBOUNCED = 2  # Channels 0 and 1 are the pads, and 2 and 3 the same pads through a debouncer.
LONGEST_BOUNCE_NS = 1_500_000
_DEBOUNCE_NS = 5_000_000


class Change(NamedTuple):
    t_ns: int
    channel: int
    closed: bool


@dataclass(frozen=True)
class Race:
    t_ns: int  # Of the winner's first edge.
    winner: int  # 0 or 1.
    margin_us: int
    held_ms: int
    is_stalled: bool = False

    def changes(self, rng: Random) -> list[Change]:
        starts = (self.winner, self.t_ns), (1 - self.winner, self.t_ns + self.margin_us * 1000)
        return sorted(c for pad, t_ns in starts for c in press(pad, t_ns, self.held_ms, rng))


def press(pad: int, t_ns: int, held_ms: int, rng: Random) -> Iterator[Change]:
    for start_ns, closed in ((t_ns, True), (t_ns + held_ms * 10**6, False)):
        bounces_ns = sorted(rng.sample(range(1, LONGEST_BOUNCE_NS), 2 * rng.randint(0, 3)))
        for number, after_ns in enumerate([0, *bounces_ns]):
            yield Change(start_ns + after_ns, pad, closed == (number % 2 == 0))
        # As lgpio's and the kernel's debouncers report it: once the line has been steady.
        yield Change(start_ns + max(bounces_ns, default=0) + _DEBOUNCE_NS, DEBOUNCED + pad, closed)


class Presser:
    """Feeds `lines` for our pin factory, `stream` for callbacks and `levels` for polling."""

    def __init__(self, changes: Iterable[Change], *, has_stream: bool = False) -> None:
        pipes = [os.pipe(), os.pipe()]
        self.levels = mmap.mmap(-1, 2)
        self.lines = [PipedLine(pipe[0], self.levels, pad) for pad, pipe in enumerate(pipes)]
        self.stream, stream_end = os.pipe()
        fork = multiprocessing.get_context("fork")
        self.worst_delay_ns = fork.Value("q", 0, lock=False)
        ends = [pipe[1] for pipe in pipes], stream_end if has_stream else None
        self.process = fork.Process(target=self._press, args=(changes, *ends), daemon=True)
        self.process.start()
        os.close(stream_end)

    def _press(self, changes: Iterable[Change], lines: list[int], stream: int | None) -> None:
        with contextlib.suppress(PermissionError):  # The priority of an interrupt's thread.
            os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(50))
        for change in changes:
            if (early_ns := change.t_ns - time.monotonic_ns()) > 0:
                time.sleep(early_ns / 1e9)
            if change.channel < DEBOUNCED:
                self.levels[change.channel] = change.closed
                os.write(lines[change.channel], EDGE.pack(*change))
            if stream is not None:
                os.write(stream, EDGE.pack(*change))
            delay_ns = time.monotonic_ns() - change.t_ns
            self.worst_delay_ns.value = max(self.worst_delay_ns.value, delay_ns)


class PipedLine:
    """What `gpiod.request_lines` returns, with the kernel's queue: it drops its oldest."""

    def __init__(self, pipe: int, levels: mmap.mmap, pad: int) -> None:
        os.set_blocking(pipe, False)
        self._pipe, self._levels, self._pad = pipe, levels, pad
        self._queue: deque[tuple[int, ...]] = deque(maxlen=1024)
        self._arrived = 0

    def wait_edge_events(self, timeout: float) -> bool:
        with contextlib.suppress(BlockingIOError):
            data = os.read(self._pipe, EDGE.size * 4096)
            self._queue.extend(EDGE.iter_unpack(data))
            self._arrived += len(data) // EDGE.size
        return bool(self._queue)

    def read_edge_events(self, most: int) -> list[gpiod.EdgeEvent]:
        events = []
        while self._queue and len(events) < most:
            t_ns, _, closed = self._queue.popleft()
            kind = gpiod.EdgeEvent.Type["FALLING_EDGE" if closed else "RISING_EDGE"]
            seqno = self._arrived - len(self._queue)
            events.append(gpiod.EdgeEvent(kind.value, t_ns, self._pad, seqno, seqno))
        return events

    def get_value(self, offset: int) -> Value:
        return Value.INACTIVE if self._levels[self._pad] else Value.ACTIVE

    def release(self) -> None:
        pass
