"""A party is its guests and a log of what happened. All the rest is worked out from those."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from cabinet.match.choice import Choice, Seat
from cabinet.match.scores import LONGEST_NAME

PartyKind: TypeAlias = Literal["knockout", "stays"]
GuestId: TypeAlias = Annotated[int, Meta(ge=0)]  # A place in `Party.guests`.

KIND_TITLES: dict[PartyKind, str] = {"knockout": "Knockout", "stays": "Winner stays on"}
FEWEST_GUESTS: dict[PartyKind, int] = {"knockout": 3, "stays": 2}
MOST_GUESTS = 32


class Guest(Struct, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    badge: Annotated[int, Meta(ge=0, lt=MOST_GUESTS)]

    @property
    def seat(self) -> Seat:
        return Seat(self.name, badge=self.badge, initials=self.name.upper())


class Slap(Struct, frozen=True):
    guest: GuestId
    reaction_us: int


class Race(Struct, frozen=True):
    winner: GuestId
    loser: GuestId
    by_us: int
    resolution_us: int


class Played(Struct, frozen=True, tag="played"):
    winner: GuestId | None  # None is a draw, which is played again.
    fastest: Slap | None = None
    closest: Race | None = None


class Skipped(Struct, frozen=True, tag="skipped"):
    guest: GuestId


class Joined(Struct, frozen=True, tag="joined"):
    guest: GuestId


class Left(Struct, frozen=True, tag="left"):
    guest: GuestId


Entry: TypeAlias = Played | Skipped | Joined | Left


class Party(Struct, frozen=True):
    """Stored as it is. A new field or kind of entry needs a step in the database's migrations."""

    kind: PartyKind = "knockout"
    choice: Choice = Choice(against_computer=False)
    guests: tuple[Guest, ...] = ()
    draw: tuple[GuestId, ...] = ()  # Those who started, in their drawn order. Empty in the lobby.
    log: tuple[Entry, ...] = ()

    def after(self, entry: Entry) -> "Party":
        return replace(self, log=(*self.log, entry))

    @property
    def last_result(self) -> int | None:
        """The place in the log of what an undo would take back."""
        results = (n for n, entry in enumerate(self.log) if isinstance(entry, Played | Skipped))
        return max(results, default=None)

    def undone(self) -> "Party":
        last = self.last_result
        return replace(self, log=tuple(entry for n, entry in enumerate(self.log) if n != last))

    @property
    def games(self) -> list[Played]:
        return [entry for entry in self.log if isinstance(entry, Played)]

    @property
    def fastest_slap(self) -> Slap | None:
        slaps = (game.fastest for game in self.games if game.fastest)
        return min(slaps, key=lambda slap: slap.reaction_us, default=None)

    @property
    def closest_finish(self) -> Race | None:
        races = (game.closest for game in self.games if game.closest)
        return min(races, key=lambda race: max(race.by_us, race.resolution_us), default=None)

    @property
    def is_consistent(self) -> bool:
        """Whether it has every guest that it names, and a draw that can be played."""
        named = [*self.draw, *(guest for entry in self.log for guest in _guests_in(entry))]
        is_drawn_well = FEWEST_GUESTS[self.kind] <= len(set(self.draw)) == len(self.draw)
        return max(named, default=-1) < len(self.guests) and (is_drawn_well or not self.draw)


def _guests_in(entry: Entry) -> list[GuestId]:
    if not isinstance(entry, Played):
        return [entry.guest]
    guests = [] if entry.winner is None else [entry.winner]
    guests += [entry.fastest.guest] if entry.fastest else []
    return guests + ([entry.closest.winner, entry.closest.loser] if entry.closest else [])
