"""The sounds and the music that screens ask for."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cabinet.rules.cards import Player

CueName: TypeAlias = Literal[
    "deal",
    "flip",
    "countdown",
    "go",
    "slap",
    "win",
    "wrong",
    "fanfare",
    "move",
    "choose",
    "warning",
    "sit out",
    "challenge",
    "record",
    "last chance",
    "defeat",
    "coin",
]
Tune: TypeAlias = Literal["menu", "final", "ceremony"]


@dataclass(frozen=True)
class Cue:
    name: CueName
    player: Player | None = None  # Whose side it comes from.
