"""WCAG 2.3.1, measured on rendered frames: at most three flashes in any second."""

from collections import deque
from itertools import product

import pygame
import pytest
from pygame import Surface

from cabinet.settings.schema import Display
from tests.display.staging import StagedGame, dealt, mash

CELLS = 48, 30
FIELD = 16, 10  # What the eye takes in at once: a third of the screen each way.
LARGEST_FLASHING_SHARE = 0.25
LINEAR = [((level / 255 + 0.055) / 1.055) ** 2.4 for level in range(256)]


def luminances(frame):
    rgb = pygame.image.tobytes(pygame.transform.smoothscale(frame, CELLS), "RGB")
    return [
        0.2126 * LINEAR[red] + 0.7152 * LINEAR[green] + 0.0722 * LINEAR[blue]
        for red, green, blue in zip(rgb[::3], rgb[1::3], rgb[2::3], strict=True)
    ]


def most_in_one_field(cells):
    flashing, field = pygame.Mask(CELLS), pygame.Mask(FIELD, fill=True)
    for cell in cells:
        flashing.set_at((cell % CELLS[0], cell // CELLS[0]))
    return max(flashing.overlap_area(field, corner) for corner in product(*map(range, CELLS)))


def flashing_share(frames):
    """The most of any field that ever flashes more than three times within 60 frames."""
    frames = map(luminances, frames)
    peaks = next(frames)
    headings, turns = [0] * len(peaks), [deque(maxlen=7) for _ in peaks]
    flashing_until, worst = {}, 0
    for number, frame in enumerate(frames):
        for cell, (level, peak) in enumerate(zip(frame, peaks, strict=True)):
            if (level - peak) * headings[cell] > 0:
                peaks[cell] = level
            elif abs(level - peak) >= 0.1 and min(level, peak) < 0.8:
                peaks[cell], headings[cell] = level, 1 if level > peak else -1
                turns[cell].append(number)
                if len(turns[cell]) == 7:
                    flashing_until[cell] = turns[cell][0] + 60
        flashing = [cell for cell, until in flashing_until.items() if until > number]
        if len(flashing) > worst:
            worst = max(worst, most_in_one_field(flashing))
    return worst / (FIELD[0] * FIELD[1])


@pytest.mark.parametrize(("period_frames", "share"), [(20, 0), (14, 1)])
def test_the_meter_passes_three_flashes_a_second_and_fails_four(period_frames, share):
    dark, light = Surface(CELLS), Surface(CELLS)
    light.fill("gray")
    strobe = (light if n % period_frames < period_frames / 2 else dark for n in range(150))
    assert flashing_share(strobe) == share


@pytest.mark.parametrize("layout", ["upright", "table"])
@pytest.mark.parametrize(
    ("game", "period_ms"),
    [("slapjack", 70), ("slapjack", 450), ("ers", 70), ("ers", 230), ("ers", 450), ("ers", 60_000)],
)
def test_no_pace_of_mashing_makes_the_screen_flash(game, layout, period_ms):
    table = StagedGame(game, dealt("1K9Z4Q"), display=Display(layout=layout), beat_ms=800).start()
    assert flashing_share(mash(table, 5, period_ms)) < LARGEST_FLASHING_SHARE


def test_the_computers_face_and_a_last_chance_do_not_flash():
    stacks = "9S 8S", "2C 3C 4C JC 5C 6C 7C 8C"  # Wrong slaps pass the last card to and fro.
    table = StagedGame("slapjack", stacks, level="normal", beat_ms=800).start()
    assert flashing_share(mash(table, 4, 600)) < LARGEST_FLASHING_SHARE


@pytest.mark.parametrize("game", ["slapjack", "ers"])
def test_the_deal_and_the_countdown_do_not_flash(game):
    table = StagedGame(game, dealt("1K9Z4Q"))
    frames = (table.step() or table.draw() for _ in range(300))
    assert flashing_share(frames) < LARGEST_FLASHING_SHARE
