import threading
from array import array
from contextlib import closing
from typing import get_args

import pygame
import pytest

from cabinet.flow.cues import Cue, CueName
from cabinet.settings.schema import Sound
from cabinet.sound import Speaker, stereo_levels
from cabinet.sound.effects import effect_pcm


def finish_making_sounds():
    for thread in threading.enumerate():
        if thread.name == "sounds":
            thread.join()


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


@pytest.mark.parametrize("muted", [False, True])
def test_the_first_cue_and_later_ones_sound_unless_muted(muted):
    with closing(Speaker()) as speaker:
        assert not pygame.mixer.get_init()
        for _ in range(2):
            speaker.play(Cue("fanfare", 1), Sound(muted=muted))
            finish_making_sounds()
            assert speaker.available
            assert pygame.mixer.get_busy() != muted
            pygame.mixer.stop()
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize("muted", [False, True])
def test_with_no_audio_device_it_plays_on_in_silence(muted, monkeypatch, tmp_path, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "no-cards.conf"))
    with closing(Speaker()) as speaker:
        for name in get_args(CueName):
            speaker.play(Cue(name, 2), Sound(muted=muted))
        assert not speaker.available
    assert capfd.readouterr() == ("", "")
