"""Makes the music's samples. Run as a program, it writes them all out for the `Jukebox`."""

import os
import pickle
import signal
import sys
from array import array
from collections.abc import Iterator
from functools import cache
from operator import add
from typing import TypeAlias

from cabinet.screens.cues import Tune
from cabinet.sound.synth import (
    BRASS,
    HOLLOW,
    PURE,
    RATE_HZ,
    Wave,
    hertz,
    layered,
    noise,
    stereo_pcm,
    tone,
)
from cabinet.sound.tunes import SHEETS, Sheet

Piece: TypeAlias = Tune | int
"""A tune, which loops, or one heartbeat at that step of tension."""

TENSION_STEPS = 6
_HEARTBEAT_PEAK = 0.26
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "G#": 8, "A": 9, "B": 11}
_HALF_BEATS = 8
_DRONE = 9, 12, 14, 16, 19, 21  # It climbs a scale that suits the final's tune.

_note = cache(tone)


def tension_step(tension: float) -> int:
    """0 is silence."""
    return round(tension * TENSION_STEPS)


def peak_of(piece: Piece) -> float:
    """As a share of full scale."""
    if isinstance(piece, int):
        return _HEARTBEAT_PEAK * (4 + piece) / (4 + TENSION_STEPS)
    return SHEETS[piece].peak


def piece_pcm(piece: Piece) -> bytes:
    wave = _heartbeat(piece) if isinstance(piece, int) else _loop(SHEETS[piece])
    return stereo_pcm(wave, peak_of(piece))


def _heartbeat(step: int) -> Wave:
    """Quicker and higher with each step. It has overtones, or a small speaker would lose it."""
    length_s = 1.05 - 0.1 * step
    lub = tone(95, 0.16, BRASS, 1, 0.06, glide_to_hz=55)
    dub = tone(110, 0.14, BRASS, 0.75, 0.05, glide_to_hz=62)
    drone = tone(hertz(_DRONE[step - 1] - 12), length_s, HOLLOW, 0.06 * step, 0.5)
    return layered((0, lub), (0.12 + 0.08 * length_s, dub), (0, drone))


def _loop(sheet: Sheet) -> "array[float]":
    """Notes that ring past its end come round to its start, so that the join cannot be heard."""
    step_s = 30 / sheet.beats_per_minute
    bars = [line.split() for line in sheet.bars.strip().splitlines()]
    length = round(len(bars) * _HALF_BEATS * step_s * RATE_HZ)
    total = array("f", bytes(4 * (length + RATE_HZ)))
    for number, (chord, *melody) in enumerate(bars):
        for place, wave in _bar(sheet, chord, melody, step_s):
            start = round((number * _HALF_BEATS + place) * step_s * RATE_HZ)
            span = slice(start, start + len(wave))
            total[span] = array("f", map(add, total[span], wave))
    total[:RATE_HZ] = array("f", map(add, total[:RATE_HZ], total[length:]))
    return total[:length]


def _bar(sheet: Sheet, chord: str, melody: list[str], step_s: float) -> Iterator[tuple[int, Wave]]:
    """Each sound, with the half-beat that it starts on."""
    root = (_SEMITONES[chord.removesuffix("m")] + 7) % 12 - 7  # Within half an octave of middle C.
    for place, name, steps in _notes(melody):
        pitch_hz = hertz(_SEMITONES[name[:-1]] + 12 * (int(name[-1]) - 4))
        yield place, _note(pitch_hz, (steps + 0.2) * step_s, sheet.lead, 0.5, sheet.lead_decay_s)
    for place, above, steps in _notes(sheet.bass.split()):
        yield place, _note(hertz(root + int(above) - 12), steps * step_s * 0.9, BRASS, 0.4, 0.25)
    for place, _, _ in _notes(sheet.strum.split()):
        yield place, _strum(root, chord.endswith("m"), step_s * 0.7)
    for place, drum, _ in _notes(sheet.drums.split()):
        yield place, _drums()[drum]


def _notes(symbols: list[str]) -> Iterator[tuple[int, str, int]]:
    """Each one's place, its name, and for how many half-beats it lasts."""
    for place, name in enumerate(symbols):
        if name not in ("-", "."):
            following = [*symbols[place + 1 :], "."]
            yield place, name, next(n for n, symbol in enumerate(following, 1) if symbol != "-")


@cache
def _strum(root: int, is_minor: bool, length_s: float) -> Wave:
    triad = root, root + (3 if is_minor else 4), root + 7
    return layered(*[(0, tone(hertz(note), length_s, HOLLOW, 0.2, 0.12)) for note in triad])


@cache
def _drums() -> dict[str, Wave]:
    return {
        "K": tone(140, 0.13, PURE, 0.6, 0.06, glide_to_hz=48),
        "S": noise(0.13, (900, 5000), 0.45, 0.04),
        "h": noise(0.04, (5000, 9000), 0.4, 0.012),
    }


def main() -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Its parent ignores it.
    if sys.platform != "win32":
        os.nice(10)  # Frames come first.
    first, *others = SHEETS
    pieces: list[Piece] = [first, *range(1, TENSION_STEPS + 1), *others]
    for piece in pieces:
        pickle.dump((piece, piece_pcm(piece)), sys.stdout.buffer)
        sys.stdout.buffer.flush()
        _note.cache_clear()


if __name__ == "__main__":
    main()
