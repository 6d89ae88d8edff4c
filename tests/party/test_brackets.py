from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cabinet.party.guests import NAMES
from cabinet.party.knockout import Bracket
from cabinet.party.state import (
    Guest,
    Joined,
    Left,
    Party,
    Played,
    Skipped,
)
from cabinet.party.winner_stays import Queue
from cabinet.screens.menus.rude import is_rude
from cabinet.storage.scores.tables import decode_party, encode_party

FIXTURE = Path(__file__).parent.parent / "fixtures" / "party-state-1.json"


def party_of(count, **keys):
    guests = tuple(Guest(NAMES[n], n) for n in range(count))
    return Party(guests=guests, draw=tuple(range(count)), **keys)


@pytest.mark.parametrize("count", range(3, 33))
@settings(max_examples=4)
@given(rng=st.randoms(use_true_random=True))
def test_everyone_plays_nobody_gets_two_byes_and_there_is_one_champion(count, rng):
    party, games, losses = party_of(count), Counter(), Counter()
    while pair := Bracket(party).up_next:
        assert not losses[pair[0]] + losses[pair[1]]
        winner = rng.choice((*pair, None))
        assert party.after(Played(winner)).undone() == party
        party = party.after(Played(winner))
        if winner is not None:
            games.update(pair)
            losses.update(set(pair) - {winner})
    bracket = Bracket(party)
    byes = [bout.winner for bouts in bracket.rounds for bout in bouts if bout.is_bye]
    assert set(games) == set(range(count))
    assert len(byes) == len(set(byes)) == 2 ** len(bracket.rounds) - count
    assert set(range(count)) - set(losses) == {bracket.champion}
    assert games[bracket.champion] == len(bracket.rounds) - (bracket.champion in byes)
    left, right = (sum(bout.is_bye for bout in half) for half in halves(bracket.rounds[0]))
    assert abs(left - right) <= 1


def halves(bouts):
    return bouts[: len(bouts) // 2], bouts[len(bouts) // 2 :]


@given(st.randoms(use_true_random=True))
def test_a_queue_never_loses_or_doubles_a_guest(rng):
    party, present, newcomers = party_of(3, kind="stays"), {0, 1, 2}, iter(range(3, 99))
    for _ in range(40):
        queue, deed = Queue(party), rng.choice("ppjlsu")
        assert sorted(queue.line) == sorted(present)
        assert queue.holder is None or queue.holder in queue.line[:2]
        if deed == "j":
            present.add(guest := next(newcomers))
            party = party.after(Joined(guest))
        elif deed == "l" and present:
            present.remove(guest := rng.choice(queue.line))
            party = party.after(Left(guest))
        elif deed == "u":
            party = party.undone()
        elif queue.up_next:
            party = party.after((Played if deed == "p" else Skipped)(rng.choice(queue.up_next)))


@pytest.mark.parametrize("winner", [0, 1])
def test_two_guests_keep_their_pads(winner):
    assert Queue(party_of(2, kind="stays").after(Played(winner))).up_next == (0, 1)


def test_ready_made_names_sign_with_initials_that_differ_and_are_not_rude():
    initials = {Guest(name, 0).seat.initials for name in NAMES}
    assert len(initials) == 32
    assert not any(map(is_rude, initials))


def test_a_party_of_format_1_opens_whole():
    party = decode_party(FIXTURE.read_text())
    assert [party.guests[guest].name for guest in Queue(party).line] == ["Falcon", "Otter", "ZOE"]
    assert (party.fastest_slap.reaction_us, party.closest_finish.by_us) == (231_000, 420)
    assert (party.choice.game, party.choice.house.burn) == ("ers", 2)
    assert decode_party(encode_party(party)) == party


@pytest.mark.parametrize("draw", [(0, 0, 1), (0, 1), (0, 1, 3)])
def test_a_draw_needs_enough_different_guests_who_are_there(draw):
    guests = tuple(Guest(name, badge) for badge, name in enumerate(NAMES[:3]))
    assert Party(guests=guests, draw=(2, 0, 1)).is_consistent
    assert not Party(guests=guests, draw=draw).is_consistent
