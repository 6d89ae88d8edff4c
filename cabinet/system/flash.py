"""Builds the LED firmware from its shipped source and writes it to an Arduino Nano."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from cabinet.errors import BadInput, Fault
from cabinet.hardware.leds import ports as led_ports
from cabinet.hardware.leds.search import AUTO
from cabinet.settings.schema import MAX_LEDS, Leds
from cabinet.system.shipped import shipped

_CHIP = "atmega328p"
# Some clones have this one. It runs the same program, but gives avrdude another signature.
_SIBLING_CHIP = "atmega328pb"
_DEBIAN_PACKAGES = {"avr-gcc": "gcc-avr", "avr-objcopy": "binutils-avr", "avrdude": "avrdude"}
_BOOTLOADER_BAUDS = {"new": 115200, "old": 57600}
_TOOL_TIMEOUT_S = 120
# The strip's timings need -flto, which inlines the UART's poll between two bytes of colour.
_C_FLAGS = ("-std=gnu11", "-O2", "-flto", "-Wall", "-Wextra", "-Wshadow", "-Werror")


def flash(port: str, leds: Leds, say: Callable[[str], None]) -> None:
    _check_port(port)
    _check_tools()
    with tempfile.TemporaryDirectory(prefix="cabinet-firmware-") as folder:
        say(f"Building the firmware for {leds.baud} baud and at most {leds.max_current_ma} mA")
        elf = build_firmware(shipped("firmware"), Path(folder), leds)
        image = elf.with_suffix(".hex")
        _build_step("avr-objcopy", "-O", "ihex", "-j", ".text", "-j", ".data", elf, image)
        _write(port, image, say)
    say(f"The firmware is on the board at {port}, and reads back correctly")


def build_firmware(source: Path, into: Path, leds: Leds) -> Path:
    """Returns the ELF."""
    elf = into / "led-board.elf"
    _build_step(
        "avr-gcc",
        f"-mmcu={_CHIP}",
        *_C_FLAGS,
        "-DF_CPU=16000000UL",
        f"-DBAUD={leds.baud}UL",
        f"-DMAX_LEDS={MAX_LEDS}",
        f"-DMAX_CURRENT_MA={leds.max_current_ma}",
        *sorted(source.glob("*.c")),
        "-o",
        elf,
    )
    return elf


def _check_port(port: str) -> None:
    if port in ("", AUTO):
        # A blank Nano cannot greet, and flashing the wrong board would wipe its program.
        found = [f"  {name}  {what}" for name, what in sorted(led_ports.usb_ports().items())]
        listing = "\n".join(["The USB serial ports are:", *found]) if found else ""
        raise BadInput(
            "Say which port the Nano is on, with --led-port PATH. "
            + (listing or "There is no USB serial port now: plug it in first")
        )
    try:
        led_ports.abandon(led_ports.open_port(port, _BOOTLOADER_BAUDS["new"]))
    except led_ports.NoSuchPort as fault:
        raise BadInput(str(fault)) from fault


def _check_tools() -> None:
    if missing := [tool for tool in _DEBIAN_PACKAGES if not shutil.which(tool)]:
        packages = [_DEBIAN_PACKAGES[tool] for tool in missing]
        if "avr-gcc" in missing:
            packages.append("avr-libc")
        raise _not_installed(", ".join(missing), " ".join(packages))


def _not_installed(what: str, packages: str) -> Fault:
    return Fault(f"Flashing needs {what}. On Raspberry Pi OS: sudo apt install {packages}")


def _build_step(tool: str, *arguments: str | Path) -> None:
    result = _run(tool, *arguments)
    if result.returncode == 0:
        return
    if "avr/interrupt.h: No such file" in result.stdout:
        raise _not_installed("the AVR C library", "avr-libc")
    raise Fault(f"{tool} could not build the firmware:\n{_first_lines(result.stdout)}")


def _write(port: str, image: Path, say: Callable[[str], None]) -> None:
    """Nothing on a Nano says which bootloader it has, so try each."""
    complaints = []
    for bootloader, baud in _BOOTLOADER_BAUDS.items():
        say(f"Trying the {bootloader} bootloader, at {baud} baud")
        result = _avrdude(_CHIP, port, baud, image)
        if result.returncode and "expected signature" in result.stdout.lower():
            say("It is not an ATmega328P. Trying it as an ATmega328PB")
            result = _avrdude(_SIBLING_CHIP, port, baud, image)
        if result.returncode == 0:
            return
        complaints.append(f"At {baud} baud:\n{_first_lines(result.stdout)}")
    raise Fault(
        f"avrdude could not write to {port} through either bootloader. Check that it is a Nano "
        "with an ATmega328P or 328PB, and that nothing is wired to its pins D0 and D1.\n"
        + "\n".join(complaints)
    )


def _avrdude(chip: str, port: str, baud: int, image: Path) -> subprocess.CompletedProcess[str]:
    return _run(
        "avrdude",
        *("-qq", "-p", chip, "-c", "arduino", "-x", "attempts=1"),
        *("-P", port, "-b", str(baud), "-D", "-U", f"flash:w:{image}:i"),
    )


def _run(tool: str, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            [tool, *arguments],
            env=os.environ | {"LC_ALL": "C"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            timeout=_TOOL_TIMEOUT_S,
        )
    except subprocess.TimeoutExpired as error:
        raise Fault(f"{tool} did not finish within {_TOOL_TIMEOUT_S} s") from error
    except OSError as error:
        raise Fault(f"Cannot run {tool}: {error.strerror}") from error


def _first_lines(output: str) -> str:
    lines = [f"  {line.strip()}" for line in output.splitlines() if line.strip()]
    return "\n".join(lines[:3])
