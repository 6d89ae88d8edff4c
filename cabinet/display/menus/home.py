"""The main menu."""

from cabinet.display.art.icons import icon
from cabinet.display.art.logo import draw_logo
from cabinet.display.kit import theme
from cabinet.display.kit.geometry import Box
from cabinet.display.widgets.buttons import draw_base, draw_picker, draw_tall_button
from cabinet.display.widgets.frame import MARGIN, draw_foot
from cabinet.display.widgets.page import Page, cut_bottom, cut_right, grid
from cabinet.match.choice import Choice
from cabinet.rules.games import GAME_TITLES
from cabinet.screens.menus.home import Home
from cabinet.screens.menus.menu import Item


def draw_home(page: Page, home: Home) -> None:
    body = draw_foot(page).inset(MARGIN, 32)
    play, *others = page.items
    pickers = [item for item in others if item.options]
    extras = [item for item in others if not item.options]
    if page.portrait:
        poster, choices, shelf = body.rows(6.3, 7, 2.9, gap=28)
    else:
        upper, shelf = body.rows(5, 1, gap=30)
        poster, choices = upper.columns(1, 1.08, gap=30)
    if home.message:
        poster, notice = cut_bottom(poster, 64)
        notice = notice.middle(700, 64)
        page.plate(notice, theme.CREAM)
        page.shout(home.message, notice.inset(30, 0), 32, theme.INK)
    draw_logo(page, poster)
    choices = choices.middle(choices.width, min(choices.height, 820))
    play_row, *rows = choices.rows(1.6, *[1] * len(pickers), gap=20)
    _draw_play(page, play, page.arriving(play_row))
    for place, (item, row) in enumerate(zip(pickers, rows, strict=True), 1):
        draw_picker(page, item, page.arriving(row, place), 46)
    cells = grid(shelf, 3, 2) if page.portrait else grid(shelf, len(extras), 1)
    for place, (item, cell) in enumerate(zip(extras, cells, strict=True), 4):
        draw_tall_button(page, item, page.arriving(cell, place), 30)


def _draw_play(page: Page, item: Item, box: Box) -> None:
    box, ink = draw_base(page, item, box, theme.CREAM)
    words, spot = cut_right(box.inset(70, box.height * 0.14), box.height * 0.6)
    label, summary = words.columns(1.25, 1, gap=24)
    page.shout(item.label, label, box.height * 0.62, ink, "left")
    lines = summary.middle(summary.width, 104).rows(1, 1)
    for words_of_line, line in zip(_summary(page.context.choice), lines, strict=True):
        page.shout(words_of_line, line, 34, ink, "left")
    nudge = 8 * page.bob(900_000) if page.is_on(item) else 0
    page.canvas.draw(icon("play", box.height * 0.55, ink), spot.moved(nudge, 0).centre)


def _summary(choice: Choice) -> tuple[str, str]:
    return GAME_TITLES[choice.game], f"vs {choice.level}" if choice.against_computer else "for two"
