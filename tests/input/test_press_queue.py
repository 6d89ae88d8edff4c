"""Edges to presses, and the watermark."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.input.press_queue import PressQueue
from cabinet.input.presses import Press
from cabinet.settings.schema import Pads
from cabinet.wording import margin_text

C, O = True, False  # noqa: E741


def presses_from(*edges, closed_at_us=None):
    press_queue = PressQueue(Pads())
    pad = press_queue.add_switch("pad1", closed_at_us=closed_at_us)
    for t_us, closed in edges:
        press_queue.edge(pad, t_us, closed)
    return [press.t_us for press in press_queue.take(10**7)]


@pytest.mark.parametrize(
    ("edges", "stamps"),
    [
        ([(100, C), (108, O), (400, C), (50_000, O), (50_300, C), (50_600, O)], [100]),
        ([(100, O), (150, C), (200, C), (60_000, O)], [100]),
        ([(100, C), (120, O)], []),
        ([(100, C), (2099, O)], []),
        ([(100, C), (2100, O)], [100]),
        ([(100, C), (120, O), (5119, C)], [100]),
        ([(100, C), (120, O), (5120, C)], [5120]),
        ([(0, C), (12_000, O), (200_000, C), (212_000, O)], [0, 200_000]),
        ([(0, C), (12_000, O), (31_999, C)], [0]),
        ([(0, C), (12_000, O), (32_000, C)], [0, 32_000]),
        ([(t_us, t_us % 2000 == 0) for t_us in range(0, 24_001, 1000)], []),
    ],
)
def test_edges_to_presses(edges, stamps):
    assert presses_from(*edges) == stamps


def test_a_pad_that_is_closed_at_start_up_presses_only_after_it_is_let_go():
    edges = (50_000, O), (50_100, C), (55_000, O), (90_000, C)
    assert presses_from(*edges, closed_at_us=0) == [90_000]


def test_the_watermark_waits_for_a_burst_that_is_undecided():
    press_queue = PressQueue(Pads())
    bouncy, clean = press_queue.add_switch("pad1"), press_queue.add_switch("pad2")
    press_queue.edge(clean, 1100, C)
    for t_us in range(1000, 9001, 1000):
        press_queue.edge(bouncy, t_us, t_us % 2000 != 0)
    assert (press_queue.take(12_000), press_queue.watermark_us) == ([], 1000)
    assert press_queue.take(13_000) == [Press(1000, "pad1"), Press(1100, "pad2")]


@pytest.mark.parametrize(("label", "level", "stamps"), [(O, C, [1000]), (C, O, [])])
def test_a_quiet_lines_level_outranks_its_last_label(label, level, stamps):
    press_queue = PressQueue(Pads())
    pad, presses = press_queue.add_switch("pad1"), []
    press_queue.edge(pad, 1000, C)
    press_queue.edge(pad, 1020, label)
    for now_us in (16_000, 32_000, 48_000):
        pad.check_level(now_us, level)
        presses += press_queue.take(now_us)
    assert [press.t_us for press in presses] == stamps


def test_a_press_whose_edge_is_still_on_its_way_does_not_take_an_earlier_spikes_stamp():
    press_queue = PressQueue(Pads())
    pad = press_queue.add_switch("pad1")
    press_queue.edge(pad, 1000, C)
    press_queue.edge(pad, 1020, O)
    pad.check_level(16_000, C)
    assert press_queue.take(16_000) == []
    press_queue.edge(pad, 15_990, C)
    pad.check_level(32_000, C)
    assert press_queue.take(32_000) == [Press(15_990, "pad1")]


def test_a_chattering_pad_is_muted_holds_nothing_up_and_recovers():
    press_queue = PressQueue(Pads())
    pad = press_queue.add_switch("pad1")
    for t_us in range(0, 300_000, 50):
        press_queue.edge(pad, t_us, t_us % 100 == 0)
    assert (press_queue.take(300_000), press_queue.watermark_us) == ([], 298_000)
    assert press_queue.stuck() == {"pad1"}
    press_queue.edge(pad, 900_000, C)
    assert press_queue.take(1_000_000) == [Press(900_000, "pad1")]
    assert not press_queue.stuck()


def test_presses_that_come_too_late_are_clamped_in_their_true_order():
    press_queue = PressQueue(Pads())
    press_queue.take(12_000)
    press_queue.press(Press(6000, "pad2"))
    press_queue.press(Press(5000, "pad1"))
    assert press_queue.take(20_000) == [Press(10_000, "pad1"), Press(10_000, "pad2")]
    assert press_queue.clamped == 2


@given(st.integers(0, 2**32))
def test_when_edges_are_read_changes_no_press(seed):
    rng = Random(seed)
    edges, t_us = [], 0
    for _ in range(200):
        t_us += rng.choice((10, 300, 2000, 5000, 30_000))
        edges.append((t_us, rng.randrange(2), rng.random() < 0.5))

    def read(step_us):
        press_queue, waiting, presses = PressQueue(Pads()), list(edges), []
        pads = [press_queue.add_switch("pad1"), press_queue.add_switch("pad2")]
        for now_us in range(0, t_us + 10**6, step_us):
            while waiting and waiting[0][0] <= now_us:
                edge_us, pad, closed = waiting.pop(0)
                press_queue.edge(pads[pad], edge_us, closed)
            presses += press_queue.take(now_us)
        return presses

    assert read(rng.choice((1700, 16_667, 200_000))) == read(t_us + 500_000) != []


@pytest.mark.parametrize(
    ("by_us", "resolution_us", "text"),
    [
        (420, 1, "0.420 ms"),
        (420, 1000, "under 1 ms"),
        (3400, 1000, "3 ms"),
        (0, 16_667, "under 17 ms"),
        (25_000, 8000, "about 24 ms"),
    ],
)
def test_a_margin_is_no_finer_than_its_source(by_us, resolution_us, text):
    assert margin_text(by_us, resolution_us) == text
