"""What both games share: stacks, the card in the air, races for the pile, and the pause."""

from abc import ABC, abstractmethod
from collections import deque

from msgspec import Struct
from msgspec.structs import replace

from cabinet.rules.cards import Card, Player, Stacks, other
from cabinet.rules.events import Event, Landed, Late, Over, WinningPattern, Won
from cabinet.rules.ruleset import Rules


class Flight(Struct, frozen=True):
    """A card that has left its stack, and does not count until it is shown."""

    player: Player
    card: Card
    turned_us: int


class Claim(Struct, frozen=True):
    """A slap on a live pile."""

    t_us: int
    player: Player
    pattern: WinningPattern
    resolution_us: int


class Game(ABC):
    """The caller gives inputs in time order, and calls `fire` at each `deadline_us` between."""

    def __init__(self, stacks: Stacks, rules: Rules) -> None:
        self.rules = rules
        self.stacks: dict[Player, deque[Card]] = {1: deque(stacks[0]), 2: deque(stacks[1])}
        self.pile: list[Card] = []  # Bottom card first.
        self.air: Flight | None = None
        self.held: Claim | None = None  # Waiting out the other player's head start.
        self.pause_ends_us: int | None = None
        self.over: Over | None = None
        self.events: list[Event] = []  # The caller empties it.
        self._changed_us = 0
        self._taker: Player = 1
        self._won: Claim | None = None  # Set while the loser's slap would be `late`.

    @property
    def deadline_us(self) -> int | None:
        if self.over:
            return None
        if self.held:
            return self.held.t_us + self.rules.head_start_ms * 1000
        if self.pause_ends_us is not None:
            return self.pause_ends_us
        return None if self.air else self._next_move_us()

    def fire(self, t_us: int) -> None:
        if self.held:
            self._award(t_us, self.held)
        elif self.pause_ends_us is not None:
            self.pause_ends_us = self._won = None
            if not self.stacks[other(self._taker)] or self._has_run_its_course(t_us):
                self._finish(t_us)
            else:
                self._resume(t_us)
        else:
            self._move(t_us)

    def slap(self, t_us: int, player: Player, resolution_us: int = 1) -> None:
        if self.over:
            return
        if held := self.held:
            if player != held.player:
                self._award(t_us, Claim(t_us, player, held.pattern, resolution_us))
                held_until_us = held.t_us + self.rules.head_start_ms * 1000
                self._report_late(t_us, held.player, held_until_us, held.resolution_us)
        elif not self.pile:
            self._report_late(t_us, player, t_us, resolution_us)
        elif (pattern := self.live_pattern(t_us)) is None:
            self._punish(t_us, player)
        elif self.rules.head_start_ms and player != self.rules.head_start_player:
            self.held = Claim(t_us, player, pattern, resolution_us)
        else:
            self._award(t_us, Claim(t_us, player, pattern, resolution_us))

    def shown(self, t_us: int) -> None:
        if self.air and not self.held:
            flight, self.air = self.air, None
            self._land(t_us, flight)

    @abstractmethod
    def flip(self, t_us: int, player: Player) -> None: ...

    @abstractmethod
    def live_pattern(self, t_us: int) -> WinningPattern | None:
        """What a slap at this time would win by."""

    @property
    @abstractmethod
    def next_player(self) -> Player | None:
        """Whose stack the next card comes from, if that is known."""

    @property
    def awaits_flip_from(self) -> Player | None:
        return None

    @abstractmethod
    def _next_move_us(self) -> int: ...

    @abstractmethod
    def _move(self, t_us: int) -> None: ...

    @abstractmethod
    def _punish(self, t_us: int, player: Player) -> None: ...

    @abstractmethod
    def _has_run_its_course(self, t_us: int) -> bool: ...

    @abstractmethod
    def _resume(self, t_us: int) -> None: ...

    def _turn(self, t_us: int, player: Player) -> None:
        self.air = Flight(player, self.stacks[player].popleft(), t_us)

    def _land(self, t_us: int, flight: Flight) -> None:
        self.pile.append(flight.card)
        self._changed_us = t_us
        self.events.append(Landed(t_us, flight.player, flight.card))

    def _report_late(self, t_us: int, player: Player, counts_us: int, resolution_us: int) -> None:
        if (won := self._won) and player != won.player:
            coarser_us = max(resolution_us, won.resolution_us)
            self.events.append(Late(t_us, player, counts_us - won.t_us, coarser_us))
            self._won = None

    def _award(self, t_us: int, claim: Claim) -> None:
        reaction_us = claim.t_us - self._changed_us
        self.events.append(Won(t_us, claim.player, claim.pattern, tuple(self.pile), reaction_us))
        self.held = None
        self._take_pile(t_us, claim.player)
        self._won = replace(claim, t_us=t_us)

    def _take_pile(self, t_us: int, taker: Player) -> None:
        self._recall_flight()
        self.stacks[taker].extend(self.pile)
        self.pile.clear()
        self._taker = taker
        self.pause_ends_us = t_us + self.rules.pause_ms * 1000

    def _recall_flight(self) -> None:
        if self.air:
            self.stacks[self.air.player].appendleft(self.air.card)
            self.air = None

    def _finish(self, t_us: int) -> None:
        first, second = len(self.stacks[1]), len(self.stacks[2])
        winner: Player | None = None if first == second else 1 if first > second else 2
        self.over = Over(t_us, winner, (first, second))
        self.events.append(self.over)
