"""How far the game has got: the Jacks so far, or Rat Screw's pile and clock."""

from cabinet.display.game.scene import Scene
from cabinet.display.kit import theme
from cabinet.display.kit.canvas import Canvas
from cabinet.display.kit.geometry import Box
from cabinet.display.kit.reuse import reused
from cabinet.display.kit.shapes import slab
from cabinet.display.kit.text import Style, draw_glyphs, draw_text
from cabinet.rules.slapjack import Slapjack
from cabinet.wording import clock_text

_MOST_NOTCHES = 16
_HURRY_S = 15
_CAPTION = Style(32, theme.MIST)


def draw_score(scene: Scene) -> None:
    canvas, box, game = scene.canvas, scene.layout.score, scene.screen.game
    _draw_plate(canvas, box)
    if isinstance(game, Slapjack):
        # A Jack counts from the frame that shows it, which is before the game hears of that.
        is_arriving = len(scene.pile) > len(game.pile) and scene.pile[-1][0] == "J"
        _draw_jacks(canvas, box, game.jacks_seen + is_arriving, game.rules.jacks)
    elif game.rules.limit_ms:
        left_us = game.rules.limit_ms * 1000 - max(0, game.over.t_us if game.over else scene.t_us)
        _draw_clock(canvas, box, max(0, -(-left_us // 1_000_000)))
    else:
        _draw_figure(canvas, box, "IN THE PILE", str(len(scene.pile)), theme.CREAM)


def _draw_plate(canvas: Canvas, box: Box) -> None:
    canvas.draw(slab(box.width, box.height, theme.INK, theme.BLACK, theme.STEEL), box.centre)


@reused
def _draw_jacks(canvas: Canvas, box: Box, seen: int, jacks: int) -> None:
    title, count = Box(box.x + 32, box.y + 12, box.width - 60, 44).columns(2, 3)
    draw_text(canvas, "JACKS", title, Style(36, theme.GOLD), "left")
    draw_glyphs(canvas, f"{seen} OF {jacks}", count, Style(36), "right")
    notches = min(jacks, _MOST_NOTCHES)
    pitch = (box.width - 56) / notches
    lit, dark = slab(pitch - 4, 11, theme.GOLD), slab(pitch - 4, 11, theme.STEEL)
    for notch in range(notches):
        centre = box.x + 26 + pitch * (notch + 0.5), box.bottom - 19
        canvas.draw(lit if notch * jacks < seen * notches else dark, centre)


def _draw_clock(canvas: Canvas, box: Box, left_s: int) -> None:
    if left_s:
        colour = theme.PINK if left_s <= _HURRY_S else theme.CREAM
        _draw_figure(canvas, box, "TIME LEFT", clock_text(left_s), colour)
    else:
        draw_text(canvas, "TIME! LAST PILE", box.inset(30, 10), Style(44))


@reused
def _draw_figure(canvas: Canvas, box: Box, title: str, figure: str, colour: theme.Colour) -> None:
    left, right = box.inset(34, 10).columns(1, 1)
    draw_text(canvas, title, left, _CAPTION, "left")
    draw_glyphs(canvas, figure, right, Style(52, colour), "right")


def preload_score(scene: Scene) -> None:
    canvas, box, rules = scene.canvas, scene.layout.score, scene.screen.game.rules
    _draw_plate(canvas, box)
    if isinstance(scene.screen.game, Slapjack):
        for seen in 0, rules.jacks:
            _draw_jacks(canvas, box, seen, rules.jacks)
    elif rules.limit_ms:
        for left_s in 0, 1, 60, 600, 6000:
            _draw_clock(canvas, box, left_s)
    else:
        _draw_figure(canvas, box, "IN THE PILE", "52", theme.CREAM)
