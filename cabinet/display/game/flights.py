"""Cards on the move. They are all face down, and are drawn before the pile, so beneath it."""

from cabinet.display.art.cards import card_back
from cabinet.display.game.layout import STACK_WIDTH
from cabinet.display.game.scene import Scene
from cabinet.display.kit.canvas import Canvas
from cabinet.display.kit.easing import ease_in_out, progress
from cabinet.display.kit.geometry import Point, between
from cabinet.rules.cards import PLAYERS, Player, other
from cabinet.rules.events import Scoop, Won, Wrong
from cabinet.screens.game.game_screen import FLIGHT_US

SHOW_OFF_US = 480_000  # A won pile lies for this long before it flies.

_TILTS = 5, 15, 12  # From the stack to the pile.
_GATHER_US, _STAGGER_US, _MOST_GATHERED = 210_000, 35_000, 3
_FORFEIT_US = 300_000


def draw_back(canvas: Canvas, player: Player, at: Point, pile_width: float, share: float) -> None:
    """A card that is `share` of the way from its size on the stack to its size on the pile."""
    pose = min(len(_TILTS) - 1, int(share * len(_TILTS)))
    width = STACK_WIDTH + (pile_width - STACK_WIDTH) * pose / len(_TILTS)
    canvas.draw(card_back(width, player).tilted(_TILTS[pose] * (1 if player == 1 else -1)), at)


def draw_flights(scene: Scene, top: Point, width: float, burn_to: Point | None = None) -> None:
    """With no `burn_to`, a wrong slap's card crosses to the opponent's stack."""
    if scene.reduced_motion:
        return
    canvas, stack_at = scene.canvas, scene.layout.stack_at
    if flight := scene.screen.flight:
        share = progress(scene.t_us - flight.turned_us, FLIGHT_US)
        at = between(stack_at(flight.player), top, 0.9 * share)
        draw_back(canvas, flight.player, at, width, share)
    if scene.taken and isinstance(event := scene.taken.event, Won | Scoop):
        flying_us = scene.age_us(scene.taken) - (SHOW_OFF_US if isinstance(event, Won) else 0)
        for card in reversed(range(min(len(event.pile), _MOST_GATHERED))):
            share = progress(flying_us + card * _STAGGER_US, _GATHER_US)
            if flying_us >= 0 and share < 1:
                at = between(top, stack_at(event.player), ease_in_out(share))
                draw_back(canvas, event.player, at, width, 1 - share)
    for player, moment in scene.wrongs.items():
        share = progress(scene.age_us(moment), _FORFEIT_US)
        if isinstance(moment.event, Wrong) and moment.event.forfeit and share < 1:
            at = between(stack_at(player), burn_to or stack_at(other(player)), ease_in_out(share))
            draw_back(canvas, player, at, width, 0)


def pile_on_show(scene: Scene) -> Won | None:
    """The pile that has just been won, until it flies or the next card needs its place."""
    taken = scene.taken
    if scene.pile or not taken or scene.age_us(taken) >= SHOW_OFF_US:
        return None
    return taken.event if isinstance(taken.event, Won) else None


def preload_flights(scene: Scene, width: float) -> None:
    centre = scene.layout.stage.centre
    for player in () if scene.reduced_motion else PLAYERS:
        for pose in range(len(_TILTS)):
            draw_back(scene.canvas, player, centre, width, pose / len(_TILTS))
