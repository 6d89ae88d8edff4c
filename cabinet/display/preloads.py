"""Which sprites to paint ahead of need: the game's that is on, or else the likely next ones."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from dataclasses import replace as with_fields
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from cabinet.display.game import preload_ground, preload_table
from cabinet.display.game.demo import draw_demo_caption
from cabinet.display.kit.canvas import Canvas
from cabinet.display.notices import preload_notices
from cabinet.display.pages import draw_page
from cabinet.display.party.pages import coming_frames
from cabinet.display.venue.credit_line import preload_credit_line
from cabinet.display.widgets.page import Page
from cabinet.match.choice import Choice, usual_seats
from cabinet.match.match import Match
from cabinet.rules.games import GAMES
from cabinet.screens.context import Context
from cabinet.screens.game.game_screen import GameScreen
from cabinet.screens.game.result import GameResult
from cabinet.screens.game.watch import Demo
from cabinet.screens.menus.home import Home
from cabinet.screens.screen import Screen

Drawings: TypeAlias = dict[Hashable, Callable[[Canvas], None]]
"""Each draws a set of sprites, and is run again only when its key changes. The first is first."""

_ANY_SEED = "000000"


def for_game(game: GameScreen, context: Context) -> Drawings:
    key = game.header, tuple(game.seats.values()), game.banner, context.settings.display
    return {key: partial(_preload_game, game, context)}


def for_ground(screen: Screen, context: Context) -> Drawings:
    """That of the game that is on, or is one press away. It is too large to keep any other."""
    if not isinstance(screen, GameScreen | GameResult | Home):
        return {}
    key = screen, context.choice, context.settings.display
    return {key: partial(_preload_ground, screen, context)}


def behind_page(screen: Screen, context: Context) -> Drawings:
    """The game just played, or else the chosen one and the others, a press or two away."""
    if isinstance(screen, GameResult):
        return {screen: lambda canvas: _preload_game(_again(screen), context, canvas)}
    party = None if context.is_party_aside else context.party
    chosen = party.choice if party else context.choice
    choices = [chosen, *(replace(chosen, game=game) for game in GAMES)]
    return {(c, context.settings.display): partial(_preload_choice, c, context) for c in choices}


def for_animation(screen: Screen, context: Context) -> Drawings:
    """What a page brings on later, so that it need not stop halfway."""
    page, ages_us = coming_frames(screen)
    key = page, context.settings.display
    return {key: partial(_preload_frames, page, ages_us, context)} if ages_us else {}


def _preload_frames(page: Screen, ages_us: Sequence[int], context: Context, canvas: Canvas) -> None:
    context = copy(context)
    context.veiled_until_us = 0
    for age_us in ages_us:
        context.status = with_fields(context.status, now_us=page.entered_us + age_us)
        draw_page(canvas, page, context)


def _preload_game(game: GameScreen, context: Context, canvas: Canvas) -> None:
    preload_table(canvas, game, context)
    preload_notices(canvas, context)
    preload_credit_line(canvas, context)
    if isinstance(game, Demo):
        draw_demo_caption(Page(canvas, game, context, canvas.area), game)


def _preload_ground(screen: Screen, context: Context, canvas: Canvas) -> None:
    if isinstance(screen, GameResult):
        screen = _again(screen)
    game = screen if isinstance(screen, GameScreen) else _stand_in(context.choice, context)
    preload_ground(canvas, game, context)


def _preload_choice(choice: Choice, context: Context, canvas: Canvas) -> None:
    _preload_game(_stand_in(choice, context), context, canvas)


def _again(result: GameResult) -> GameScreen:
    return GameScreen(Match(result.header), result.seats)


def _stand_in(choice: Choice, context: Context) -> GameScreen:
    """It lacks only the real game's code and its guests' names."""
    header = choice.header(
        _ANY_SEED,
        has_flip_buttons=context.has_flip_buttons,
        has_queue=context.kiosk or bool(context.party and not context.is_party_aside),
    )
    return GameScreen(Match(header), usual_seats(header.code))
