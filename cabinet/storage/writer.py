"""The one thread that waits for the disk, so that the frame loop never does."""

import logging
import math
import threading
import time
from collections.abc import Callable, Sequence

from msgspec import Struct

RETRY_S = 5.0
# Reached only if the disk hangs. A job weighs about what it holds in memory.
MOST_QUEUED_BYTES = 16_000_000
_JOB_BYTES = 400

log = logging.getLogger(__name__)


class Job(Struct, frozen=True):
    """A change to what is in memory, and how soon it should be on the disk."""

    run: Callable[[], object]
    size_bytes: int
    within_s: float


class Writer:
    """The thread that runs jobs, and then calls `save`, which says whether it succeeded.

    `idle_work` does a moment of work that can wait, and says whether there is more.
    """

    def __init__(self, save: Callable[[], bool], idle_work: Callable[[], bool]) -> None:
        self._save, self._idle_work = save, idle_work
        self._changed = threading.Condition()
        self._jobs: list[Job] = []
        self._queued_bytes = 0
        self._save_at_s = 0.0
        self._failing = False
        self._idle = False
        self._closing = False
        # A daemon, so that a hung disk cannot keep the process from leaving.
        self._thread = threading.Thread(target=self._run, name="storage", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def submit(self, jobs: Sequence[Job]) -> bool:
        """No save comes between these jobs. False if there is no room for them."""
        within_s = min(job.within_s for job in jobs)
        with self._changed:
            if self._closing or self._queued_bytes > MOST_QUEUED_BYTES:
                return False
            self._jobs.extend(jobs)
            self._queued_bytes += sum(_JOB_BYTES + job.size_bytes for job in jobs)
            # A job that can wait does not hurry a failing disk.
            self._save_within(RETRY_S if within_s and self._failing else within_s)
            self._idle = False
            self._changed.notify_all()
        return True

    def flush(self) -> None:
        with self._changed:
            if not self._closing:
                self._save_within(0)
                self._idle = False
                self._changed.notify_all()
            self._changed.wait_for(lambda: self._idle or self._closing)

    def close(self, within_s: float) -> bool:
        """False if the disk had not answered in time."""
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join(within_s)
        return not self._thread.is_alive()

    def _save_within(self, delay_s: float) -> None:
        self._save_at_s = min(self._save_at_s, time.monotonic() + delay_s)

    def _run(self) -> None:
        has_idle_work = closing = False
        while not closing:
            with self._changed:
                if not has_idle_work:
                    self._wait_for_work()
                jobs, self._jobs, self._queued_bytes = self._jobs, [], 0
                closing = self._closing
                due = closing or self._save_at_s <= time.monotonic()
                if due:
                    self._save_at_s = math.inf
            for job in jobs:
                _guarded(job.run)
            if due:
                self._failing = not _guarded(self._save)
                if self._failing:
                    with self._changed:
                        self._save_within(RETRY_S)
            has_idle_work = not closing and bool(_guarded(self._idle_work))

    def _wait_for_work(self) -> None:
        while not (self._jobs or self._closing):
            wait_s = self._save_at_s - time.monotonic()
            if wait_s <= 0:
                break
            self._idle = True
            self._changed.notify_all()
            self._changed.wait(None if wait_s == math.inf else wait_s)
        self._idle = False


def _guarded(work: Callable[[], object]) -> object:
    """One bad job must not end all saving for the rest of the evening."""
    try:
        return work()
    except Exception:
        log.exception("Something could not be saved")
        return None
