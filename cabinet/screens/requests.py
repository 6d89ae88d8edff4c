"""What screens ask `app` to do for them."""

from typing import TypeAlias

from msgspec import Struct

from cabinet.match.inputs import Header, Input
from cabinet.match.scores import GameSummary, HighScore
from cabinet.party.state import Party
from cabinet.rules.events import Event
from cabinet.screens.cues import Cue


class BeginGame(Struct, frozen=True):
    game_id: str
    header: Header


class ExtendGame(Struct, frozen=True):
    inputs: tuple[Input, ...]
    events: tuple[Event, ...]


class EndGame(Struct, frozen=True):
    summary: GameSummary


class SignScore(Struct, frozen=True):
    score: HighScore


class DeleteScore(Struct, frozen=True):
    score: HighScore


class ClearScores(Struct, frozen=True):
    pass


class AddCredits(Struct, frozen=True):
    """They reach `context.credits` once they are on the disk."""

    coins: int = 0
    test_credits: int = 0


class SpendCredits(Struct, frozen=True):
    """Of credits that have already been taken out of `context.credits`."""

    credits: int
    paid_games: int


class ResetEarnings(Struct, frozen=True):
    pass


class SaveParty(Struct, frozen=True):
    party: Party | None


class ArchiveParty(Struct, frozen=True):
    party: Party


class ChangeSetting(Struct, frozen=True):
    key: str
    value: object


class CopyText(Struct, frozen=True):
    text: str


class PowerOff(Struct, frozen=True):
    pass


class Quit(Struct, frozen=True):
    pass


Request: TypeAlias = (
    Cue
    | BeginGame
    | ExtendGame
    | EndGame
    | SignScore
    | DeleteScore
    | ClearScores
    | AddCredits
    | SpendCredits
    | ResetEarnings
    | SaveParty
    | ArchiveParty
    | ChangeSetting
    | CopyText
    | PowerOff
    | Quit
)
