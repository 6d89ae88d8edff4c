"""From what was chosen in the menus to the rules of one game."""

from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from cabinet.match.inputs import Header
from cabinet.rules.cards import Player
from cabinet.rules.codes import GameCode
from cabinet.rules.games import DEFAULT_GAME, GAMES, GameName
from cabinet.rules.ruleset import Level
from cabinet.settings.schema import HouseRules

QUEUE_LIMIT_S = 180
_AUTO_FLIP_MS = 900
_AUTO_FLIP_AGAINST_EASY_MS = 1200  # Or the next card would land before Easy could slap.


class Choice(Struct, frozen=True):
    game: GameName = DEFAULT_GAME
    against_computer: bool = True
    level: Level = "easy"
    house: HouseRules = HouseRules()
    head_start_player: Player = 1
    head_start_ms: int = 0

    def code(self, seed: str) -> GameCode:
        return GameCode(self.game, self.against_computer, self.level, seed)

    def with_mode_of(self, code: GameCode) -> "Choice":
        return replace(
            self, game=code.game, against_computer=code.against_computer, level=code.level
        )

    def header(self, seed: str, *, has_flip_buttons: bool, has_queue: bool) -> Header:
        house, code = self.house, self.code(seed)
        rules = replace(
            GAMES[self.game].default_rules(self.level),
            patterns=house.patterns,
            burn=house.burn,
            jacks=house.jacks,
            limit_ms=1000 * limit_s(house, has_queue=has_queue),
            head_start_player=self.head_start_player,
            head_start_ms=self.head_start_ms,
        )
        if not has_flip_buttons:
            is_easy = self.against_computer and self.level == "easy"
            auto_flip_ms = _AUTO_FLIP_AGAINST_EASY_MS if is_easy else _AUTO_FLIP_MS
            rules = replace(rules, auto_flip_ms=auto_flip_ms)
        return Header(self.game, code.deal(), rules, code, waits_for_shown=True)


@dataclass(frozen=True)
class Seat:
    name: str
    is_computer: bool = False
    badge: int | None = None  # A party guest's.
    initials: str = ""


def usual_seats(code: GameCode | None) -> dict[Player, Seat]:
    if code and code.against_computer:
        return {1: Seat("You"), 2: Seat("Computer", is_computer=True)}
    return {1: Seat("Player 1"), 2: Seat("Player 2")}


def limit_s(house: HouseRules, *, has_queue: bool) -> int:
    if house.limit_s == "auto":
        return QUEUE_LIMIT_S if has_queue else 0
    return house.limit_s
