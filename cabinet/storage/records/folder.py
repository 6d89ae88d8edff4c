"""The `records` folder: what its files are called, and keeping it under its cap."""

import heapq
import logging
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from cabinet.storage.safe_file import JsonFile

# Going well under the cap makes the next count of the folder a long way off.
PRUNE_TO_PERCENT = 95
MOST_PRUNED_PER_COUNT = 10_000

RECORD_NAME = re.compile(r"([0-9]{9})-[0-9a-fA-F]{16}\.jsonl")
log = logging.getLogger(__name__)


class Counter(Struct, frozen=True):
    last_number: Annotated[int, Meta(ge=0, lt=999_999_999)]


def counter_file(data_dir: Path) -> JsonFile[Counter]:
    return JsonFile(data_dir / "record-counter.json", Counter)


def records_dir(data_dir: Path) -> Path:
    return data_dir / "records"


def record_name(number: int, game_id: str) -> str:
    return f"{number:09}-{game_id}.jsonl"


def stored_records(data_dir: Path) -> Iterator[tuple[int, os.DirEntry[str]]]:
    """Each with its number, in no order. A file with any other kind of name is not ours."""
    with suppress(FileNotFoundError), os.scandir(records_dir(data_dir)) as entries:
        for entry in entries:
            if (name := RECORD_NAME.fullmatch(entry.name)) and entry.is_file():
                yield int(name[1]), entry


class RecordFolder:
    """The folder as its writer sees it: the next name, and the old records to delete."""

    def __init__(self, data_dir: Path, cap_bytes: int) -> None:
        self._data_dir = data_dir
        self._cap_bytes = cap_bytes
        self._total_bytes: int | None = None  # Unknown until a game has been saved.
        self._highest_number = 0
        self._pruning: Iterator[None] | None = None

    def new_path(self, game_id: str) -> Path:
        """The counter is saved first, so a power cut may skip a number but never repeats one."""
        file = counter_file(self._data_dir)
        found = file.read()
        if found.value:
            last_number = found.value.last_number
        else:
            last_number = max((number for number, _ in stored_records(self._data_dir)), default=0)
        number = max(last_number, self._highest_number) + 1
        file.write(found, file.encode(Counter(number)))
        self._highest_number = number
        return records_dir(self._data_dir) / record_name(number, game_id)

    def note_finished(self, size_bytes: int) -> None:
        if self._total_bytes is not None:
            self._total_bytes += size_bytes
        may_be_over = self._total_bytes is None or self._total_bytes > self._cap_bytes
        if may_be_over and self._pruning is None:
            self._pruning = self._prune()

    def prune_a_little(self) -> bool:
        """One file's worth, so that no save waits behind a large folder. True if there is more."""
        if self._pruning is not None:
            try:
                next(self._pruning)
            except StopIteration:
                self._pruning = None
            except OSError as error:
                log.warning("Old records could not be deleted: %s", error)
                self._pruning = self._total_bytes = None
        return self._pruning is not None

    def _prune(self) -> Iterator[None]:
        """Always counts afresh before deleting: the owner may have made room."""
        limit_bytes = self._cap_bytes
        while True:
            newest_safe = self._highest_number  # The game in play, or the one just played.
            self._total_bytes = 0
            oldest: list[tuple[int, str, int]] = []
            for number, entry in stored_records(self._data_dir):
                with suppress(FileNotFoundError):
                    size_bytes = entry.stat().st_size
                    self._total_bytes += size_bytes
                    self._highest_number = max(self._highest_number, number)
                    if number < newest_safe:
                        heapq.heappush(oldest, (-number, entry.name, size_bytes))
                    if len(oldest) > MOST_PRUNED_PER_COUNT:
                        heapq.heappop(oldest)
                yield
            if self._total_bytes <= limit_bytes or not oldest:
                return
            limit_bytes = self._cap_bytes * PRUNE_TO_PERCENT // 100
            for _, name, size_bytes in sorted(oldest, reverse=True):
                (records_dir(self._data_dir) / name).unlink(missing_ok=True)
                self._total_bytes -= size_bytes
                if self._total_bytes <= limit_bytes:
                    return
                yield
