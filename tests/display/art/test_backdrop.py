import pytest
from pygame import mask

from cabinet.display.art.backdrop import _draw_part, draw_backdrop
from tests.display.staging import Sketch


@pytest.mark.parametrize(
    ("size", "rotation"), [((800, 480), 0), ((800, 480), 90), ((641, 511), 180), ((960, 300), 270)]
)
def test_the_patch_hides_the_whole_slash_and_has_no_seam(size, rotation):
    patched, whole = Sketch(size, rotation), Sketch(size, rotation)
    draw_backdrop(patched, "sides", slash=False)
    _draw_part(whole, "sides", False, whole.area)
    same = mask.from_threshold(patched.picture(), "black", (24, 24, 24), whole.picture())
    assert size[0] * size[1] - same.count() < 20
