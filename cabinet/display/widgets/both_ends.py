"""Any page, for both ends of a table. A page's own drawing need know nothing of this."""

from collections.abc import Callable
from dataclasses import replace

from cabinet.display.kit.canvas import Canvas
from cabinet.display.widgets.far_side import draw_far_banner, far_banner_height
from cabinet.display.widgets.page import Page, cut_top

# Half of any screen then has as much room as a page has under the far banner.
_ZOOM = 0.6
_SMALLEST_SCALE = 0.39  # Pixels to a unit. The smallest capitals are then 8 pixels tall.


def has_room_for_two(canvas: Canvas) -> bool:
    return canvas.scale * _ZOOM >= _SMALLEST_SCALE


def draw_for_both_ends(page: Page, draw: Callable[[Page], None]) -> None:
    """A copy for each end, or on a small screen one page that they take turns with."""
    canvas, whole = page.canvas, page.area
    if has_room_for_two(canvas):
        for degrees in 0, 180:
            with canvas.turned(whole, degrees), canvas.miniature(whole.rows(1, 1)[1], _ZOOM):
                draw(replace(page, area=canvas.area))
        return
    banner, area = cut_top(whole, far_banner_height(canvas.portrait), gap=0)
    page = replace(page, area=area)
    with canvas.turned(whole, 180 * (page.context.reader == 2)):
        draw(page)
        with canvas.turned(banner):
            draw_far_banner(page, banner)
