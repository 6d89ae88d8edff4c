"""Cues to sound. `effects` says what each one sounds like, and `synth` makes the waves."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

import pygame

from cabinet.flow.cues import Cue, CueName
from cabinet.settings.schema import Sound
from cabinet.sound.effects import EFFECTS, effect_pcm
from cabinet.sound.synth import RATE_HZ

_BUFFER_SAMPLES = 256  # 12 ms.
_CHANNELS = 12
_FAR_SIDE = 0.3  # Not silence: a cabinet may have only one speaker wired.
_STDERR = 2


def stereo_levels(cue: Cue, settings: Sound) -> tuple[float, float]:
    level = (settings.volume / 100) ** 1.6  # So that equal steps sound about equal.
    far = level * _FAR_SIDE
    return far if cue.player == 2 else level, far if cue.player == 1 else level


@contextmanager
def _alsa_hushed() -> Iterator[None]:
    """With no sound card, ALSA writes a page of errors straight to the file descriptor."""
    kept, nowhere = os.dup(_STDERR), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, _STDERR)
    try:
        yield
    finally:
        os.dup2(kept, _STDERR)
        os.close(kept)
        os.close(nowhere)


def _open_mixer() -> bool:
    try:
        with _alsa_hushed():
            # Allowing no changes makes SDL convert our samples to whatever the device wants.
            pygame.mixer.init(RATE_HZ, -16, 2, _BUFFER_SAMPLES, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    pygame.mixer.set_num_channels(_CHANNELS)
    return True


class Speaker:
    """Does nothing until it is needed. The first cue, a menu's or the deal's, starts a thread
    that makes every sound, so they are ready before the first card and no frame waits for one.
    """

    def __init__(self) -> None:
        self.available = True  # Until the first cue finds that there is no audio device.
        self._sounds: dict[CueName, pygame.mixer.Sound] = {}
        self._maker: Thread | None = None
        self._closing = Event()

    def play(self, cue: Cue, settings: Sound) -> None:
        if self._maker:
            self._sound(cue, settings)
        elif self.available:
            self.available = _open_mixer()
            if self.available:
                self._maker = Thread(target=self._make_all, args=(cue, settings), name="sounds")
                self._maker.start()

    def close(self) -> None:
        self._closing.set()
        if self._maker:
            self._maker.join()
            self._sounds.clear()
            pygame.mixer.quit()
        self._maker, self.available = None, False

    def _make_all(self, first: Cue, settings: Sound) -> None:
        for name in sorted(EFFECTS, key=lambda name: name != first.name):
            if self._closing.is_set():
                return
            self._sounds[name] = pygame.mixer.Sound(buffer=effect_pcm(name))
            if name == first.name:
                self._sound(first, settings)

    def _sound(self, cue: Cue, settings: Sound) -> None:
        if not settings.muted and (sound := self._sounds.get(cue.name)):
            channel = pygame.mixer.find_channel(force=True)
            # Playing resets a channel's levels, so they can only be set afterwards.
            channel.play(sound)
            channel.set_volume(*stereo_levels(cue, settings))
