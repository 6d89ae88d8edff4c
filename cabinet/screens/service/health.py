"""What the service menu is told of the machine's health."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class SoundStatus:
    """Where the sound is going. With no card playing and no fault, it has yet to be tried."""

    cards: Mapping[str, str] = field(default_factory=dict)  # Titles, by `sound.card` value.
    playing: str = ""  # The title of the card in use.
    fault: str = ""  # Why a better card, or any card, is not in use.

    @property
    def is_silent(self) -> bool:
        return bool(self.fault) and not self.playing


@dataclass(frozen=True)
class Finding:
    """What the doctor found of one part."""

    part: str
    is_well: bool
    text: str
    advice: str = ""  # How to mend a fault. For a part that is well, what an owner may still try.


@dataclass(frozen=True)
class LoggedWarning:
    when: str  # By the machine's clock, which a Pi with no network gets wrong.
    text: str


@dataclass(frozen=True)
class Health:
    """The doctor's report."""

    findings: Sequence[Finding] = ()
    warnings: Sequence[LoggedWarning] = ()  # Of this run and earlier ones, the newest first.
