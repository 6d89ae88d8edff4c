"""Which button lamps are lit, as a pure function of state and time."""

from cabinet.input.presses import PAD_OF, CabinetButton
from cabinet.lights.reading import jack_time_left, last_taker, wrong_players
from cabinet.rules.cards import PLAYERS, Player
from cabinet.screens.attract import Attract
from cabinet.screens.context import Context
from cabinet.screens.game.game_screen import COUNT_US, GameScreen
from cabinet.screens.game.result import Result
from cabinet.screens.screen import Screen
from cabinet.screens.service.checks import LampTest
from cabinet.screens.venue.sleep import Asleep


def lamps_for(screen: Screen, context: Context) -> set[CabinetButton]:
    is_first_half = context.now_us % 1_000_000 < 500_000
    if isinstance(screen, GameScreen):
        return _game(screen, context.now_us)
    if isinstance(screen, Asleep):
        return set()
    if isinstance(screen, LampTest):
        return {screen.lit(context)}
    if isinstance(screen, Attract):
        return {"pad1", "start"} if is_first_half else {"pad2"}
    if isinstance(screen, Result) and not screen.is_listening:
        return _pads_of(screen.over.winner)
    # The buttons that choose beckon.
    return {"pad1", "pad2", "start"} if is_first_half else {"pad1"}


def _game(screen: GameScreen, now_us: int) -> set[CabinetButton]:
    game, t_us = screen.game, now_us - screen.zero_us
    if t_us < 0:
        is_on_a_count = t_us >= -3 * COUNT_US and t_us % COUNT_US < COUNT_US // 2
        return _pads_of(None) if is_on_a_count else set()
    if game.over:
        return _pads_of(game.over.winner)
    if taken := last_taker(screen):
        return _pads_of(taken[0])
    if screen.header.game == "slapjack":
        return set() if jack_time_left(screen, now_us) is None else _pads_of(None)
    # In Rat Screw the pads stay lit, live pile or not, and go dark for a wrong slap.
    lit = {PAD_OF[player] for player in PLAYERS if player not in wrong_players(screen, now_us)}
    if mover := game.next_player:
        lit.add("flip1" if mover == 1 else "flip2")
    return lit


def _pads_of(player: Player | None) -> set[CabinetButton]:
    return {PAD_OF[player]} if player else set(PAD_OF.values())
