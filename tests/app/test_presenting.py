"""What the loop sends to the screen, on a console that stands in for KMSDRM's."""

import pygame
import pytest

from cabinet.display import sdl_modes
from cabinet.display.modes import Mode
from tests.cabinet_rig import SECOND, JumpingClock

REFRESH_US = 20_000


class Console:
    """A 50 Hz screen. As in SDL, it shows whole rows, and waits only if it is sent some."""

    def __init__(self):
        self.clock = JumpingClock()
        self.shown = pygame.Surface((400, 240))
        self.rows_sent = []

    def update(self, rects):
        if rects:
            span = rects[0].unionall(rects)
            rows = pygame.Rect(0, span.top, self.shown.width, span.height)
            self.shown.blit(pygame.display.get_surface(), rows, rows)
            self.rows_sent.append(rows.height)
            self.clock.t_us += REFRESH_US - self.clock.t_us % REFRESH_US

    def is_up_to_date(self):
        drawn = pygame.display.get_surface()
        return pygame.image.tobytes(self.shown, "RGB") == pygame.image.tobytes(drawn, "RGB")


@pytest.fixture
def console(monkeypatch):
    console = Console()
    monkeypatch.setenv("SDL_RENDER_VSYNC", "1")  # So that it is put back afterwards.
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "KMSDRM")
    monkeypatch.setattr(pygame.display, "get_current_refresh_rate", lambda: 50)
    monkeypatch.setattr(pygame.display, "update", console.update)
    monkeypatch.setattr(pygame.display, "flip", lambda: console.update([console.shown.get_rect()]))
    return console


def run(cabinet, frames):
    for _ in range(frames):
        cabinet.loop.wait()
        cabinet.loop.frame()
        yield


@pytest.mark.parametrize("draws_lights", [False, True])
def test_the_changed_rows_alone_keep_the_screen_right(open_cabinet, console, draws_lights):
    cabinet = open_cabinet("A3-1K9Z4Q", draws=True, clock=console.clock, draws_lights=draws_lights)
    assert all(console.is_up_to_date() for _ in run(cabinet, 500))
    assert cabinet.events("won")
    assert sum(console.rows_sent) < 0.7 * 240 * len(console.rows_sent)


def test_a_frame_with_no_change_still_waits_for_the_refresh(open_cabinet, console):
    cabinet = open_cabinet(clock=console.clock)
    list(run(cabinet, 2))
    began_us, late_frames = cabinet.now_us, cabinet.loop.pacer.late_frames
    list(run(cabinet, 50))
    assert (cabinet.now_us - began_us, console.rows_sent[-50:]) == (SECOND, [1] * 50)
    assert cabinet.loop.pacer.late_frames == late_frames


def test_a_card_counts_from_the_refresh_that_shows_it(open_cabinet, console):
    cabinet = open_cabinet("B1-1K9Z4Q", clock=console.clock)
    cabinet.until_live()
    landed = cabinet.events("card")
    assert {(cabinet.screen.zero_us + card["t_us"]) % REFRESH_US for card in landed} == {0}


@pytest.mark.parametrize("kind", [pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED])
def test_an_exposed_window_is_sent_whole_once(open_cabinet, console, kind):
    cabinet = open_cabinet(clock=console.clock)
    list(run(cabinet, 1))
    pygame.event.post(pygame.Event(kind))
    list(run(cabinet, 2))
    assert console.rows_sent[-3:] == [1, 240, 1]


def test_a_mode_that_the_screen_lacks_is_named_and_the_best_is_used(
    open_cabinet, console, monkeypatch
):
    offered = [Mode(3840, 2160, 30), Mode(400, 240, 50)]
    monkeypatch.setattr(sdl_modes, "own_mode", lambda: offered[0])
    monkeypatch.setattr(sdl_modes, "offered_modes", lambda: offered)
    monkeypatch.setattr(sdl_modes, "open_fullscreen", lambda m: pygame.display.set_mode(m.size))
    cabinet = open_cabinet(toml='[display]\nmode = "1280x720"', size=None, clock=console.clock)
    assert cabinet.loop.window.mode == (400, 240, 50)
    assert cabinet.context.status.notices == (
        'display.mode is "1280x720", which this screen lacks. Using 400x240@50.',
    )
