"""Screens that only a deliberate person gets past."""

from cabinet.input.presses import PAD_OWNERS, Press
from cabinet.rules.cards import PLAYERS, Player
from cabinet.screens.context import Context
from cabinet.screens.cues import Cue
from cabinet.screens.gestures import OTHER_PAD, Gestures
from cabinet.screens.screen import Action, Screen, go_home

_GIVES_UP_US = 10_000_000
_LONG_PRESS_US = 500_000


class PadLock(Screen):
    """Opens to the pads pressed in one order. A wrong press, or a long wait, turns back.

    While one pad is stuck, a tap of the other stands for Pad 1 and a long press for Pad 2.
    At a table, holding either pad stands for the other.
    """

    def __init__(self, order: tuple[Player, ...], opens: Action, back: Action) -> None:
        self.order = order
        self.entered = 0  # How many of the order.
        self._opens, self._back = opens, back
        self._pressed_us = 0
        self._is_timing = False

    def gestures(self, context: Context) -> Gestures:
        return Gestures(OTHER_PAD if context.is_table else {})

    def press(self, press: Press, context: Context) -> Screen | None:
        self._pressed_us = context.now_us
        self._is_timing = press.button == context.status.lone_pad
        return None if self._is_timing else self._enter(PAD_OWNERS.get(press.button), context)

    def tick(self, context: Context) -> Screen | None:
        waited_us = context.now_us - max(self.entered_us, self._pressed_us)
        is_long = waited_us >= _LONG_PRESS_US
        if self._is_timing and (is_long or context.status.lone_pad not in context.status.held):
            self._is_timing = False
            return self._enter(2 if is_long else 1, context)
        return self._back(context) if waited_us >= _GIVES_UP_US else None

    def _enter(self, pad: Player | None, context: Context) -> Screen | None:
        if pad != self.order[self.entered]:
            return self._back(context)
        self.entered += 1
        context.ask(Cue("move"))
        return self._opens(context) if self.entered == len(self.order) else None


class ServiceLock(PadLock):
    """Its order is the owner's secret, so the screen does not show it."""

    def __init__(self, opens: Action, context: Context) -> None:
        order = tuple(PLAYERS[int(digit) - 1] for digit in context.settings.kiosk.service_code)
        super().__init__(order, opens, go_home)


class CopyLock(PadLock):
    """Anyone can read its order off the screen, but mashing cannot keep still and then copy it."""

    HANDS_OFF_US = 2_000_000
    _LENGTH = 8

    def __init__(self, title: str, opens: Action, back: Action, context: Context) -> None:
        # Half of each, so that drumming on one pad never matches.
        order = context.rng.sample(PLAYERS * (self._LENGTH // 2), self._LENGTH)
        super().__init__(tuple(order), opens, back)
        self.title = title

    def is_showing_order(self, context: Context) -> bool:
        return context.now_us - self.entered_us >= self.HANDS_OFF_US

    def press(self, press: Press, context: Context) -> Screen | None:
        if not self.is_showing_order(context):
            return self._back(context)
        return super().press(press, context)
