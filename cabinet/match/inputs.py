"""What a match is given: a header, and then inputs with their times."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from cabinet.rules.cards import Player, Stacks
from cabinet.rules.codes import GameCode
from cabinet.rules.description import GameDescription
from cabinet.rules.games import GAMES, GameName
from cabinet.rules.ruleset import LONGEST_GAME_MS, Rules

LONGEST_GAME_US = LONGEST_GAME_MS * 1000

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

    @property
    def description(self) -> GameDescription:
        return GAMES[self.game]
