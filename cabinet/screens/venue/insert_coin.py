"""What stands in for a game until it can be paid for."""

from collections.abc import Sequence

from cabinet.screens.context import Context
from cabinet.screens.menus.menu import Item, Menu
from cabinet.screens.screen import Action, Screen

_SEARCHES_POCKETS_US = 60_000_000


class InsertCoin(Menu):
    """A game that is waiting for credits. A coin never starts it: the hands are not on the pads."""

    title = "Insert coin"

    def __init__(self, game: Screen, back: Action) -> None:
        super().__init__(back)
        self._game = game

    def items(self, context: Context) -> Sequence[Item]:
        return [Item("play", "Play", self._play), self.back_item()]

    def tick(self, context: Context) -> Screen | None:
        self.title = InsertCoin.title if context.credits_lacking else "Ready"
        return super().tick(context)

    def rests_after_us(self, context: Context) -> int | None:
        return max(_SEARCHES_POCKETS_US, super().rests_after_us(context) or 0)

    def _play(self, context: Context) -> Screen | None:
        return None if context.credits_lacking else self._game
