"""Serial ports: listing them, telling them apart, and opening them with errors an owner can use."""

import contextlib
import errno
import sys
from pathlib import Path
from typing import TypeAlias

import serial

from cabinet.errors import Fault

# What an unplugged port raises. pyserial's own errors are OSErrors; termios's are not.
if sys.platform == "win32":
    PORT_ERRORS: tuple[type[Exception], ...] = (OSError,)
else:
    import termios

    PORT_ERRORS = (OSError, termios.error)

_OPEN_ERRORS: tuple[type[Exception], ...] = (*PORT_ERRORS, ValueError)  # Such as a refused baud.

Plugging: TypeAlias = tuple[int, int, int]

STALL_S = 1.0
_BY_SOCKET = Path("/dev/serial/by-path")


class PortFault(Fault):
    """`brief` fits a status line. The whole message also says how to mend it."""

    def __init__(self, brief: str, remedy: str) -> None:
        super().__init__(f"{brief}. {remedy}")
        self.brief = brief


class NoSuchPort(PortFault):
    """The name leads nowhere, or to something that is not a serial port."""


def usb_ports() -> dict[str, str]:
    """The name of each USB serial port, and what the device calls itself."""
    from serial.tools import list_ports  # Slow to import, and most starts never need it.

    try:
        listed = list_ports.comports()
    except (OSError, TypeError, ValueError):  # pyserial trips on a device that leaves mid-listing.
        return {}
    return {port.device: port.description for port in listed if port.vid is not None}


def plugging(name: str) -> Plugging | None:
    """Differs once the name leads to another device, or to the same one plugged in again."""
    if sys.platform == "win32":  # A COM port is no file, so there is no telling.
        return None
    try:
        node = Path(name).stat()
    except (OSError, ValueError):
        return None
    return node.st_rdev, node.st_ino, node.st_ctime_ns


def names_a_socket(name: str) -> bool:
    """Such a name follows the wiring, so it cannot swap with another. A by-id name can."""
    return Path(name).parent.name == _BY_SOCKET.name


def socket_name(name: str) -> str:
    """The name of the USB socket that this port is in, or the pattern of such names."""
    device = Path(name).resolve()
    links = (link for link in sorted(_BY_SOCKET.glob("*")) if link.resolve() == device)
    return str(next(links, _BY_SOCKET / "..."))


def open_port(name: str, baud: int) -> serial.Serial:
    """Opens and locks a port. Reads never wait, and a write gives up after STALL_S."""
    try:
        return serial.Serial(name, baud, timeout=0, write_timeout=STALL_S, exclusive=True)
    except _OPEN_ERRORS as error:
        raise _explain(name, error) from error


def abandon(port: serial.Serial) -> None:
    """Closes a port in any state. With bytes still queued, Linux would wait 30 s for them."""
    with contextlib.suppress(*PORT_ERRORS):
        port.reset_output_buffer()
    with contextlib.suppress(*PORT_ERRORS):
        port.close()


def _explain(name: str, error: Exception) -> PortFault:
    cause = error.__context__ or error
    code = cause.args[0] if cause.args else None
    if code in (errno.ENOENT, errno.ENODEV, errno.ENXIO):
        return NoSuchPort(
            f"nothing is plugged in at {name}",
            "Check the USB cable and the name. If the port comes and goes, remove brltty, "
            "which takes CH340 boards for braille displays",
        )
    if code in (errno.ENOTTY, errno.EISDIR, errno.ENOTDIR):
        return NoSuchPort(f"{name} is not a serial port", "A Nano is usually /dev/ttyUSB0")
    if code in (errno.EAGAIN, errno.EBUSY):
        return PortFault(
            f"{name} is in use by another program",
            "Stop the game if it is running. ModemManager and brltty also grab serial ports",
        )
    if code in (errno.EACCES, errno.EPERM):
        return PortFault(
            f"no permission to use {name}",
            "Run `sudo usermod -aG dialout $USER`, then log in again",
        )
    return PortFault(f"cannot open {name}", f"Unplug it and plug it in again ({error})")
