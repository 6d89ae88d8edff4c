"""Tells a switch that presses by itself from a person who mashes. docs/time.md has the limits."""

from collections import deque
from itertools import pairwise

_QUICK_PRESSES, _QUICKEST_PERIOD_US = 10, 36_000
_BLIP_US = 10_000  # A hand keeps a switch closed for longer, but a piezo board may not.
_EVEN_BLIPS, _EVEN_TO_US = 16, 3000
_ENDLESS_BLIPS_US = 300_000_000
_PAUSE_US = 1_000_000
_QUIET_TO_MEND_US = 2_000_000


class ChatterWatch:
    """One switch's recent presses."""

    def __init__(self) -> None:
        self._presses_us: deque[int] = deque(maxlen=_EVEN_BLIPS)
        self._blips = self._blips_began_us = 0  # Of the unbroken run of them.
        self._faulty_until_us: int | None = None

    def is_faulty(self, now_us: int) -> bool:
        return self._faulty_until_us is not None and now_us < self._faulty_until_us

    def admits(self, t_us: int, last_length_us: int) -> bool:
        """Whether a press counts. `last_length_us` is how long the one before it lasted."""
        presses_us = self._presses_us
        if presses_us and t_us - presses_us[-1] <= _PAUSE_US and last_length_us < _BLIP_US:
            self._blips += 1
        else:
            self._blips, self._blips_began_us = 1, t_us
        presses_us.append(t_us)
        if self.is_faulty(t_us) or self._is_too_quick() or self._is_too_steady():
            self._faulty_until_us = t_us + _QUIET_TO_MEND_US
        return not self.is_faulty(t_us)

    def _is_too_quick(self) -> bool:
        if len(self._presses_us) < _QUICK_PRESSES:
            return False
        span_us = self._presses_us[-1] - self._presses_us[-_QUICK_PRESSES]
        return span_us < (_QUICK_PRESSES - 1) * _QUICKEST_PERIOD_US

    def _is_too_steady(self) -> bool:
        if self._blips < _EVEN_BLIPS:
            return False
        periods_us = [later - earlier for earlier, later in pairwise(self._presses_us)]
        is_endless = self._presses_us[-1] - self._blips_began_us >= _ENDLESS_BLIPS_US
        return is_endless or max(periods_us) - min(periods_us) <= _EVEN_TO_US
