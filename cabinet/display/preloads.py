"""Which sprites to paint ahead of need: the game's that is on, or else the likely next ones."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from cabinet.display.art.backdrop import is_backdrop
from cabinet.display.game import preload_table
from cabinet.display.game.demo import draw_demo_caption
from cabinet.display.kit.canvas import Canvas
from cabinet.display.notices import preload_notices
from cabinet.display.venue.credit_line import preload_credit_line
from cabinet.display.widgets.page import Page
from cabinet.match.choice import Choice, usual_seats
from cabinet.match.match import Match
from cabinet.rules.games import GAMES
from cabinet.screens.context import Context
from cabinet.screens.game.game_screen import GameScreen
from cabinet.screens.game.watch import Demo

Drawings: TypeAlias = dict[Hashable, Callable[[Canvas], None]]
"""Each draws a set of sprites, and is run again only when its key changes. The first is first."""

_ANY_SEED = "000000"


def for_game(game: GameScreen, context: Context) -> Drawings:
    key = game.header, tuple(game.seats.values()), game.banner, context.settings.display
    return {key: partial(_preload_game, game, context)}


def behind_pages(context: Context) -> Drawings:
    """The game that is chosen, and then the others, which are a press or two away."""
    chosen = (
        context.party.choice if context.party and not context.is_party_aside else context.choice
    )
    choices = [chosen, *(replace(chosen, game=game) for game in GAMES)]
    return {(c, context.settings.display): partial(_preload_choice, c, context) for c in choices}


def _preload_game(game: GameScreen, context: Context, canvas: Canvas) -> None:
    preload_table(canvas, game, context)
    preload_notices(canvas, context)
    preload_credit_line(canvas, context)
    if isinstance(game, Demo):
        draw_demo_caption(Page(canvas, game, context, canvas.area), game)


def _preload_choice(choice: Choice, context: Context, canvas: Canvas) -> None:
    """A stand-in, which lacks only the real game's code, its guests' names and its backdrop.

    A backdrop takes the most memory of any sprite, and is quick to paint.
    """
    header = choice.header(
        _ANY_SEED,
        has_flip_buttons=context.has_flip_buttons,
        has_queue=context.kiosk or context.party is not None,
    )
    _preload_game(GameScreen(Match(header), usual_seats(header.code)), context, canvas)
    canvas.lacking = {key: None for key in canvas.lacking if not is_backdrop(key[0])}
