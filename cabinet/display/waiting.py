"""What is shown while a picture's sprites are being painted."""

from dataclasses import dataclass

from cabinet.display.kit import theme
from cabinet.display.kit.canvas import Canvas
from cabinet.display.kit.compositor import Layer
from cabinet.screens.screen import Screen

_UNNOTICED_US = 350_000  # Also too slow for the bar's coming and going to be a flash.
_SURROUND = (30, theme.BLACK), (22, theme.CREAM), (16, theme.INK), (0, theme.STEEL)


@dataclass
class Wait:
    """A run of frames that show the last picture again, under a progress bar if it lasts."""

    screen: Screen
    began_us: int
    has_bar: bool = False
    share_ready: float = 0
    tries: int = 0  # How often the screen has been drawn, and has lacked sprites.

    def note(self, screen: Screen, now_us: int, share_ready: float) -> None:
        if screen is not self.screen:
            self.screen, self.share_ready, self.tries = screen, 0, 0
        self.has_bar |= now_us - self.began_us >= _UNNOTICED_US
        self.share_ready = max(self.share_ready, share_ready)

    def layers(self, picture: list[Layer], canvas: Canvas) -> list[Layer]:
        """The bar is plain rectangles, since those need no painting."""
        if not self.has_bar:
            return picture
        canvas.layers = picture.copy()
        bar = canvas.area.middle(640, 30)
        for margin, colour in _SURROUND:
            canvas.fill(bar.inset(-margin), colour)
        canvas.fill(bar._replace(width=bar.width * self.share_ready), theme.GOLD)
        return canvas.layers
