"""A game that people are playing: their presses, its record and its scores."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from cabinet.input.presses import FLIP_OWNERS, PAD_OWNERS, Press
from cabinet.match.bests import Bests
from cabinet.match.choice import Choice, Seat, usual_seats
from cabinet.match.computer import Computer
from cabinet.match.inputs import LONGEST_GAME_US, Input, InputKind
from cabinet.match.match import Match
from cabinet.match.scores import Ending, GameSummary, HighScore
from cabinet.rules.cards import Player
from cabinet.rules.codes import draw_seed
from cabinet.rules.events import Event, Landed, Won
from cabinet.screens.context import Context
from cabinet.screens.game.game_screen import GameScreen
from cabinet.screens.requests import BeginGame, EndGame, ExtendGame
from cabinet.screens.screen import GoHome, Screen

# Nobody need press for most of a minute while no Jack comes, so time alone would end real games.
_QUIET_US = 30_000_000
_CHANCES_MISSED = 3
_LONGEST_QUIET_US = 90_000_000

AfterGame: TypeAlias = Callable[["LiveGame", Context], Screen]


class LiveGame(GameScreen):
    def __init__(
        self,
        choice: Choice,
        context: Context,
        after: AfterGame,
        *,
        seed: str | None = None,
        guests: Mapping[Player, Seat] | None = None,
    ) -> None:
        """With no `seed` it deals afresh. `after` gives the screen that follows a whole game."""
        self.code = choice.code(seed or draw_seed(context.rng))
        header = choice.header(
            self.code.seed,
            has_flip_buttons=context.has_flip_buttons,
            has_queue=context.kiosk or guests is not None,
        )
        bots = [Computer(2, choice.level, self.code)] if choice.against_computer else []
        super().__init__(Match(header, bots), guests or usual_seats(self.code))
        self.choice = choice
        self.game_id = f"{context.rng.getrandbits(64):016x}"
        self.may_set_records = seed is None and not choice.head_start_ms
        self.summary: GameSummary | None = None
        self.bests = Bests()  # Of people alone.
        self._after = after
        self._longest_quiet_us = _LONGEST_QUIET_US
        if header.description.has_flips and not context.has_flip_buttons:
            # With few patterns there may be nothing to press until the clock runs out.
            self._longest_quiet_us += header.rules.limit_ms * 1000
        self._lines_saved = 0
        self._pressed_us: int | None = None
        self._chances_missed = 0

    def enter(self, context: Context) -> None:
        super().enter(context)
        context.ask(BeginGame(self.game_id, self.header))

    def press(self, press: Press, context: Context) -> Screen | None:
        t_us = press.t_us - self.zero_us
        if press.button == "back" and not self.game.over:
            return GoHome()
        if not 0 <= t_us <= LONGEST_GAME_US or self.match.ended:
            return None
        kind: InputKind = "slap" if press.button in PAD_OWNERS else "flip"
        if player := self._player_of(press, context):
            self.match.submit(Input(t_us, kind, player, press.resolution_us))
            self._pressed_us, self._chances_missed = t_us, 0
            if kind == "slap":
                self.bests.slapped(t_us, player)
        return None

    def tick(self, context: Context) -> Screen | None:
        self.advance(context, context.status.watermark_us)
        self.turn_card_up(context)
        if self.game.over:
            self._close_once(context, "left")
            return self._after(self, context) if self.curtain_has_fallen(context) else None
        if self.match.ended or self._is_deserted(context):
            self._close_once(context, "abandoned")
            return GoHome()
        return GoHome() if self.leave_progress(context) >= 1 else None

    def leave(self, context: Context) -> None:
        self.advance(context, context.status.watermark_us)
        self._close_once(context, "left")

    def advance(self, context: Context, watermark_us: int) -> list[Event]:
        events = super().advance(context, watermark_us)
        self._save_lines(context, tuple(events))
        if events and isinstance(events[-1], Landed) and self.game.live_pattern(events[-1].t_us):
            self._chances_missed += 1
        return events

    def score_slap(self, won: Won, context: Context) -> bool:
        table = context.status.scores.table(self.code.game, self.code.level)
        rivals_us = [score.reaction_us for score in (*table[:1], *self._scores())]
        is_own_best = self.bests.count(won) and self.may_set_records
        return is_own_best and all(won.reaction_us < rival_us for rival_us in rivals_us)

    def _player_of(self, press: Press, context: Context) -> Player | None:
        owner = PAD_OWNERS.get(press.button) or FLIP_OWNERS.get(press.button)
        if not owner and press.button != "flip":
            return None
        if self.code.against_computer:
            return 1
        if owner:
            return owner
        # Space is for whoever had the move when it was pressed, not when the frame began.
        self.advance(context, press.t_us)
        return self.game.next_player

    def _is_deserted(self, context: Context) -> bool:
        quiet_us = context.now_us - self.zero_us - (self._pressed_us or 0)
        has_missed = quiet_us >= _QUIET_US and self._chances_missed > _CHANCES_MISSED
        return has_missed or quiet_us >= self._longest_quiet_us

    def _scores(self) -> tuple[HighScore, ...]:
        return tuple(
            HighScore(self.game_id, player, reaction_us, self.seats[player].initials)
            for player, reaction_us in self.bests.reactions_us.items()
            if self.may_set_records
        )

    def _save_lines(self, context: Context, events: tuple[Event, ...] = ()) -> None:
        lines = tuple(self.match.judged[self._lines_saved :])
        self._lines_saved += len(lines)
        if lines or events:
            context.ask(ExtendGame(lines, events))

    def _close_once(self, context: Context, if_cut_short: Ending) -> None:
        if self.summary:
            return
        if not self.game.over:
            self.close(context, if_cut_short)
        else:
            was_unattended = self._pressed_us is None and self._chances_missed
            self.close(context, "abandoned" if was_unattended else "finished")

    def close(self, context: Context, ending: Ending) -> None:
        self.match.stop()
        self._save_lines(context)
        winner = self.game.over.winner if self.game.over else None
        scores = self._scores() if ending == "finished" else ()
        self.summary = GameSummary(self.game_id, self.code, ending, winner, scores)
        context.ask(EndGame(self.summary))
