"""A game record, and its lines of JSON. `reader` reads them back."""

import json
from dataclasses import dataclass

from msgspec import to_builtins

from cabinet.match.inputs import Header, Input

FORMAT = 1
MAX_RECORD_BYTES = 20_000_000


@dataclass(frozen=True)
class Record:
    header: Header
    inputs: tuple[Input, ...]
    warnings: tuple[str, ...] = ()


def header_line(header: Header) -> str:
    keys = {
        "format": FORMAT,
        "game": header.game,
        **({"code": str(header.code)} if header.code else {}),
        "stacks": [" ".join(stack) for stack in header.stacks],
        "rules": to_builtins(header.rules),
        **({"waits_for_shown": True} if header.waits_for_shown else {}),
    }
    return json.dumps(keys) + "\n"


def input_line(entry: Input) -> str:
    return json.dumps(to_builtins(entry)) + "\n"


def record_text(record: Record) -> str:
    return header_line(record.header) + "".join(map(input_line, record.inputs))
