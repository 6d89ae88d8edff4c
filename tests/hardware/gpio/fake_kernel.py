"""GPIO chips that behave as the kernel's do, under the real gpiod package's types."""

import errno
from collections import deque
from contextlib import nullcontext
from types import SimpleNamespace

import gpiod
from gpiod.line import Value


class Line:
    def __init__(self, settings, consumer, buffer_size):
        self.settings, self.consumer = settings, consumer
        self.is_high = settings.output_value is Value.ACTIVE or settings.bias.name == "PULL_UP"
        self.is_released = False
        self._queue = deque(maxlen=buffer_size)  # A full one drops its oldest.
        self._seqno = 0

    def edge(self, t_ns, *, closed, label=None):
        self.is_high, self._seqno = not closed, self._seqno + 1
        says_closed = closed if label is None else label
        kind = gpiod.EdgeEvent.Type["FALLING_EDGE" if says_closed else "RISING_EDGE"]
        self._queue.append(gpiod.EdgeEvent(kind.value, t_ns, 0, self._seqno, self._seqno))

    def wait_edge_events(self, timeout):
        return bool(self._queue)

    def read_edge_events(self, most):
        assert self._queue, "the real call would block"
        return [self._queue.popleft() for _ in range(min(most, len(self._queue)))]

    def get_value(self, offset):
        return Value.ACTIVE if self.is_high else Value.INACTIVE

    def set_value(self, offset, value):
        self.is_high = value is Value.ACTIVE

    def release(self):
        self.is_released = True


class FakeKernel:
    def __init__(self, devices):
        self.devices = devices
        self.labels = {}
        self.lines = {}
        self.busy = {}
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
        self.lines[offset] = Line(settings, consumer, event_buffer_size)
        return self.lines[offset]
