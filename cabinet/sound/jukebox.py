"""The music, inside the sound process: one tune at a time, and the heartbeat of a growing pile."""

import pickle
import subprocess
import sys
from contextlib import suppress
from threading import Thread

import pygame

from cabinet.screens.cues import Tune
from cabinet.sound.music import Piece, peak_of

CHANNELS = 2  # The mixer's first.
_TUNES, _HEART = range(CHANNELS)
_FADE_IN_MS, _FADE_OUT_MS = 700, 300


class Jukebox:
    """Plays what is wanted as soon as its samples are there. Nothing ever waits for them."""

    def __init__(self) -> None:
        self._pieces: dict[Piece, bytes] = {}
        self._composer = Thread(target=self._compose, daemon=True)
        self._wanted: Tune | None = None
        self._tension_step = 0
        self._level = 0.0
        self._peaks = [0.0] * CHANNELS
        self._playing: Tune | None = None

    @property
    def peak(self) -> float:
        """The most of full scale that what it is playing may take."""
        return sum(
            sound.get_volume() * self._peaks[number]
            for number in range(CHANNELS)
            if (sound := pygame.mixer.Channel(number).get_sound())
        )

    def want(self, tune: Tune | None, tension_step: int, level: float) -> None:
        self._wanted, self._tension_step = (tune, tension_step) if level else (None, 0)
        self._level = level
        if level and not self._composer.ident:
            self._composer.start()

    def tend(self, room: float) -> None:
        """Call it often while a card is open. A piece waits until it fits in the `room`."""
        tunes, heart = pygame.mixer.Channel(_TUNES), pygame.mixer.Channel(_HEART)
        if not (sound := tunes.get_sound()):
            self._playing = self._wanted if self._play(self._wanted, _TUNES, room) else None
        elif self._playing is None or self._playing != self._wanted:
            self._playing = None
            tunes.fadeout(_FADE_OUT_MS)
        elif self._level:
            sound.set_volume(self._level)
        # Only whole beats are played, so the heart is never in step with a card.
        if not heart.get_busy():
            self._play(self._tension_step, _HEART, room)

    def _play(self, piece: Piece | None, number: int, room: float) -> bool:
        if piece is None or piece not in self._pieces:
            return False
        if self.peak + peak_of(piece) * self._level > room:
            return False
        sound, channel = (
            pygame.mixer.Sound(buffer=self._pieces[piece]),
            pygame.mixer.Channel(number),
        )
        sound.set_volume(self._level)
        self._peaks[number] = peak_of(piece)
        if number == _TUNES:
            channel.play(sound, loops=-1, fade_ms=_FADE_IN_MS)
        else:
            channel.play(sound)
        return True

    def _compose(self) -> None:
        # In this process it would hold Python's lock, which a slap's sound needs at once.
        command = sys.executable, "-P", "-m", "cabinet.sound.music"
        with (
            suppress(OSError, EOFError, pickle.UnpicklingError),
            subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as composer,
        ):
            while composer.stdout:
                piece, pcm = pickle.load(composer.stdout)
                self._pieces[piece] = pcm
