"""A knockout's bracket. Up to sixteen seats can be read, so a bigger one shows what matters now."""

from collections.abc import Sequence

from cabinet.display.art.icons import icon
from cabinet.display.kit import theme
from cabinet.display.kit.geometry import Box
from cabinet.display.kit.text import Style, draw_paragraph
from cabinet.display.kit.theme import Colour
from cabinet.display.party.people import draw_guest
from cabinet.display.widgets.page import Page, cut_right, cut_top
from cabinet.party.knockout import Bout, Bracket
from cabinet.party.state import Guest, GuestId

_MOST_BOUTS_ACROSS = 8
_FADED = theme.mix(theme.STEEL, theme.MIST, 0.5)
_GUTTER = 32
_CAPTION_HEIGHT = 36


def rounds_on_show(bracket: Bracket) -> tuple[dict[int, list[Bout]], str]:
    """Bouts by round, down to a single one, and a word on what was left out."""
    rounds = dict(enumerate(bracket.rounds))
    if len(rounds[0]) <= _MOST_BOUTS_ACROSS:
        return rounds, ""
    round_number, place = bracket.to_play()[0]
    if round_number > 0:
        del rounds[0]
        return rounds, ""
    half = place // _MOST_BOUTS_ACROSS
    halves = {
        number: bouts[half * len(bouts) // 2 : (half + 1) * len(bouts) // 2]
        for number, bouts in rounds.items()
        if len(bouts) > 1
    }
    return halves, f"{('First', 'Second')[half]} half of the draw"


def draw_bracket(page: Page, bracket: Bracket, guests: Sequence[Guest], box: Box) -> None:
    """Left to right when it is tall or small, and from both sides when it is wide."""
    rounds, remark = rounds_on_show(bracket)
    *earlier, last = rounds.items()
    columns = list(rounds.items())
    if not page.portrait and len(rounds) > 2:
        lefts = [(number, bouts[: len(bouts) // 2]) for number, bouts in earlier]
        rights = [(number, bouts[len(bouts) // 2 :]) for number, bouts in earlier]
        columns = [*lefts, last, *reversed(rights)]
    page.canvas.fill(box.inset(-22, -12), theme.STEEL)
    page.canvas.fill(box.inset(-17, -7), theme.INK)
    box = box.middle(min(box.width, 460 * len(columns)), box.height)
    strips = box.columns(*[1] * len(columns), gap=_GUTTER)
    height = min((box.height - _CAPTION_HEIGHT) / len(columns[0][1]) - 18, 190)
    cells: list[list[Box]] = []
    for (number, bouts), strip in zip(columns, strips, strict=True):
        caption, room = cut_top(strip, _CAPTION_HEIGHT, gap=0)
        page.shout(bracket.round_title(number), caption, 22, theme.MIST)
        cells.append([row.middle(row.width, height) for row in room.rows(*[1] * len(bouts))])
    next_round, next_place = bracket.to_play()[0]
    middle = len(earlier)
    for column, (_, bouts) in enumerate(columns):
        for place, (bout, cell) in enumerate(zip(bouts, cells[column], strict=True)):
            if column != middle:
                onward = cells[column + (1 if column < middle else -1)][place // 2]
                _draw_link(page, cell, onward, theme.STEEL if bout.winner is None else theme.CREAM)
            _draw_bout(page, bout, guests, cell, bout is bracket.rounds[next_round][next_place])
    final = cells[middle][0]
    if remark:
        below = Box(final.x, final.bottom + 8, final.width, 90)
        draw_paragraph(page.canvas, remark, below, Style(26, theme.MIST, "BoldItalic"))
    else:
        page.canvas.draw(icon("trophy", 80, theme.GOLD), (final.centre[0], final.y - 54))


def _draw_link(page: Page, start: Box, end: Box, ink: Colour) -> None:
    left = min(start.right, end.right)
    start_x, end_x = (left, left + _GUTTER / 2) if start.x < end.x else (left + _GUTTER / 2, left)
    start_y, end_y = start.centre[1], end.centre[1]
    page.canvas.fill(Box(start_x, start_y - 2, _GUTTER / 2, 4), ink)
    page.canvas.fill(Box(end_x, end_y - 2, _GUTTER / 2, 4), ink)
    upright = Box(left + _GUTTER / 2 - 2, min(start_y, end_y) - 2, 4, abs(end_y - start_y) + 4)
    page.canvas.fill(upright, ink)


def _draw_bout(page: Page, bout: Bout, guests: Sequence[Guest], cell: Box, is_next: bool) -> None:
    page.canvas.fill(cell.inset(-6 if is_next else -3), theme.CREAM if is_next else theme.STEEL)
    seats: tuple[GuestId | None, ...] = bout.first, bout.second
    grounds = theme.PLAYER_SHADE.values() if is_next else (theme.PANEL, theme.PANEL)
    for guest, ground, row in zip(seats, grounds, cell.rows(1, 1, gap=0), strict=True):
        page.canvas.fill(row, ground)
        inside, size = row.inset(5, 1), min(row.height * 0.6, row.width * 0.125)
        if guest is None:
            page.shout("Bye" if bout.is_bye else "", inside, 22, _FADED)
        elif bout.winner in (None, guest):
            draw_guest(page, guests[guest], inside, size)
        else:
            _draw_loser(page, guests[guest], inside.inset(8, 0), size, bout.is_walkover)


def _draw_loser(page: Page, guest: Guest, box: Box, size: float, was_absent: bool) -> None:
    name, mark = cut_right(box, 56, gap=4)
    page.shout(guest.name, name, size, _FADED, "left")
    if was_absent:
        page.shout("W/O", mark, 21, theme.PINK, "right")
    else:
        page.canvas.draw(icon("cross", 22, theme.STEEL), mark.at(0.75, 0.5))
