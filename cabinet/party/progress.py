"""Where a party has got to, in either format."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from cabinet.party.knockout import Knockout
from cabinet.party.state import KIND_TITLES, Guest, GuestId, Pair, Party, Played
from cabinet.party.winner_stays import Queue

Progress: TypeAlias = Knockout | Queue


@lru_cache(maxsize=4)
def progress_of(party: Party) -> Progress:
    """A page asks several times as it opens, so the answer is shared and must not be changed."""
    return Knockout(party) if party.kind == "knockout" else Queue(party)


def is_over(party: Party) -> bool:
    progress = progress_of(party)
    return party.was_ended or (isinstance(progress, Knockout) and progress.champion is not None)


@dataclass(frozen=True)
class Matchup:
    """What the room is told about the next game."""

    pair: Pair
    title: str  # The round.
    on_deck: tuple[Guest, ...]  # Who else plays in the game after it, whoever wins.
    is_final: bool = False
    wins_needed: int = 1
    wins: tuple[int, int] = (0, 0)  # In this series, or in a row in a queue.
    game_number: int = 1


def matchup_of(party: Party) -> Matchup | None:
    progress = progress_of(party)
    if not (pair := progress.up_next):
        return None
    on_deck = tuple(party.guests[guest] for guest in _on_deck(party, pair))
    if isinstance(progress, Queue):
        first, second = (progress.streak * (guest == progress.holder) for guest in pair)
        return Matchup(pair, KIND_TITLES[party.kind], on_deck, wins=(first, second))
    bout = progress.next_bout
    assert bout
    first, second = map(bout.games.count, pair)
    is_final, number = bout is progress.main.final, len(bout.games) + 1
    title = progress.title_of(bout)
    return Matchup(pair, title, on_deck, is_final, bout.wins_needed, (first, second), number)


def _on_deck(party: Party, pair: Pair) -> list[GuestId]:
    one, other = (progress_of(party.after(Played(winner))).up_next or () for winner in pair)
    return [guest for guest in one if guest in other and guest not in pair]
