"""The process behind `Mixer`. It answers each line of JSON with a fault, or with ""."""

import faulthandler
import json
import os
import signal
import sys
import time
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from threading import Thread

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["SDL_VIDEODRIVER"] = "dummy"  # Only so that pygame hands over SDL's events.

import pygame

from cabinet.screens.cues import CueName, Tune
from cabinet.sound import jukebox
from cabinet.sound.effects import EFFECTS, effect_pcm
from cabinet.sound.headroom import Envelope, Headroom, envelope_of
from cabinet.sound.synth import RATE_HZ

_BUFFER_SAMPLES = 256  # 12 ms.
_CHANNELS = 16
_TEND_EVERY_S = 0.03
_HUNG_S = 5

_pcm = cache(effect_pcm)


class Player:
    """Plays cues and music on one card at a time."""

    def __init__(self) -> None:
        self._sounds: dict[CueName, pygame.mixer.Sound] = {}
        self._envelopes: dict[CueName, Envelope] = {}
        self._headrooms = Headroom(), Headroom()  # Left and right.
        self._jukebox = jukebox.Jukebox()
        self._own_choice = {name: os.environ.get(name) for name in ("SDL_AUDIODRIVER", "AUDIODEV")}
        pygame.display.init()

    def open(self, device: str) -> str:
        self._point_sdl_at(device)
        # A driver that hangs ends this process, and the game starts another.
        faulthandler.dump_traceback_later(_HUNG_S, exit=True)
        try:
            self._sounds.clear()
            pygame.mixer.quit()
            pygame.event.clear()
            # Allowing no changes makes SDL convert our samples to whatever the device wants.
            pygame.mixer.init(RATE_HZ, -16, 2, _BUFFER_SAMPLES, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            return str(error) or "no reason was given"
        finally:
            faulthandler.cancel_dump_traceback_later()
        pygame.mixer.set_num_channels(_CHANNELS)
        self._sounds = {name: pygame.mixer.Sound(buffer=_pcm(name)) for name in EFFECTS}
        self._envelopes = self._envelopes or {name: envelope_of(_pcm(name)) for name in EFFECTS}
        return ""

    def check(self) -> str:
        # For a card that is not the open one, `which` is 0.
        events = pygame.event.get()
        is_lost = any(e.type == pygame.AUDIODEVICEREMOVED and e.which for e in events)
        return "it went away" if is_lost else ""

    def play(self, name: CueName, left: float, right: float) -> str:
        channels = map(pygame.mixer.Channel, range(jukebox.CHANNELS, _CHANNELS))
        # With none free it is left out, since cutting another short would click.
        if channel := next((channel for channel in channels if not channel.get_busy()), None):
            envelope, now_s, music = self._envelopes[name], time.monotonic(), self._jukebox.peak
            sides = zip(self._headrooms, (left, right), strict=True)
            # The levels first, or the card might get a moment of it at full volume.
            channel.set_volume(*(side.take(envelope, level, now_s, music) for side, level in sides))
            channel.play(self._sounds[name])
        return ""

    def accompany(self, tune: Tune | None, tension_step: int, level: float) -> str:
        self._jukebox.want(tune, tension_step, level)
        return ""

    def tend(self) -> None:
        if self._sounds:
            self._jukebox.tend(min(side.left(time.monotonic()) for side in self._headrooms))

    def _point_sdl_at(self, device: str) -> None:
        """By the environment: pygame's `devicename` takes only SDL's names, which open `hw:`."""
        choice = dict(self._own_choice)
        if device:
            choice = {"SDL_AUDIODRIVER": choice["SDL_AUDIODRIVER"] or "alsa", "AUDIODEV": device}
        for name, value in choice.items():
            if value:
                os.environ[name] = value
            else:
                os.environ.pop(name, None)


def _read(lines: SimpleQueue[str]) -> None:
    for line in sys.stdin:
        lines.put(line)
    lines.put("")


def main() -> None:
    # These reach the whole group of processes. This one ends when the game does.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    player = Player()
    lines: SimpleQueue[str] = SimpleQueue()
    Thread(target=_read, args=(lines,), daemon=True).start()
    while True:
        with suppress(Empty):
            if not (line := lines.get(timeout=_TEND_EVERY_S)):
                return
            method, *arguments = json.loads(line)
            print(json.dumps(getattr(player, method)(*arguments)), flush=True)
        player.tend()


if __name__ == "__main__":
    try:
        main()
    finally:
        os._exit(0)  # Closing the mixer would wait for a card that has hung.
