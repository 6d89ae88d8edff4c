"""Any screen to pixels."""

from pygame import Rect, Surface

from cabinet.display.kit import theme
from cabinet.display.kit.canvas import Canvas
from cabinet.display.kit.geometry import Box
from cabinet.display.kit.text import Style, draw_text, lines_of
from cabinet.display.pages import draw_page
from cabinet.display.table import draw_table
from cabinet.flow.context import Context
from cabinet.flow.game import GameScreen
from cabinet.flow.screen import Screen

_NOTICE_HEIGHT = 38
_NOTICE_STYLE = Style(24, theme.INK, "Bold")
_NOTICE_TURN_US = 4_000_000


class Renderer:
    def __init__(self) -> None:
        self.canvas = Canvas()

    def draw(self, surface: Surface, screen: Screen, context: Context) -> list[Rect]:
        """Returns what changed, in the pixels of the surface's parent. It may be nothing."""
        self.canvas.begin(surface, context.settings.display.rotation)
        if isinstance(screen, GameScreen):
            draw_table(self.canvas, screen, context)
        else:
            draw_page(self.canvas, screen, context)
        if context.notices:
            _draw_notices(self.canvas, context)
        return self.canvas.changed

    def target_at(self, pixel: tuple[float, float]) -> str | None:
        """What the last frame drew at this pixel of the surface, for a touch."""
        return self.canvas.target_at(pixel)


def _draw_notices(canvas: Canvas, context: Context) -> None:
    """A line at a time along the top edge, where no play is."""
    band = Box(0, 0, canvas.area.width, _NOTICE_HEIGHT)
    room = band.inset(24, 0)
    wrapped = (lines_of(notice, _NOTICE_STYLE, room.width) for notice in context.notices)
    lines = [line for notice in wrapped for line in notice] or [""]
    line = lines[context.now_us // _NOTICE_TURN_US % len(lines)]
    canvas.fill(band, theme.CREAM)
    draw_text(canvas, line, room, _NOTICE_STYLE)
