"""When Python looks through all its objects for garbage, which can take a whole frame."""

import gc
import sys

_NEVER = 2**30
# The art and its caches take half of this, and nearly all garbage is freed without a collection.
_GROWTH_BLOCKS = 250_000


class GarbageCollector:
    """Python's collector, with its full collections kept for frames that nobody is waiting on."""

    def __init__(self) -> None:
        self._most_blocks: int | None = None

    def take_charge(self) -> None:
        """Call it after the first frame: what exists by then is never looked at again."""
        gc.freeze()
        gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
        gc.enable()
        self._most_blocks = sys.getallocatedblocks() + _GROWTH_BLOCKS

    def use_idle_frame(self) -> None:
        if self._most_blocks and sys.getallocatedblocks() > self._most_blocks:
            gc.collect()
            self._most_blocks = sys.getallocatedblocks() + _GROWTH_BLOCKS
