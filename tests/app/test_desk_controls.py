"""Keys, the mouse and fingers."""

import pygame
import pytest

from cabinet.screens.game.live_game import LiveGame
from cabinet.screens.menus.home import Home
from tests.cabinet_rig import MS, SECOND, post_key

SLAPJACK = "B1-1K9Z4Q"


def race(cabinet):
    cabinet.wait(100 * MS)
    won, late = (moment.event for moment in list(cabinet.screen.moments)[-2:])
    return won.player, late.by_us, late.resolution_us


@pytest.mark.parametrize("bounce_us", [None, 3000])
@pytest.mark.parametrize(("keys", "winner"), [("qp", 1), ("pq", 2)])
def test_keys_read_together_keep_the_order_of_the_queue(open_cabinet, keys, winner, bounce_us):
    cabinet = open_cabinet(SLAPJACK, bounce_us=bounce_us)
    cabinet.until_live()
    for key in keys:
        post_key(ord(key))
    assert race(cabinet) == (winner, 0, cabinet.frame_us + 1)
    assert (len(cabinet.context.status.switches[0].recent) > 2) == (bounce_us is not None)


def test_keys_are_stamped_to_a_millisecond_while_the_loop_waits(open_cabinet):
    cabinet = open_cabinet(SLAPJACK)
    cabinet.until_live()
    cabinet.loop.pacer.due_us = cabinet.now_us + cabinet.frame_us
    keys, sleep = {3: pygame.K_p, 8: pygame.K_q}, cabinet.clock.sleep
    naps = iter(range(1000))

    def sleep_and_type(length_us):
        if key := keys.get(next(naps)):
            post_key(key)
        sleep(length_us)

    cabinet.clock.sleep = sleep_and_type
    cabinet.loop.wait()
    assert race(cabinet) == (2, 5 * MS, MS)


def test_key_repeat_is_ignored(open_cabinet):
    cabinet = open_cabinet()
    for _ in range(3):
        post_key(pygame.K_q, up=False)
        cabinet.wait(50 * MS)
    post_key(pygame.K_q, down=False)
    cabinet.wait(100 * MS)
    assert cabinet.screen.cursor == 1


def test_space_flips_for_whoever_has_the_move(open_cabinet):
    cabinet = open_cabinet("D1-1K9Z4Q")
    cabinet.until(lambda: cabinet.now_us > cabinet.screen.zero_us)
    for _ in range(3):
        post_key(pygame.K_SPACE)
        cabinet.wait(SECOND // 2)
    assert [card["player"] for card in cabinet.events("card")] == [1, 2, 1]


def test_two_fingers_race_and_the_mouse_that_echoes_one_is_ignored(open_cabinet):
    cabinet = open_cabinet(SLAPJACK, draws=True, frame_us=50 * MS)
    cabinet.until_live()
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(20, 140), touch=True))
    pygame.event.post(pygame.Event(pygame.FINGERDOWN, touch_id=1, finger_id=1, x=0.9, y=0.75))
    pygame.event.post(pygame.Event(pygame.FINGERDOWN, touch_id=1, finger_id=2, x=0.1, y=0.75))
    assert race(cabinet)[0] == 2


def test_a_click_on_play_starts_a_game(open_cabinet):
    cabinet = open_cabinet(draws=True)
    cabinet.wait(SECOND)
    pixels = ((x, y) for x in range(0, 400, 5) for y in range(0, 240, 5))
    pixel = next(p for p in pixels if cabinet.loop.renderer.target_at(p) == "play")
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=pixel))
    cabinet.until_on(LiveGame, 100 * MS)


@pytest.mark.parametrize("kiosk", [False, True])
def test_escape_leaves_a_game_and_then_quits_but_never_a_kiosk(open_cabinet, kiosk):
    cabinet = open_cabinet(SLAPJACK, kiosk=kiosk)
    post_key(pygame.K_ESCAPE)
    cabinet.until_on(Home, 100 * MS)
    post_key(pygame.K_ESCAPE)
    if kiosk:
        pygame.event.post(pygame.Event(pygame.QUIT))
    started_us = cabinet.now_us
    cabinet.loop.run(lambda: cabinet.now_us > started_us + SECOND)
    assert (cabinet.now_us > started_us + SECOND) == kiosk


def test_the_window_can_show_the_strip_and_the_lamps(open_cabinet):
    cabinet = open_cabinet(draws=True, draws_lights=True)
    surface = cabinet.loop.window.surface
    assert surface.get_at((5, 222))[:3] == cabinet.loop.lights.controller.strip[0] != (0, 0, 0)
    assert surface.get_at((40, 233)) != surface.get_at((100, 233))  # Pad 1 is lit, Flip 1 is not.
