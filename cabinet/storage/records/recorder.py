"""The record of the game in play, and those that the disk has not yet taken.

A record's last lines are what make it a finished game. They go first into the database, in the
transaction that counts the game, and only then into the file. So whenever the power goes, a game
is either finished and counted, or neither.
"""

import logging
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from cabinet.match.inputs import Header, Input
from cabinet.records.record import MAX_RECORD_BYTES, header_line, input_line
from cabinet.storage.disk import extend_file, make_folder, replace_file
from cabinet.storage.records.folder import RECORD_NAME, RecordFolder, record_name, records_dir
from cabinet.storage.scores.tables import LastLines

MOST_WAITING_BYTES = 4_000_000  # Some hundreds of games.

log = logging.getLogger(__name__)


class _Draft(Struct):
    game_id: str
    data: bytearray  # All of it, since after a failed write nothing in the file can be trusted.
    newest_lines: bytes = b""  # Those of the latest frame, which are not yet in `data`.
    path: Path | None = None
    saved_bytes: int = 0
    full: bool = False


class Recorder:
    """The records in memory, on their way to their files."""

    def __init__(self, folder: RecordFolder) -> None:
        self._folder = folder
        self._in_play: _Draft | None = None
        self._waiting: deque[_Draft] = deque()
        self._waiting_bytes = 0

    def begin(self, game_id: str, header: Header) -> None:
        self.end()
        if not RECORD_NAME.fullmatch(record_name(0, game_id)):
            raise ValueError(f"{game_id!r} is not 16 hex characters")
        self._in_play = _Draft(game_id, bytearray(header_line(header).encode()))

    def add(self, inputs: Sequence[Input]) -> None:
        draft = self._in_play
        if draft is None or draft.full:
            return
        lines = draft.newest_lines + "".join(map(input_line, inputs)).encode()
        # A record that stops early still replays. One over the limit would not.
        draft.full = len(draft.data) + len(lines) > MAX_RECORD_BYTES
        if draft.full:
            log.warning("The record of game %s is full, and stops here", draft.game_id)
        else:
            draft.newest_lines = lines

    def end_frame(self) -> None:
        """The game goes on, so the lines just added were not its last."""
        if draft := self._in_play:
            draft.data += draft.newest_lines
            draft.newest_lines = b""

    def end(self) -> None:
        if self._in_play:
            self._waiting.append(self._in_play)
            self._waiting_bytes += len(self._in_play.data)
            self._in_play = None

    def save(self) -> Iterator[LastLines]:
        """Writes all but the last lines of each game that has ended, and yields those."""
        while self._waiting:
            path = self._write(self._waiting[0])
            draft = self._take_oldest()
            yield LastLines(path.name, len(draft.data), draft.newest_lines.decode())
        if self._in_play:
            self._write(self._in_play)

    def drop_excess(self) -> None:
        """Gives up the oldest games that could not be saved, so that memory stays bounded."""
        while self._waiting_bytes > MOST_WAITING_BYTES:
            log.warning("The record of game %s was never saved", self._take_oldest().game_id)

    def _take_oldest(self) -> _Draft:
        draft = self._waiting.popleft()
        self._waiting_bytes -= len(draft.data)
        return draft

    def _write(self, draft: _Draft) -> Path:
        draft.path = draft.path or self._folder.new_path(draft.game_id)
        saved_bytes, draft.saved_bytes = draft.saved_bytes, 0
        if not (saved_bytes and draft.path.exists()):
            make_folder(draft.path.parent, like_parent=True)
            # One scratch name for all records, so that interrupted saves never pile up.
            replace_file(draft.path, bytes(draft.data), scratch_name=".saving")
        elif saved_bytes < len(draft.data):
            extend_file(draft.path, saved_bytes, bytes(draft.data[saved_bytes:]))
        draft.saved_bytes = len(draft.data)
        return draft.path


def finish_record(data_dir: Path, last: LastLines) -> None:
    """Safe to repeat. A record that its owner has since moved or resized is left alone."""
    path, lines = records_dir(data_dir) / last.record, last.text.encode()
    with suppress(FileNotFoundError, NotADirectoryError):
        if last.start <= path.stat().st_size <= last.start + len(lines):
            extend_file(path, last.start, lines)
