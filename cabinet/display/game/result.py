"""The result card. On a table each player has their own half of it."""

from dataclasses import replace

from cabinet.display.kit import easing, theme
from cabinet.display.kit.geometry import Box
from cabinet.display.kit.shapes import burst
from cabinet.display.kit.text import Style, draw_glyphs
from cabinet.display.party.people import draw_confetti, portrait_of
from cabinet.display.widgets.buttons import button_bar_height, draw_button_bar
from cabinet.display.widgets.frame import MARGIN, draw_foot
from cabinet.display.widgets.page import Page, cut_bottom, cut_left, cut_right, cut_top, stack
from cabinet.rules.cards import PLAYERS, Player
from cabinet.rules.games import GAME_TITLES
from cabinet.screens.game.result import Result
from cabinet.wording import ms_text

_SLAM_US = 380_000
_COUNT_UP_US = 700_000


def draw_result(page: Page, result: Result) -> None:
    page = replace(page, is_listening=result.is_listening)
    if result.over.winner:
        draw_confetti(page, page.area, theme.PLAYER[result.over.winner])
    if page.context.settings.display.layout == "upright":
        _draw_for_both(page, result)
        return
    area = page.area
    near = replace(page, area=area.rows(1, 1)[1])
    _draw_half(near, result, 1)
    with page.canvas.turned(area):
        _draw_half(near, result, 2)


def _draw_items(page: Page, margin: float) -> Box:
    body, bar = cut_bottom(draw_foot(page).inset(MARGIN, margin), button_bar_height(page), margin)
    draw_button_bar(page, bar)
    return body


def _draw_for_both(page: Page, result: Result) -> None:
    body = _draw_items(page, 30)
    if page.portrait:
        banner, first, second, ticket = body.rows(3.2, 4, 4, 2.2, gap=34)
    else:
        banner, below = body.rows(1, 2.3, gap=44)
        first, ticket, second = below.columns(1.1, 1, 1.1, gap=0)
        ticket = ticket.middle(ticket.width - 10, 280)
    _draw_verdict(page, result, banner)
    for player, card in zip(PLAYERS, (first, second), strict=True):
        _draw_card(page, result, player, page.arriving(card, 3 * player))
    _draw_ticket(page, result, page.arriving(ticket, 9))


def _draw_half(page: Page, result: Result, player: Player) -> None:
    body = _draw_items(page, 16)
    if page.portrait:
        banner, card, ticket = body.rows(2.6, 4.4, 2, gap=14)
    else:
        left, card = body.columns(1, 1.2, gap=20)
        banner, ticket = left.rows(1.3, 1, gap=12)
    _draw_verdict(page, result, banner)
    _draw_card(page, result, player, card)
    _draw_ticket(page, result, ticket)


def verdict(result: Result) -> str:
    if not result.over.winner:
        return "It's a draw"
    seat = result.seats[result.over.winner]
    return "You win!" if seat.is_you else f"{seat.name} wins!"


def _draw_verdict(page: Page, result: Result, box: Box) -> None:
    winner = result.over.winner
    box = box.middle(min(box.width, 1400), box.height)
    box = box.moved(
        0, -0.3 * box.height * (1 - easing.overshoot(page.played(page.age_us, _SLAM_US)))
    )
    ink = theme.PLAYER[winner] if winner else theme.STEEL
    page.canvas.draw(burst(box.width, box.height * 1.12, ink, theme.BLACK, 26, 0.2), box.centre)
    banner = box.middle(box.width * 0.8, box.height * 0.68)
    page.plate(banner, theme.GOLD if winner else theme.CREAM, theme.BLACK)
    words = banner.inset(44, banner.height * 0.14)
    if result.message:
        words, message = cut_bottom(words, 32, gap=0)
        page.say(result.message, message, 24, theme.INK)
    page.shout(verdict(result), words.inset(0, 3), 130, theme.INK)


def _draw_card(page: Page, result: Result, player: Player, card: Box) -> None:
    colour, is_winner = theme.PLAYER[player], result.over.winner == player
    page.plate(card, theme.INK, theme.GOLD if is_winner else theme.PLAYER_SHADE[player])
    inside = card.inset(46, 20)
    if doubt := result.doubts[player]:
        inside, line = cut_bottom(inside, 34, gap=6)
        page.say(doubt, line, 24, theme.AMBER)
    is_wide = card.width > 1.7 * card.height
    head, figures = inside.rows(*((1, 1) if is_wide else (1, 1.75)), gap=10)
    who, count = cut_right(head, 150)
    spot, name = cut_left(who, min(head.height * 0.85, 110))
    page.canvas.draw(portrait_of(result.seats[player], player, spot.width), spot.centre)
    if remark := _remark(result, player):
        if is_wide:
            name, tag = cut_bottom(name.middle(name.width, min(name.height, 124)), 42, gap=2)
            tag = tag._replace(width=min(tag.width, 330))
        else:
            tag = Box.centred(card.at(0.5, 0), 400, 52)
        page.plate(tag, theme.GOLD if player in result.places else theme.CREAM)
        page.shout(remark, tag.inset(16, 0), tag.height * 0.6, theme.INK)
    page.shout(result.seats[player].name, name.inset(0, 6), 62, colour, "left")
    cards = result.over.stacks[player - 1]
    shown = round(cards * easing.ease_out(page.played(page.age_us, _COUNT_UP_US)))
    number, unit = cut_bottom(count, 28, gap=0)
    page.figure(str(shown), number.inset(0, 3), 116, theme.GOLD if is_winner else theme.CREAM)
    page.shout("card" if cards == 1 else "cards", unit, 22, theme.MIST)
    _draw_figures(page, _figures(result, player), figures, is_wide)


def _remark(result: Result, player: Player) -> str:
    rules = result.header.rules
    if result.places.get(player) == 1:
        return "New record!"
    if player in result.places:
        return f"High score No. {result.places[player]}"
    if player in result.new_bests:
        return "New best!"
    if rules.head_start_ms and rules.head_start_player == player:
        return f"{rules.head_start_ms} ms head start"
    return ""


def _figures(result: Result, player: Player) -> dict[str, str]:
    tally = result.tally.players[player]
    return {
        f"{result.header.description.piles_name} won": str(tally.piles),
        "Fastest": "–" if tally.fastest_us is None else ms_text(tally.fastest_us),
        "Average": "–" if tally.average_us is None else ms_text(tally.average_us),
        "Wrong slaps": str(tally.wrong),
    }


def _draw_figures(page: Page, figures: dict[str, str], box: Box, is_wide: bool) -> None:
    cells = box.columns(*[1] * len(figures), gap=2) if is_wide else stack(box, len(figures), 96, 8)
    for (label, value), cell in zip(figures.items(), cells, strict=True):
        page.patch(cell, theme.PANEL)
        if is_wide:
            number, words = cell.inset(20, cell.height * 0.1).rows(3, 2)
            page.figure(value, number.inset(0, 4), 46)
            page.shout(label, words, 23, theme.MIST)
        else:
            words, number = cell.inset(26, 6).columns(1, 1)
            page.shout(label, words, 30, theme.MIST, "left")
            page.figure(value, number, 44, align="right")


def _draw_ticket(page: Page, result: Result, box: Box) -> None:
    """Dark on light and upright, which is what a phone's camera reads best."""
    code, title = result.header.code, GAME_TITLES[result.header.game]
    page.plate(box, theme.CREAM)
    inside = box.inset(34, box.height * 0.12)
    if code is None or not page.context.settings.venue.codes:
        page.shout(title, inside, 70, theme.INK)
        return
    game = f"{title} · {code.level}"
    if box.height < 180:
        captions, letters = inside.columns(1, 2.2, gap=20)
        caption, foot = captions.middle(captions.width, 72).rows(1, 1)
    else:
        caption, rest = cut_top(inside, 36, gap=4)
        letters, foot = cut_bottom(rest, 36, gap=4)
    page.shout("Game code", caption, 26, theme.RED)
    draw_glyphs(page.canvas, str(code), letters.inset(0, 4), Style(96, theme.INK, "Bold"))
    page.shout(game, foot, 24, theme.STEEL)
