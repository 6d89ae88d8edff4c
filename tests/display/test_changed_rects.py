from random import Random

import pygame

from cabinet.display.renderer import Renderer
from cabinet.screens.context import Context
from cabinet.screens.menus.home import Home
from cabinet.settings.schema import Settings
from tests.telling import pass_time, tell


def test_copying_only_the_changed_rects_gives_the_whole_picture():
    window, copy = pygame.Surface((800, 520)), pygame.Surface((800, 520))
    context, home, renderer = Context(Settings(), Random(1)), Home(), Renderer()
    home.enter(context)
    for frame in range(30):
        pass_time(context, 50_000)
        tell(context, notices=["A pad is stuck"] * (10 <= frame < 20))
        changed = renderer.draw(window.subsurface(0, 40, 800, 480), home, context)
        copy.blits([(window, rect, rect) for rect in changed])
        assert pygame.image.tobytes(copy, "RGB") == pygame.image.tobytes(window, "RGB")
    assert sum(rect.w * rect.h for rect in changed) < 800 * 480 / 2
