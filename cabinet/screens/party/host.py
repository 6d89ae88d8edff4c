"""The host's controls."""

from collections.abc import Sequence
from functools import partial

from cabinet.party.guests import new_guest
from cabinet.party.knockout import Knockout
from cabinet.party.progress import is_over, progress_of
from cabinet.party.state import (
    Ended,
    GuestId,
    Pair,
    Party,
    Played,
    PutOff,
    Skipped,
    Undoable,
    opponent,
)
from cabinet.screens.context import Context
from cabinet.screens.menus.locks import CopyLock
from cabinet.screens.menus.menu import Item
from cabinet.screens.party.lobby import set_party_aside
from cabinet.screens.party.menu import (
    PARTY_CHOICE,
    Confirmation,
    SteadyMenu,
    move_on,
    no_joining,
    party_of,
)
from cabinet.screens.screen import Action, GoHome, Screen, go_home
from cabinet.screens.venue.offers import as_offered


def host_item() -> Item:
    return Item("host", "Host", lambda _: HostMenu())


class HostMenu(SteadyMenu):
    title = "Host"
    _made: tuple[Party, list[Item]] | None = None

    @as_offered
    def items(self, context: Context) -> Sequence[Item]:
        # Working out a big bracket is too slow for every frame.
        party = party_of(context)
        if not self._made or self._made[0] != party:
            self._made = party, self._make_items(party, context)
        return self._made[1]

    def _make_items(self, party: Party, context: Context) -> list[Item]:
        items, progress = [self.back_item(), *self._undo_items(party)], progress_of(party)
        if is_over(party):
            return items
        if pair := progress.up_next:
            if isinstance(progress, Knockout) and progress.can_put_off:
                items.append(self._put_off_item(party, pair))
            items += (self._skip_item(party, guest) for guest in pair)
        if isinstance(progress, Knockout):
            closed = no_joining("No late guests", "No fair place is left")
            joining = self.joining_items(self._add_guest, "Add a guest")
            items += self.steady(*joining) if progress.has_fair_place else closed
        aside = Item("aside", "Main menu", set_party_aside, note="The party is kept", icon="list")
        return [
            *items,
            *self.steady(PARTY_CHOICE.game_item(context), self.rules_item()),
            *self.steady(aside),
            Item("end", "End party", lambda c: CopyLock("End the party?", _end, go_home, c)),
        ]

    def _undo_items(self, party: Party) -> list[Item]:
        items = []
        if undo := party.next_undo:
            what = _describe(party, undo.entry)
            ask = self._asking("Undo the last result?", "Undo", what, party.undone())
            items.append(Item("undo", "Undo", ask, note=what))
        if party.undos:
            what = _describe(party, party.undos[-1].entry)
            ask = self._asking("Put the result back?", "Redo", what, party.redone())
            items.append(Item("redo", "Redo", ask, note=what, icon="ahead"))
        return items

    def _put_off_item(self, party: Party, pair: Pair) -> Item:
        names = " v ".join(party.guests[guest].name for guest in pair)
        ask = self._asking("Play this bout later?", "Later", names, party.after(PutOff(pair)))
        return Item("later", "Play it later", ask, note=names, icon="watch")

    def _skip_item(self, party: Party, guest: GuestId) -> Item:
        name = party.guests[guest].name
        what = "They go to the back" if party.kind == "stays" else "Their opponent goes through"
        ask = self._asking(f"Skip {name}?", "Skip", what, party.after(Skipped(guest)))
        return Item(f"skip-{guest}", f"Skip {name}", ask, note="Not here")

    def _asking(self, title: str, yes: str, message: str, outcome: Party) -> Action:
        return lambda _: Confirmation(title, yes, partial(move_on, outcome), self.reopen, message)

    def _add_guest(self, context: Context, name: str) -> None:
        party = party_of(context)
        guest, number = new_guest(party.guests, context.rng, name), len(party.guests)
        move_on(party := party.joined_by(guest), context)
        pairs = (bout.pair for bout in Knockout(party).main)
        rival = opponent(number, next(pair for pair in pairs if pair and number in pair))
        self.message = f"Welcome, {guest.name}! You play {party.guests[rival].name}"
        self.cursor = 0


def _describe(party: Party, entry: Undoable) -> str:
    match entry:
        case Played(winner):
            return "A draw" if winner is None else f"{party.guests[winner].name} won"
        case Skipped(guest):
            return f"{party.guests[guest].name} was skipped"
    return "The party was ended"


def _end(context: Context) -> Screen:
    """With no game played there is nothing to hold a ceremony for."""
    party = party_of(context)
    context.change_party(party.after(Ended()) if party.games else None)
    return GoHome()
