"""Edges to presses, and the watermark."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.input.press_queue import Panel
from cabinet.input.presses import Press
from cabinet.settings.schema import Pads
from cabinet.wording import margin_text

C, O = True, False  # noqa: E741


def presses_from(*edges, closed_at_us=None):
    panel = Panel(Pads())
    pad = panel.add_switch("pad1", closed_at_us=closed_at_us)
    for t_us, closed in edges:
        panel.edge(pad, t_us, closed)
    return [press.t_us for press in panel.take(10**7)]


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
    panel = Panel(Pads())
    bouncy, clean = panel.add_switch("pad1"), panel.add_switch("pad2")
    panel.edge(clean, 1100, C)
    for t_us in range(1000, 9001, 1000):
        panel.edge(bouncy, t_us, t_us % 2000 != 0)
    assert (panel.take(12_000), panel.watermark_us) == ([], 1000)
    assert panel.take(13_000) == [Press(1000, "pad1"), Press(1100, "pad2")]


@pytest.mark.parametrize(("label", "level", "stamps"), [(O, C, [1000]), (C, O, [])])
def test_a_quiet_lines_level_outranks_its_last_label(label, level, stamps):
    panel = Panel(Pads())
    pad, presses = panel.add_switch("pad1"), []
    panel.edge(pad, 1000, C)
    panel.edge(pad, 1020, label)
    for now_us in (16_000, 32_000, 48_000):
        pad.check_level(now_us, level)
        presses += panel.take(now_us)
    assert [press.t_us for press in presses] == stamps


def test_a_press_whose_edge_is_still_on_its_way_does_not_take_an_earlier_spikes_stamp():
    panel = Panel(Pads())
    pad = panel.add_switch("pad1")
    panel.edge(pad, 1000, C)
    panel.edge(pad, 1020, O)
    pad.check_level(16_000, C)
    assert panel.take(16_000) == []
    panel.edge(pad, 15_990, C)
    pad.check_level(32_000, C)
    assert panel.take(32_000) == [Press(15_990, "pad1")]


def test_a_chattering_pad_is_muted_holds_nothing_up_and_recovers():
    panel = Panel(Pads())
    pad = panel.add_switch("pad1")
    for t_us in range(0, 300_000, 50):
        panel.edge(pad, t_us, t_us % 100 == 0)
    assert (panel.take(300_000), panel.watermark_us) == ([], 298_000)
    assert panel.stuck() == {"pad1"}
    panel.edge(pad, 900_000, C)
    assert panel.take(1_000_000) == [Press(900_000, "pad1")]
    assert not panel.stuck()


def test_presses_that_come_too_late_are_clamped_in_their_true_order():
    panel = Panel(Pads())
    panel.take(12_000)
    panel.press(Press(6000, "pad2"))
    panel.press(Press(5000, "pad1"))
    assert panel.take(20_000) == [Press(10_000, "pad1"), Press(10_000, "pad2")]
    assert panel.clamped == 2


@given(st.integers(0, 2**32))
def test_when_edges_are_read_changes_no_press(seed):
    luck = Random(seed)
    edges, t_us = [], 0
    for _ in range(200):
        t_us += luck.choice((10, 300, 2000, 5000, 30_000))
        edges.append((t_us, luck.randrange(2), luck.random() < 0.5))

    def read(step_us):
        panel, waiting, presses = Panel(Pads()), list(edges), []
        pads = [panel.add_switch("pad1"), panel.add_switch("pad2")]
        for now_us in range(0, t_us + 10**6, step_us):
            while waiting and waiting[0][0] <= now_us:
                edge_us, pad, closed = waiting.pop(0)
                panel.edge(pads[pad], edge_us, closed)
            presses += panel.take(now_us)
        return presses

    assert read(luck.choice((1700, 16_667, 200_000))) == read(t_us + 500_000) != []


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
