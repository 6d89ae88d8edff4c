from array import array
from typing import get_args

import pytest

from cabinet.screens.cues import Cue, CueName
from cabinet.settings.schema import Sound
from cabinet.sound.effects import effect_pcm
from cabinet.sound.speaker import stereo_levels


@pytest.mark.parametrize("name", get_args(CueName))
def test_every_cue_is_audible_and_ends_without_a_click(name):
    samples = array("h", effect_pcm(name))
    assert 5000 < max(map(abs, samples)) < 32767
    assert abs(samples[0]) < 100 and abs(samples[-1]) < 100


def test_a_cue_comes_from_its_players_side_at_the_set_volume():
    left, right = stereo_levels(Cue("slap", 1), Sound(volume=100))
    assert left == 1 > 2 * right > 0
    assert stereo_levels(Cue("slap", 2), Sound(volume=100)) == (right, left)
    left, right = stereo_levels(Cue("deal"), Sound(volume=50))
    assert 0 < left == right < 1
