"""From starting the process to its first frame, with 100,000 games stored and with none."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks import stored_games
from benchmarks.report import Row
from benchmarks.startup import median_starts_ms, play_command

_SAME_WITHIN = 1.1


def rows(scale: float = 1) -> Iterator[Row]:
    games = round(100_000 * scale)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        stored_games.fill(folder / "full", games)
        os.sync()
        commands = [play_command(folder / name) for name in ("new", "full")]
        new_ms, full_ms = median_starts_ms(commands, folder)
    yield Row(
        f"Start to first frame with {games} games stored",
        f"{full_ms:.0f} ms, and {new_ms:.0f} ms with none",
        "within 10%",
        full_ms <= _SAME_WITHIN * new_ms,
    )
