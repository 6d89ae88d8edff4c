"""The bracket of a knockout."""

from dataclasses import dataclass

from cabinet.party.state import Entry, GuestId, Party, Played, Skipped


@dataclass
class Bout:
    """A seat is None until it is known. In the first round an empty seat is a bye."""

    first: GuestId | None = None
    second: GuestId | None = None
    winner: GuestId | None = None
    is_bye: bool = False
    is_walkover: bool = False

    @property
    def pair(self) -> tuple[GuestId, GuestId] | None:
        return None if self.first is None or self.second is None else (self.first, self.second)


class Bracket:
    """`rounds[r][n]` feeds `rounds[r + 1][n // 2]`. Byes fall in the first round alone."""

    def __init__(self, party: Party) -> None:
        seats = _seating(len(party.draw))
        guests = [party.draw[seed] if seed < len(party.draw) else None for seed in seats]
        self.rounds = [[Bout(guests[n], guests[n + 1]) for n in range(0, len(guests), 2)]]
        while len(self.rounds[-1]) > 1:
            self.rounds.append([Bout() for _ in self.rounds[-1][::2]])
        for place, bout in enumerate(self.rounds[0]):
            if bout.second is None:
                bout.is_bye = True
                self._promote(0, place, bout.first)
        for entry in party.log:
            self._apply(entry)

    @property
    def champion(self) -> GuestId | None:
        return self.rounds[-1][0].winner

    def to_play(self) -> list[tuple[int, int]]:
        """The round and place of each bout that could be played now, the next one first."""
        return [
            (round_number, place)
            for round_number, bouts in enumerate(self.rounds)
            for place, bout in enumerate(bouts)
            if bout.pair and bout.winner is None
        ]

    @property
    def up_next(self) -> tuple[GuestId, GuestId] | None:
        return next((self.rounds[r][place].pair for r, place in self.to_play()), None)

    def round_title(self, round_number: int) -> str:
        from_end = len(self.rounds) - 1 - round_number
        named = ("Final", "Semi-final", "Quarter-final")
        return named[from_end] if from_end < len(named) else f"Round {round_number + 1}"

    def _apply(self, entry: Entry) -> None:
        if not (pair := self.up_next):
            return
        round_number, place = self.to_play()[0]
        if isinstance(entry, Played) and entry.winner in pair:
            self._promote(round_number, place, entry.winner)
        elif isinstance(entry, Skipped) and entry.guest in pair:
            self.rounds[round_number][place].is_walkover = True
            self._promote(round_number, place, pair[1 - pair.index(entry.guest)])

    def _promote(self, round_number: int, place: int, winner: GuestId | None) -> None:
        self.rounds[round_number][place].winner = winner
        if round_number + 1 < len(self.rounds):
            following = self.rounds[round_number + 1][place // 2]
            if place % 2:
                following.second = winner
            else:
                following.first = winner


def _seating(guests: int) -> list[int]:
    """Seeds in bracket order. The missing ones, the byes, spread evenly and never meet."""
    seeds = [0]
    while len(seeds) < guests:
        seeds = [s for seed in seeds for s in (seed, 2 * len(seeds) - 1 - seed)]
    return seeds
