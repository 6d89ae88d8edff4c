"""The line along the foot of a page that says how it is worked."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cabinet.display.kit import theme
from cabinet.display.kit.geometry import Box
from cabinet.display.kit.shapes import emblem
from cabinet.display.kit.text import Style, text_width
from cabinet.display.widgets.page import Page, capitals, cut_bottom, stack
from cabinet.input.presses import PAD_OWNERS
from cabinet.rules.cards import Player
from cabinet.screens.context import Context
from cabinet.screens.menus.spelling import Speller

_WORDS, _KEYS = Style(29), Style(23)
_EMBLEM, _KEY_PADDING, _SPACE, _BETWEEN_HINTS = 38, 32, 12, 56
_LINE_HEIGHT = 54


class Hint(NamedTuple):
    words: str
    pad: Player | None = None
    keys: tuple[str, ...] = ()

    @property
    def width(self) -> float:
        return sum(_widths(self)) + _SPACE * (len(_widths(self)) - 1)


@lru_cache(maxsize=32)
def _widths(hint: Hint) -> list[float]:
    """Of its emblem, each of its keys and its words."""
    keys = [text_width(capitals(key), _KEYS) + _KEY_PADDING for key in hint.keys]
    return [*[_EMBLEM] * bool(hint.pad), *keys, text_width(capitals(hint.words), _WORDS) + 1]


def choosing_pad(context: Context) -> Player:
    return PAD_OWNERS[context.status.lone_pad] if context.status.lone_pad else 2


def menu_hints(page: Page) -> list[Hint]:
    context, is_spelling = page.context, isinstance(page.screen, Speller)
    if context.status.lone_pad:
        pad = choosing_pad(context)
        return [Hint("The cursor moves by itself"), Hint("Chooses", pad, (f"Pad {pad}",))]
    if context.keyboard and is_spelling:
        # Q and P are letters there.
        moving = [Hint("Move", None, ("Arrows",)), Hint("Choose", None, ("Enter",))]
        return [Hint("Type it"), *moving, Hint("Or tap or click")]
    if context.keyboard:
        moving = [Hint("Move", 1, ("Q", "Arrows")), Hint("Choose", 2, ("P", "Enter"))]
        return [*moving, Hint("Or tap or click")]
    movers, choosers = ["Pad 1"], ["Pad 2"]
    if context.has_flip_buttons:
        movers, choosers = [*movers, "Flip 1", "Flip 2"], [*choosers, "Start"]
    move = "Moves · hold to run" if is_spelling else "Moves"
    return [Hint(move, 1, tuple(movers)), Hint("Chooses", 2, tuple(choosers))]


def draw_hints(page: Page, hints: Sequence[Hint], area: Box) -> Box:
    """Draws a band along the foot of the area, and returns what is left above it."""
    lines: list[list[Hint]] = [[]]
    for hint in hints:
        if lines[-1] and _width([*lines[-1], hint]) > area.width - 60:
            lines.append([])
        lines[-1].append(hint)
    above, band = cut_bottom(area, 16 + _LINE_HEIGHT * len(lines), gap=0)
    page.canvas.fill(band, theme.BLACK)
    for line, row in zip(lines, stack(band, len(lines), _LINE_HEIGHT, 0), strict=True):
        left = row.centre[0] - _width(line) / 2
        for hint in line:
            _draw_hint(page, hint, Box(left, row.y, hint.width, row.height))
            left += hint.width + _BETWEEN_HINTS
    return above


def _width(line: Sequence[Hint]) -> float:
    return sum(hint.width + _BETWEEN_HINTS for hint in line) - _BETWEEN_HINTS


def _draw_hint(page: Page, hint: Hint, box: Box) -> None:
    *marks, words = box.columns(*_widths(hint), gap=_SPACE)
    if hint.pad:
        page.canvas.draw(emblem(hint.pad, _EMBLEM), marks.pop(0).centre)
    for key, cell in zip(hint.keys, marks, strict=True):
        cap = cell.middle(round(cell.width), 42)
        page.patch(cap, theme.PLAYER[hint.pad] if hint.pad else theme.MIST)
        page.shout(key, cap, _KEYS.size, theme.INK)
    colour = theme.CREAM if hint.pad or hint.keys else theme.MIST
    page.shout(hint.words, words, _WORDS.size, colour)
