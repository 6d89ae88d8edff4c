"""The screen, or a window on it."""

import contextlib
import logging
import os
import sys

import pygame

from cabinet.display.modes import Mode, asked_mode, best_mode, desktop_size
from cabinet.errors import Fault

_log = logging.getLogger(__name__)
TITLE = "Slap Cabinet"
_ONE_PIXEL = pygame.Rect(0, 0, 1, 1)
_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
_SIGNS_OF_A_DESKTOP = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")


class NoScreen(Fault):
    def __init__(self, cause: object) -> None:
        super().__init__(
            f"There is no screen to play on ({cause}). Plug one in, or run this on a desktop. "
            "On a console, your user must be in the groups video, render and input."
        )


def start_video() -> str:
    """Returns the name of SDL's driver."""
    # Or KMSDRM's flip returns a frame before its picture shows, and cards would count too soon.
    os.environ.setdefault("SDL_VIDEO_DOUBLE_BUFFER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    if sys.platform == "linux" and not any(map(os.environ.get, _SIGNS_OF_A_DESKTOP)):
        # Spares the user Wayland's complaints, on the way to the only driver that could work.
        os.environ.setdefault("SDL_VIDEODRIVER", "kmsdrm")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoScreen(error) from None
    driver = pygame.display.get_driver().lower()
    # SDL falls back to these by itself, and would let a game be played that nobody can see.
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        pygame.display.quit()
        raise NoScreen("SDL found no usable video driver")
    return driver


class Window:
    """The surface that the game draws on, and its way to the screen."""

    def __init__(self, size: tuple[int, int] | None, *, kiosk: bool, mode: str = "auto") -> None:
        """Fullscreen when there is no size, as `mode` says. That is the setting `display.mode`."""
        self.problem = ""
        self.driver = start_video()
        self.is_on_desktop = self.driver != "kmsdrm"
        try:
            pygame.display.set_caption(TITLE)
            # A desktop's compositor stops tearing for us, and waiting in the loop instead of in
            # the flip stamps keys to 1 ms. pygame's own vsync would send every pixel in every
            # frame, with an alpha of 0 that a Pi's screen can take for black.
            if not self.is_on_desktop:
                os.environ.setdefault("SDL_RENDER_VSYNC", "1")
            if size:
                pygame.display.set_mode(size, pygame.RESIZABLE)
            elif self.is_on_desktop:
                _fill_desktop(mode, kiosk=kiosk)
            else:
                self._fill_console(mode)
        except pygame.error as error:
            self.close()
            raise NoScreen(error) from None
        pygame.display.set_allow_screensaver(False)
        pygame.mouse.set_visible(self.is_on_desktop and not kiosk)
        pygame.key.stop_text_input()  # Or holding a pad's key could open an accent picker.

    @property
    def surface(self) -> pygame.Surface:
        """Ask for it each frame: resizing may replace it."""
        surface = pygame.display.get_surface()
        assert surface
        return surface

    @property
    def mode(self) -> Mode:
        return Mode(*self.surface.size, pygame.display.get_current_refresh_rate() or None)

    @property
    def waits_at_hz(self) -> int | None:
        """The screen's rate, if a flip waits for it."""
        return None if self.is_on_desktop else self.mode.refresh_hz

    def flip(self, changed: list[pygame.Rect] | None) -> None:
        """Sends these parts, or everything for None. On a console it returns once they show."""
        if changed is None:
            pygame.display.flip()
        elif changed:
            pygame.display.update(changed)
        elif not self.is_on_desktop:
            pygame.display.update([_ONE_PIXEL])  # With nothing to send, SDL would not wait.

    def copy(self, text: str) -> None:
        with contextlib.suppress(pygame.error):
            pygame.scrap.put_text(text)

    def close(self) -> None:
        pygame.display.quit()

    def _fill_console(self, setting: str) -> None:
        from cabinet.display import sdl_modes

        offered, own = sdl_modes.offered_modes(), sdl_modes.own_mode()
        mode = asked_mode(setting, offered, own)
        if mode is None:
            mode = best_mode(offered, own)
            self.problem = f'display.mode is "{setting}", which this screen lacks. Using {mode}.'
            _log.warning("%s It has %s", self.problem, ", ".join(map(str, offered)))
        sdl_modes.open_fullscreen(mode)
        _log.info("Screen %s on the console", self.mode)


def _fill_desktop(setting: str, *, kiosk: bool) -> None:
    own = Mode(*pygame.display.get_desktop_sizes()[0])
    size = desktop_size(setting, own, kiosk=kiosk)
    if size == own.size:
        pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
    else:
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
        pygame.display.set_mode(size, pygame.FULLSCREEN | pygame.SCALED)
