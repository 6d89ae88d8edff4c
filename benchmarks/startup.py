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
from benchmarks import stored_games
from benchmarks.report import Row

_BARE = """
import os, pygame, socket
pygame.display.init()
pygame.display.set_mode((1920, 1080)).fill("navy")
pygame.display.flip()
socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])
"""
_RUNS = 11
_SAME_WITHIN = 1.1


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


def rows(scale: float = 1) -> Iterator[Row]:
    games = round(100_000 * scale)
    compileall.compile_dir(Path(cabinet.__file__).parent, quiet=1)  # As pip does for a wheel.
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        stored_games.fill(folder / "full", games)
        os.sync()
        play = [
            sys.executable,
            "-m",
            "cabinet",
            "play",
            "--gpio=mock",
            "--size=1920x1080",
            "--data-dir",
        ]
        commands = (
            [sys.executable, "-c", _BARE],
            [*play, f"{folder}/new"],
            [*play, f"{folder}/new", "A2-1K9Z4Q"],
            [*play, f"{folder}/new", "C2-1K9Z4Q"],
            [*play, f"{folder}/full"],
        )
        rounds = [[_ready_ms(command, folder) for command in commands] for _ in range(_RUNS)]
    bare_ms, new_ms, *codes_ms, full_ms = map(statistics.median, zip(*rounds, strict=True))
    for how, time_ms in (("", new_ms), (", with the slower game's code", max(codes_ms))):
        yield Row(
            f"Start to first frame{how}",
            f"{time_ms:.0f} ms, {time_ms / bare_ms:.1f} times a bare window's {bare_ms:.0f} ms",
            "3 times",
            time_ms <= 3 * bare_ms,
        )
    yield Row(
        f"The same with {games} games stored",
        f"{full_ms:.0f} ms",
        "unchanged",
        full_ms <= _SAME_WITHIN * new_ms,
    )
