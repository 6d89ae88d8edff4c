"""Parties at any stage, with made-up results."""

from random import Random

from cabinet.party.guests import NAMES
from cabinet.party.progress import progress_of
from cabinet.party.state import FINAL_WINS, Guest, Party, Played, Race, Side, Skipped, Slap

WIDEST_NAME = "W" * 8


def started(count, kind="knockout", **keys):
    guests = tuple(Guest(WIDEST_NAME if n == 11 else NAMES[n], n) for n in range(count))
    return Party(
        kind, guests=guests, draw=tuple(range(count)), **{"final_wins": FINAL_WINS, **keys}
    )


def made_up_game(rng, pair, winner):
    cards = 26 if winner is None else rng.randrange(27, 53)
    sides = []
    for guest in pair:
        won = rng.randrange(guest == winner, 9)
        fastest_us = rng.randrange(230_000, 520_000) if won else None
        pile = rng.randrange(1, 16) if won else 0
        held = cards if guest == winner else 52 - cards
        sides.append(Side(guest, held, won, rng.randrange(4), fastest_us, pile, rng.randrange(14)))
    slaps = [Slap(side.guest, side.fastest_us) for side in sides if side.fastest_us]
    fastest = min(slaps, key=lambda slap: slap.reaction_us, default=None)
    race = Race(*rng.sample(pair, 2), rng.randrange(300, 150_000), 1)
    return Played(winner, fastest, race, tuple(sides), "slapjack")


def party(count, kind="knockout", games=0, **keys):
    """After some games, or all there are. The second is a walkover."""
    state, rng = started(count, kind, **keys), Random(count)
    for game in range(games):
        if pair := progress_of(state).up_next:
            winner, loser = rng.sample(pair, 2)
            state = state.after(Skipped(loser) if game == 1 else made_up_game(rng, pair, winner))
    return state
