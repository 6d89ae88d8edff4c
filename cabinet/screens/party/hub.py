"""The screens between a party's games."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from cabinet.party.guests import new_guest
from cabinet.party.knockout import Bracket
from cabinet.party.state import Entry, GuestId, Joined, Left, Party, Played, Skipped
from cabinet.party.winner_stays import Queue
from cabinet.screens.context import Context
from cabinet.screens.cues import Cue
from cabinet.screens.menus.choosing import handicap_item
from cabinet.screens.menus.home import quit_unless_kiosk
from cabinet.screens.menus.locks import CopyLock
from cabinet.screens.menus.menu import Item, Question
from cabinet.screens.party.bout import PartyGame
from cabinet.screens.party.lobby import PARTY_CHOICE, PartyMenu, party_of
from cabinet.screens.screen import Action, GoHome, Screen, go_home
from cabinet.screens.venue.offers import as_offered

_CHEER_US = 3_000_000


def party_screen(party: Party) -> Screen:
    if party.kind == "stays":
        return QueueHub(party)
    bracket = Bracket(party)
    return BracketHub(party, bracket) if bracket.champion is None else Ceremony(party, bracket)


def _change(party: Party, context: Context) -> Screen:
    """A head start belongs to the pair that it was set for, and they may no longer be next."""
    context.change_party(replace(party, choice=replace(party.choice, head_start_ms=0)))
    return GoHome()


def _log(entry: Entry, context: Context) -> Screen:
    return _change(party_of(context).after(entry), context)


class Hub(PartyMenu):
    """Says who is up next. The first of the pair plays on Pad 1."""

    title = "Up next"

    def __init__(self, party: Party, pair: tuple[GuestId, GuestId] | None) -> None:
        super().__init__(quit_unless_kiosk)
        self.guests = party.guests
        self.pair = pair

    @as_offered
    def items(self, context: Context) -> Sequence[Item]:
        host = Item("host", "Host", lambda _: HostMenu(self.pair))
        if not (pair := self.pair):
            return [*self.other_items(), host]
        names = (self.guests[pair[0]].name, self.guests[pair[1]].name)
        return [
            Item("play", "Play", partial(PartyGame, pair)),
            *self.other_items(),
            handicap_item(PARTY_CHOICE, names, go_home, context),
            host,
        ]

    def other_items(self) -> list[Item]:
        return []


class BracketHub(Hub):
    def __init__(self, party: Party, bracket: Bracket) -> None:
        super().__init__(party, bracket.up_next)
        self.bracket = bracket
        self.message = bracket.round_title(bracket.to_play()[0][0])


class Ceremony(Hub):
    title = "Champion"

    def __init__(self, party: Party, bracket: Bracket) -> None:
        super().__init__(party, None)
        assert bracket.champion is not None
        self.champion = party.guests[bracket.champion]
        self.fastest_slap = party.fastest_slap
        self.closest_finish = party.closest_finish

    def enter(self, context: Context) -> None:
        super().enter(context)
        context.ask(Cue("fanfare"))

    def other_items(self) -> list[Item]:
        return [Item("cheer", "Cheer", self._cheer), _ending_item()]

    def _cheer(self, context: Context) -> None:
        if context.now_us - self.entered_us >= _CHEER_US:
            self.enter(context)


class QueueHub(Hub):
    def __init__(self, party: Party) -> None:
        self.queue = Queue(party)
        super().__init__(party, self.queue.up_next)
        self.message = "Winner stays on" if self.pair else "Waiting for a challenger"

    def other_items(self) -> list[Item]:
        items = self.joining_items(len(self.queue.line), self._join)
        if self.queue.line:
            items.append(Item("leave", "Leave", lambda _: Leaving(self.queue.line)))
        return items

    def _join(self, context: Context, initials: str) -> None:
        party = party_of(context)
        guest = new_guest([party.guests[n] for n in self.queue.line], context.rng, initials)
        party = replace(party, guests=(*party.guests, guest)).after(Joined(len(party.guests)))
        context.change_party(party)
        self.guests, self.queue = party.guests, Queue(party)
        # The cursor stays on Join for the next guest, unless this one makes a game possible.
        self.cursor, self.pair = self.cursor if self.pair else 0, self.queue.up_next
        if self.pair:
            self.message = f"{guest.name} has joined"


class Leaving(PartyMenu):
    title = "Who is leaving?"

    def __init__(self, line: Sequence[GuestId]) -> None:
        super().__init__()
        self._line = line

    def items(self, context: Context) -> Sequence[Item]:
        guests = party_of(context).guests
        leavers = [Item(f"guest-{n}", guests[n].name, partial(_log, Left(n))) for n in self._line]
        return [self.back_item("Nobody"), *leavers]


class HostMenu(PartyMenu):
    title = "Host"

    def __init__(self, pair: tuple[GuestId, GuestId] | None) -> None:
        super().__init__()
        self._pair = pair or ()

    @as_offered
    def items(self, context: Context) -> Sequence[Item]:
        party = party_of(context)
        items = [self.back_item(), *(self._skip_item(party, guest) for guest in self._pair)]
        if party.last_result is not None:
            last = _describe(party, party.log[party.last_result])
            undo = self._asking("Undo the last result?", "Undo", last, self._undo)
            items.append(Item("undo", "Undo last result", undo, note=last))
        return [*items, self.rules_item(), _ending_item()]

    def _skip_item(self, party: Party, guest: GuestId) -> Item:
        name = party.guests[guest].name
        what = "They go to the back" if party.kind == "stays" else "Their opponent goes through"
        skip = self._asking(f"Skip {name}?", "Skip", what, partial(_log, Skipped(guest)))
        return Item(f"skip-{guest}", f"Skip {name}", skip, note="Not here")

    def _asking(self, title: str, yes: str, message: str, act: Action) -> Action:
        return lambda _: Question(title, yes, act, self.reopen, message)

    def _undo(self, context: Context) -> Screen:
        return _change(party_of(context).undone(), context)


def _describe(party: Party, result: Entry) -> str:
    if not isinstance(result, Played):
        return f"{party.guests[result.guest].name} was skipped"
    return "A draw" if result.winner is None else f"{party.guests[result.winner].name} won"


def _ending_item() -> Item:
    def end(context: Context) -> Screen:
        context.change_party(None)
        return GoHome()

    return Item("end", "End party", lambda c: CopyLock("End the party?", end, go_home, c))
