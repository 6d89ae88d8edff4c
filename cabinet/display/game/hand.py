"""A player's name, stack, count and status."""

from pygame import Surface

from cabinet.display.art.cards import card_back, card_box, card_frame
from cabinet.display.game.layout import STACK_WIDTH, Place
from cabinet.display.game.lead_in import cards_dealt
from cabinet.display.game.scene import Scene
from cabinet.display.kit import theme
from cabinet.display.kit.canvas import Canvas
from cabinet.display.kit.easing import overshoot
from cabinet.display.kit.geometry import Box
from cabinet.display.kit.pen import Pen
from cabinet.display.kit.reuse import reused
from cabinet.display.kit.shapes import emblem, slab
from cabinet.display.kit.sprites import sprite
from cabinet.display.kit.text import Style, draw_glyphs, draw_label, draw_text
from cabinet.rules.cards import Player, other
from cabinet.rules.events import Scoop, Won
from cabinet.rules.ratscrew import RatScrew
from cabinet.rules.slapjack import Slapjack

_GAIN_SHOWN_US, _GAIN_POP_US = 1_600_000, 260_000
_CARDS_A_LAYER, _MOST_LAYERS, _LAYER_STEP = 9, 3, 8

_COUNT = Style(138, shadow=theme.BLACK)
_CAPTION = Style(30, theme.MIST, "BoldItalic")
_GAIN = Style(58, theme.GOLD, shadow=theme.BLACK)

_YOUR_MOVE, _TO_MOVE, _TAKING, _LAST_CHANCE = (
    "YOUR MOVE",
    "TO MOVE",
    "TAKING THE PILE",
    "LAST CHANCE",
)


def draw_hand(scene: Scene, place: Place) -> None:
    canvas, player = scene.canvas, place.player
    count = cards_dealt(scene, player)
    _draw_name(canvas, place, scene.screen.seats[player].name)
    _draw_stack(canvas, place, count)
    taken, gain, rise = scene.taken, 0, 1.0
    if taken and isinstance(event := taken.event, Won | Scoop) and event.player == player:
        gain = len(event.pile) if scene.age_us(taken) < _GAIN_SHOWN_US else 0
        rise = overshoot(scene.motion(scene.age_us(taken), _GAIN_POP_US))
    _draw_count(canvas, place, count, gain, rise)
    if status := _status(scene, player):
        _draw_status(canvas, place, status)


@reused
def _draw_name(canvas: Canvas, place: Place, name: str) -> None:
    plate = place.hand._replace(height=78)
    canvas.draw(slab(plate.width, 78, theme.PLAYER[place.player], theme.BLACK), plate.centre)
    canvas.draw(emblem(place.player, 48, theme.INK), (plate.x + 54, plate.y + 39))
    words = Box(plate.x + 94, plate.y, plate.width - 120, plate.height)
    draw_text(canvas, name.upper(), words, Style(48, theme.INK), "left")


@sprite
def _stack(scale: float, player: Player, layers: int) -> Surface:
    back = card_back(STACK_WIDTH, player).paint(scale)
    card, depth = card_box((0, 0), STACK_WIDTH), layers * _LAYER_STEP
    pen = Pen(scale, card.width + 2 * depth + 16, card.height + 2 * depth + 16)
    pen.box(theme.BLACK, card.moved(depth / 2 + 5, depth + 5), 12)
    for layer in range(layers, 0, -1):
        edge = card.moved(layer * _LAYER_STEP / 2, layer * _LAYER_STEP)
        pen.box(theme.BLACK, edge.inset(-1.5), 13)
        pen.box(theme.SAND, edge, 12)
    sheet = pen.finish()
    sheet.blit(back, back.get_rect(center=sheet.get_rect().center))
    return sheet


@reused
def _draw_stack(canvas: Canvas, place: Place, count: int) -> None:
    if count:
        layers = min(_MOST_LAYERS, -(-(count - 1) // _CARDS_A_LAYER))
        canvas.draw(_stack(place.player, layers), place.stack)
    else:
        canvas.draw(card_frame(STACK_WIDTH, theme.PLAYER_SHADE[place.player]), place.stack)


@reused
def _draw_count(canvas: Canvas, place: Place, count: int, gain: int, rise: float) -> None:
    hand = place.hand
    column = Box(hand.right - 226 if place.is_mirrored else hand.x, hand.y + 100, 226, 176)
    draw_glyphs(canvas, str(count), column, _COUNT)
    under = Box(column.x, column.bottom + 4, column.width, 68)
    if gain:
        draw_glyphs(canvas, f"+{gain}", under.moved(70 * (rise - 1), 0), _GAIN)
    else:
        draw_text(canvas, "CARD" if count == 1 else "CARDS", under.moved(-8, -10), _CAPTION)


def _status(scene: Scene, player: Player) -> str:
    game = scene.screen.game
    if game.over or scene.t_us < 0:
        return ""
    if isinstance(game, Slapjack) and game.on_last_chance(player):
        return _LAST_CHANCE
    if isinstance(game, RatScrew):
        if game.settles_us is not None:
            return _TAKING if player == other(game.mover) else ""
        if game.mover == player:
            return _TO_MOVE if scene.screen.seats[player].is_computer else _YOUR_MOVE
    return ""


@reused
def _draw_status(canvas: Canvas, place: Place, status: str) -> None:
    box = Box(place.hand.x, place.hand.bottom - 64, place.hand.width, 64)
    if status == _LAST_CHANCE:
        draw_label(canvas, status, box, theme.CREAM, Style(40, theme.RED))
    else:
        draw_label(canvas, status, box, theme.PLAYER_SHADE[place.player], Style(38))


def preload_hand(scene: Scene, place: Place) -> None:
    canvas = scene.canvas
    _draw_name(canvas, place, scene.screen.seats[place.player].name)
    for count in range(0, (_MOST_LAYERS + 1) * _CARDS_A_LAYER, _CARDS_A_LAYER):
        _draw_stack(canvas, place, count + 1)
    _draw_stack(canvas, place, 0)
    for count, gain in (1, 0), (52, 0), (52, 52):
        _draw_count(canvas, place, count, gain, 1)
    for status in _YOUR_MOVE, _TO_MOVE, _TAKING, _LAST_CHANCE:
        _draw_status(canvas, place, status)
