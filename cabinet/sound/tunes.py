"""The tunes, written down. Each bar is a chord and eight half-beats of melody.

A note is a letter and an octave. A dash holds the last note, and a dot is a rest. The bass and the
strum count semitones from the chord's root. The drums are K for kick, S for snare and h for hi-hat.
"""

from dataclasses import dataclass

from cabinet.screens.cues import Tune
from cabinet.sound.synth import BELL, BRASS, HOLLOW, Timbre


@dataclass(frozen=True)
class Sheet:
    """The sheet music of one tune. Its bass, strum and drums are the same in every bar."""

    beats_per_minute: int
    peak: float  # As a share of full scale.
    lead: Timbre
    lead_decay_s: float
    bass: str
    strum: str  # An x plays the whole chord.
    drums: str
    bars: str


SHEETS: dict[Tune, Sheet] = {
    "menu": Sheet(
        beats_per_minute=112,
        peak=0.42,
        lead=BELL,
        lead_decay_s=0.22,
        bass="0 . . 0 12 . 7 .",
        strum=". x . x . x . x",
        drums="K h S h K K S h",
        bars="""
            C   E5 .  G5 E5 .  C5 D5 E5
            Am  .  C5 .  A4 -  -  .  .
            F   A4 .  C5 A4 .  F5 E5 C5
            G   D5 -  -  .  G4 A4 B4 D5
            C   E5 .  G5 E5 .  C5 D5 E5
            Am  .  A5 .  E5 -  -  .  .
            Dm  F5 .  E5 D5 .  A4 C5 D5
            G   B4 -  G4 -  .  .  .  .
            F   A5 -  -  G5 F5 .  C5 .
            G   G5 -  -  F5 D5 .  B4 .
            Em  E5 .  G5 .  B5 -  G5 E5
            Am  A5 -  -  E5 -  -  .  .
            F   F5 .  F5 E5 F5 .  A5 .
            G   G5 .  G5 F5 D5 .  B4 D5
            C   C5 -  -  -  .  E5 G5 E5
            G   D5 -  .  .  G4 .  B4 .
        """,
    ),
    # It plays under a game, so it has no snare, nor anything else that might pass for a slap.
    "final": Sheet(
        beats_per_minute=138,
        peak=0.28,
        lead=HOLLOW,
        lead_decay_s=0.9,
        bass="0 0 12 0 0 12 0 7",
        strum="x . . x . . x .",
        drums="K . . h K . h h",
        bars="""
            Am  A4 -  -  -  -  -  B4 C5
            Am  E5 -  -  -  D5 -  C5 -
            F   A4 -  -  -  -  -  C5 E5
            F   F5 -  -  -  E5 -  C5 -
            Dm  D5 -  -  -  -  -  E5 F5
            Dm  A5 -  -  -  F5 -  D5 -
            E   E5 -  -  -  -  -  D5 C5
            E   B4 -  -  -  G#4 - -  .
            Am  .  .  .  .  .  .  .  .
            Am  A4 -  -  E4 -  -  A4 -
            F   .  .  .  .  .  .  .  .
            F   C5 -  -  A4 -  -  C5 -
            Dm  D5 -  -  A4 -  -  D5 -
            Dm  F5 -  -  D5 -  -  F5 -
            E   E5 -  -  -  -  -  -  -
            E   G#4 - B4 -  E5 -  .  .
        """,
    ),
    "ceremony": Sheet(
        beats_per_minute=104,
        peak=0.46,
        lead=BRASS,
        lead_decay_s=0.7,
        bass="0 - . . 7 - . .",
        strum=". . x . . . x x",
        drums="K . S . K . S S",
        bars="""
            C   G4 -  C5 C5 E5 -  G5 -
            F   A5 -  -  G5 F5 -  A5 -
            C   G5 -  -  -  E5 -  C5 -
            G   D5 -  -  -  -  -  G4 G4
            C   C5 -  E5 E5 G5 -  C6 -
            F   C6 -  -  B5 A5 -  F5 -
            G   G5 -  -  F5 E5 -  D5 -
            C   C5 -  -  -  -  -  .  .
            Am  E5 -  -  C5 A4 -  C5 -
            Em  B4 -  -  G4 E5 -  -  .
            F   F5 -  -  C5 A4 -  C5 -
            G   D5 -  -  B4 G5 -  -  .
            F   A5 -  A5 G5 A5 -  C6 -
            C   G5 -  G5 F5 E5 -  G5 -
            Dm  F5 -  E5 -  D5 -  F5 -
            G   G5 -  -  -  D5 -  B4 -
        """,
    ),
}
