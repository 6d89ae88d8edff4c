"""Gets sprites into the cache: on a thread of their own, or at once."""

import sys
from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pygame import Surface

from cabinet.display.kit.cache import Painted, SpriteCache, SpriteKey, paint
from cabinet.display.kit.heap import trim_heap

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

_CODED_PIXELS_A_FRAME = 400_000  # About 2 ms, or five bare blits.
_PIXELS_FOR_ANY_SPRITE = 3000
_MOST_WAITING_BYTES = 3_000_000
_TURN_S = 0.0005  # How long a frame may wait for Python's lock each time, in place of 5 ms.
_TRIM_EVERY_BYTES = 2_000_000


@dataclass(eq=False)
class Preload:
    """A set of sprites to paint before they are needed, and to keep."""

    list_sprites: Callable[[], Sequence[SpriteKey]]
    keys: set[SpriteKey] | None = None  # Until they have been listed.
    unpainted: deque[SpriteKey] = field(default_factory=deque)
    absent: set[SpriteKey] = field(default_factory=set)
    share_ready: float = 0


class Loader:
    """Paints what a frame lacked, and then what is to be preloaded.

    The thread only paints. The frame's own thread puts the results in the cache, a few at a time.
    """

    def __init__(self, cache: SpriteCache, *, in_background: bool) -> None:
        self.cache = cache
        self._in_background = in_background
        self._lacking: deque[SpriteKey] = deque()
        self._requested: set[SpriteKey] = set()
        self._preloads: Sequence[Preload] = ()
        self._finished: dict[SpriteKey, Painted] = {}
        self._untrimmed_bytes: int | None = None
        self._thread: ThreadPoolExecutor | None = None
        self._work: Future[object] | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._lacking or self._finished or self._work) or any(
            preload.share_ready < 1 for preload in self._preloads
        )

    @property
    def is_thread_working(self) -> bool:
        return bool(self._work and not self._work.done())

    @property
    def share_delivered(self) -> float:
        """Of what was last requested."""
        return self.cache.share_of(self._requested)

    def load_now(self, key: SpriteKey, target: Surface) -> Painted:
        self.cache.add([(key, self._paint(key))], target)
        return self.cache.painted[key]

    def prepare(self, preloads: Sequence[Preload], target: Surface) -> None:
        """Begins a frame. Without a thread, it paints all that is to be preloaded."""
        self._preloads = preloads
        if self._work and self._work.done():
            self._work.result()  # A fault in a painter is raised here.
            self._work = None
        while not self._in_background and (key := self._next_key()):
            self._pin()
            self.load_now(key, target)
        if not self._in_background:
            self._pin()
            self._measure()

    def request(self, lacking: Collection[SpriteKey]) -> None:
        """These are painted before anything else."""
        self._lacking, self._requested = deque(lacking), set(lacking)

    def collect(self, target: Surface) -> None:
        """Takes in some of what has been painted. Only a frame with time to spare should."""
        if self._in_background and self.is_busy:
            self._pin()
            self.cache.add(self._take_finished(), target)
            self._measure()

    def resume(self) -> None:
        """Sets the thread to work, if there is any."""
        if self._in_background and self.is_busy and not self._work:
            self.start(self._paint_all)

    def start(self, work: Callable[[], object]) -> None:
        """On the thread, which must be idle."""
        self._thread = self._thread or _new_thread()
        self._work = self._thread.submit(work)

    def close(self) -> None:
        self._lacking, self._preloads = deque(), ()
        if self._thread:
            self._thread.shutdown()

    def _pin(self) -> None:
        """Until a new set is listed the old ones stay, since it is likely to be much the same."""
        listed = [preload.keys for preload in self._preloads if preload.keys is not None]
        if len(listed) < len(self._preloads):
            listed = self.cache.pinned + [keys for keys in listed if keys not in self.cache.pinned]
        self.cache.pin(listed)

    def _measure(self) -> None:
        for preload in self._preloads:
            if preload.keys is not None and preload.share_ready < 1:
                # Comparing recipes is slow, so those that have come are not looked at again.
                preload.absent = self.cache.lacks(preload.absent or preload.keys)
                if not preload.absent:
                    preload.absent = self.cache.lacks(preload.keys)  # Evicted before the pinning.
                preload.share_ready = 1 - len(preload.absent) / max(1, len(preload.keys))
                if not (preload.unpainted or self._work):
                    preload.unpainted.extend(preload.absent)

    def _take_finished(self) -> Iterator[tuple[SpriteKey, Painted]]:
        pixels = 0
        for number, (key, painted) in enumerate(self._finished.copy().items()):
            pixels += _coding_cost(painted.surface)
            if number and pixels > _CODED_PIXELS_A_FRAME:
                return
            yield key, painted
            del self._finished[key]

    def _next_key(self) -> SpriteKey | None:
        if key := self._next_in(self._lacking):
            return key
        for preload in self._preloads:  # All are listed first, which frees the old ones' sprites.
            if preload.keys is None:
                preload.unpainted.extend(preload.list_sprites())
                preload.keys = set(preload.unpainted)
        for preload in self._preloads:
            if key := self._next_in(preload.unpainted):
                return key
        return None

    def _next_in(self, keys: deque[SpriteKey]) -> SpriteKey | None:
        while keys:
            key = keys.popleft()
            if key not in self._finished and key not in self.cache.painted:
                return key
        return None

    def _paint_all(self) -> None:
        while self._waiting_bytes() < _MOST_WAITING_BYTES:
            if not (key := self._next_key()):
                return
            self._finished[key] = self._paint(key)

    def _waiting_bytes(self) -> int:
        return sum(_uncoded_bytes(painted) for painted in self._finished.copy().values())

    def _paint(self, key: SpriteKey) -> Painted:
        if self._untrimmed_bytes is None or self._untrimmed_bytes >= _TRIM_EVERY_BYTES:
            self._untrimmed_bytes = 0
            trim_heap()
        painted = paint(key, self.cache.scale)
        self._untrimmed_bytes += _uncoded_bytes(painted)
        return painted


def _uncoded_bytes(painted: Painted) -> int:
    return 4 * painted.surface.width * painted.surface.height


def _coding_cost(surface: Surface) -> int:
    return _PIXELS_FOR_ANY_SPRITE + surface.width * surface.height * bool(surface.get_masks()[3])


def _new_thread() -> "ThreadPoolExecutor":
    from concurrent.futures import ThreadPoolExecutor  # Not before the first frame.

    sys.setswitchinterval(_TURN_S)
    return ThreadPoolExecutor(1, "sprites")
