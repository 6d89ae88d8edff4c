"""Gathering the guests."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from cabinet.match.choice import Choice
from cabinet.party.guests import new_guest
from cabinet.party.state import FEWEST_GUESTS, KIND_TITLES, MOST_GUESTS, Party, PartyKind
from cabinet.screens.context import Context
from cabinet.screens.menus.choosing import Chooser, HouseRulesMenu
from cabinet.screens.menus.menu import Item, Menu, picker
from cabinet.screens.menus.spelling import NameEntry
from cabinet.screens.screen import GoHome, Screen
from cabinet.screens.venue.offers import as_offered


def party_of(context: Context) -> Party:
    """The party that is on or gathering, or else an empty one with the menu's choices."""
    if context.party:
        return context.party
    return Party(choice=replace(context.choice, against_computer=False, head_start_ms=0))


def _put_in_party(context: Context, choice: Choice) -> None:
    context.change_party(replace(party_of(context), choice=choice))


PARTY_CHOICE = Chooser(lambda context: party_of(context).choice, _put_in_party, is_party=True)


class PartyMenu(Menu):
    def rests_after_us(self, context: Context) -> int | None:
        # Guests take a while to put their drinks down.
        return max(300, context.settings.kiosk.attract_after_s) * 1_000_000

    def joining_items(self, present: int, join: Callable[[Context, str], None]) -> list[Item]:
        def join_as(initials: str, context: Context) -> Screen:
            join(context, initials)
            return self

        if present >= MOST_GUESTS:
            # It keeps its place, or the next guest's press would land on something else.
            return [Item("join", "Party is full", lambda _: None)]
        return [
            Item("join", "Join", lambda context: join(context, "")),
            Item(
                "initials",
                "Join by name",
                lambda _: NameEntry("New guest", join_as, self.reopen),
            ),
        ]

    def rules_item(self) -> Item:
        rules = HouseRulesMenu(PARTY_CHOICE, self.reopen, is_for_good=False)
        return Item("rules", "House rules", lambda _: rules)


class Lobby(PartyMenu):
    title = "Party"
    joined_us: int | None = None  # When the last of `party_of(context).guests` came in.

    @as_offered
    def items(self, context: Context) -> Sequence[Item]:
        party = party_of(context)
        missing = FEWEST_GUESTS[party.kind] - len(party.guests)
        return [
            *self.joining_items(len(party.guests), self._join),
            Item("start", "Start", self._start, note=f"Needs {missing} more" * (missing > 0)),
            picker("kind", "Format", KIND_TITLES, party.kind, self._set_kind),
            PARTY_CHOICE.game_item(context),
            PARTY_CHOICE.level_item(context),
            self.rules_item(),
            Item("remove", "Remove last guest", self._remove_last),
            self.back_item(),
        ]

    def _join(self, context: Context, initials: str) -> None:
        party = party_of(context)
        guest = new_guest(party.guests, context.rng, initials)
        context.change_party(replace(party, guests=(*party.guests, guest)))
        self.joined_us = context.now_us

    def _remove_last(self, context: Context) -> None:
        party = party_of(context)
        context.change_party(replace(party, guests=party.guests[:-1]))
        self.joined_us = None

    def _set_kind(self, context: Context, kind: PartyKind) -> None:
        context.change_party(replace(party_of(context), kind=kind))

    def _start(self, context: Context) -> Screen | None:
        party = party_of(context)
        if len(party.guests) < FEWEST_GUESTS[party.kind]:
            return None
        draw = list(range(len(party.guests)))
        if party.kind == "knockout":
            context.rng.shuffle(draw)  # So that byes go by chance, not by who pushed in first.
        context.change_party(replace(party, draw=tuple(draw)))
        return GoHome()
