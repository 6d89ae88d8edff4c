"""The cabinet's sound effects, as WAV files."""

import wave
from array import array
from io import BytesIO

from cabinet.sound.effects import effect_pcm
from cabinet.sound.synth import RATE_HZ
from web.referee.game import CUES


def effects() -> dict[str, bytes]:
    return {name: _mono_wav(effect_pcm(name)) for name in CUES}


def _mono_wav(stereo_pcm: bytes) -> bytes:
    file = BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, RATE_HZ, 0, "NONE", ""))
        sound.writeframes(array("h", stereo_pcm)[::2].tobytes())
    return file.getvalue()
