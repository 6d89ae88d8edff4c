"""Keeps sounds that overlap from clipping. SDL only adds them up, and cuts off what is too much."""

from array import array
from itertools import zip_longest
from typing import TypeAlias

from cabinet.sound.synth import RATE_HZ

Envelope: TypeAlias = list[float]
"""How loud a sound may be in each block of its time, as a share of full scale."""

CEILING = 0.88  # A card that plays at another rate makes peaks between our samples.
_BLOCK = 256
_BLOCKS_OF_DOUBT = 2  # A sound starts with the card's next buffer, whenever that is.


def envelope_of(stereo_pcm: bytes) -> Envelope:
    samples = array("h", stereo_pcm)[::2]
    blocks = (samples[start : start + _BLOCK] for start in range(0, len(samples), _BLOCK))
    peaks = [max(max(block), -min(block)) / 32768 for block in blocks]
    return [
        max(peaks[max(0, place - _BLOCKS_OF_DOUBT) : place + 1])
        for place in range(len(peaks) + _BLOCKS_OF_DOUBT)
    ]


class Headroom:
    """What the effects that are playing have taken of one speaker's range."""

    def __init__(self) -> None:
        self._taken: Envelope = []
        self._block = 0  # That `_taken` starts with.

    def left(self, now_s: float) -> float:
        """The least that there will be from now on."""
        return CEILING - max(self._from(now_s), default=0)

    def take(self, envelope: Envelope, level: float, now_s: float, music: float) -> float:
        """Returns the level, turned down as far as it must be to fit beside the rest."""
        pairs = list(zip_longest(envelope, self._from(now_s), fillvalue=0.0))
        rooms = ((CEILING - music - taken) / peak for peak, taken in pairs if peak)
        level = max(0.0, min(level, *rooms))
        self._taken = [taken + peak * level for peak, taken in pairs]
        return level

    def _from(self, now_s: float) -> Envelope:
        block = int(now_s * RATE_HZ / _BLOCK)
        self._taken, self._block = self._taken[block - self._block :], block
        return self._taken
