"""Sends the newest frame to the LED board from a thread of its own, and reconnects by itself."""

import logging
import threading
import time

import serial

from cabinet.hardware.leds import ports as led_ports
from cabinet.hardware.leds import search as led_search
from cabinet.hardware.leds.frame import encode, turn_s
from cabinet.hardware.leds.ports import PORT_ERRORS
from cabinet.hardware.leds.search import Candidate, Search
from cabinet.settings.schema import MAX_LEDS

RESEND_S = 0.2  # Our board blanks after 1 s of silence, and WLED takes the strip back after 2.5.
CLOSE_S = 0.45
_STEADY_S = 60.0  # A connection this long is not flapping, so its loss is worth logging anew.
_DRAIN_POLL_S = 0.001
_LOOKING = "looking for the LED board"

_log = logging.getLogger(__name__)


class LedLink:
    """`port` is a name, or "auto" for whichever USB serial port greets us."""

    def __init__(self, port: str, baud: int) -> None:
        self._baud = baud
        self._search = Search(port, baud)
        self._newest = b""
        self._status = _LOOKING
        self._connected = False
        self._logged: set[str] = set()
        self._changed = threading.Event()
        self._closing = threading.Event()
        # A daemon, so that a driver that never returns cannot keep the program alive.
        self._thread = threading.Thread(target=self._run, name="led-link", daemon=True)
        self._thread.start()

    @property
    def status(self) -> str:
        return "closed" if self._closing.is_set() else self._status

    @property
    def connected(self) -> bool:
        return self._connected and not self._closing.is_set()

    def show(self, rgb: bytes) -> None:
        """Takes R, G and B for each LED, in place of any frame not yet sent. Never blocks."""
        if len(rgb) % 3 or not 0 < len(rgb) <= 3 * MAX_LEDS:
            raise ValueError(f"{len(rgb)} bytes are not 3 for each of 1 to {MAX_LEDS} LEDs")
        # A repeat waits for the resend, which leaves the wire free for the frame that matters.
        if rgb != self._newest:
            self._newest = bytes(rgb)
            self._changed.set()

    def close(self) -> None:
        """Leaves the strip dark. Returns within CLOSE_S, whatever the port does."""
        self._closing.set()
        self._changed.set()
        self._thread.join(CLOSE_S)

    def _run(self) -> None:
        while not self._closing.is_set():
            if board := self._search.poll():
                self._serve(board)
            elif obstacle := self._search.obstacle:
                self._report(logging.WARNING, obstacle.brief, str(obstacle))
            elif self._search.listening:
                self._status = _LOOKING
            self._closing.wait(led_search.POLL_S)
        self._search.close()

    def _serve(self, board: Candidate) -> None:
        connected_s = time.monotonic()
        self._report(logging.INFO, f"connected on {board.name}")
        self._connected = True
        try:
            self._stream(board.port)
        except PORT_ERRORS as error:
            self._connected = False
            if time.monotonic() - connected_s > _STEADY_S:
                self._logged.clear()
            stalled = isinstance(error, serial.SerialTimeoutException)
            loss = f"{board.name} is not taking data" if stalled else f"lost {board.name}"
            self._report(logging.WARNING, loss)
        finally:
            self._connected = False
            led_ports.abandon(board.port)

    def _stream(self, port: serial.Serial) -> None:
        while True:
            self._changed.clear()
            if self._closing.is_set():
                break
            if self._newest:
                self._send(port, self._newest)
            port.read(4096)  # Discards greetings, and notices an unplugging between frames.
            self._changed.wait(RESEND_S)
        if self._newest:
            self._send(port, bytes(len(self._newest)))
            time.sleep(0.02)  # The last bytes may still be in the USB adapter.

    def _send(self, port: serial.Serial, rgb: bytes) -> None:
        """Returns once the wire is free, so that no frame ever queues behind another."""
        frame = encode(rgb)
        port.write(frame)
        time.sleep(turn_s(frame, self._baud))
        give_up_s = time.monotonic() + led_ports.STALL_S
        while port.out_waiting:
            if time.monotonic() > give_up_s:
                raise serial.SerialTimeoutException
            time.sleep(_DRAIN_POLL_S)

    def _report(self, level: int, status: str, detail: str = "") -> None:
        if status not in self._logged:
            self._logged.add(status)
            _log.log(level, "LEDs: %s", detail or status)
        self._status = status


def probe(port: str, baud: int) -> str:
    """Says what answered, or raises a Fault that says how to mend it. Writes nothing."""
    search = Search(port, baud)
    try:
        while not (board := search.poll()):
            if search.obstacle and (port != led_search.AUTO or not search.listening):
                raise search.obstacle
            time.sleep(led_search.POLL_S)
    finally:
        search.close()
    led_ports.abandon(board.port)
    if board.greeted:
        return f"an LED board greeted on {board.name} at {baud} baud"
    return f"{board.name} is open but did not greet, as is usual for WLED once it has booted"
