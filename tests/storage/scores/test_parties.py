"""Two copies of the program on one data folder."""

from cabinet.party.state import Party
from tests.screens.party.test_party import QUICK, gather, play_bout
from tests.storage.games import a_party


def save(store, party):
    store.save_party(party)
    store.flush()


def test_joining_in_a_second_copy_does_not_wipe_the_first_ones_party(open_cabinet):
    first, second = open_cabinet(**QUICK), open_cabinet(**QUICK)
    gather(first, 4)
    play_bout(first, 1)
    first.flush()
    second.choose("party", "join")
    second.flush()
    assert open_cabinet(**QUICK).context.party == first.context.party


def test_each_copy_keeps_its_own_party_until_it_ends(boot):
    first, second = boot(), boot()
    save(first, a_party(1))
    save(second, a_party(2))
    save(first, a_party(3))
    assert boot().party == a_party(3)
    save(first, None)
    assert boot().party == a_party(2)
    save(second, None)
    assert boot().party is None


def test_ending_a_party_that_has_moved_on_in_another_copy_loses_nothing(boot):
    first = boot()
    save(first, a_party(1))
    second = boot()
    save(first, a_party(2))
    save(second, None)
    assert boot().party == a_party(2)


def test_an_undo_is_not_taken_for_another_party(boot):
    store = boot()
    save(store, a_party(2))
    save(store, a_party(2).undone())
    assert boot().party.log == a_party(1).log


def test_a_party_that_could_not_be_read_back_is_refused(boot):
    store = boot()
    save(store, a_party())
    save(store, Party(draw=(0, 1, 2)))
    assert boot().party == a_party()
