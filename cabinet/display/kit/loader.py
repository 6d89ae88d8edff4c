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
_MOST_WAITING_BYTES = 6_000_000
_TURN_S = 0.0005  # How long a frame may wait for Python's lock each time, in place of 5 ms.
_TRIM_EVERY_BYTES = 8_000_000


@dataclass(eq=False)
class Preload:
    """A set of sprites to paint before they are needed, and to keep."""

    list_sprites: Callable[[], Sequence[SpriteKey]]
    keys: set[SpriteKey] | None = None  # Until they have been listed.
    unpainted: deque[SpriteKey] = field(default_factory=deque)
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
        self._coded_pixels = 0
        self._untrimmed_bytes: int | None = None
        self._thread: ThreadPoolExecutor | None = None
        self._work: Future[None] | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._lacking or self._finished or self._work) or any(
            preload.share_ready < 1 for preload in self._preloads
        )

    @property
    def share_delivered(self) -> float:
        """Of what was last requested."""
        return self.cache.share_of(self._requested)

    @property
    def is_behind(self) -> bool:
        """Whether some of the request is still to come, or took too much of this frame to draw."""
        return self.share_delivered < 1 or self._coded_pixels > _CODED_PIXELS_A_FRAME / 2

    def load_now(self, key: SpriteKey, target: Surface) -> Painted:
        self.cache.add([(key, self._paint(key))], target)
        return self.cache.painted[key]

    def collect(self, preloads: Sequence[Preload], target: Surface) -> None:
        """Begins a frame: takes in what has been painted, and notes how far each preload is."""
        self._preloads = preloads
        if self._work and self._work.done():
            self._work.result()  # A fault in a painter is raised here.
            self._work = None
        while not self._in_background and (key := self._next_key()):
            self._pin()
            self.load_now(key, target)
        self._pin()
        self.cache.add(self._take_finished(), target)
        for preload in preloads:
            if preload.keys is not None and preload.share_ready < 1:
                self._measure(preload, preload.keys)

    def request(self, lacking: Collection[SpriteKey]) -> None:
        """These are painted before anything else."""
        self._lacking, self._requested = deque(lacking), set(lacking)

    def resume(self) -> None:
        """Ends a frame: sets the thread to work, if there is any."""
        if self._in_background and self.is_busy and not self._work:
            self._thread = self._thread or _new_thread()
            self._work = self._thread.submit(self._paint_all)

    def close(self) -> None:
        self._lacking, self._preloads = deque(), ()
        if self._thread:
            self._thread.shutdown()

    def _pin(self) -> None:
        """Until a new set is listed the old ones stay, since it is likely to be much the same."""
        listed = [preload.keys for preload in self._preloads if preload.keys is not None]
        if len(listed) == len(self._preloads):
            self.cache.pinned = listed
        else:
            self.cache.pinned += [keys for keys in listed if keys not in self.cache.pinned]

    def _measure(self, preload: Preload, keys: set[SpriteKey]) -> None:
        preload.share_ready = self.cache.share_of(keys)
        if not (preload.unpainted or self._work):
            # Some may have been evicted before the set was pinned.
            preload.unpainted.extend(self.cache.lacks(keys))

    def _take_finished(self) -> Iterator[tuple[SpriteKey, Painted]]:
        self._coded_pixels = 0
        for key, painted in self._finished.copy().items():
            pixels = self._coded_pixels + _coding_cost(painted.surface)
            if self._coded_pixels and pixels > _CODED_PIXELS_A_FRAME:
                return
            self._coded_pixels = pixels
            yield key, painted
            del self._finished[key]

    def _next_key(self) -> SpriteKey | None:
        if key := self._next_in(self._lacking):
            return key
        for preload in self._preloads:
            if preload.keys is None:
                preload.unpainted.extend(preload.list_sprites())
                preload.keys = set(preload.unpainted)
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
        return sum(painted.size_bytes for painted in self._finished.copy().values())

    def _paint(self, key: SpriteKey) -> Painted:
        if self._untrimmed_bytes is None or self._untrimmed_bytes >= _TRIM_EVERY_BYTES:
            self._untrimmed_bytes = 0
            trim_heap()
        painted = paint(key, self.cache.scale)
        self._untrimmed_bytes += painted.size_bytes
        return painted


def _coding_cost(surface: Surface) -> int:
    return _PIXELS_FOR_ANY_SPRITE + surface.width * surface.height * bool(surface.get_masks()[3])


def _new_thread() -> "ThreadPoolExecutor":
    from concurrent.futures import ThreadPoolExecutor  # Not before the first frame.

    sys.setswitchinterval(_TURN_S)
    return ThreadPoolExecutor(1, "sprites")
