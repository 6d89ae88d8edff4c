"""Entering text with two pads, keys or a finger."""

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase

from cabinet.input.presses import PAD_OWNERS, Press
from cabinet.rules.cards import Player
from cabinet.screens.context import Context
from cabinet.screens.cues import Cue
from cabinet.screens.menus.menu import Item, Menu
from cabinet.screens.menus.rude import is_rude
from cabinet.screens.screen import Action, Screen

_REPEAT_AFTER_US = 450_000
_REPEAT_EVERY_US = 130_000
INITIALS_TIMEOUT_US = 20_000_000


class Speller(Menu):
    """Its items are characters, then `erase` and others. Holding Pad 1 runs along them."""

    length = 0
    scan_us = 600_000  # Round the whole alphabet before it times out.

    def __init__(self, back: Action) -> None:
        super().__init__(back)
        self.text = ""
        self.pressed_us = 0

    def alphabet(self) -> str:
        raise NotImplementedError

    def finish(self, context: Context) -> Screen | None:
        raise NotImplementedError

    def items(self, context: Context) -> Sequence[Item]:
        letters = [Item(f"key-{c}", c, partial(self.add, c)) for c in self.alphabet()]
        return [*letters, Item("erase", "Erase", self._erase), self.back_item("Cancel", "cross")]

    def enter(self, context: Context) -> None:
        super().enter(context)
        self.pressed_us = context.now_us

    def press(self, press: Press, context: Context) -> Screen | None:
        self.pressed_us = context.now_us
        if press.text and (press.button not in PAD_OWNERS or self.takes_q_and_p(context)):
            return self.type(press.text, context)
        if press.button == "erase":
            return self._erase(context)
        return super().press(press, context)

    def tick(self, context: Context) -> Screen | None:
        held_us = context.now_us - context.status.held.get("pad1", context.now_us)
        is_due = context.now_us - self.moved_us >= _REPEAT_EVERY_US
        if held_us >= _REPEAT_AFTER_US and is_due and not context.status.lone_pad:
            self.move(1, context)
        return super().tick(context)

    def takes_q_and_p(self, context: Context) -> bool:
        """Whether those keys are letters just now, and not the pads."""
        return context.keyboard

    def type(self, text: str, context: Context) -> Screen | None:
        character = text.upper()
        is_offered = len(character) == 1 and character in self.alphabet()
        return self.add(character, context) if is_offered else None

    def add(self, character: str, context: Context) -> Screen | None:
        self.text, self.message = self.text + character, ""
        return self.finish(context) if len(self.text) == self.length else None

    def _erase(self, context: Context) -> Screen | None:
        was_on_erase = self.cursor == len(self.alphabet())
        self.text = self.text[:-1]
        if was_on_erase:
            self.cursor = len(self.alphabet())  # Which may be a shorter one now.
        return None


class NameEntry(Speller):
    length = 3

    def __init__(
        self,
        title: str,
        done: Callable[[str, Context], Screen],
        back: Action,
        player: Player | None = None,
    ) -> None:
        super().__init__(back)
        self.title, self.message = title, "Enter your initials"
        self.player = player
        self._done = done

    def alphabet(self) -> str:
        return ascii_uppercase

    def items(self, context: Context) -> Sequence[Item]:
        *others, cancel = super().items(context)
        return [*others, Item("done", "Done", self.finish), cancel]

    def time_left_us(self, context: Context) -> int:
        return max(0, self.pressed_us + INITIALS_TIMEOUT_US - context.now_us)

    def rests_after_us(self, context: Context) -> int | None:
        return None

    def tick(self, context: Context) -> Screen | None:
        if self.time_left_us(context) == 0:
            return self.finish(context) or self.back(context)
        return super().tick(context)

    def finish(self, context: Context) -> Screen | None:
        if is_rude(self.text):
            self.text, self.message = "", "Not those. Try some others"
            context.ask(Cue("wrong"))
        return self._done(self.text, context) if self.text else None
