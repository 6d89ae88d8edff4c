"""GPIO chips that behave as the kernel's do, under the real gpiod package's types."""

import errno
from collections import deque
from contextlib import nullcontext
from types import SimpleNamespace

import gpiod
from gpiod.line import Value

# What each kind of switch does to its pin, at rest and pressed. None leaves it to the pull.
SWITCHES = {
    "NO to ground": (None, False),
    "NO to ground, with a resistor": (True, False),
    "NC to ground": (False, None),
    "NC to ground, with a resistor": (False, True),
    "touch board": (False, True),
    "NO to 3.3 V": (None, True),
    "NC to 3.3 V": (True, None),
}


class Line:
    """A request for one line. The switch on it outlasts the request."""

    def __init__(self, settings, consumer, buffer_size, switch):
        self.settings, self.consumer, self.switch = settings, consumer, switch
        self.is_pressed = self.is_released = False
        self.now_ns = lambda: 0
        self._output = settings.output_value is Value.ACTIVE
        self._queue = deque(maxlen=buffer_size)  # A full one drops its oldest.
        self._seqno = 0

    @property
    def is_high(self):
        if self.settings.direction.name == "OUTPUT":
            return self._output
        driven = SWITCHES[self.switch][self.is_pressed]
        return self.settings.bias.name == "PULL_UP" if driven is None else driven

    def edge(self, t_ns, *, closed, label=None):
        """The button is pressed or let go. `label` says that the kernel misread which."""
        was_high, self.is_pressed = self.is_high, closed
        if self.is_high != was_high:
            self._interrupt(t_ns, self.is_high ^ (label not in (None, closed)))

    def reconfigure_lines(self, config):
        was_high = self.is_high
        (self.settings,) = config.values()
        if self.is_high != was_high:
            self._interrupt(self.now_ns(), self.is_high)

    def _interrupt(self, t_ns, is_rising):
        self._seqno += 1
        kind = gpiod.EdgeEvent.Type["RISING_EDGE" if is_rising else "FALLING_EDGE"]
        self._queue.append(gpiod.EdgeEvent(kind.value, t_ns, 0, self._seqno, self._seqno))

    def wait_edge_events(self, timeout):
        return bool(self._queue)

    def read_edge_events(self, most):
        assert self._queue, "the real call would block"
        return [self._queue.popleft() for _ in range(min(most, len(self._queue)))]

    def get_value(self, offset):
        return Value.ACTIVE if self.is_high else Value.INACTIVE

    def set_value(self, offset, value):
        self._output = value is Value.ACTIVE

    def release(self):
        self.is_released = True


class FakeKernel:
    def __init__(self, devices):
        self.devices = devices
        self.labels = {}
        self.lines = {}
        self.busy = {}
        self.switches = {}  # By line, where it is not NO to ground.
        self.now_ns = lambda: 0
        self.is_forbidden = False

    def add_chip(self, number, label):
        path = self.devices / f"gpiochip{number}"
        path.touch()
        self.labels[str(path)] = label

    def chip(self, path):
        if self.is_forbidden:
            raise PermissionError(errno.EACCES, "Permission denied")
        if path not in self.labels:
            raise FileNotFoundError(errno.ENOENT, "No such file or directory")
        return nullcontext(
            SimpleNamespace(
                get_info=lambda: SimpleNamespace(label=self.labels[path]),
                get_line_info=lambda offset: SimpleNamespace(consumer=self.busy[offset]),
            )
        )

    def request_lines(self, path, config, consumer, event_buffer_size):
        ((offset, settings),) = config.items()
        if offset in self.busy:
            raise OSError(errno.EBUSY, "Device or resource busy")
        line = Line(
            settings, consumer, event_buffer_size, self.switches.get(offset, "NO to ground")
        )
        line.now_ns = self.now_ns
        line.is_pressed = offset in self.lines and self.lines[offset].is_pressed
        self.lines[offset] = line
        return line
