"""Menus that are little more than their items."""

from cabinet.display.art.icons import icon
from cabinet.display.kit import theme
from cabinet.display.kit.geometry import Box
from cabinet.display.kit.shapes import burst
from cabinet.display.kit.text import Style, draw_paragraph
from cabinet.display.menus.lessons import EXAMPLES
from cabinet.display.widgets.buttons import (
    draw_button,
    draw_item,
    draw_list,
    draw_picker,
    draw_tall_button,
)
from cabinet.display.widgets.frame import MARGIN, draw_foot, draw_frame
from cabinet.display.widgets.page import Page, capitals, centred_grid, cut_top, stack
from cabinet.rules.games import GAME_TITLES
from cabinet.rules.patterns import PATTERNS
from cabinet.screens.menus.choosing import HouseRulesMenu
from cabinet.screens.menus.menu import Menu, Question


def draw_menu(page: Page, menu: Menu) -> None:
    draw_list(page, page.items, draw_frame(page, menu.title, menu.message))


def draw_tiled_menu(page: Page, menu: Menu) -> None:
    body = draw_frame(page, menu.title, menu.message)
    cells = centred_grid(body, len(page.items), 3 if page.portrait else 4, Box(0, 0, 420, 300), 24)
    for place, (item, cell) in enumerate(zip(page.items, cells, strict=True)):
        draw_tall_button(page, item, page.arriving(cell, place / 2), 38)


def draw_house_rules(page: Page, menu: HouseRulesMenu) -> None:
    """The cursor's order, with a caption wherever the subject changes."""
    body = draw_frame(page, menu.title, menu.message)
    captions = {
        "jacks": GAME_TITLES["slapjack"],
        PATTERNS[0]: f"{GAME_TITLES['ers']}: what can be slapped",
        "burn": f"{GAME_TITLES['ers']}: penalty and clock",
    }
    halves = [page.items] if page.portrait else [page.items[:5], page.items[5:]]
    if not page.portrait:
        captions[page.items[5].key] = f"{GAME_TITLES['ers']}: more to slap"
    for items, column in zip(halves, body.columns(*[1] * len(halves), gap=30), strict=True):
        weights = [w for item in items for w in ((0.42, 1) if item.key in captions else (1,))]
        rows = iter(column.rows(*weights, gap=10))
        for place, item in enumerate(items):
            if item.key in captions:
                _draw_caption(page, captions[item.key], next(rows))
            row = page.arriving(next(rows), place)
            if item.key in PATTERNS:
                draw_picker(page, item, row, 40, EXAMPLES[item.key])
            else:
                draw_item(page, item, row, 40)


def _draw_caption(page: Page, words: str, row: Box) -> None:
    tab = Box(row.x + 16, row.bottom - 38, 40 + 16 * len(words), 38)
    page.patch(tab, theme.BLACK)
    page.shout(words, tab.inset(18, 0), 24, theme.MIST, "left")


def draw_question(page: Page, question: Question) -> None:
    body = draw_foot(page).inset(MARGIN)
    card = page.arriving(body.middle(min(body.width, 1380), 900 if page.portrait else 620))
    card = card.moved(0, 30)
    page.plate(card, theme.INK, theme.CREAM)
    top = card.at(0.5, 0)
    page.canvas.draw(burst(210, 180, theme.PINK, theme.BLACK), top)
    page.canvas.draw(icon("query", 84, theme.CREAM), top)
    words, answers = cut_top(card.inset(80, 70).moved(0, 20), card.height * 0.46)
    title, message = words.rows(3, 1) if question.message else (words, words)
    draw_paragraph(page.canvas, capitals(question.title), title, Style(100, shadow=theme.PINK))
    page.say(question.message, message, 40, theme.CREAM)
    cells = stack(answers, 2, 130) if page.portrait else answers.inset(0, 22).columns(1, 1, gap=30)
    for item, cell in zip(page.items, cells, strict=True):
        draw_button(page, item, cell, 54)
