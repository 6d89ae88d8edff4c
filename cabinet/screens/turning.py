"""Which end of a table has the page, on a screen too small to give each end its own."""

from cabinet.input.presses import Press
from cabinet.rules.cards import other
from cabinet.screens.context import Context
from cabinet.screens.screen import Screen

TURN_TARGET = "turn"
_TURNS_AFTER_US = 8_000_000


class PageTurner:
    """Turns a page that is left alone to each end in turn, or at once for a touch."""

    def __init__(self) -> None:
        self._still_from_us = 0

    def takes(self, press: Press, context: Context) -> bool:
        """Whether the press was for turning the page, and so for nothing else."""
        self._still_from_us = context.now_us
        is_turn = press.button == "tap" and press.target == TURN_TARGET
        if is_turn:
            context.reader = other(context.reader)
        return is_turn

    def enter(self, screen: Screen, context: Context) -> None:
        self._still_from_us = context.now_us
        context.reader = screen.player or context.reader

    def tick(self, screen: Screen, context: Context) -> None:
        if not context.is_table:
            context.reader = 1
        elif context.now_us - self._still_from_us >= _TURNS_AFTER_US and not screen.player:
            context.reader, self._still_from_us = other(context.reader), context.now_us
