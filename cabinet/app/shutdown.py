"""Shutting the machine down from the service menu."""

import logging
from collections.abc import Callable
from threading import Thread

from cabinet.errors import Fault

_NOTICE_US = 15_000_000
_GIVES_UP_US = 60_000_000

_log = logging.getLogger(__name__)


class Shutdown:
    """A request to power off, and the notice that shows for a while if it fails."""

    def __init__(self) -> None:
        self.is_under_way = False
        self.notice = ""
        self._since_us = 0
        self._refusal = ""  # From the thread.

    def begin(self, power_off: Callable[[], None], now_us: int) -> None:
        self.is_under_way, self.notice, self._refusal, self._since_us = True, "", "", now_us
        Thread(target=self._ask, args=(power_off,), name="shutdown", daemon=True).start()

    def update(self, now_us: int) -> None:
        waited_us = now_us - self._since_us
        if self.is_under_way and (self._refusal or waited_us >= _GIVES_UP_US):
            self.notice = self._refusal or "Cannot shut down: systemd agreed, but did nothing"
            self.is_under_way, self._since_us = False, now_us
            _log.error("%s", self.notice)
        elif waited_us >= _NOTICE_US:
            self.notice = ""

    def _ask(self, power_off: Callable[[], None]) -> None:
        try:
            power_off()
        except Fault as fault:
            self._refusal = str(fault)
