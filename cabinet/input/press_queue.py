"""All the cabinet's inputs as one stream of presses in time order, with its watermark."""

from msgspec.structs import replace

from cabinet.input.debounce import Debouncer, Edge, Phase
from cabinet.input.presses import CABINET_BUTTONS, Button, CabinetButton, Press
from cabinet.input.timeline import Timeline
from cabinet.settings.schema import Pads

STUCK_US = 10_000_000


class Switch(Debouncer):
    """A debouncer on a live line, whose real level is the check on its labels."""

    def __init__(self, button: CabinetButton, times: Pads, closed_at_us: int | None) -> None:
        super().__init__(times, closed_at_us=closed_at_us)
        self.button = button
        self.resolution_us = 1  # Coarser when a key works a mock pin.
        self._doubted_us: int | None = None

    def feed(self, edge: Edge) -> None:
        super().feed(edge)
        self._doubted_us = None

    def check_level(self, now_us: int, closed: bool) -> None:
        """Give it the line's level, read after its edges, whenever the switch is not idle."""
        if closed == self.closed:
            self._doubted_us = None
        elif self._doubted_us is None:
            self._doubted_us = now_us

    def settle(self, horizon_us: int) -> None:
        if self._doubted_us is not None:
            # A level that belies the last label may be a new edge still on its way. Once such an
            # edge would have arrived, it was the label that was wrong.
            if horizon_us < self._doubted_us:
                return
            self.closed, self._doubted_us = not self.closed, None
        self.advance(horizon_us)


class PressQueue:
    def __init__(self, times: Pads) -> None:
        self.switches: list[Switch] = []
        self.watermark_us = 0
        self.clamped = 0  # Presses that came after the watermark had passed them.
        self._times = times
        self._waiting: Timeline[Press] = Timeline()
        self._keys_down: dict[Button, int] = {}

    def add_switch(self, button: CabinetButton, *, closed_at_us: int | None = None) -> Switch:
        self.switches.append(Switch(button, self._times, closed_at_us))
        return self.switches[-1]

    def edge(self, switch: Switch, t_us: int, closed: bool) -> None:
        switch.feed(Edge(t_us, closed, self._waiting.ticket()))

    def press(self, press: Press) -> None:
        """For a source that needs no debouncing."""
        self._queue(press, None)

    def hold(self, button: Button, t_us: int) -> None:
        self._keys_down[button] = t_us

    def release(self, button: Button) -> None:
        self._keys_down.pop(button, None)

    def take(self, now_us: int) -> list[Press]:
        """The presses that nothing can now come before. Read `now_us` before draining edges."""
        watermark_us = horizon_us = now_us - self._times.margin_ms * 1000
        for switch in self.switches:
            switch.settle(horizon_us)
            for first in switch.pressed:
                self._queue(Press(first.t_us, switch.button, switch.resolution_us), first.ticket)
            switch.pressed.clear()
            if switch.phase is Phase.BURST:
                watermark_us = min(watermark_us, switch.first.t_us)
        self.watermark_us = max(self.watermark_us, watermark_us)
        return list(self._waiting.pop_before(self.watermark_us))

    def held(self) -> dict[Button, int]:
        """The buttons that are down, each with the time that it went down."""
        down = (s for s in self.switches if s.phase is Phase.DOWN and s.closed)
        return self._keys_down | {switch.button: switch.first.t_us for switch in down}

    def stuck(self) -> frozenset[CabinetButton]:
        """Those that chatter, or have been down for too long."""
        long_ago_us = self.watermark_us - STUCK_US
        stuck = {button for button, t_us in self._keys_down.items() if t_us <= long_ago_us}
        stuck.update(
            switch.button
            for switch in self.switches
            if switch.phase is Phase.MUTED
            or (switch.phase is Phase.DOWN and switch.first.t_us <= long_ago_us)
        )
        return frozenset(button for button in CABINET_BUTTONS if button in stuck)

    def _queue(self, press: Press, ticket: int | None) -> None:
        stamp_us = press.t_us
        if stamp_us < self.watermark_us:
            self.clamped += 1
            press = replace(press, t_us=self.watermark_us)
        # Queued by the true stamp, so that two clamped presses still keep their order.
        self._waiting.add(stamp_us, press, ticket)
