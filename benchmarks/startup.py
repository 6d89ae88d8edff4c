"""From starting the process to its first 1080p frame, beside a bare pygame window."""

import compileall
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import cabinet
from benchmarks.report import Row

_BARE = """
import os, pygame, socket
pygame.display.init()
pygame.display.set_mode((1920, 1080)).fill("navy")
pygame.display.flip()
socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])
"""
_RUNS = 11


def _ready_ms(command: list[str], folder: Path) -> float:
    """The cabinet tells systemd that it is ready once its first frame is up."""
    address = folder / "notify"
    address.unlink(missing_ok=True)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(str(address))
        listener.settimeout(60)
        environment = {**os.environ, "NOTIFY_SOCKET": str(address), "XDG_CONFIG_HOME": str(folder)}
        shutil.rmtree(folder / "new", ignore_errors=True)  # So that each start is a first run.
        started_s = time.perf_counter()
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
            listener.recv(99)
            elapsed_s = time.perf_counter() - started_s
            process.terminate()
    return elapsed_s * 1000


def play_command(data_dir: Path, *code: str) -> list[str]:
    flags = "--gpio=mock", "--size=1920x1080", f"--data-dir={data_dir}"
    return [sys.executable, "-m", "cabinet", "play", *flags, *code]


def median_starts_ms(commands: list[list[str]], folder: Path) -> list[float]:
    """They take turns, so that other load falls on all alike."""
    compileall.compile_dir(Path(cabinet.__file__).parent, quiet=1)  # As pip does for a wheel.
    rounds = [[_ready_ms(command, folder) for command in commands] for _ in range(_RUNS)]
    return list(map(statistics.median, zip(*rounds, strict=True)))


def rows(scale: float = 1) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        folder, codes = Path(scratch), ((), ("A2-1K9Z4Q",), ("C2-1K9Z4Q",))
        plays = [play_command(folder / "new", *code) for code in codes]
        bare_ms, new_ms, *codes_ms = median_starts_ms(
            [[sys.executable, "-c", _BARE], *plays], folder
        )
    for how, time_ms in (("", new_ms), (", with the slower game's code", max(codes_ms))):
        yield Row(
            f"Start to first frame{how}",
            f"{time_ms:.0f} ms, {time_ms / bare_ms:.1f} times a bare window's {bare_ms:.0f} ms",
            "3 times",
            time_ms <= 3 * bare_ms,
        )
