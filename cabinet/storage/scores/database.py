"""The scores in memory, and their way to the disk.

The database stays a few tens of kilobytes, so each save replaces the file whole. There is then no
journal for a reader to roll back, and the same database serves when the disk takes no writes.
"""

import sqlite3
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from cabinet.play.scores import Scores
from cabinet.storage.safe_file import KeptFile
from cabinet.storage.scores.tables import FILE_NAME, decode_scores, open_database, snapshot

MOST_EDITS_REPLAYED = 2000

Edit: TypeAlias = Callable[[sqlite3.Connection], None]


def scores_file(data_dir: Path) -> KeptFile[Scores]:
    return KeptFile(data_dir / FILE_NAME, decode_scores)


class ScoreBook:
    def __init__(self, data_dir: Path) -> None:
        self._file = scores_file(data_dir)
        try:
            self._on_disk = self._file.read().data
        except OSError:
            self._on_disk = None  # The first save meets the same error, and reports it.
        self._last_tried: bytes | None = None  # A save that failed may still have landed.
        self._database = open_database(self._on_disk)
        # To be made again on top of the file, should something else change it before we save.
        self._edits: deque[Edit] = deque(maxlen=MOST_EDITS_REPLAYED)
        self.unsaved = True  # The first save mends the file.

    def scores(self) -> Scores:
        return snapshot(self._database)

    def edit(self, edit: Edit) -> Scores:
        with self._database:
            edit(self._database)
            scores = self.scores()  # If it cannot be read back, the edit is undone.
        self._edits.append(edit)
        self.unsaved = True
        return scores

    def save(self) -> None:
        found = self._file.read()
        if found.data not in (None, self._on_disk, self._last_tried):
            self._start_again_from(found.data)
        self._on_disk = found.data
        if self._edits:
            self._last_tried = self._database.serialize()
            self._file.write(found, self._last_tried)
            self._on_disk, self._last_tried = self._last_tried, None
        else:
            self._file.write(found)
        self._edits.clear()
        self.unsaved = False

    def close(self) -> None:
        self._database.close()

    def _start_again_from(self, data: bytes | None) -> None:
        self._database.close()
        self._database = open_database(data)
        with self._database:
            for edit in self._edits:
                edit(self._database)
