"""Lists and sets refresh rates through SDL itself, since pygame can do neither. Linux only."""

from ctypes import CDLL, Structure, byref, c_char_p, c_int, c_uint32, c_void_p

import pygame

from cabinet.display.modes import Mode

_FIRST_WINDOW_ID = 1
_EXCLUSIVE_FULLSCREEN = 1

# A library's handle also finds the symbols of those that it loads, so this is pygame's own SDL.
_sdl = CDLL(pygame.display.__file__)
_sdl.SDL_GetWindowFromID.restype = c_void_p
_sdl.SDL_GetError.restype = c_char_p


class _DisplayMode(Structure):
    _fields_ = (
        ("format", c_uint32),
        ("w", c_int),
        ("h", c_int),
        ("refresh_rate", c_int),
        ("driverdata", c_void_p),
    )

    def as_mode(self) -> Mode:
        return Mode(self.w, self.h, self.refresh_rate or None)


def own_mode() -> Mode:
    """The mode that the first screen had before we started."""
    found = _DisplayMode()
    _checked(_sdl.SDL_GetDesktopDisplayMode(0, byref(found)))
    return found.as_mode()


def offered_modes() -> list[Mode]:
    found, modes = _DisplayMode(), []
    for index in range(_checked(_sdl.SDL_GetNumDisplayModes(0))):
        _checked(_sdl.SDL_GetDisplayMode(0, index, byref(found)))
        modes.append(found.as_mode())
    return modes


def open_fullscreen(mode: Mode) -> None:
    """Opens the first window since video started."""
    pygame.display.set_mode(mode.size, pygame.FULLSCREEN)
    if mode.refresh_hz in (None, pygame.display.get_current_refresh_rate()):
        return
    # SDL has kept the console's rate, which is 30 Hz on a Pi 4 with a 4K television.
    window = c_void_p(_sdl.SDL_GetWindowFromID(_FIRST_WINDOW_ID))
    _checked(_sdl.SDL_SetWindowDisplayMode(window, byref(_DisplayMode(0, *mode))))
    # At the console's own size pygame asks for a kind of fullscreen that ignores the mode.
    _checked(_sdl.SDL_SetWindowFullscreen(window, _EXCLUSIVE_FULLSCREEN))
    # KMSDRM changes mode in a flip, and loses that picture. pygame takes its new surface in one.
    pygame.display.flip()


def _checked(result: int) -> int:
    if result < 0:
        raise pygame.error(_sdl.SDL_GetError().decode(errors="replace"))
    return result
