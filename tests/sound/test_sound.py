from array import array
from itertools import accumulate, pairwise
from math import log10
from operator import sub
from random import Random
from typing import get_args

import pytest

from cabinet.screens.cues import Cue, CueName, Tune
from cabinet.settings.schema import Sound
from cabinet.sound.effects import EFFECTS, effect_pcm
from cabinet.sound.headroom import CEILING, Headroom, envelope_of
from cabinet.sound.music import TENSION_STEPS, peak_of, piece_pcm
from cabinet.sound.speaker import music_level, stereo_levels
from cabinet.sound.synth import RATE_HZ
from cabinet.sound.tunes import SHEETS

FANFARE_DB = -16.5  # The loudest effect, by `loudest_moment_db`.


@pytest.mark.parametrize("name", get_args(CueName))
def test_every_cue_is_audible_and_ends_without_a_click(name):
    samples = array("h", effect_pcm(name))
    assert 5000 < max(map(abs, samples)) < 32767
    assert abs(samples[0]) < 33 and abs(samples[-1]) < 33
    assert abs(sum(samples) / len(samples)) < 100  # An offset would thump as it began and ended.
    assert -31 < loudest_moment_db(samples) <= FANFARE_DB + 1


def loudest_moment_db(samples):
    """The level of the loudest 0.4 s, unweighted. benchmarks/sound.py has it in LUFS."""
    energy = list(accumulate((sample**2 for sample in samples[::2]), initial=0))
    length = round(0.4 * RATE_HZ)
    most = max(map(sub, energy[length:], energy), default=energy[-1])
    return 10 * log10(most / length / 32768**2)


@pytest.mark.parametrize("tune", get_args(Tune))
def test_a_tune_loops_without_a_click_or_a_gap_and_stays_under_the_fanfare(tune):
    samples = array("h", piece_pcm(tune))
    left = samples[::2]
    steps_before = (abs(a - b) for a, b in pairwise(left[-40:]))
    assert abs(left[0] - left[-1]) <= max(33, *steps_before)
    assert all(
        any(left[start : start + RATE_HZ]) for start in range(0, len(left) - RATE_HZ, RATE_HZ)
    )
    assert max(map(abs, left)) == pytest.approx(peak_of(tune) * 32767, abs=2)
    assert FANFARE_DB - 12 < loudest_moment_db(samples) < FANFARE_DB - 2


def test_every_bar_is_whole():
    for sheet in SHEETS.values():
        assert {len(line.split()) for line in sheet.bars.strip().splitlines()} == {1 + 8}
        assert {len(part.split()) for part in (sheet.bass, sheet.strum, sheet.drums)} == {8}


def test_the_heart_beats_faster_and_louder_with_each_step():
    beats = [array("h", piece_pcm(step)) for step in range(1, TENSION_STEPS + 1)]
    assert all(len(a) > len(b) and max(a) < max(b) for a, b in pairwise(beats))
    assert {beat[end] for beat in beats for end in (0, -1)} == {0}


def test_no_run_of_effects_clips_whenever_the_card_takes_its_buffers():
    rng, headroom, music = Random(1), Headroom(), peak_of("final") + peak_of(TENSION_STEPS)
    sounds = [(envelope_of(pcm), array("h", pcm)[::2]) for pcm in map(effect_pcm, EFFECTS)]
    mix, now_s = [0.0] * (12 * RATE_HZ), 0
    while now_s < 10:
        envelope, samples = rng.choice(sounds)
        level = headroom.take(envelope, 1, now_s, music)
        start = (int(now_s * RATE_HZ) + 100) // 256 * 256 + 156
        for place, sample in enumerate(samples, start):
            mix[place] += sample * level / 32768
        now_s += rng.choice((0, 0.003, 0.02, 0.1, 0.6))
    assert CEILING - 0.1 < max(map(abs, mix)) + music <= CEILING + 1e-6


def test_at_the_usual_volume_a_raced_slap_is_not_turned_down():
    headroom, music = Headroom(), music_level(Sound()) * peak_of(TENSION_STEPS)
    for cue in Cue("slap", 1), Cue("win", 1), Cue("slap", 2):
        left, _ = stereo_levels(cue, Sound())
        assert headroom.take(envelope_of(effect_pcm(cue.name)), left, 0, music) == left


def test_a_cue_comes_from_its_players_side_at_the_set_volume():
    left, right = stereo_levels(Cue("slap", 1), Sound(volume=100))
    assert left == 1 > 2 * right > 0
    assert stereo_levels(Cue("slap", 2), Sound(volume=100)) == (right, left)
    left, right = stereo_levels(Cue("deal"), Sound(volume=50))
    assert 0 < left == right < 1
