"""Before the first card: the deal, then 3, 2, 1."""

from cabinet.display.art.cards import card_back
from cabinet.display.game import marks
from cabinet.display.game.flights import draw_back
from cabinet.display.game.scene import Scene
from cabinet.display.kit import theme
from cabinet.display.kit.easing import ease_out, progress
from cabinet.display.kit.geometry import between
from cabinet.display.kit.text import Style, draw_lettering, lettering
from cabinet.rules.cards import PLAYERS, Player
from cabinet.screens.game.game_screen import COUNT_US, LEAD_IN_US

_FIRST_DEALT_US, _DEALING_US, _TOSS_US = 100_000, 1_500_000, 260_000
_TOSSES = 4  # For each player. One for every card would flicker.
_POP_US = 150_000
_POP_ZOOMS = 1.25, 1.1, 1.0
_COUNT_INKS = {3: theme.PINK, 2: theme.CYAN, 1: theme.PINK}


def cards_dealt(scene: Scene, player: Player) -> int:
    """The size of a player's stack, which grows during the deal."""
    dealing_us = scene.t_us + LEAD_IN_US - _FIRST_DEALT_US - _TOSS_US
    return round(len(scene.screen.game.stacks[player]) * progress(dealing_us, _DEALING_US))


def draw_lead_in(scene: Scene, card_width: float) -> None:
    if scene.t_us < -3 * COUNT_US:
        _draw_deal(scene, card_width)
    else:
        _draw_count(scene, -(scene.t_us // COUNT_US), scene.t_us % COUNT_US)


def _draw_deal(scene: Scene, width: float) -> None:
    canvas, layout = scene.canvas, scene.layout
    dealing_us = scene.t_us + LEAD_IN_US - _FIRST_DEALT_US
    for toss in range(0 if scene.reduced_motion else 2 * _TOSSES):
        share = progress(dealing_us - toss * _DEALING_US / (2 * _TOSSES - 1), _TOSS_US)
        if 0 < share < 1:
            player = PLAYERS[toss % 2]
            at = between(layout.stage.centre, layout.stack_at(player), ease_out(share))
            draw_back(canvas, player, at, width, 1 - ease_out(share))
    if dealing_us < _DEALING_US:
        canvas.draw(card_back(width), layout.stage.centre)


def _draw_count(scene: Scene, number: int, age_us: int) -> None:
    canvas, layout = scene.canvas, scene.layout
    canvas.draw(marks.impact(layout, _COUNT_INKS[number]), layout.stage.centre)
    zoom = _POP_ZOOMS[int(scene.motion(age_us, _POP_US) * (len(_POP_ZOOMS) - 1))]
    size = (200 if layout.is_table else 340) * layout.zoom * zoom
    art = lettering(str(number), Style(size, shadow=theme.BLACK, outline=theme.BLACK))
    for reader in layout.readers:
        with layout.facing(canvas, reader):
            centre = layout.stage.at(0.5, 0.7 if layout.is_table else 0.5)
            draw_lettering(canvas, str(number), size, art, centre)


def preload_lead_in(scene: Scene, card_width: float) -> None:
    scene.canvas.draw(card_back(card_width), scene.layout.stage.centre)
    for number in _COUNT_INKS:
        for age_us in range(0, _POP_US + 1, _POP_US // len(_POP_ZOOMS)):
            _draw_count(scene, number, age_us)
