"""A game record, and its lines of JSON. `record_reader` reads them back."""

import json
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, to_builtins

from cabinet.rules.cards import Player, Stacks
from cabinet.rules.codes import GameCode
from cabinet.rules.ruleset import LONGEST_GAME_MS, GameName, Rules

FORMAT = 1
LONGEST_GAME_US = LONGEST_GAME_MS * 1000
MAX_RECORD_BYTES = 20_000_000

InputKind: TypeAlias = Literal["slap", "flip", "shown", "end", "close", "open"]


class Input(Struct, frozen=True, omit_defaults=True, gc=False):
    t_us: Annotated[int, Meta(ge=0, le=LONGEST_GAME_US)]
    input: InputKind
    player: Player | None = None
    resolution_us: Annotated[int, Meta(ge=1, le=LONGEST_GAME_US)] = 1  # How finely it was stamped.


@dataclass(frozen=True)
class Header:
    game: GameName
    stacks: Stacks
    rules: Rules
    code: GameCode | None = None
    # False shows each card the instant that it turns. A live game says true outright, since one
    # cut short before its first frame has no `shown` line to tell by.
    waits_for_shown: bool = False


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
