"""A match on the screen. `LiveGame` lets people play it, and `Replay` plays a record."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass

from cabinet.match.choice import Seat
from cabinet.match.inputs import Input
from cabinet.match.match import Match
from cabinet.match.tally import Tally
from cabinet.rules.cards import Card, Player
from cabinet.rules.events import Event, Landed, Late, Over, Scoop, Won, Wrong
from cabinet.rules.game import Flight
from cabinet.screens.context import Context
from cabinet.screens.cues import Cue, CueName
from cabinet.screens.screen import Screen

DEAL_US = 2_000_000
COUNT_US = 800_000  # For each of 3, 2 and 1.
LEAD_IN_US = DEAL_US + 3 * COUNT_US
FLIGHT_US = 120_000
CURTAIN_US = 900_000  # From `over` to the result card.
PHOTO_FINISH_US = 50_000
_MOMENTS_KEPT = 64
_TENSEST_PILE = 16

_LEAD_IN_CUES: tuple[tuple[int, CueName], ...] = (
    (1 - LEAD_IN_US, "deal"),  # Not in the first frame, after which the game may be held.
    (-3 * COUNT_US, "countdown"),
    (-2 * COUNT_US, "countdown"),
    (-COUNT_US, "countdown"),
    (0, "go"),
)


@dataclass(frozen=True)
class Moment:
    """An event, and the frame that first knew of it: its animation starts there."""

    event: Event
    seen_us: int
    is_new_best: bool = False  # Of a `Won`.


class GameScreen(Screen):
    banner = ""  # Says that nobody is playing this one.
    is_silent = False

    def __init__(self, match: Match, seats: Mapping[Player, Seat]) -> None:
        self.match = match
        self.game = match.game
        self.header = match.header
        self.seats = seats
        self.tally = Tally()
        self.moments: deque[Moment] = deque(maxlen=_MOMENTS_KEPT)  # Oldest first.
        self.zero_us = 0  # The deal starts LEAD_IN_US before it.
        self.ended_us: int | None = None
        self._is_held = False
        self._landed_by: Player | None = None
        self._turned: Flight | None = None
        self._face_up: Flight | None = None
        self._is_reported = False
        self._lead_in = deque(_LEAD_IN_CUES)

    @property
    def flight(self) -> Flight | None:
        """The card that is flying face down. It takes FLIGHT_US, then waits if it must."""
        return None if self._is_face_up else self.game.air

    @property
    def visible_pile(self) -> tuple[Card, ...]:
        """Bottom card first. A card is here from the frame that counts as `shown`."""
        air = self.game.air
        return (*self.game.pile, air.card) if air and self._is_face_up else tuple(self.game.pile)

    @property
    def top_turned_by(self) -> Player | None:
        if self.game.air and self._is_face_up:
            return self.game.air.player
        return self._landed_by if self.game.pile else None

    @property
    def _is_face_up(self) -> bool:
        # A held slap stops the card from landing, so it must not hide the pile being raced for.
        return self._face_up is not None and self._face_up is self.game.air and not self.game.held

    def enter(self, context: Context) -> None:
        super().enter(context)
        self.zero_us = context.now_us + LEAD_IN_US

    def has_counted(self, context: Context) -> bool:
        """Whether the count has begun, after which it is too late to hold the game."""
        return context.now_us - self.zero_us >= -3 * COUNT_US

    def hold(self, is_held: bool) -> None:
        """The deal waits for as long as the game is held. The display does so until it is ready."""
        self._is_held = is_held

    def rests_after_us(self, context: Context) -> int | None:
        return None

    def tension(self, context: Context) -> float:
        is_heard = not (self.is_silent or self.match.ended)
        return min(1.0, len(self.game.pile) / _TENSEST_PILE) if is_heard else 0.0

    def tick(self, context: Context) -> Screen | None:
        self.advance(context, context.status.watermark_us)
        return None

    def advance(self, context: Context, watermark_us: int) -> list[Event]:
        """Judges up to the watermark, and returns what happened."""
        if self._is_held:
            self.zero_us = context.now_us + LEAD_IN_US
        t_us = context.now_us - self.zero_us
        while self._lead_in and self._lead_in[0][0] <= t_us:
            self._sound(context, self._lead_in.popleft()[1], None)
        events = self.match.advance(watermark_us - self.zero_us)
        for event in events:
            self.note(event, context)
        if self.match.ended and self.ended_us is None:
            self.ended_us = context.now_us
        if (air := self.game.air) and air is not self._turned:
            self._turned = air
            self._sound(context, "flip", air.player)
        return events

    def turn_card_up(self, context: Context) -> None:
        """Lets this frame show the flying card's face, once it has arrived."""
        flight = self.flight
        if not flight or self.match.ended:
            return
        if context.now_us - self.zero_us >= flight.turned_us + FLIGHT_US:
            self._face_up, self._is_reported = flight, False

    def presented(self, t_us: int) -> None:
        if self._is_face_up and not self._is_reported:
            self._is_reported = True
            self.match.submit(Input(t_us - self.zero_us, "shown"))

    def curtain_has_fallen(self, context: Context) -> bool:
        return self.ended_us is not None and context.now_us - self.ended_us >= CURTAIN_US

    def score_slap(self, won: Won, context: Context) -> bool:
        """Counts it towards the high scores, and says whether it is a new best."""
        return False

    def note(self, event: Event, context: Context) -> None:
        is_new_best = isinstance(event, Won) and self.score_slap(event, context)
        self.moments.append(Moment(event, context.now_us, is_new_best))
        self.tally.count(event)
        match event:
            case Landed():
                self._landed_by = event.player
                if not self.header.waits_for_shown:
                    self._sound(context, "flip", event.player)
            case Won():
                self._sound(context, "slap", event.player)
                self._sound(context, "win", event.player)
            case Late():
                self._sound(context, "slap", event.player)
            case Scoop():
                self._sound(context, "win", event.player)
            case Wrong():
                self._sound(context, "wrong", event.player)
            case Over():
                self._sound(context, "fanfare", event.winner)

    def _sound(self, context: Context, name: CueName, player: Player | None) -> None:
        if not self.is_silent:
            context.ask(Cue(name, player))
