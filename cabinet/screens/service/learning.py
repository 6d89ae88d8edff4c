"""Learning which USB button is which."""

from cabinet.input.presses import CABINET_BUTTONS, CabinetButton, Press
from cabinet.screens.context import Context
from cabinet.screens.cues import Cue
from cabinet.screens.screen import Action, Screen

WAITS_US = 6_000_000


class LearnButtons(Screen):
    """Asks for each button in turn. Waiting skips one that the cabinet does not have."""

    title = "USB buttons"
    hears_coin_switch = True

    def __init__(self, back: Action) -> None:
        self.learnt: dict[CabinetButton, str] = {}
        self._back = back
        self._step = 0
        self._asked_us = 0

    @property
    def asking(self) -> CabinetButton:
        return CABINET_BUTTONS[self._step]

    def time_left_us(self, context: Context) -> int:
        return max(0, max(self.entered_us, self._asked_us) + WAITS_US - context.now_us)

    def rests_after_us(self, context: Context) -> int | None:
        return None

    def press(self, press: Press, context: Context) -> Screen | None:
        if not press.usb_button:
            return self._back(context) if press.button in ("back", "tap") else None
        if press.usb_button in self.learnt.values():
            return None
        self.learnt[self.asking] = press.usb_button
        context.ask(Cue("choose"))
        return self._ask_next(context)

    def tick(self, context: Context) -> Screen | None:
        if self.time_left_us(context):
            return None
        # A cabinet cannot be worked without both pads, so half of a pair is never kept.
        return self._ask_next(context) if "pad2" in self.learnt else self._back(context)

    def _ask_next(self, context: Context) -> Screen | None:
        if self.asking != CABINET_BUTTONS[-1]:
            self._step, self._asked_us = self._step + 1, context.now_us
            return None
        for button in CABINET_BUTTONS:
            context.change_setting(f"encoder.{button}", self.learnt.get(button, ""))
        return self._back(context)
