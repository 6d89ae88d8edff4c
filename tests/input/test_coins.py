from random import Random

import pytest

from cabinet.input.coins import CoinCounter

MS = 1000
# Closed and open, in ms: fast, medium and slow coin acceptors, note acceptors, and the extremes.
ACCEPTORS = [(20, 100), (50, 100), (100, 100), (30, 50), (50, 50), (60, 300), (20, 20), (900, 100)]


def feed(spells_ms, counter=None, step_us=1):
    """Closed and open in turn, stamped to `step_us`. Gives the coins and the faults named."""
    counter, t_us, faults = counter or CoinCounter(), 10**9, set()
    counter.resolution_us = step_us
    for number, spell_ms in enumerate(spells_ms):
        counter.change(t_us - t_us % -step_us, closed=number % 2 == 0)
        t_us += round(spell_ms * MS)
        counter.advance(t_us)
        faults.add(counter.fault)
    counter.advance(t_us + 3000 * MS)
    return counter.take(), faults - {None}


@pytest.mark.parametrize("step_us", [1, 8 * MS])
@pytest.mark.parametrize("pulses", [1, 2, 5, 10, 50, 200])
@pytest.mark.parametrize("pulse_ms", ACCEPTORS)
def test_a_pulse_train_counts_exactly(pulse_ms, pulses, step_us):
    assert feed(pulse_ms * pulses, step_us=step_us) == (pulses, set())


def test_a_microswitch_that_bounces_at_both_ends_counts_once():
    rng = Random(1)

    def bounce():
        return [rng.uniform(0.05, 1.2) for _ in range(2 * rng.randint(0, 5))]

    spells = [ms for _ in range(300) for ms in (*bounce(), rng.uniform(15, 200), *bounce(), 400)]
    assert feed(spells) == (300, set())


def test_a_spike_or_a_dropout_neither_adds_a_coin_nor_costs_one():
    assert feed([0.2, 500]) == (0, set())
    assert feed([50, 40, 0.2, 60, 25, 1, 24, 100, 50, 100]) == (3, set())


def test_pulses_that_a_slow_frame_read_together_all_count():
    assert feed([20, 100] * 10, step_us=400 * MS) == (10, set())


@pytest.mark.parametrize("step_us", [1, 8 * MS])
@pytest.mark.parametrize("spells", [(5, 25), (1, 1), (20, 5), (14, 16), (50, 100)])
def test_chatter_buys_nothing_and_is_named(spells, step_us):
    assert feed(spells * 400, step_us=step_us) == (0, {"chattering"})


@pytest.mark.parametrize("mean_ms", [1, 5, 15])
def test_a_loose_wire_buys_nothing(mean_ms):
    rng = Random(mean_ms)
    for _ in range(50):
        spells = [rng.expovariate(1 / mean_ms) for _ in range(400)]
        assert feed(spells) == (0, {"chattering"})


def test_a_stuck_switch_buys_nothing_but_the_coins_on_either_side_count():
    assert feed([5000, 300]) == (0, {"stuck"})
    assert feed([50, 100, 50, 100, 5000, 1, 1, 300, 50, 100]) == (3, {"stuck"})


def test_coins_count_again_after_chatter():
    assert feed([5, 25] * 50 + [5, 2100] + [50, 100] * 2) == (2, {"chattering"})


def test_a_switch_found_closed_is_no_coin_when_it_opens():
    counter = CoinCounter()
    counter.found_closed(10**9)
    assert feed([100, 300, 50, 100], counter) == (1, {"stuck"})
