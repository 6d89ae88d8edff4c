"""Learnt buttons that have gone missing."""

from collections.abc import Collection, Iterable

from cabinet.input.presses import Button, CabinetButton, Press

_APPEARS_WITHIN_US = 3_000_000  # A device that is plugged in takes a moment to be found.
_NAMED_AT_A_DESK_US = 30_000_000


class MissingButtons:
    """The buttons whose device is absent, and that nothing else has worked since.

    At a desk a gamepad comes and goes, so there it is missed only for a while.
    """

    def __init__(self, *, kiosk: bool) -> None:
        self.buttons: frozenset[CabinetButton] = frozenset()
        self._missed_for_us = float("inf") if kiosk else _NAMED_AT_A_DESK_US
        self._absent_us: dict[CabinetButton, int] = {}
        self._worked: set[Button] = set()

    def update(
        self, absent: Collection[CabinetButton], presses: Iterable[Press], now_us: int
    ) -> None:
        self._absent_us = {button: self._absent_us.get(button, now_us) for button in absent}
        self._worked = (self._worked | {press.button for press in presses}) & set(absent)
        self.buttons = frozenset(
            button
            for button, since_us in self._absent_us.items()
            if _APPEARS_WITHIN_US <= now_us - since_us < self._missed_for_us
            and button not in self._worked
        )
