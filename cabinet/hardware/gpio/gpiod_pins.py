"""A gpiozero pin factory over the kernel's GPIO character device. Linux only.

It starts no thread. Edges wait in the kernel, already stamped, until the frame loop drains them.
"""

import errno
from pathlib import Path
from typing import Any

import gpiod
from gpiod.line import Bias, Clock, Direction, Edge, Value
from gpiozero.pins.pi import PiFactory, PiPin

from cabinet.errors import Fault

HEADER_LABELS = ("pinctrl-bcm2835", "pinctrl-bcm2711", "pinctrl-rp1")
DEVICES = Path("/dev")
_CONSUMER = "slap-cabinet"
_LARGEST_BUFFER = 1024
_FORTY_PIN_BOARD = 0xA02082  # gpiozero wants a revision. All that we run on have this one's header.
_BIASES = {"up": Bias.PULL_UP, "down": Bias.PULL_DOWN, "floating": Bias.DISABLED}
_JOIN_GROUP = "Join the gpio group (sudo adduser $USER gpio), then log in again."


def find_chip(named: str) -> str:
    """The path of the header's chip, or of the one named. Chip numbers change between kernels."""
    wanted = (named,) if named else HEADER_LABELS
    others, forbidden = [], []
    for path in [Path(named)] if "/" in named else sorted(DEVICES.glob("gpiochip*")):
        try:
            with gpiod.Chip(str(path)) as chip:
                label = chip.get_info().label
        except PermissionError:
            forbidden.append(str(path))
        except OSError as error:
            others.append(f"{path} ({error.strerror})")
        else:
            if {label, path.name, str(path)} & set(wanted):
                return str(path)
            others.append(f"{path} ({label})")
    if forbidden:
        raise Fault(f"No permission to open {', '.join(forbidden)}. {_JOIN_GROUP}")
    raise Fault(
        f"No GPIO chip is {' or '.join(wanted)}. Found: {', '.join(others) or 'none'}. "
        "Name yours in the setting pads.chip, or use --gpio mock."
    )


class GpiodPin(PiPin):  # type: ignore[misc]
    """One line in a request of its own, so that its chatter cannot push out another's edges."""

    def __init__(self, factory: "GpiodFactory", info: Any) -> None:
        super().__init__(factory, info)
        self.lost_edges = 0
        self._function, self._pull = "input", "floating"
        self._request: gpiod.LineRequest | None = None
        self._last_seqno = 0

    def drain(self, now_ns: int, most: int | None = None) -> None:
        """Hands queued edges to `when_changed`, with the kernel's nanoseconds for ticks."""
        request = self._line()
        if not request.wait_edge_events(0):  # A read of an empty queue would block.
            return
        for event in request.read_edge_events(most or _LARGEST_BUFFER):
            self.lost_edges += (event.line_seqno - self._last_seqno - 1) % 2**32
            self._last_seqno = event.line_seqno
            if self._when_changed is not None:
                is_high = event.event_type is gpiod.EdgeEvent.Type.RISING_EDGE
                self._call_when_changed(event.timestamp_ns, is_high)

    def output_with_state(self, state: bool) -> None:
        self._function = "output"
        level = Value.ACTIVE if state else Value.INACTIVE
        self._claim(gpiod.LineSettings(direction=Direction.OUTPUT, output_value=level))

    def close(self) -> None:
        if self._request:
            self._request.release()
            self._request = None

    def _line(self) -> gpiod.LineRequest:
        return self._request or self._claim(self._as_input())

    def _as_input(self) -> gpiod.LineSettings:
        # No debounce_period: the kernel's debouncer stamps the last bounce, not the first.
        return gpiod.LineSettings(
            direction=Direction.INPUT,
            bias=_BIASES[self._pull],
            edge_detection=Edge.BOTH,
            event_clock=Clock.MONOTONIC,
        )

    def _claim(self, settings: gpiod.LineSettings) -> gpiod.LineRequest:
        self.close()
        self._last_seqno = 0
        try:
            self._request = gpiod.request_lines(
                self.factory.chip_path,
                config={self._number: settings},
                consumer=_CONSUMER,
                event_buffer_size=_LARGEST_BUFFER,
            )
        except (OSError, ValueError) as error:
            raise Fault(f"GPIO {self._number} {self._why_not(error)}") from None
        return self._request

    def _why_not(self, error: Exception) -> str:
        if isinstance(error, PermissionError):
            return f"is forbidden to this user. {_JOIN_GROUP}"
        if not isinstance(error, OSError) or error.errno != errno.EBUSY:
            return f"cannot be used on {self.factory.chip_path}: {error}."
        with gpiod.Chip(self.factory.chip_path) as chip:
            holder = chip.get_line_info(self._number).consumer
        if holder == _CONSUMER:
            return "is busy: the game is running. Stop it: sudo systemctl stop slap-cabinet"
        return f"is busy: {holder or 'the kernel'} has it. Stop that, or change [pins]."

    def _get_function(self) -> str:
        return self._function

    def _set_function(self, value: str) -> None:
        if value == "output":
            self.output_with_state(False)
        else:
            self._function = value
            self.close()

    def _get_pull(self) -> str:
        return self._pull

    def _set_pull(self, value: str) -> None:
        self._pull = value
        if self._request:
            self._request.reconfigure_lines({self._number: self._as_input()})

    def _get_state(self) -> bool:
        return self._line().get_value(self._number) is Value.ACTIVE

    def _set_state(self, value: bool) -> None:
        self._line().set_value(self._number, Value.ACTIVE if value else Value.INACTIVE)

    def _get_edges(self) -> str:
        return "both"

    def _enable_event_detect(self) -> None:
        self._line()

    def _disable_event_detect(self) -> None:
        """Edges are always asked for, and `drain` drops those that nobody wants."""


class GpiodFactory(PiFactory):  # type: ignore[misc]
    def __init__(self, chip: str = "") -> None:
        super().__init__()
        self.chip_path = find_chip(chip)
        self.pin_class = GpiodPin

    def _get_revision(self) -> int:
        return _FORTY_PIN_BOARD
