"""The party in progress, kept as the text that it was handed over in."""

from pathlib import Path

from msgspec import Struct

from cabinet.storage.safe_file import KeptFile, json_bytes, json_file

FORMAT = 1


class SavedParty(Struct, frozen=True):
    format: int
    party: str | None  # An ending is written down too, or the spare would bring the party back.


def party_file(data_dir: Path) -> KeptFile[SavedParty]:
    return json_file(data_dir / "party.json", SavedParty, FORMAT)


def party_bytes(text: str | None) -> bytes:
    return json_bytes(SavedParty(FORMAT, text))


def read_party(data_dir: Path) -> str | None:
    try:
        saved = party_file(data_dir).read().value
    except OSError:
        return None
    return saved.party if saved else None
