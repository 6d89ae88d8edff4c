import pytest
from pygame import Surface, mask

from cabinet.display.art.backdrop import draw_backdrop, is_backdrop
from cabinet.display.game import preload_table
from cabinet.display.kit.sprites import Sprite
from cabinet.settings.schema import Display
from tests.display.staging import Sketch, StagedGame

SHAPES = pytest.mark.parametrize(
    ("size", "rotation"), [((800, 480), 0), ((800, 480), 90), ((641, 511), 180), ((960, 300), 270)]
)


@SHAPES
@pytest.mark.parametrize("split", ["sides", "ends"])
def test_the_patch_hides_the_whole_slash_and_has_no_seam(size, rotation, split):
    patched, whole = Sketch(size, rotation), Sketch(size, rotation)
    draw_backdrop(patched, split, slash=False)
    draw_backdrop(whole, split, False, (Sprite(lambda _: Surface((0, 0)), ()), whole.area))
    same = mask.from_threshold(patched.picture(), "black", (24, 24, 24), whole.picture())
    assert size[0] * size[1] - same.count() < 20


@SHAPES
@pytest.mark.parametrize("layout", ["upright", "table"])
@pytest.mark.parametrize("game", ["slapjack", "ers"])
def test_a_mat_fits_the_part_of_the_backdrop_that_holds_it(size, rotation, layout, game):
    table = StagedGame(game, ("2C", "3C"), display=Display(layout=layout))
    canvas = Sketch(size, rotation)
    keys = canvas.sprites_of(lambda blank: preload_table(blank, table.screen, table.context))
    [fitted] = {art for art, _ in keys if is_backdrop(art) and len(art.arguments) == 2}
    ground, mat = (art.paint(canvas.scale) for art in fitted.arguments)
    assert ground.get_rect(center=mat.get_rect().center).contains(mat.get_bounding_rect(64))
