"""What the lights need to know of a game. Only landed cards are looked at, so none is foretold."""

from cabinet.rules.cards import Player
from cabinet.rules.events import Landed, Scoop, Won, Wrong
from cabinet.screens.game.game_screen import GameScreen

_WRONG_US = 600_000  # Longer than a masher's gaps, so that mashing shows steady and never flickers.


def last_taker(screen: GameScreen) -> tuple[Player, int] | None:
    """During a pause: who took the pile, and when that was seen."""
    if screen.game.pause_ends_us is not None:
        for moment in reversed(screen.moments):
            if isinstance(moment.event, Won | Scoop):
                return moment.event.player, moment.seen_us
    return None


def jack_time_left(screen: GameScreen, now_us: int) -> float | None:
    """From 1 down to 0, while a Jack is up in Slapjack. A live Rat Screw pile is never told."""
    if screen.header.game != "slapjack" or not screen.game.live_pattern(now_us - screen.zero_us):
        return None
    landings = (m.event.t_us for m in reversed(screen.moments) if isinstance(m.event, Landed))
    up_us = now_us - screen.zero_us - next(landings, 0)
    return max(0.0, 1 - up_us / max(1, screen.header.rules.jack_ms * 1000))


def wrong_players(screen: GameScreen, now_us: int) -> set[Player]:
    players = set()
    for moment in reversed(screen.moments):
        if now_us - moment.seen_us >= _WRONG_US:
            break
        if isinstance(moment.event, Wrong):
            players.add(moment.event.player)
    return players
