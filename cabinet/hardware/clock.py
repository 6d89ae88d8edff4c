"""The one clock: the same that the kernel stamps edges with."""

import sys
import time

# Before Python 3.13, Windows' monotonic clock ticks only every 16 ms.
_now_ns = time.perf_counter_ns if sys.platform == "win32" else time.monotonic_ns


class Clock:
    def now_us(self) -> int:
        return _now_ns() // 1000

    def slept_us(self) -> int:
        """Linux stops `now_us` while it is suspended. Elsewhere a suspend shows as a jump."""
        if sys.platform != "linux":
            return 0
        return (time.clock_gettime_ns(time.CLOCK_BOOTTIME) - time.monotonic_ns()) // 1000

    def sleep(self, length_us: int) -> None:
        time.sleep(length_us / 1e6)
