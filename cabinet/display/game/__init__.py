"""A game on the screen. Each frame is a function of the `GameScreen` and the time alone."""

from cabinet.display.art.backdrop import Split, draw_backdrop
from cabinet.display.game import ratscrew, slapjack
from cabinet.display.game.caption import draw_caption, preload_caption
from cabinet.display.game.flights import preload_flights
from cabinet.display.game.hand import draw_hand, preload_hand
from cabinet.display.game.lead_in import draw_lead_in, preload_lead_in
from cabinet.display.game.marks import draw_game_over, preload_marks
from cabinet.display.game.pad import draw_pad, preload_pad
from cabinet.display.game.scene import Scene, blank_scene, scene_of
from cabinet.display.game.score import draw_score, preload_score
from cabinet.display.kit.canvas import Canvas
from cabinet.display.kit.geometry import Box
from cabinet.input.presses import PAD_OF
from cabinet.screens.context import Context
from cabinet.screens.game.game_screen import GameScreen

_STAGES = {"slapjack": slapjack, "ers": ratscrew}


def _draw_ground(scene: Scene) -> None:
    layout, mat = scene.layout, _STAGES[scene.screen.header.game].mat(scene)
    split: Split = "ends" if layout.is_table else "sides"
    draw_backdrop(scene.canvas, split, fixture=(mat, layout.stage.centre))


def draw_table(canvas: Canvas, screen: GameScreen, context: Context) -> None:
    scene = scene_of(canvas, screen, context)
    layout, stage = scene.layout, _STAGES[screen.header.game]
    _draw_ground(scene)
    for player, place in layout.places.items():
        canvas.target(place.half, PAD_OF[player])
    for player, place in layout.places.items():
        with layout.facing(canvas, player):
            draw_hand(scene, place)
            draw_pad(scene, place)
            if player in layout.readers:
                draw_score(scene)
                draw_caption(scene)
            if screen.header.game == "ers":
                canvas.target(Box.centred(place.stack, 240, 300), f"flip{player}")
    if scene.t_us < 0:
        draw_lead_in(scene, stage.card_width(scene))
        return
    stage.draw_stage(scene)
    if screen.game.over and not scene.pile:
        draw_game_over(scene, scene.context.now_us - (screen.ended_us or 0))


def preload_table(canvas: Canvas, screen: GameScreen, context: Context) -> None:
    """Draws everything that this game could come to show. New art must be drawn here too.

    It runs on another thread, so it may read only what stays the same for the whole game.
    """
    scene = blank_scene(canvas, screen, context)
    layout, stage = scene.layout, _STAGES[screen.header.game]
    _draw_ground(scene)
    for preload in preload_lead_in, preload_flights, preload_marks:
        preload(scene, stage.card_width(scene))
    stage.preload_stage(scene)
    for player, place in layout.places.items():
        with layout.facing(canvas, player):
            preload_hand(scene, place)
            preload_pad(scene, place)
            if player in layout.readers:
                preload_score(scene)
                preload_caption(scene)
