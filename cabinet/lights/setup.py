"""What the strip shows while the set-up asks about it."""

from collections.abc import Callable

from cabinet.lights.strip import PLAYER_COLOURS, RED, WHITE, Colour, Spot, dimmed
from cabinet.screens.context import Context
from cabinet.screens.setup.strip import ColourStep, LengthStep, SidesStep

_PRIMARIES: dict[str, Colour] = {"R": RED, "G": (0, 255, 0), "B": (0, 0, 255)}


def setup_show(
    step: ColourStep | LengthStep | SidesStep, context: Context
) -> Callable[[Spot], Colour]:
    if isinstance(step, ColourStep):
        return lambda _: _PRIMARIES[step.lit(context)]
    if isinstance(step, SidesStep):
        return lambda spot: PLAYER_COLOURS[spot.side]
    leds = context.settings.leds
    last = 0 if leds.reversed else leds.count - 1
    return lambda spot: _PRIMARIES["G"] if spot.number == last else dimmed(WHITE, 0.35)
