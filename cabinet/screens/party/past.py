"""The last parties, seen again."""

from collections.abc import Mapping, Sequence
from functools import partial

from cabinet.party.state import KIND_TITLES, Party
from cabinet.party.summary import headline_of
from cabinet.screens.context import Context
from cabinet.screens.menus.menu import Item
from cabinet.screens.party.menu import PartyMenu
from cabinet.screens.party.slides import SlideShow
from cabinet.screens.screen import Action, Screen
from cabinet.wording import counted


class PastParties(PartyMenu):
    title = "Past parties"
    message = "The newest first"

    def __init__(self, parties: Mapping[int, Party], back: Action) -> None:
        super().__init__(back)
        self._items = [
            Item(
                f"party-{number}",
                f"No. {number}: {headline_of(party)}",
                partial(self._show, party),
                note=f"{KIND_TITLES[party.kind]}, {counted(len(party.guests), 'guest')}",
            )
            for number, party in parties.items()
        ]

    def items(self, context: Context) -> Sequence[Item]:
        return [*self._items, self.back_item()]

    def _show(self, party: Party, context: Context) -> Screen:
        return PastParty(party, self.reopen)


class PastParty(SlideShow):
    def items(self, context: Context) -> Sequence[Item]:
        return [self.next_item(), self.back_item()]
