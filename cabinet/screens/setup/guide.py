"""The order of the set-up's pages."""

from collections.abc import Callable
from functools import partial

from cabinet.screens.context import Context
from cabinet.screens.screen import Action, Screen
from cabinet.screens.setup.buttons import AskButtons
from cabinet.screens.setup.steps import MarginStep, Ready, SpeakerStep, VolumeStep
from cabinet.screens.setup.strip import StripStep


def guided_setup(back: Action) -> Screen:
    def page(kind: Callable[[Action, Action], Screen], then: Action) -> Action:
        return lambda _: kind(then, back)

    volume = page(VolumeStep, page(StripStep, page(Ready, back)))
    sound = partial(_sound, page(SpeakerStep, volume), volume)
    return AskButtons(page(MarginStep, sound), back)


def _sound(speaker: Action, volume: Action, context: Context) -> Screen | None:
    return (speaker if len(context.status.sound.cards) > 1 else volume)(context)
