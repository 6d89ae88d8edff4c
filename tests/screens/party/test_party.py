"""Whole evenings, through the mock pads alone."""

from collections import Counter
from random import Random

import pytest

from cabinet.party.state import Played, Skipped
from cabinet.screens.attract import Attract
from cabinet.screens.menus.home import Home
from cabinet.screens.menus.locks import CopyLock
from cabinet.screens.party.bout import PartyGame, PartyResult
from cabinet.screens.party.hub import BracketHub, Ceremony, QueueHub
from cabinet.screens.service.menu import ServiceMenu
from tests.cabinet_rig import MS, SECOND

QUICK = {"toml": "[rules]\njacks = 3\n", "frame_us": 70 * MS, "kiosk": True}


def gather(cabinet, guests, *choices):
    cabinet.choose("party", *["join"] * guests, *choices, "start")


def play_bout(cabinet, winner, **timing):
    """Returns who won."""
    guest = cabinet.screen.pair[winner - 1]
    cabinet.choose("play")
    cabinet.play_out(winner, **timing)
    assert cabinet.screen.over.winner == winner
    cabinet.choose("back")
    return guest


def end_party(cabinet):
    cabinet.choose("end")
    cabinet.wait(CopyLock.HANDS_OFF_US)
    cabinet.press(*(f"pad{player}" for player in cabinet.screen.order))


def test_nine_guests_from_attract_to_champion_with_an_undo_a_no_show_and_a_restart(open_cabinet):
    cabinet = open_cabinet(**QUICK)
    cabinet.until_on(Attract)
    cabinet.press("pad1")
    cabinet.choose("party", "initials")
    cabinet.enter_name("ZOE")
    cabinet.choose(*["join"] * 8, "start")
    names = [guest.name for guest in cabinet.context.party.guests]
    assert (names[0], len(set(names))) == ("ZOE", 9)

    first_pair = cabinet.screen.pair
    play_bout(cabinet, 1, reaction_us=110 * MS, margin_us=5)
    cabinet.choose("host", "undo", "yes")
    assert cabinet.screen.pair == first_pair
    quickest = play_bout(cabinet, 2, reaction_us=200 * MS)

    absent, present = cabinet.screen.pair
    cabinet.choose("host", f"skip-{absent}", "yes")
    assert cabinet.screen.bracket.rounds[1][0].winner == present
    closest = play_bout(cabinet, 1, margin_us=42)

    before, pair = cabinet.context.party, cabinet.screen.pair
    cabinet.choose("play")
    cabinet.wait(6 * SECOND)
    cabinet.close()
    cabinet = open_cabinet(**QUICK)
    assert (cabinet.context.party, cabinet.screen.pair) == (before, pair)

    while isinstance(cabinet.screen, BracketHub):
        champion = play_bout(cabinet, 2)
    ceremony = cabinet.screen
    assert isinstance(ceremony, Ceremony)
    assert ceremony.champion.name == names[champion]
    assert Counter(map(type, cabinet.context.party.log)) == {Played: 7, Skipped: 1}
    assert ceremony.fastest_slap.guest == quickest
    assert (ceremony.closest_finish.winner, ceremony.closest_finish.by_us) == (closest, 42)

    end_party(cabinet)
    assert isinstance(cabinet.screen, Home)
    cabinet.close()
    assert open_cabinet(**QUICK).context.party is None


def test_twenty_games_of_winner_stays_on(open_cabinet):
    cabinet, rng = open_cabinet(**QUICK), Random(3)
    gather(cabinet, 4, "kind")
    line, holder, streak, best = [0, 1, 2, 3], None, 0, 0
    for number in range(20):
        if number == 5:
            cabinet.choose("join")
            line.append(4)
        if number == 12:
            cabinet.choose("leave", f"guest-{line.pop(3)}")
        assert cabinet.screen.pair == (line[0], line[1])
        side = rng.choice((1, 2))
        winner, loser = play_bout(cabinet, side), line[2 - side]
        line[2 - side] = line.pop(2)  # The winner keeps their pad.
        line.append(loser)
        holder, streak = winner, streak + 1 if winner == holder else 1
        best = max(best, streak)
        queue = cabinet.screen.queue
        assert (queue.line, queue.holder, queue.streak) == (line, holder, streak)
    assert cabinet.screen.queue.best_streak == best > 1


def test_a_newcomer_is_playing_within_three_presses(open_cabinet):
    cabinet = open_cabinet(**QUICK)
    gather(cabinet, 2, "kind")
    cabinet.choose("leave", "guest-0")
    cabinet.until_on(Attract)
    cabinet.press("pad2", "pad2", "pad2")
    assert isinstance(cabinet.screen, PartyGame)


def test_guests_can_join_the_queue_one_after_another(open_cabinet):
    cabinet = open_cabinet(**QUICK)
    gather(cabinet, 2, "kind")
    cabinet.choose("join")
    cabinet.press("pad2")
    assert cabinet.screen.queue.line == [0, 1, 2, 3]


def test_a_drawn_game_is_played_again_and_a_deserted_one_is_no_result(open_cabinet):
    cabinet = open_cabinet(**{**QUICK, "toml": ""})
    gather(cabinet, 3)
    pair = cabinet.screen.pair
    cabinet.choose("play")
    while isinstance(cabinet.screen, PartyGame):
        cabinet.press("flip1")  # Present, and never slapping.
    assert isinstance(cabinet.screen, PartyResult)
    cabinet.choose("back", "play")
    cabinet.until_on(Attract)
    cabinet.press("pad1")
    assert (cabinet.screen.pair, cabinet.context.party.log) == (pair, (Played(None),))


def test_a_game_that_ran_out_with_nobody_there_names_no_winner(open_cabinet):
    cabinet = open_cabinet(**{**QUICK, "toml": "[rules]\njacks = 1"})
    gather(cabinet, 3)
    cabinet.choose("play")
    cabinet.until(lambda: not isinstance(cabinet.screen, PartyGame))
    assert (type(cabinet.screen), cabinet.context.party.log) == (BracketHub, ())


def test_rat_screw_has_three_minutes_in_a_party_and_a_head_start_lasts_one_game(open_cabinet):
    cabinet = open_cabinet(frame_us=70 * MS)
    gather(cabinet, 3, "game")
    cabinet.choose("handicap", "head_start_ms", "back", "play")
    assert (cabinet.game.rules.limit_ms, cabinet.game.rules.head_start_ms) == (180_000, 100)
    cabinet.play_out()
    cabinet.choose("back", "play")
    assert cabinet.game.rules.head_start_ms == 0


def test_too_few_guests_cannot_start_and_too_many_cannot_join(open_cabinet):
    cabinet = open_cabinet(**QUICK)
    gather(cabinet, 2)
    assert not cabinet.context.party.draw
    cabinet.choose("join")
    cabinet.press(*["pad2"] * 35)
    assert (len(cabinet.context.party.guests), cabinet.context.party.draw) == (32, ())
    assert len({guest.badge for guest in cabinet.context.party.guests}) == 32


def mash(cabinet, rng):
    """One burst of anything that hands can do to the five buttons."""
    if rng.random() < 0.01:
        cabinet.hold_both_pads(rng.randrange(SECOND, 8 * SECOND))
    else:
        buttons = ("pad1", "pad2", "flip1", "flip2", "start")
        cabinet.hit(rng.choices(buttons, (4, 4, 1, 1, 1))[0], held_us=rng.randrange(1, 150) * MS)
        cabinet.wait(rng.choices((100 * MS, 400 * MS, 2500 * MS), (80, 17, 3))[0])


@pytest.mark.parametrize("party", [None, (9,), (5, "kind")], ids=["menu", "knockout", "stays"])
def test_an_hour_of_mashing_breaks_nothing(open_cabinet, party):
    cabinet, rng = open_cabinet(**{**QUICK, "frame_us": 100 * MS}), Random(11)
    if party:
        gather(cabinet, *party)
    ends_us, visited, has_begun = cabinet.now_us + 3600 * SECOND, set(), False
    while cabinet.now_us < ends_us:
        mash(cabinet, rng)
        visited.add(type(cabinet.screen))
        is_on = bool(cabinet.context.party and cabinet.context.party.draw)
        assert is_on or not has_begun
        has_begun = is_on
    assert ServiceMenu not in visited
    assert len(visited) >= 8
    assert not party or CopyLock in visited


@pytest.mark.parametrize("seed", range(4))
def test_from_any_screen_an_idle_cabinet_comes_to_rest(open_cabinet, seed):
    cabinet, rng = open_cabinet(**{**QUICK, "frame_us": 100 * MS}), Random(seed)
    if seed == 1:
        gather(cabinet, 4, "kind")
        assert isinstance(cabinet.screen, QueueHub)
    for _ in range(25):
        if seed == 0:
            cabinet.open_service_menu()
        for _ in range(rng.randrange(12)):
            cabinet.press(rng.choice(("pad1", "pad1", "flip1", "pad2")))
        party = cabinet.context.party
        cabinet.frame_us = SECOND
        cabinet.until_on(Attract, 500 * SECOND)
        cabinet.frame_us = 100 * MS
        assert party is None or cabinet.context.party.games == party.games
        cabinet.press("pad1")
