"""Records of whole games between bots, played with no screen."""

from collections.abc import Iterator
from random import Random
from typing import Literal, TypeAlias

from cabinet.match.computer import Bot, Computer, Spammer
from cabinet.match.inputs import Header
from cabinet.match.match import Match
from cabinet.records.record import Record
from cabinet.rules.cards import Player
from cabinet.rules.codes import GameCode, draw_seed
from cabinet.rules.events import Event
from cabinet.rules.games import GAMES, GameName
from cabinet.rules.ruleset import Level

BotKind: TypeAlias = Level | Literal["spammer"]


def simulate(
    game: GameName, kinds: tuple[BotKind, BotKind], games: int, seed: int
) -> Iterator[tuple[Record, list[Event]]]:
    rng = Random(seed)
    level = "easy" if kinds[1] == "spammer" else kinds[1]
    for _ in range(games):
        code = GameCode(game, True, level, draw_seed(rng))
        header = Header(game, code.deal(), GAMES[game].default_rules(level), code)
        match = Match(header, (_bot(kinds[0], 1, code), _bot(kinds[1], 2, code)))
        events = match.play_out()
        yield Record(header, tuple(match.judged)), events


def _bot(kind: BotKind, player: Player, code: GameCode) -> Bot:
    return Spammer(player) if kind == "spammer" else Computer(player, kind, code)
