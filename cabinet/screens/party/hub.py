"""The screens between a party's games."""

from collections.abc import Sequence
from functools import partial

from cabinet.input.presses import Press
from cabinet.party.guests import new_guest
from cabinet.party.knockout import Knockout
from cabinet.party.progress import matchup_of
from cabinet.party.state import MOST_GUESTS, GuestId, Left, Party
from cabinet.party.winner_stays import Queue
from cabinet.screens.context import Context
from cabinet.screens.cues import Cue, Tune
from cabinet.screens.gestures import TOGETHER_US
from cabinet.screens.menus.choosing import handicap_item
from cabinet.screens.menus.home import quit_unless_kiosk
from cabinet.screens.menus.menu import Item
from cabinet.screens.party.bout import PartyGame
from cabinet.screens.party.host import host_item
from cabinet.screens.party.menu import (
    PARTY_CHOICE,
    Leaving,
    SteadyMenu,
    move_on,
    no_joining,
    party_of,
)
from cabinet.screens.screen import Screen, go_home
from cabinet.screens.venue.offers import as_offered

WALK_ONS_US = 500_000, 1_500_000  # Of the finalists.
FACE_OFF_US = 2_500_000


class Hub(SteadyMenu):
    """The page that says who is up next. The first of the pair plays on Pad 1."""

    title = "Up next"
    together_us = TOGETHER_US

    def __init__(self, party: Party) -> None:
        super().__init__(quit_unless_kiosk)
        self.follow(party)

    def follow(self, party: Party) -> None:
        self.guests, self.matchup = party.guests, matchup_of(party)
        self.game = party.choice.game
        self.pair = self.matchup.pair if self.matchup else None
        self.message = self.matchup.title if self.matchup else "Waiting for a challenger"

    @as_offered
    def items(self, context: Context) -> Sequence[Item]:
        if not (pair := self.pair):
            return [*self.other_items(), host_item()]
        names = (self.guests[pair[0]].name, self.guests[pair[1]].name)
        return [
            *self.steady(Item("play", "Play", partial(PartyGame, pair))),
            *self.other_items(),
            *self.steady(handicap_item(PARTY_CHOICE, names, go_home, context)),
            host_item(),
        ]

    def press(self, press: Press, context: Context) -> Screen | None:
        if press.button == "both" and self.pair:
            press = Press(press.t_us, "tap", target="play")
        return super().press(press, context)

    def other_items(self) -> list[Item]:
        return []


class BracketHub(Hub):
    def __init__(self, party: Party, knockout: Knockout) -> None:
        super().__init__(party)
        assert knockout.next_bout
        self.bout = knockout.next_bout
        # A friendly leads nowhere, so the main draw stays up.
        on_show = knockout.main.final if knockout.is_friendly else self.bout
        self.branch = knockout.bracket_of(on_show).branch_with(on_show)


class FinalHub(Hub):
    """The page before each game of the final. Before the first, the finalists walk on."""

    title = "The final"

    def __init__(self, party: Party, knockout: Knockout) -> None:
        super().__init__(party)
        self.bout = knockout.main.final
        self.is_entrance = not self.bout.games
        self.beaten = {
            guest: [
                party.guests[bout.loser]
                for bout in knockout.main
                if bout.winner == guest and bout.loser is not None and not bout.is_walkover
            ]
            for guest in self.pair or ()
        }
        cues = Cue("slap", 1), Cue("slap", 2), Cue("fanfare")
        self._cues = list(zip((*WALK_ONS_US, FACE_OFF_US), cues, strict=True)) * self.is_entrance

    def music(self, context: Context) -> Tune | None:
        return "final"

    def tick(self, context: Context) -> Screen | None:
        if self._cues and context.now_us - self.entered_us >= self._cues[0][0]:
            context.ask(self._cues.pop(0)[1])
        return super().tick(context)


class QueueHub(Hub):
    def follow(self, party: Party) -> None:
        super().follow(party)
        self.queue = Queue(party)

    def other_items(self) -> list[Item]:
        is_full = len(self.queue.line) >= MOST_GUESTS
        items = no_joining("Party is full") if is_full else self.joining_items(self._join)
        waiting = {guest: self.guests[guest] for guest in self.queue.line}
        leave = Item("leave", "Leave", lambda _: Leaving(waiting, _leave, go_home))
        return self.steady(*items) + [leave] * bool(waiting)

    def _join(self, context: Context, name: str) -> None:
        party, had_pair = party_of(context), bool(self.pair)
        # The ceremony lists those who left too, so their badges go again only when all are used.
        present = [party.guests[n] for n in self.queue.line]
        holders = party.guests if len(party.guests) < MOST_GUESTS else present
        guest = new_guest(holders, context.rng, name)
        context.change_party(party := party.joined_by(guest))
        self.follow(party)
        # The cursor stays on Join for the next guest, unless this one makes a game possible.
        self.cursor *= had_pair
        if self.pair:
            self.message = f"{guest.name} has joined"


def _leave(guest: GuestId, context: Context) -> Screen:
    return move_on(party_of(context).after(Left(guest)), context)
