"""A player's pad: the rules before the game, and then the verdict on each of their slaps."""

from pygame import Surface

from cabinet.display.game.layout import Place
from cabinet.display.game.scene import Scene
from cabinet.display.kit import theme
from cabinet.display.kit.canvas import Canvas
from cabinet.display.kit.easing import overshoot, shake
from cabinet.display.kit.geometry import Box, around
from cabinet.display.kit.pen import Pen
from cabinet.display.kit.reuse import reused
from cabinet.display.kit.shapes import burst, emblem, padlock, slab
from cabinet.display.kit.sprites import sprite
from cabinet.display.kit.text import Style, draw_glyphs, draw_label, draw_paragraph, draw_text
from cabinet.rules.cards import RANKS, Player, index_of
from cabinet.rules.events import Late, Won, Wrong
from cabinet.rules.slapjack import Slapjack
from cabinet.screens.game.game_screen import PHOTO_FINISH_US, Moment
from cabinet.wording import counted, margin_text, ms_text

_FOOT_HEIGHT = 46
_GO_US, _POP_US, _SHAKE_US = 700_000, 240_000, 300_000
# A verdict stays up for this long, and a repeat only prolongs it. So mashing cannot make it blink.
_VERDICT_US = {Won: 1_900_000, Late: 1_900_000, Wrong: 1_300_000}
_KEYS = {1: "Q", 2: "P"}


def draw_pad(scene: Scene, place: Place) -> None:
    canvas, player, over = scene.canvas, place.player, scene.screen.game.over
    box, verdict = _face_of(place), scene.verdicts.get(player)
    if scene.t_us < 0:
        _draw_rules(scene, box, player)
    elif over and over.winner in (player, None):
        _draw_shout(canvas, box, "WINNER!" if over.winner else "DRAW", theme.GOLD)
    elif not (verdict and _draw_verdict(scene, box, verdict)):
        if scene.t_us < _GO_US:
            _draw_shout(canvas, box, "GO!", theme.PLAYER[player])
        else:
            canvas.draw(_button(player), box.centre)
    _draw_foot(scene, place)


def _face_of(place: Place) -> Box:
    return place.pad._replace(height=place.pad.height - _FOOT_HEIGHT - 4)


@sprite
def _button(scale: float, player: Player) -> Surface:
    """The big arcade button, as seen from where its player stands."""
    pen = Pen(scale, 340, 270)

    def drum(top: theme.Colour, side: theme.Colour, radius: float, y: float, depth: float) -> None:
        rim = [around((0, 0), radius, degrees) for degrees in range(90, 451, 5)]
        lid = [(x, y + down * 0.58) for x, down in rim]
        wall = [(x, down + depth) for x, down in lid[:37]] + lid[36:]
        pen.outlined(side, wall, theme.BLACK, 6)
        pen.outlined(top, lid, theme.BLACK, 6)

    drum(theme.STEEL, theme.PANEL, 160, 8, 24)
    drum(theme.PLAYER[player], theme.PLAYER_SHADE[player], 126, -36, 36)
    gleam = [around((0, 0), 104, degrees) for degrees in range(285, 335, 5)]
    pen.line(theme.CREAM, [(x, y * 0.58 - 36) for x, y in gleam], 7)
    sheet = pen.finish()
    mark = emblem(player, 104, theme.CREAM).squeezed(1, 0.58).paint(scale)
    sheet.blit(mark, mark.get_rect(center=(sheet.width / 2, sheet.height / 2 - 38 * scale)))
    return sheet


def _draw_panel(canvas: Canvas, box: Box, player: Player) -> None:
    panel = slab(box.width, box.height - 16, theme.INK, theme.BLACK, theme.PLAYER[player])
    canvas.draw(panel, box.centre)


def _draw_rules(scene: Scene, box: Box, player: Player) -> None:
    _draw_panel(scene.canvas, box, player)
    header = scene.screen.header
    first, *others = header.description.rules_in_force(header.rules)
    main, *rows = box.inset(46, 26).rows(3, *[1] * len(others))
    draw_paragraph(scene.canvas, first.upper(), main, Style(44))
    for line, row in zip(others, rows, strict=True):
        draw_text(scene.canvas, line, row, Style(28, theme.MIST, "Bold"))


def _draw_burst(canvas: Canvas, box: Box, colour: theme.Colour) -> None:
    canvas.draw(burst(box.width + 44, box.height + 4, colour, theme.BLACK, 16, 0.2), box.centre)


@reused
def _draw_shout(canvas: Canvas, box: Box, words: str, colour: theme.Colour) -> None:
    _draw_burst(canvas, box, colour)
    draw_text(canvas, words, box.inset(50), Style(120, theme.INK))


def _draw_verdict(scene: Scene, box: Box, moment: Moment) -> bool:
    """Returns whether there was still one to show."""
    canvas, game, event = scene.canvas, scene.screen.game, moment.event
    age_us = scene.age_us(moment)
    if age_us >= _VERDICT_US.get(type(event), 0):
        return False
    if isinstance(event, Wrong):
        shaken = scene.motion(scene.age_us(scene.wrongs[event.player]), _SHAKE_US)
        box = box.moved(10 * shake(shaken, 1), 0)
        if isinstance(game, Slapjack):
            is_locked = game.is_locked(scene.t_us, event.player)
            _draw_not_a_jack(canvas, box, event.slapped[0], len(event.forfeit), is_locked)
        else:
            _draw_burnt(canvas, box, len(event.forfeit))
        return True
    if isinstance(event, Won):
        box = box.moved(0, 24 * (overshoot(scene.motion(age_us, _POP_US)) - 1))
        _draw_time(canvas, box, event.reaction_us, moment.is_new_best)
    elif isinstance(event, Late):
        _draw_late(canvas, box, event.player, event.by_us, event.resolution_us)
    return True


@reused
def _draw_time(canvas: Canvas, box: Box, reaction_us: int, is_new_best: bool) -> None:
    _draw_burst(canvas, box, theme.GOLD)
    time = box.middle(344, 110).moved(0, -22 if is_new_best else 0)
    words = ms_text(reaction_us)
    draw_glyphs(canvas, words, time, Style(86 if len(words) <= 6 else 72, theme.INK))
    if is_new_best:
        ribbon = box.middle(290, 66).moved(0, 76)
        draw_label(canvas, "NEW BEST!", ribbon, theme.INK, Style(42, theme.GOLD))


@reused
def _draw_late(canvas: Canvas, box: Box, player: Player, by_us: int, resolution_us: int) -> None:
    if by_us > PHOTO_FINISH_US:
        resolution_us = max(resolution_us, 1000)
    _draw_panel(canvas, box, player)
    title, margin = box.inset(36, 50).rows(2, 3)
    draw_text(canvas, "LATE BY", title, Style(52, theme.PLAYER[player]))
    # Two sizes, since every size that it shrank to would need its own digits.
    words = margin_text(by_us, resolution_us)
    draw_glyphs(canvas, words, margin, Style(64 if len(words) <= 8 else 50))


def _draw_ticket(canvas: Canvas, box: Box, title: str) -> list[Box]:
    """A wrong slap's notice. Returns the rows under its title."""
    canvas.draw(slab(box.width, box.height - 16, theme.CREAM, theme.BLACK), box.centre)
    heading, *rows = box.inset(40, 28).rows(5, 4, 4, gap=4)
    draw_text(canvas, title, heading.moved(8, 0), Style(64, theme.RED))
    return rows


@reused
def _draw_not_a_jack(canvas: Canvas, box: Box, rank: str, paid: int, is_locked: bool) -> None:
    reason, cost = _draw_ticket(canvas, box, "NOT A JACK")
    draw_text(canvas, f"(it’s {index_of(rank)})", reason.moved(0, -4), Style(46, theme.INK))
    words = f"−{counted(paid, 'card').upper()}" if paid else "NO CARD"
    draw_label(canvas, words, cost.inset(50, 2).moved(-44, 0), theme.RED, Style(40))
    canvas.draw(padlock(68, theme.INK if is_locked else theme.SAND), cost.at(0.86, 0.46))


@reused
def _draw_burnt(canvas: Canvas, box: Box, burnt: int) -> None:
    reason, cost = _draw_ticket(canvas, box, "BAD SLAP")
    draw_text(canvas, "no pattern", reason.moved(0, -4), Style(42, theme.INK))
    words = f"BURN {counted(burnt, 'card').upper()}" if burnt else "NO CARD BURNT"
    draw_label(canvas, words, cost.inset(4, 2).moved(-10, 0), theme.RED, Style(38))


def _draw_foot(scene: Scene, place: Place) -> None:
    screen, player = scene.screen, place.player
    rules = screen.game.rules
    foot = Box(place.pad.x, place.pad.bottom - _FOOT_HEIGHT, place.pad.width, _FOOT_HEIGHT)
    if rules.head_start_ms and rules.head_start_player == player:
        words = f"HEAD START {rules.head_start_ms} ms"
        draw_label(scene.canvas, words, foot.inset(30, 0), theme.CREAM, Style(28, theme.INK))
    elif screen.banner:
        draw_text(scene.canvas, screen.banner.upper(), foot, Style(28, theme.MIST))
    elif scene.context.keyboard and not screen.seats[player].is_computer:
        flip = "" if screen.header.game == "slapjack" else " · SPACE FLIPS"
        draw_text(scene.canvas, f"{_KEYS[player]} SLAPS{flip}", foot, Style(28, theme.MIST))


def preload_pad(scene: Scene, place: Place) -> None:
    canvas, player, box = scene.canvas, place.player, _face_of(place)
    _draw_rules(scene, box, player)
    _draw_foot(scene, place)
    canvas.draw(_button(player), box.centre)
    _draw_shout(canvas, box, "GO!", theme.PLAYER[player])
    for words in "WINNER!", "DRAW":
        _draw_shout(canvas, box, words, theme.GOLD)
    for t_us in (10**power for power in range(2, 7)):
        _draw_time(canvas, box, t_us * 10, True)
        for resolution_us in 1, 1000, 4000, 20_000, 200_000:
            _draw_late(canvas, box, player, t_us, resolution_us)
            _draw_late(canvas, box, player, t_us * 4, resolution_us)
    if isinstance(scene.screen.game, Slapjack):
        for index, rank in enumerate(RANKS):
            _draw_not_a_jack(canvas, box, rank, index % 2, index % 2 == 0)
    else:
        for burnt in range(min(scene.screen.game.rules.burn, 52) + 1):
            _draw_burnt(canvas, box, burnt)
