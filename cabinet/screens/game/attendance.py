"""Whether anybody is still at a game."""

from cabinet.match.inputs import Header
from cabinet.rules.game import Game

# Nobody need press for most of a minute while no Jack comes, so time alone would stop real games.
_QUIET_US = 30_000_000
_CHANCES_MISSED = 3
_LONGEST_QUIET_US = 90_000_000
_SLOW_SLAP_US = 1_000_000


class Attendance:
    """The watch on the players' presses, and on the live piles that pass without one."""

    def __init__(self, header: Header, *, has_flip_buttons: bool) -> None:
        self._longest_quiet_us = _LONGEST_QUIET_US
        if header.description.has_flips and not has_flip_buttons:
            # With few patterns there may be nothing to press until the clock runs out.
            self._longest_quiet_us += header.rules.limit_ms * 1000
        self._pressed_us: int | None = None
        self._chances_missed = 0

    @property
    def was_unattended(self) -> bool:
        return self._pressed_us is None and self._chances_missed > 0

    def pressed(self, t_us: int) -> None:
        self._pressed_us, self._chances_missed = t_us, 0

    def saw_live_pile(self) -> None:
        self._chances_missed += 1

    def should_ask(self, game: Game, t_us: int) -> bool:
        """Never while a pile could be won, or a card is on its way."""
        quiet_us = t_us - (self._pressed_us or 0)
        has_missed = quiet_us >= _QUIET_US and self._chances_missed >= _CHANCES_MISSED
        is_still = not (game.air or game.pattern_of(game.pile))
        # Someone who is slow for a pile that has just been covered is there, and is told so.
        has_settled = not game.missed or t_us - game.missed.t_us >= _SLOW_SLAP_US
        return (has_missed or quiet_us >= self._longest_quiet_us) and is_still and has_settled
