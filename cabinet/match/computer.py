"""The computer player. It looks at the pile and whose move it is, never at a stack."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from cabinet.match.inputs import Input
from cabinet.rules.cards import Player
from cabinet.rules.codes import GameCode
from cabinet.rules.events import Event, Landed
from cabinet.rules.game import Game
from cabinet.rules.ruleset import Level


@dataclass(frozen=True)
class Skill:
    fastest_ms: int
    slowest_ms: int
    miss_rate: float
    wrong_rate: float


SKILLS: dict[Level, Skill] = {
    "easy": Skill(750, 1150, 0.15, 0.06),
    "normal": Skill(520, 820, 0.06, 0.04),
    "hard": Skill(380, 600, 0.01, 0.02),
}


class Bot(ABC):
    """A player that is not a person."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.plan: Input | None = None  # The match clears it when it makes the move.

    @abstractmethod
    def watch(self, t_us: int, game: Game, events: Sequence[Event]) -> None:
        """Called after each thing that happens in the game, to make or drop a plan."""


class Computer(Bot):
    """Watches each card land, and reacts with the speed and the slips of its skill."""

    def __init__(self, player: Player, skill: Skill, code: GameCode) -> None:
        super().__init__(player)
        self._skill = skill
        self._rng = Random(f"{code}:{player}")

    def watch(self, t_us: int, game: Game, events: Sequence[Event]) -> None:
        if events and isinstance(events[-1], Landed):
            wants_slap = self._wants_slap(t_us, game)
            self.plan = Input(self._react(t_us), "slap", self.player) if wants_slap else None
        if game.awaits_flip_from == self.player:
            # A planned slap stands in for the flip, so that the pace gives nothing away.
            self.plan = self.plan or Input(self._react(t_us), "flip", self.player)
        elif self.plan and self.plan.input == "flip":
            self.plan = None

    def _wants_slap(self, t_us: int, game: Game) -> bool:
        if game.live_pattern(t_us):
            # A slap while it sits out would win nothing, and would tell its opponent to slap.
            return self._rng.random() >= self._skill.miss_rate and not game.sitting_out[self.player]
        return game.pile[-1][0] in "QK" and self._rng.random() < self._skill.wrong_rate

    def _react(self, t_us: int) -> int:
        # `random` is the one method whose sequence Python promises to keep.
        fastest_ms, slowest_ms = self._skill.fastest_ms, self._skill.slowest_ms
        return t_us + int(1000 * (fastest_ms + (slowest_ms - fastest_ms) * self._rng.random()))
