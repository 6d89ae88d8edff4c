"""The record of the game in play, and those that the disk has not yet taken."""

import logging
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cabinet.play.record import MAX_RECORD_BYTES, Header, Input, header_line, input_line
from cabinet.storage.disk import SCRATCH_NAME, extend_file, make_folder, replace_file
from cabinet.storage.records.folder import RECORD_NAME, RecordFolder, record_name

MOST_WAITING_BYTES = 4_000_000  # Some hundreds of games.

log = logging.getLogger(__name__)


@dataclass
class _Draft:
    game_id: str
    data: bytearray  # All of it, since after a failed write nothing in the file can be trusted.
    path: Path | None = None
    saved_bytes: int = 0
    full: bool = False


class Recorder:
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
        lines = "".join(map(input_line, inputs)).encode()
        # A record that stops early still replays. One over the limit would not.
        draft.full = len(draft.data) + len(lines) > MAX_RECORD_BYTES
        if draft.full:
            log.warning("The record of game %s is full, and stops here", draft.game_id)
        else:
            draft.data += lines

    def end(self) -> None:
        if self._in_play:
            self._waiting.append(self._in_play)
            self._waiting_bytes += len(self._in_play.data)
            self._in_play = None

    def save(self) -> Iterator[Path]:
        """Yields each finished record as it reaches the disk."""
        while self._waiting:
            path = self._write(self._waiting[0])
            self._folder.note_finished(len(self._take_oldest().data))
            yield path
        if self._in_play:
            self._write(self._in_play)

    def shed(self) -> None:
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
            replace_file(draft.path, bytes(draft.data), scratch_name=SCRATCH_NAME)
        elif saved_bytes < len(draft.data):
            extend_file(draft.path, saved_bytes, bytes(draft.data[saved_bytes:]))
        draft.saved_bytes = len(draft.data)
        return draft.path
