"""The figures of one game or of many, counted from events."""

from dataclasses import dataclass, field

from cabinet.rules.cards import Player
from cabinet.rules.events import Event, Landed, Scoop, Won, Wrong


@dataclass
class PlayerTally:
    slaps_won: int = 0
    scoops: int = 0
    wrong: int = 0
    fastest_us: int | None = None
    total_reaction_us: int = 0

    @property
    def piles(self) -> int:
        return self.slaps_won + self.scoops

    @property
    def average_us(self) -> int | None:
        return self.total_reaction_us // self.slaps_won if self.slaps_won else None


@dataclass
class Tally:
    players: dict[Player, PlayerTally] = field(
        default_factory=lambda: {1: PlayerTally(), 2: PlayerTally()}
    )
    cards: int = 0

    def count(self, event: Event) -> None:
        if isinstance(event, Landed):
            self.cards += 1
        elif isinstance(event, Won):
            player, reaction_us = self.players[event.player], event.reaction_us
            player.slaps_won += 1
            player.total_reaction_us += reaction_us
            if player.fastest_us is None or reaction_us < player.fastest_us:
                player.fastest_us = reaction_us
        elif isinstance(event, Scoop):
            self.players[event.player].scoops += 1
        elif isinstance(event, Wrong):
            self.players[event.player].wrong += 1
