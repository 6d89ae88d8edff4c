"""Keeps glibc's heap quick while sprites are painted, and hands it back afterwards."""

from collections.abc import Callable
from functools import cache

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # From glibc's malloc.h.
_SCRATCH_BYTES = 1_000_000


@cache
def _malloc_trim() -> Callable[[int], int] | None:
    import ctypes  # Not at start-up, which has no time to spare.

    try:
        glibc = ctypes.CDLL(None)
        trim: Callable[[int], int] = glibc.malloc_trim
        # Fresh pages for every small surface would slow painting, and large ones leave holes.
        glibc.mallopt(_M_MMAP_THRESHOLD, _SCRATCH_BYTES)
        glibc.mallopt(_M_TRIM_THRESHOLD, 2 * _SCRATCH_BYTES)
        glibc.mallopt(_M_ARENA_MAX, 1)  # A thread's own arena is never fully trimmed.
    except (AttributeError, OSError, TypeError):
        return None
    return trim


def trim_heap() -> None:
    """glibc keeps the holes that painting leaves between sprites."""
    if trim := _malloc_trim():
        trim(0)
