"""Which sprites to paint ahead of need: the game's that is on, or else the likely next ones."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from dataclasses import replace as with_fields
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from cabinet.display.art.backdrop import is_backdrop
from cabinet.display.game import preload_table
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
from cabinet.screens.game.watch import Demo
from cabinet.screens.screen import Screen

Drawings: TypeAlias = dict[Hashable, Callable[[Canvas], None]]
"""Each draws a set of sprites, and is run again only when its key changes. The first is first."""

_ANY_SEED = "000000"


def for_game(game: GameScreen, context: Context) -> Drawings:
    key = game.header, tuple(game.seats.values()), game.banner, context.settings.display
    return {key: partial(_preload_game, game, context)}


def behind_pages(context: Context) -> Drawings:
    """The game that is chosen, and then the others, which are a press or two away."""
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


def _preload_choice(choice: Choice, context: Context, canvas: Canvas) -> None:
    """A stand-in, which lacks only the real game's code, its guests' names and its backdrop.

    A backdrop takes the most memory of any sprite, and is quick to paint.
    """
    header = choice.header(
        _ANY_SEED,
        has_flip_buttons=context.has_flip_buttons,
        has_queue=context.kiosk or bool(context.party and not context.is_party_aside),
    )
    _preload_game(GameScreen(Match(header), usual_seats(header.code)), context, canvas)
    canvas.lacking = {key: None for key in canvas.lacking if not is_backdrop(key[0])}
