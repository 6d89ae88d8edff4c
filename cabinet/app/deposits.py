"""Credits on their way to the disk. The screen shows one only when a kill could not lose it."""

import time
from collections import deque
from threading import Event
from typing import NamedTuple

from cabinet.storage.scores.changes import AddCredits
from cabinet.storage.store import Store

PATIENCE_S = 10.0


class _Deposit(NamedTuple):
    credits: int
    receipt: Event
    overdue_s: float


class Deposits:
    """The credits that wait for a save. A disk that fails or hangs must not keep people's money."""

    def __init__(self) -> None:
        self._waiting: deque[_Deposit] = deque()
        self._last_cleared: Event | None = None

    @property
    def notice(self) -> str | None:
        is_hung = self._last_cleared and not self._last_cleared.is_set()
        return "Not saving: the disk is not answering" if is_hung else None

    def add(self, change: AddCredits, store: Store) -> None:
        store.change(change)
        credits = change.coins + change.test_credits
        self._waiting.append(_Deposit(credits, store.receipt(), time.monotonic() + PATIENCE_S))

    def take_cleared(self) -> int:
        credits = 0
        while self._waiting and _has_cleared(self._waiting[0]):
            deposit = self._waiting.popleft()
            credits, self._last_cleared = credits + deposit.credits, deposit.receipt
        return credits


def _has_cleared(deposit: _Deposit) -> bool:
    return deposit.receipt.is_set() or time.monotonic() >= deposit.overdue_s
