"""Badges, and brackets of every size."""

import pytest
from pygame import Surface, image

from cabinet.display.art.badges import badge
from cabinet.display.party.bracket import rounds_on_show
from cabinet.display.renderer import Renderer
from cabinet.party.knockout import Bracket
from cabinet.party.state import MOST_GUESTS, Played
from cabinet.screens.party.hub import party_screen
from tests.display.page_scenes import SETTLED_US, party, pass_time, show_as, staged
from tests.display.proofing import text_faults


def test_badges_differ_plainly_even_when_tiny():
    pictures = [image.tobytes(badge(n, 20).paint(1), "RGBA") for n in range(MOST_GUESTS)]
    for number, first in enumerate(pictures):
        for second in pictures[:number]:
            difference = sum(abs(a - b) for a, b in zip(first, second, strict=True)) / len(first)
            assert difference > 10


@pytest.mark.parametrize("count", range(3, MOST_GUESTS + 1))
def test_the_next_bout_is_always_on_show(count):
    state = party(count)
    while (bracket := Bracket(state)).up_next:
        round_number, place = bracket.to_play()[0]
        rounds, _ = rounds_on_show(bracket)
        assert any(bout is bracket.rounds[round_number][place] for bout in rounds[round_number])
        assert max(map(len, rounds.values())) <= 8
        state = state.after(Played(bracket.up_next[0]))


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
@pytest.mark.parametrize("kind", ["knockout", "stays"])
def test_a_party_of_any_size_can_be_read(kind, size):
    renderer, surface = Renderer(), Surface(size)
    _, context = staged("home, at a desk")
    show_as(context, layout="table")
    for count in 3, 4, 5, 8, 10, 12, 14, 16, 17, 22, 27, 32:
        context.party = party(count, kind, games=min(count - 2, 4))
        screen = party_screen(context.party)
        screen.enter(context)
        pass_time(context, SETTLED_US)
        renderer.draw(surface, screen, context)
        assert text_faults(renderer.canvas) == [], count


def test_byes_and_walkovers_are_marked():
    renderer = Renderer()
    renderer.draw(Surface((800, 480)), *staged("bracket of 9"))
    words = [text.words for text in renderer.canvas.texts]
    assert (words.count("BYE"), words.count("W/O")) == (7, 1)
