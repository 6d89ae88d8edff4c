"""Two bouncing switches, worked from a process of their own."""

import gc
import os
import time

from buttons import WiredPads

from cabinet.settings.schema import Pads

_BOUNCE_US = (150, 700)  # From one edge to the next.
_MOST_BOUNCES = 4
_HOLD_S = 0.015
_REST_S = 0.03
_CHATTER_EDGES = 3000  # The kernel's queue holds 1,024.


class Racers:
    def __init__(self, rng):
        self._pads, self._rng = WiredPads(), rng

    def serve(self, orders):
        gc.disable()
        os.nice(-20)
        self._pads.share_a_cpu_with_the_kernel()
        while True:
            name, *arguments = orders.recv()
            orders.send(getattr(self, name)(*arguments))

    def race(self, first, margin_us):
        """Returns the margin made by this process's clock, or None if the presses were spoilt."""
        made = self._move({first: 0, 3 - first: margin_us}, closing=True)
        time.sleep(_HOLD_S)
        made_on_release = self._move({1: 0, 2: 0}, closing=False)
        time.sleep(_REST_S)
        if any(_is_spoilt(made[player], made_on_release[player]) for player in (1, 2)):
            return None
        return made[3 - first][0][0] - made[first][0][0]

    def chatter(self, player):
        """The other pad is pressed first, so that a shared queue would push its slap out."""
        self._pads.set(3 - player, True)
        for edge in range(_CHATTER_EDGES):
            self._pads.set(player, edge % 2 == 0)
        self._pads.set(3 - player, False)
        self.rest()

    def rest(self):
        time.sleep(0.3)  # Until even a muted pad is idle again.

    def _move(self, starts_us, *, closing):
        """Returns the times just before and after each edge of each pad."""
        plan = []
        for player, t_us in starts_us.items():
            for edge in range(2 * self._rng.randint(1, _MOST_BOUNCES) + 1):
                plan.append((t_us, player, closing == (edge % 2 == 0)))
                t_us += self._rng.randint(*_BOUNCE_US)
        plan.sort(key=lambda edge: edge[0])
        made = {1: [], 2: []}
        zero_us = _now_us()
        for t_us, player, closed in plan:
            before_us = _spin_until(zero_us + t_us)
            self._pads.set(player, closed)
            made[player].append((before_us, _now_us()))
        return made


def _is_spoilt(press, release):
    """The host can hold this process up mid-bounce, until the switch has not made one press."""
    times = Pads()
    open_us = max(map(_span_us, press[1::2], press[2::2]))
    return (
        open_us >= times.noise_ms * 1000
        or _span_us(press[0], press[-1]) >= (times.burst_ms - times.closed_ms) * 1000
        or _span_us(release[0], release[-1]) >= times.release_ms * 1000
    )


def _span_us(earlier, later):
    """The longest that can have passed between two edges."""
    return later[1] - earlier[0]


def _now_us():
    return time.monotonic_ns() // 1000


def _spin_until(t_us):
    while (now_us := _now_us()) < t_us:
        pass
    return now_us
