"""What a party's menus share, and their guard against mashing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace as with_fields
from functools import partial

from msgspec.structs import replace

from cabinet.input.presses import CABINET_BUTTONS, Press
from cabinet.match.choice import Choice
from cabinet.party.state import Guest, GuestId, Party
from cabinet.screens.context import Context
from cabinet.screens.gestures import Gestures
from cabinet.screens.menus.choosing import Chooser, HouseRulesMenu
from cabinet.screens.menus.menu import Item, Menu
from cabinet.screens.menus.spelling import NameEntry
from cabinet.screens.screen import Action, GoHome, Screen

_ARRIVAL_US = 250_000  # Nobody has read a new page by then.
_HANDS_OFF_US = 700_000


def party_of(context: Context) -> Party:
    """The party that is on or gathering, or else an empty one with the menu's choices."""
    if context.party:
        return context.party
    return Party(choice=replace(context.choice, against_computer=False, head_start_ms=0))


def move_on(party: Party, context: Context) -> Screen:
    """A head start belongs to the pair that it was set for, and they may no longer be next."""
    context.change_party(replace(party, choice=replace(party.choice, head_start_ms=0)))
    return GoHome()


def _put_in_party(context: Context, choice: Choice) -> None:
    context.change_party(replace(party_of(context), choice=choice))


PARTY_CHOICE = Chooser(lambda context: party_of(context).choice, _put_in_party, is_party=True)


class PartyMenu(Menu):
    """A menu of a party, which waits for longer than others."""

    def rests_after_us(self, context: Context) -> int | None:
        # Guests take a while to put their drinks down.
        return max(300, context.settings.kiosk.attract_after_s) * 1_000_000

    def joining_items(
        self, join: Callable[[Context, str], None], label: str = "Join"
    ) -> list[Item]:
        def join_as(name: str, context: Context) -> Screen:
            join(context, name)
            return self

        return [
            Item("join", label, lambda context: join(context, "")),
            Item(
                "initials",
                f"{label} by name",
                lambda _: NameEntry("New guest", join_as, self.reopen),
            ),
        ]

    def rules_item(self) -> Item:
        rules = HouseRulesMenu(PARTY_CHOICE, self.reopen, is_for_good=False)
        return Item("rules", "House rules", lambda _: rules)


def no_joining(label: str, note: str = "") -> list[Item]:
    """It keeps Join's place, or the next guest's press would land on something else."""
    return [Item("join", label, lambda _: None, note=note, icon="cross")]


class SteadyMenu(PartyMenu):
    """A menu on which mashing changes nothing.

    A choice that matters takes effect only if no press follows it for a moment. A press in that
    moment, or just as the page opens, leaves the menu deaf until the pads have been still.
    """

    settle_us = 450_000
    is_listening = False
    is_mashed = False
    _listens_us = _pressed_us = 0
    _settling: Action | None = None

    @property
    def is_settling(self) -> bool:
        return self._settling is not None

    def steady(self, *items: Item) -> list[Item]:
        """These items, as choices that matter."""
        return [with_fields(item, act=partial(self._settle, item.act)) for item in items]

    def enter(self, context: Context) -> None:
        super().enter(context)
        self._wait(context.now_us + _ARRIVAL_US)

    def gestures(self, context: Context) -> Gestures:
        # While it waits for stillness, it must hear of a press at once.
        return super().gestures(context) if self.is_listening else Gestures()

    def press(self, press: Press, context: Context) -> Screen | None:
        context.keep_party_waiting()
        if self.is_listening or press.button not in CABINET_BUTTONS:
            self._settling, self._pressed_us = None, press.t_us
            return super().press(press, context)
        self._wait(context.now_us + _HANDS_OFF_US)
        self.is_mashed = True
        return None

    def tick(self, context: Context) -> Screen | None:
        if not self.is_listening and context.now_us >= self._listens_us:
            act, self._settling = self._settling, None
            self.is_listening, self.is_mashed = True, False
            if act:
                return act(context)
        return None if self.is_settling else super().tick(context)

    def _settle(self, act: Action, context: Context) -> None:
        self._wait(self._pressed_us + self.settle_us)
        self._settling = act

    def _wait(self, until_us: int) -> None:
        self.is_listening, self._settling, self._listens_us = False, None, until_us


class Confirmation(SteadyMenu):
    """A question before the log is changed. The cursor starts on No."""

    settle_us = 900_000

    def __init__(self, title: str, yes: str, act: Action, back: Action, message: str = "") -> None:
        super().__init__(back)
        self.title, self.message = title, message
        self._yes = Item("yes", yes, act)

    def items(self, context: Context) -> Sequence[Item]:
        return [self.back_item("No, go back"), *self.steady(self._yes)]


class Leaving(SteadyMenu):
    """The guests, to pick one who is going."""

    title = "Who is leaving?"

    def __init__(
        self,
        guests: Mapping[GuestId, Guest],
        leave: Callable[[GuestId, Context], Screen],
        back: Action,
    ) -> None:
        super().__init__(back)
        self.guests = {f"guest-{number}": guest for number, guest in guests.items()}
        self._leavers = [
            Item(f"guest-{n}", guest.name, partial(leave, n)) for n, guest in guests.items()
        ]

    def items(self, context: Context) -> Sequence[Item]:
        return [self.back_item("Nobody"), *self.steady(*self._leavers)]
