"""gpiozero's mock pins, made to queue stamped edges as the kernel does."""

from random import Random
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPin
from gpiozero.pins.pi import PiPin

from cabinet.input.presses import CABINET_BUTTONS
from cabinet.input.timeline import Timeline
from cabinet.settings.schema import Settings

_SHORTEST_PRESS_US = 12_000
_SHORTEST_GAP_US = 25_000


class StampedMockPin(MockPin):  # type: ignore[misc]
    """A switch on a pin. Its edges may be given ahead of time: each fires once it is due."""

    def __init__(self, factory: MockFactory, info: Any) -> None:
        super().__init__(factory, info)
        self.lost_edges = 0
        self._is_high_when_pressed = False
        self._queued: Timeline[tuple[int, bool]] = Timeline()
        self._steady_ns = 0
        self._rng = Random(info.name)

    def fit_switch(self, *, is_high_when_pressed: bool) -> None:
        self._is_high_when_pressed, self._state = is_high_when_pressed, not is_high_when_pressed

    def queue_edge(self, t_ns: int, *, closed: bool) -> None:
        self._queued.add(t_ns, (t_ns, closed))

    def move(self, t_ns: int, *, closed: bool, bounce_us: int = 0) -> int:
        """Closes or opens the contact, with up to `bounce_us` of bounce. Returns when it began."""
        t_ns = max(t_ns, self._steady_ns)
        bounces = self._rng.randint(1, 4) if bounce_us else 0
        later_ns = sorted(self._rng.randint(1, bounce_us * 1000) for _ in range(2 * bounces))
        for number, after_ns in enumerate([0, *later_ns]):
            self.queue_edge(t_ns + after_ns, closed=closed == (number % 2 == 0))
        # Keys that are read together share a stamp, and no finger is that quick.
        steady_us = _SHORTEST_PRESS_US if closed else _SHORTEST_GAP_US
        self._steady_ns = t_ns + (bounce_us + steady_us) * 1000
        return t_ns

    def drain(self, now_ns: int, most: int | None = None) -> None:
        for t_ns, closed in self._queued.pop_before(now_ns + 1000):
            self._state = closed == self._is_high_when_pressed
            if self._when_changed is not None:
                PiPin._call_when_changed(self, t_ns, self._state)

    def _set_pull(self, value: str) -> None:
        """The switch holds the level, whatever the pull."""
        self._pull = value

    def _change_state(self, value: bool) -> bool:
        """Keeps no history, which would grow for as long as the cabinet runs."""
        has_changed, self._state = self._state != value, value
        return has_changed


def mock_factory(settings: Settings) -> MockFactory:
    """Its switches are wired as the settings say."""
    factory, wired = MockFactory(revision="a02082", pin_class=StampedMockPin), settings.pins.wired()
    for button in wired.keys() & set(CABINET_BUTTONS):
        circuit = settings.wiring.circuit(button)
        factory.pin(wired[button]).fit_switch(is_high_when_pressed=circuit.is_high_when_pressed)
    return factory
