"""One record to or from a file that the user names."""

from pathlib import Path

from cabinet.records.reader import parse_record
from cabinet.records.record import MAX_RECORD_BYTES, Record, record_text
from cabinet.storage.disk import read_at_most, replace_file, unreadable


def read_record(path: Path) -> Record:
    try:
        data = read_at_most(path, MAX_RECORD_BYTES)
    except OSError as error:
        raise unreadable(path, error, "record") from None
    return parse_record(data, str(path))


def write_record(path: Path, record: Record) -> None:
    """Whole or not at all. It does not wait for the disk, since a simulation writes thousands."""
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, record_text(record).encode(), sync=False)
