"""How each switch is wired to its pin."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

Wiring: TypeAlias = Literal[
    "normally-open", "active-high", "normally-closed", "normally-closed-to-3v3"
]


class Circuit(NamedTuple):
    """What a wiring asks of its pin."""

    pulls_up: bool
    is_high_when_pressed: bool


# The likeliest first, since a board that drives its pin both ways works with either pull.
CIRCUITS: dict[Wiring, Circuit] = {
    "normally-open": Circuit(pulls_up=True, is_high_when_pressed=False),
    "active-high": Circuit(pulls_up=False, is_high_when_pressed=True),
    "normally-closed": Circuit(pulls_up=True, is_high_when_pressed=True),
    "normally-closed-to-3v3": Circuit(pulls_up=False, is_high_when_pressed=False),
}


class Wirings(Struct, frozen=True, forbid_unknown_fields=True):
    pad1: Wiring = "normally-open"
    pad2: Wiring = "normally-open"
    flip1: Wiring = "normally-open"
    flip2: Wiring = "normally-open"
    start: Wiring = "normally-open"
    coin: Wiring = "normally-open"

    def circuit(self, button: str) -> Circuit:
        return CIRCUITS[getattr(self, button)]
