import pygame
import pytest
from pygame import Surface

from cabinet.display.art.backdrop import draw_backdrop
from cabinet.display.art.cards import draw_card
from cabinet.display.kit import theme
from cabinet.display.kit.cache import SpriteCache, paint
from cabinet.display.kit.fonts import printed
from cabinet.display.kit.geometry import Box
from cabinet.display.kit.shapes import disc, slab
from cabinet.display.kit.text import Style, draw_glyphs, draw_paragraph, draw_text
from cabinet.rules.cards import DECK
from tests.display.proofing import text_faults
from tests.display.staging import Sketch, pixels


@pytest.mark.parametrize("size", [(800, 480), (1024, 768), (1080, 1920), (3840, 2160), (700, 700)])
def test_every_surface_has_room_for_the_layout_and_is_covered(size):
    canvas = Sketch(size)
    draw_backdrop(canvas)
    short, long = sorted(canvas.area[2:])
    assert round(short) >= 1080 and round(long) >= 1800
    assert not pygame.mask.from_threshold(canvas.picture("green"), "green", (1, 1, 1)).count()


@pytest.mark.parametrize(
    ("rotation", "corner"), [(0, (5, 5)), (90, (795, 5)), (180, (795, 475)), (270, (5, 475))]
)
def test_a_touch_finds_its_target_however_the_panel_is_mounted(rotation, corner):
    canvas = Sketch(rotation=rotation)
    canvas.target(canvas.area, "ground")
    canvas.target(Box(0, 0, 100, 100), "near")
    with canvas.turned(canvas.area):
        canvas.target(Box(0, 0, 100, 100), "far")
    assert canvas.target_at(corner) == "near"
    assert canvas.target_at((800 - corner[0], 480 - corner[1])) == "far"
    assert canvas.target_at((400, 240)) == "ground"
    assert canvas.target_at((900, 240)) is None


def test_the_cache_keeps_to_its_budget_and_to_what_is_in_use_or_pinned():
    cache, target = SpriteCache(0.5, budget_bytes=4_000_000), Surface((8, 8))
    in_use, pinned, *passing = [(disc(600, (shade, 0, 0)), 0) for shade in range(50)]
    cache.pin([{pinned}])
    for key in in_use, pinned, *passing:
        cache.add([(key, paint(key, cache.scale))], target)
        cache.end_frame([cache.painted[in_use], cache.painted[key]])
        assert cache.size_bytes <= cache.budget_bytes
    assert cache.lacks({in_use, pinned, passing[0], passing[-1]}) == {passing[0]}


@pytest.mark.parametrize("draw", [draw_text, draw_glyphs, draw_paragraph])
@pytest.mark.parametrize("words", ["OK", "WWWWWWWWWWWW", "Queue 1047.111 ms, and rather more"])
def test_text_stays_in_its_box(draw, words):
    canvas = Sketch((1920, 1080))
    box = Box(300, 300, 400, 200)
    draw(canvas, words, box, Style(90, shadow=theme.BLACK, outline=theme.BLACK))
    assert " ".join(text.words for text in canvas.texts) == words
    assert all(canvas.rect(box).inflate(4, 4).contains(text.rect) for text in canvas.texts)


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("width", [261, 300, 390, 1000])
def test_a_lengthened_slab_is_whole_and_shares_its_sprite(rotation, width):
    canvas = Sketch((1080, 1800) if rotation % 180 else (1800, 1080), rotation)
    recipe = slab(width, 300, theme.GOLD, theme.BLACK, theme.PINK)
    rect = canvas.draw(recipe, canvas.area.centre)
    expected = Surface(rect.size)
    expected.blit(pygame.transform.rotate(recipe.paint(1), -rotation), (0, 0))
    for colour in theme.GOLD, theme.PINK:
        drawn, whole = (
            pygame.mask.from_threshold(picture, colour, (1, 1, 1))
            for picture in (canvas.picture().subsurface(rect), expected)
        )
        assert drawn.overlap_area(whole, (0, 0)) == drawn.count() == whole.count() > 0
        assert len(drawn.connected_components(100)) == 1
    canvas.draw(slab(700, 300, theme.GOLD, theme.BLACK, theme.PINK), (0, 0))
    assert canvas.layers[0][0] is canvas.layers[1][0]


def test_proofing_finds_each_kind_of_fault():
    canvas = Sketch()
    draw_text(canvas, "EDGE", Box(-60, 0, 200, 80), Style(60))
    draw_text(canvas, "CRAMPED", Box(900, 0, 40, 80), Style(60))
    for words in "ONE", "TWO":
        draw_text(canvas, words, Box(400, 400, 200, 80), Style(60))
    assert text_faults(canvas) == [
        "'EDGE' is clipped",
        "'CRAMPED' is too small",
        "'ONE' overlaps 'TWO'",
    ]


def test_text_still_prints_after_pygame_is_restarted():
    before = printed("JACK", "Bold", 40, theme.CREAM)
    pygame.quit()
    pygame.font.init()
    assert pixels(printed("JACK", "Bold", 40, theme.CREAM)) == pixels(before)


@pytest.mark.parametrize("covered", [False, True])
def test_no_two_cards_look_alike(covered):
    faces = set()
    canvas = Sketch()
    for card in DECK:
        canvas.begin()
        draw_card(canvas, card, canvas.area.centre, 300, covered)
        faces.add(pixels(canvas.picture()))
    assert len(faces) == 52


@pytest.mark.parametrize("card", ["6S", "9H", "QC"])
def test_a_card_reads_the_same_from_the_far_side(card):
    canvas = Sketch((1800, 1080))
    draw_card(canvas, card, canvas.area.centre, 400)
    surface = canvas.picture()
    index = surface.subsurface(710, 270, 140, 210)
    far_index = pygame.transform.rotate(surface.subsurface(950, 600, 140, 210), 180)
    near, far = (
        pygame.mask.from_threshold(s, theme.CREAM, (40, 40, 40)) for s in (index, far_index)
    )
    assert 0.25 < near.count() / (140 * 210) < 0.75
    assert near.overlap_area(far, (0, 0)) > 0.95 * near.count()
