"""Reads a record's bytes, and says which line is wrong and why."""

import json
import re
from dataclasses import replace
from typing import Any, get_args

import msgspec
from msgspec import Raw, Struct, ValidationError
from msgspec.structs import asdict

from cabinet.errors import BadInput, quoted
from cabinet.match.inputs import Header, Input, InputKind
from cabinet.match.links import GameLink
from cabinet.records.record import FORMAT, MAX_RECORD_BYTES, Record
from cabinet.rules.cards import DECK, Card, Stacks
from cabinet.rules.games import GAMES, GameName
from cabinet.rules.patterns import PATTERNS
from cabinet.rules.ruleset import Rules
from cabinet.wording import listed

_LINE = re.compile(r"\S[^\n]*")
_LONGEST_HEADER = 100_000
_INPUT = msgspec.json.Decoder(Input)
_KEY_AT_FAULT = re.compile(r" - at `\$\.(\w+)(?:\[\d+\])?`\Z")
_ADVICE = {
    "t_us": "A time is whole microseconds, from 0 to 6 hours.",
    "input": f"The inputs are {', '.join(get_args(InputKind))}.",
    "player": "The players are 1 and 2.",
    "game": f"The games are {listed(list(GAMES))}.",
    "patterns": f"The patterns are {', '.join(PATTERNS)}.",
}


class _Version(Struct):
    format: Raw


class _HeaderLine(Struct):
    game: GameName | None = None
    stacks: tuple[str, str] | None = None
    code: str | None = None
    rules: dict[str, Any] | None = None
    waits_for_shown: bool = False


def parse_record(data: bytes, name: str) -> Record:
    """`name` is what messages call the file."""
    if len(data) > MAX_RECORD_BYTES:
        raise BadInput(f"{name} is over {MAX_RECORD_BYTES // 10**6} MB, the limit for a record.")
    whole = data.decode(json.detect_encoding(data), errors="replace")
    whole = whole.replace("\r\n", "\n").replace("\r", "\n")
    # A power cut can leave zeros where the last lines were to go.
    text = whole.rstrip("\0")
    lines = _LINE.finditer(text)
    line = next(lines, None)
    if line is None:
        raise BadInput(f"{name} is empty. A record starts with a header line.")

    def place(start: int) -> str:
        number = text.count("\n", 0, start) + 1
        return f"{name}, line {number}"

    header, inputs, cut_at = None, [], None if text is whole else len(text)
    try:
        header = _read_header(line[0])
        for line in lines:
            inputs.append(_read_input(line[0]))
    except (BadInput, ValidationError) as error:
        raise BadInput(f"{place(line.start())}: {_explain(error)}") from None
    except (msgspec.DecodeError, RecursionError) as error:
        if not (header and line.end() == len(text) and line[0].startswith("{")):
            raise BadInput(
                f"{place(line.start())}: this is not JSON ({error}). The line is "
                f"{quoted(line[0])}. Each line must be one JSON object, with no comments."
            ) from None
        cut_at = line.start()
    if any(entry.input == "shown" for entry in inputs):
        header = replace(header, waits_for_shown=True)
    warnings = () if cut_at is None else (f"{place(cut_at)} was cut short, and is left out.",)
    return Record(header, tuple(inputs), warnings)


def _explain(error: Exception) -> str:
    message = str(error)
    if isinstance(error, BadInput):
        return message
    if at := _KEY_AT_FAULT.search(message):
        return (
            f'"{at[1]}" is wrong: {message[: at.start()][:100]}. {_ADVICE.get(at[1], "")}'.strip()
        )
    return f"{message[:100]}."


def _read_input(line: str) -> Input:
    entry = _INPUT.decode(line)
    if entry.player is None and entry.input not in ("shown", "end"):
        raise BadInput(f'a "{entry.input}" needs a "player", 1 or 2.')
    return entry


def _read_header(line: str) -> Header:
    if len(line) > _LONGEST_HEADER:
        raise BadInput("this line is far too long to be a record's header.")
    _check_format(line)
    given = msgspec.json.decode(line, type=_HeaderLine)
    game, stacks = given.game, given.stacks and _read_stacks(*given.stacks)
    code = None if given.code is None else GameLink.parse(given.code).code
    if code:
        if game not in (None, code.game) or stacks not in (None, code.deal()):
            raise BadInput(
                f'"game" and "stacks" are not those of code {code}. Remove them, or the code.'
            )
        game, stacks = code.game, code.deal()
    if game is None or stacks is None:
        raise BadInput('the header needs a "code", or else both "game" and "stacks".')
    defaults = GAMES[game].default_rules(code.level if code else "easy")
    rules = _read_rules(given.rules or {}, defaults)
    return Header(game, stacks, rules, code, given.waits_for_shown)


def _check_format(line: str) -> None:
    try:
        version = bytes(msgspec.json.decode(line, type=_Version).format).decode()
    except ValidationError:
        raise BadInput('a record starts with a header, such as {"format": 1, ...}.') from None
    if version == str(FORMAT):
        return
    if version.isdigit() and version != "0":
        raise BadInput(
            f"format {version[:20]} is newer than this program reads ({FORMAT}). Upgrade it."
        )
    raise BadInput(f'"format" must be the number {FORMAT}, not {version[:20]}.')


def _read_stacks(first: str, second: str) -> Stacks:
    stacks = tuple(first.split()), tuple(second.split())
    if not all(stacks):
        raise BadInput("a stack is empty. Each player needs at least one card.")
    seen: set[Card] = set()
    for card in stacks[0] + stacks[1]:
        if card not in DECK:
            raise BadInput(
                f"{quoted(card)} is not a card. "
                "A card is a rank from 23456789TJQKA and a suit from CDHS."
            )
        if card in seen:
            raise BadInput(f"the card {card} is in the stacks twice.")
        seen.add(card)
    return stacks


def _read_rules(given: dict[str, Any], defaults: Rules) -> Rules:
    known = asdict(defaults)
    for rule in given:
        if rule not in known:
            raise BadInput(f"unknown rule {quoted(rule)}. The rules are {', '.join(known)}.")
    return msgspec.convert(known | given, Rules)
