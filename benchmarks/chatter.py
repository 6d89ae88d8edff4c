"""Pad 1 chatters at 10 kHz for a minute, while Player 2 plays on."""

import heapq
import time
from collections.abc import Iterator
from random import Random

from benchmarks.live import LEAD_IN_NS, AllJacks, racing
from benchmarks.memory import resident_mb
from benchmarks.presser import Change, Presser, press
from benchmarks.report import Row
from cabinet.rules.events import Landed, Won

_HALF_CYCLE_NS = 50_000


def rows(scale: float = 1) -> Iterator[Row]:
    rng, start_ns = Random(3), time.monotonic_ns() + LEAD_IN_NS
    ends_ns = start_ns + round(60e9 * scale)
    slaps_ns = range(start_ns + 10**8, ends_ns, 700_000_000)
    edges_ns = enumerate(range(start_ns, ends_ns, _HALF_CYCLE_NS))
    presser = Presser(
        heapq.merge(
            (Change(t_ns, 0, number % 2 == 0) for number, t_ns in edges_ns),
            (change for t_ns in slaps_ns for change in press(1, t_ns, 40, rng)),
        )
    )
    with racing(presser, AllJacks(pause_ms=250, waits_for_shown=True)) as (loop, game, folder):
        loop.run(lambda: time.monotonic_ns() > start_ns + 5 * 10**9 * scale)
        before_mb = resident_mb()
        loop.run(lambda: time.monotonic_ns() > ends_ns)
        grown_mb, is_named = resident_mb() - before_mb, "pad1" in loop.director.context.status.stuck
        stored_kb = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1000
    verdicts = [event for event in game.events if not isinstance(event, Landed)]
    won_us = {game.zero_us + e.t_us for e in verdicts if isinstance(e, Won) and e.player == 2}
    exact = len(won_us & {t_ns // 1000 for t_ns in slaps_ns})
    yield Row(
        f"A pad chatters at 10 kHz for {60 * scale:.0f} s",
        f"the other wins {exact} of {len(slaps_ns)} at its exact stamp, "
        f"{len(verdicts) - exact} other verdicts; "
        f"memory {grown_mb:+.1f} MB, disk {stored_kb:.0f} kB",
        "costs nothing",
        is_named and exact == len(slaps_ns) == len(verdicts) and grown_mb < 10 and stored_kb < 100,
    )
