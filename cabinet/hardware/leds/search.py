"""Finds the LED board by listening for its greeting. Nothing here writes to a port."""

import re
import time
from dataclasses import dataclass

import serial

from cabinet.hardware.leds import ports as led_ports
from cabinet.hardware.leds.ports import PORT_ERRORS, Plugging, PortFault

AUTO = "auto"
POLL_S = 0.05
# Opening a port resets a Nano. Its bootloader takes 1.4 s, and would read frames as commands.
BOOT_S = 3.0
LISTEN_S = 6.0
# Each opening may reset a stranger too, so "auto" tries a silent port again only rarely.
LEAVE_ALONE_S = 60.0
RESCAN_S = 0.5

_GREETING = re.compile(rb"Ada\r?\n")  # WLED ends its lines with both.
_LONGEST_GREETING = len(b"Ada\r\n")


@dataclass
class Candidate:
    name: str
    port: serial.Serial
    plugging: Plugging | None
    opened_s: float
    last_heard: bytes = b""
    greeted: bool = False

    def listen(self) -> None:
        heard = self.last_heard + self.port.read(4096)
        self.greeted = bool(_GREETING.search(heard))
        self.last_heard = heard[-_LONGEST_GREETING:]


class Search:
    """Call `poll` until it hands over a port. Until then `obstacle` says what is in the way."""

    def __init__(self, wanted: str, baud: int) -> None:
        self._wanted = wanted
        self._baud = baud
        self._candidates: dict[str, Candidate] = {}
        self._left_alone: dict[tuple[str, Plugging | None], float] = {}
        self._has_greeted: Plugging | None = None
        self._rescan_at_s = 0.0
        self.obstacle: PortFault | None = None

    @property
    def listening(self) -> bool:
        return bool(self._candidates)

    def poll(self) -> Candidate | None:
        now_s = time.monotonic()
        if now_s >= self._rescan_at_s:
            self._rescan_at_s = now_s + RESCAN_S
            self._rescan(now_s)
        for candidate in list(self._candidates.values()):
            try:
                candidate.listen()
            except PORT_ERRORS:
                self._let_go(candidate)
                continue
            waited_s = now_s - candidate.opened_s
            if candidate.greeted or (waited_s >= BOOT_S and self._vouched_for(candidate)):
                return self._hand_over(candidate)
            if waited_s >= LISTEN_S:
                self._give_up_on(candidate, now_s)
        return None

    def close(self) -> None:
        for candidate in list(self._candidates.values()):
            self._let_go(candidate)

    def _rescan(self, now_s: float) -> None:
        names = sorted(led_ports.usb_ports()) if self._wanted == AUTO else [self._wanted]
        present = {name: led_ports.plugging(name) for name in names}
        for candidate in list(self._candidates.values()):
            if (candidate.name, candidate.plugging) not in present.items():
                self._let_go(candidate)
        self._left_alone = {key: end_s for key, end_s in self._left_alone.items() if end_s > now_s}
        if not present:
            self.obstacle = PortFault("no USB serial port found", "Plug the LED board in")
        for name, plugging in present.items():
            if name in self._candidates or (name, plugging) in self._left_alone:
                continue
            try:
                port = led_ports.open_port(name, self._baud)
            except PortFault as fault:
                self.obstacle = fault
            else:
                self._candidates[name] = Candidate(name, port, plugging, time.monotonic())
                self.obstacle = None

    def _vouched_for(self, candidate: Candidate) -> bool:
        """WLED greets only as it boots, so silence need not mean a stranger."""
        if led_ports.plugging(candidate.name) != candidate.plugging:
            return False
        never_unplugged = candidate.plugging is not None and candidate.plugging == self._has_greeted
        return never_unplugged or led_ports.names_a_socket(candidate.name)

    def _hand_over(self, candidate: Candidate) -> Candidate:
        del self._candidates[candidate.name]
        self.close()
        if candidate.greeted:
            self._has_greeted = candidate.plugging
        self.obstacle = None
        return candidate

    def _give_up_on(self, candidate: Candidate, now_s: float) -> None:
        if self.obstacle is None:  # A port that would not open is the likelier to be the board.
            self.obstacle = self._no_greeting(candidate)
        if self._wanted == AUTO:  # A named port stays open, in case it greets late.
            self._left_alone[candidate.name, candidate.plugging] = now_s + LEAVE_ALONE_S
            self._let_go(candidate)

    def _no_greeting(self, candidate: Candidate) -> PortFault:
        flash = f"`cabinet flash --led-port {candidate.name}`"
        if candidate.last_heard:
            remedy = (
                f"It talks, but not as an LED board at {self._baud} baud. "
                f"If it is the Nano, check leds.baud or run {flash}"
            )
        else:
            remedy = (
                f"If it is the Nano, run {flash}. WLED greets only as it boots: restart it, "
                f"or set leds.port to its socket, {led_ports.socket_name(candidate.name)}"
            )
        return PortFault(f"no greeting from {candidate.name}", remedy)

    def _let_go(self, candidate: Candidate) -> None:
        del self._candidates[candidate.name]
        led_ports.abandon(candidate.port)
