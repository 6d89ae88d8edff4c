"""A small synthesiser: tones and noise, layered in time."""

from array import array
from collections.abc import Sequence
from math import exp, sin, tau
from operator import add
from random import Random
from typing import TypeAlias

RATE_HZ = 22_050

Wave: TypeAlias = list[float]
Timbre: TypeAlias = tuple[float, ...]
"""The strength of each harmonic."""

PURE: Timbre = (1,)
BELL: Timbre = (1, 0.3, 0, 0.18)
HOLLOW: Timbre = (1, 0, 0.33, 0, 0.2, 0, 0.1)
BRASS: Timbre = (1, 0.6, 0.42, 0.3, 0.2, 0.12)

_CYCLE = 2048
_ATTACK, _RELEASE = 24, 180  # In samples: just enough that neither end clicks.


def hertz(semitones_above_middle_c: float) -> float:
    return float(261.63 * 2 ** (semitones_above_middle_c / 12))


def _shaped(wave: Wave, level: float, decay_s: float) -> Wave:
    fall = -1 / (decay_s * RATE_HZ)
    wave = [sample * level * exp(index * fall) for index, sample in enumerate(wave)]
    for index in range(_ATTACK):
        wave[index] *= index / _ATTACK
    for index in range(_RELEASE):
        wave[-1 - index] *= index / _RELEASE
    return wave


_cycles: dict[Timbre, Wave] = {}


def _cycle(timbre: Timbre) -> Wave:
    if timbre not in _cycles:
        _cycles[timbre] = [
            sum(part * sin(tau * n * step / _CYCLE) for n, part in enumerate(timbre, 1))
            for step in range(_CYCLE)
        ]
    return _cycles[timbre]


def tone(
    pitch_hz: float,
    length_s: float,
    timbre: Timbre,
    level: float = 1,
    decay_s: float = 0.15,
    glide_to_hz: float | None = None,
) -> Wave:
    # A harmonic above half the rate would come back down as a stray pitch.
    timbre = timbre[: int(RATE_HZ / 2 / max(pitch_hz, glide_to_hz or 0))]
    cycle, count = _cycle(timbre), round(length_s * RATE_HZ)
    step = pitch_hz * _CYCLE / RATE_HZ
    bend = step * ((glide_to_hz or pitch_hz) / pitch_hz - 1) / (2 * count)
    wave = [cycle[int(index * (step + bend * index)) % _CYCLE] for index in range(count)]
    return _shaped(wave, level, decay_s)


def noise(length_s: float, band_hz: tuple[float, float], level: float, decay_s: float) -> Wave:
    chance = Random(round(band_hz[0])).random
    slow, fast = (1 - exp(-tau * edge_hz / RATE_HZ) for edge_hz in band_hz)
    below = within = 0.0
    wave = []
    for _ in range(round(length_s * RATE_HZ)):
        within += fast * (4 * chance() - 2 - within)
        below += slow * (within - below)
        wave.append(within - below)
    return _shaped(wave, level, decay_s)


def layered(*parts: tuple[float, Wave]) -> Wave:
    """Waves added together, each starting at its own time in seconds."""
    starts = [(round(start_s * RATE_HZ), wave) for start_s, wave in parts]
    total = [0.0] * max(start + len(wave) for start, wave in starts)
    for start, wave in starts:
        span = slice(start, start + len(wave))
        total[span] = map(add, total[span], wave)
    return total


def echoed(wave: Wave, delay_s: float, level: float) -> Wave:
    return layered((0, wave), (delay_s, [sample * level for sample in wave]))


def stereo_pcm(wave: Sequence[float], peak: float) -> bytes:
    """Signed 16-bit samples, the same on both sides, whose loudest is `peak` of full scale."""
    gain = peak * 32767 / max(map(abs, wave))
    mono = array("h", (int(sample * gain) for sample in wave))
    both = mono * 2
    both[0::2] = both[1::2] = mono
    return both.tobytes()
