"""What every screen is handed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from msgspec.structs import replace

from cabinet.input.presses import PAD_OF, Button, CabinetButton
from cabinet.input.switch import SwitchReading
from cabinet.match.choice import Choice
from cabinet.match.scores import Scores
from cabinet.party.state import Party
from cabinet.screens.requests import ChangeSetting, Request, SaveParty
from cabinet.screens.service.health import Health, SoundStatus
from cabinet.settings.schema import Settings


@dataclass
class Context:
    settings: Settings
    rng: Random
    kiosk: bool = False
    keyboard: bool = False  # People are at a desk, with keys and a clipboard.
    scores: Scores = field(default_factory=Scores)
    party: Party | None = None
    choice: Choice = field(init=False)  # What the menu has chosen.

    # `app` refreshes these for each frame.
    now_us: int = 0
    watermark_us: int = 0
    held: Mapping[Button, int] = field(default_factory=dict)  # Since when. Never a stuck one.
    stuck: frozenset[CabinetButton] = frozenset()
    switches: Sequence[SwitchReading] = ()
    notices: Sequence[str] = ()  # Faults to show on every screen, each a short line or two.
    strip_status: str = "No LED port is set"
    sound: SoundStatus = field(default_factory=SoundStatus)
    health: Health = field(default_factory=Health)  # Only while the doctor's page is up.
    is_shutting_down: bool = False

    # Screens have been changing too fast to be shown without flashing. The director sets it.
    veiled_until_us: int = 0

    requests: list[Request] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.choice = Choice(house=self.settings.rules)

    @property
    def has_flip_buttons(self) -> bool:
        fitted = self.settings.pads.flip_buttons
        if fitted != "auto":
            return fitted
        return self.keyboard or bool(self.settings.encoder.flip1 and self.settings.encoder.flip2)

    @property
    def both_pads_held_us(self) -> int:
        """How long both pads have been down, or the one that works."""
        pads = (self.lone_pad,) if self.lone_pad else PAD_OF.values()
        return self.now_us - max(self.held.get(pad, self.now_us) for pad in pads)

    @property
    def lone_pad(self) -> CabinetButton | None:
        """The pad that still works, while the other is stuck."""
        if ("pad1" in self.stuck) == ("pad2" in self.stuck):
            return None
        return "pad2" if "pad1" in self.stuck else "pad1"

    def ask(self, request: Request) -> None:
        self.requests.append(request)

    def setting(self, key: str) -> object:
        table, name = key.split(".")
        return getattr(getattr(self.settings, table), name)

    def change_setting(self, key: str, value: object) -> None:
        table, name = key.split(".")
        changed = replace(getattr(self.settings, table), **{name: value})
        self.settings = replace(self.settings, **{table: changed})
        self.ask(ChangeSetting(key, value))

    def change_party(self, party: Party | None) -> None:
        self.party = party
        self.ask(SaveParty(party))
