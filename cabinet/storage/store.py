"""Everything that a running cabinet keeps. No method here waits for the disk but the last two."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress

import msgspec

from cabinet.play.record import Header, Input
from cabinet.play.scores import GameSummary, Scores
from cabinet.rules.cards import Player
from cabinet.storage.disk import cause_of, locked, try_writing
from cabinet.storage.places import Places
from cabinet.storage.records.folder import RecordFolder, counter_file
from cabinet.storage.records.recorder import Recorder
from cabinet.storage.scores import tables as score_tables
from cabinet.storage.scores.database import Edit, ScoreBook
from cabinet.storage.scores.party_file import party_bytes, party_file, read_party
from cabinet.storage.settings.keys import fits
from cabinet.storage.settings.layers import LoadedSettings, last_good_file
from cabinet.storage.settings.menu_changes import Change, menu_file, update_menu_changes
from cabinet.storage.writer import Writer

CLOSE_WITHIN_S = 1.4
INPUTS_SAVED_WITHIN_S = 0.5  # Gathering them spares the SD card a write for every card turned.
_INPUT_BYTES = 100

log = logging.getLogger(__name__)


class Store:
    def __init__(self, places: Places, loaded: LoadedSettings) -> None:
        self._data_dir = places.data_dir
        self._file_values = loaded.file_values
        self._recording = False

        # Only the writer's thread touches these once it has started.
        self._book = ScoreBook(self._data_dir)
        folder = RecordFolder(self._data_dir, loaded.settings.storage.records_cap_mb * 10**6)
        self._recorder = Recorder(folder)
        self._unsaved_party: bytes | None = None
        self._unsaved_changes: dict[str, Change] = {}
        self._unannounced: deque[str] = deque(maxlen=1000)
        self._disk_is_proven = False

        self.scores: Scores = self._book.scores()
        self.party_text: str | None = read_party(self._data_dir)
        self.problem: str | None = None

        self._writer = Writer(self._save, folder.prune_a_little, self._book.close)
        self._writer.start()

    def begin_game(self, game_id: str, header: Header) -> None:
        self._recording = self._submit(lambda: self._recorder.begin(game_id, header))

    def add_inputs(self, inputs: Sequence[Input]) -> None:
        # Once some are turned away the record stops, since one with a gap would replay wrongly.
        if inputs and self._recording:
            batch = tuple(inputs)
            self._recording = self._submit(
                lambda: self._recorder.add(batch), len(batch) * _INPUT_BYTES, INPUTS_SAVED_WITHIN_S
            )

    def end_game(self, summary: GameSummary) -> None:
        def end() -> None:
            self._recorder.end()
            self._edit_now(lambda database: score_tables.add_game(database, summary))

        self._recording = False
        self._submit(end)

    def sign_score(self, game_id: str, player: Player, initials: str) -> None:
        self._edit(lambda database: score_tables.sign_score(database, game_id, player, initials))

    def delete_score(self, game_id: str, player: Player) -> None:
        self._edit(lambda database: score_tables.delete_score(database, game_id, player))

    def clear_scores(self) -> None:
        """The high scores. Play counts, recent deals and records stay."""
        self._edit(score_tables.clear_scores)

    def save_party(self, text: str | None) -> None:
        def keep() -> None:
            self._unsaved_party = party_bytes(text)

        self._submit(keep, len(text or ""))

    def change_setting(self, key: str, value: object) -> None:
        """It holds from the next start, until that key is edited in the file."""

        def keep() -> None:
            if not fits(key, value):
                raise ValueError(f"{key} cannot be {value!r}")
            plain_value = msgspec.to_builtins(value)
            self._unsaved_changes[key] = Change(plain_value, self._file_values.get(key))

        self._submit(keep)

    def flush(self) -> None:
        """Waits until everything so far is on the disk, or `problem` says why not."""
        self._writer.flush()

    def close(self) -> None:
        if not self._writer.close(CLOSE_WITHIN_S):
            log.warning("The disk did not answer in time, so the last changes may be lost")

    def _submit(self, job: Callable[[], object], size_bytes: int = 0, within_s: float = 0) -> bool:
        taken = self._writer.submit(job, size_bytes, within_s)
        if not taken:
            self.problem = "Not saving: the disk is not answering"
        return taken

    def _edit(self, edit: Edit) -> None:
        self._submit(lambda: self._edit_now(edit))

    # The rest runs on the writer's thread.

    def _edit_now(self, edit: Edit) -> None:
        self.scores = self._book.edit(edit)

    def _save(self) -> bool:
        """One file that cannot be saved does not hold up the others."""
        errors: list[OSError] = []
        parts = (self._save_records, self._save_scores, self._save_party, self._save_changes)
        try:
            with locked(self._data_dir):
                for part in (*parts, self._prove_disk):
                    try:
                        part()
                    except OSError as error:
                        errors.append(error)
        except OSError as error:
            errors.append(error)
        self._recorder.shed()
        while self._unannounced and not self._book.unsaved:
            log.info("Saved game %s", self._unannounced.popleft())
        self._report(errors[0] if errors else None)
        return not errors

    def _save_records(self) -> None:
        for path in self._recorder.save():
            self._unannounced.append(path.name)

    def _save_scores(self) -> None:
        if self._book.unsaved:
            self._book.save()
            self.scores = self._book.scores()  # Another copy of the program may have added some.

    def _save_party(self) -> None:
        if self._unsaved_party is not None:
            file = party_file(self._data_dir)
            file.write(file.read(), self._unsaved_party)
            self._unsaved_party = None

    def _save_changes(self) -> None:
        if self._unsaved_changes:
            update_menu_changes(self._data_dir, None, self._unsaved_changes)
            self._unsaved_changes.clear()

    def _prove_disk(self) -> None:
        """At the start and after a fault, so that `problem` is true with nothing to save."""
        if not self._disk_is_proven:
            for kept_file in (party_file, menu_file, last_good_file, counter_file):
                with suppress(OSError):  # It matters only once there is something to save in it.
                    kept_file(self._data_dir).mend()
            try_writing(self._data_dir)

    def _report(self, error: OSError | None) -> None:
        problem = f"Not saving: {cause_of(error)}" if error else None
        if problem != self.problem:
            log.warning("%s", f"{problem} ({error})" if error else "Saving again")
        self.problem = problem
        self._disk_is_proven = error is None
