"""The fairness test. With one switch wired to both pad pins, any gap between them is the box's."""

import statistics
from collections.abc import Callable, Iterator
from contextlib import closing

from cabinet.errors import Fault
from cabinet.hardware.clock import Clock
from cabinet.hardware.gpio.controller import GpioController
from cabinet.hardware.pi import wants_real_pins
from cabinet.input.press_queue import PressQueue
from cabinet.input.presses import PAD_OWNERS, Press
from cabinet.settings.schema import Settings

FAIR_WITHIN_US = 100
_SAME_PRESS_US = 20_000
_PATIENCE_US = 30_000_000


def run_fairness_test(
    settings: Settings, presses: int, clock: Clock, say: Callable[[str], None]
) -> None:
    if not wants_real_pins(settings.pads):
        raise Fault("The fairness test measures real pins, and these are mock ones.")
    press_queue = PressQueue(settings.pads)
    with closing(GpioController(settings)) as gpio:
        press_queue.connect(gpio, clock.now_us())
        pins = settings.pins
        say(f"Wire one switch to both GPIO {pins.pad1} and {pins.pad2}. Press it {presses} times.")
        gaps_us = []
        for gap_us in _gaps_us(_pad_presses(press_queue, clock)):
            gaps_us.append(gap_us)
            say(f"{len(gaps_us):5}  {gap_us:+} µs")
            if len(gaps_us) == presses:
                break
    bias_us, worst_us = statistics.mean(gaps_us), max(map(abs, gaps_us))
    favoured = f", in favour of Pad {1 if bias_us > 0 else 2}" if bias_us else ""
    say(f"Bias: {abs(bias_us):.1f} µs{favoured}")
    say(f"Spread: {statistics.stdev(gaps_us):.1f} µs (standard deviation), worst {worst_us} µs")
    if abs(bias_us) > FAIR_WITHIN_US:
        raise Fault(
            f"The bias is over {FAIR_WITHIN_US} µs. Give both pads the same filter: "
            "2.2 kΩ up, 1 kΩ in series and 10 nF."
        )


def _gaps_us(presses: Iterator[Press]) -> Iterator[int]:
    """Pad 2's stamp less Pad 1's, for each press that both saw."""
    for first in presses:
        second = next(presses)
        if first.button == second.button or second.t_us - first.t_us > _SAME_PRESS_US:
            raise Fault(
                f"Only Pad {PAD_OWNERS[first.button]} saw a press. Is the switch on both pins?"
            )
        gap_us = second.t_us - first.t_us
        yield gap_us if first.button == "pad1" else -gap_us


def _pad_presses(press_queue: PressQueue, clock: Clock) -> Iterator[Press]:
    pressed_us = clock.now_us()
    while (now_us := clock.now_us()) - pressed_us < _PATIENCE_US:
        press_queue.poll(now_us)
        for press in press_queue.take(now_us):
            if press.button in PAD_OWNERS:
                pressed_us = now_us
                yield press
        clock.sleep(2000)
    raise Fault("No press came for 30 s. Is the switch wired to both pins, and to ground?")
