"""When Python looks through all its objects for garbage, which takes half a frame."""

import gc

_NEVER = 2**30
_PARTIAL_COLLECTIONS = 20  # Between two full ones, at least.


class GarbageCollector:
    """Python's collector, with its full collections kept for frames that nobody is waiting on."""

    def __init__(self) -> None:
        self._is_in_charge = False

    def take_charge(self) -> None:
        """Call it once all has been imported: what exists by then is never looked at again."""
        gc.freeze()
        gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
        gc.enable()
        self._is_in_charge = True

    def use_idle_frame(self) -> None:
        if self._is_in_charge and gc.get_count()[2] >= _PARTIAL_COLLECTIONS:
            gc.collect()
