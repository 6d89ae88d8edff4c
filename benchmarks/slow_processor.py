"""What a player waits for at 1080p with an eighth of a core, from a first start.

The real cabinet runs in real time in another process. We let it run for 5 ms, and then
stop it for seven times the processor time that all its threads used.
"""

import multiprocessing
import os
import signal
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from multiprocessing.queues import SimpleQueue
from pathlib import Path

import pygame
from msgspec.structs import replace

from benchmarks.report import Row
from cabinet.app.assembly import Launch, assembled
from cabinet.app.loop import FrameLoop
from cabinet.match.choice import Choice
from cabinet.rules.games import GAMES
from cabinet.screens.game.game_screen import COUNT_US, GameScreen
from cabinet.screens.game.result import Result
from cabinet.settings.schema import Display, HouseRules, Pads, Settings
from cabinet.storage.places import Places
from cabinet.storage.settings.layers import LoadedSettings
from tests.cabinet_rig import post_key

_SLOWER = 8
# Each stop costs every thread some time, which at a millisecond would be a sixth of all it gets.
_SLICE_S = 0.005
_MENU_S = 15
_SHORT_GAME = HouseRules(jacks=1, limit_s=15)


def _run_until(loop: FrameLoop, condition: Callable[[], object]) -> float:
    """Returns the time, in seconds, once a frame that meets the condition has been shown."""
    loop.run(lambda: bool(condition()) and not loop.renderer.is_waiting)
    return time.monotonic()


def _play(loop: FrameLoop) -> dict[str, float]:
    """Presses Play or Play again, and plays to the result card."""
    director, context, cache = loop.director, loop.director.context, loop.renderer.sprites
    pressed_s = time.monotonic()
    post_key(pygame.K_RETURN)
    dealt_s = _run_until(loop, lambda: isinstance(director.screen, GameScreen))
    screen, builds, first_card_s = director.screen, cache.builds, 0.0
    game = screen.game
    counted_s = _run_until(loop, lambda: context.now_us - screen.zero_us >= -3 * COUNT_US)
    while director.screen is screen:
        painted = cache.builds - builds
        if game.live_pattern(context.now_us - screen.zero_us):
            post_key(pygame.K_q)
        elif game.awaits_flip_from == 1:
            post_key(pygame.K_SPACE)
        loop.wait()
        loop.frame()
        if game.air and not first_card_s:
            turned_s = (screen.zero_us + game.air.turned_us) / 1e6
            first_card_s = _run_until(loop, lambda: screen.visible_pile) - turned_s
    assert isinstance(director.screen, Result)
    ended_s = context.now_us / 1e6
    result_s = _run_until(loop, lambda: True) - ended_s
    _run_until(loop, lambda: director.screen.is_listening)
    return {
        "deal": dealt_s - pressed_s,
        "count": counted_s - pressed_s,
        "card": first_card_s,
        "painted": painted,
        "result": result_s,
    }


def _visit(game: str, layout: str, menu_s: float, is_changed: bool, figures: SimpleQueue) -> None:
    time.sleep(0.2)  # Until every visit is being slowed.
    settings = Settings(display=Display(layout=layout), pads=Pads(gpio="mock"), rules=_SHORT_GAME)
    with tempfile.TemporaryDirectory() as folder:
        places = Places(Path(folder, "none.toml"), Path(folder))
        with assembled(Launch(LoadedSettings(settings), places, size=(1920, 1080))) as loop:
            loop.garbage.take_charge()
            context, started_s = loop.director.context, time.monotonic()
            if not is_changed:
                context.choice = replace(context.choice, game=game)
            up_s = _run_until(loop, lambda: True)
            ends_s, loader = up_s + menu_s, loop.renderer.loader
            ready_s = _run_until(loop, lambda: not loader.is_busy or time.monotonic() >= ends_s)
            _run_until(loop, lambda: time.monotonic() >= ends_s)
            if is_changed:  # In the same instant as Play, which is quicker than any hand.
                context.choice = Choice(game, level="hard", house=_SHORT_GAME)
            waits_s = {"menu": up_s - started_s, "ready": ready_s - up_s}
            figures.put((_play(loop) | waits_s, _play(loop)))


class SlowedVisit:
    """A visit in a process of its own, which is stopped for most of the time."""

    def __init__(self, game: str, layout: str, menu_s: float, is_changed: bool) -> None:
        forks = multiprocessing.get_context("fork")
        self._figures = forks.SimpleQueue()
        arguments = game, layout, menu_s, is_changed, self._figures
        self._child = forks.Process(target=_visit, args=arguments)
        self._child.start()

    def figures(self) -> tuple[dict[str, float], dict[str, float]]:
        """Of the first game, and of Play again."""
        pid = self._child.pid
        clock, paid_s = ~pid << 3 | 2, 0.0  # As clock_getcpuclockid(3) makes it.
        try:
            while self._figures.empty():
                began_s = time.monotonic()
                os.kill(pid, signal.SIGCONT)
                time.sleep(_SLICE_S)
                os.kill(pid, signal.SIGSTOP)
                assert self._child.is_alive()
                used_s = time.clock_gettime(clock) - paid_s
                paid_s += used_s
                time.sleep(max(0, began_s + _SLOWER * used_s - time.monotonic()))
        finally:
            if self._child.is_alive():
                os.kill(pid, signal.SIGCONT)
            self._child.join()
        return self._figures.get()


def _visit_together(cases: list[tuple]) -> list[tuple[dict[str, float], dict[str, float]]]:
    visits = [SlowedVisit(*case) for case in cases]
    with ThreadPoolExecutor(len(visits)) as threads:  # Together they use less than one core.
        return list(threads.map(SlowedVisit.figures, visits))


def rows(scale: float = 1) -> Iterator[Row]:
    cases = list(product(reversed(GAMES), ("table", "upright")))[: max(1, round(4 * scale))]
    at_once = "slapjack", "upright", 0, True
    *patient, (hasty, _) = _visit_together([*((*case, _MENU_S, False) for case in cases), at_once])
    firsts, agains = zip(*patient, strict=True)
    changed = [first for first, _ in _visit_together([(*case, _MENU_S, True) for case in cases])]
    every = [*firsts, *agains, *changed, hasty]

    def worst(games: list[dict[str, float]], name: str) -> float:
        return max(game[name] for game in games)

    card_s, painted = worst(every, "card"), worst(every, "painted")
    yield Row(
        "An eighth of a core: first card after it turns",
        f"{card_s:.2f} s at worst; {painted} sprites painted in {len(every)} games",
        "under 0.3 s; 0",
        card_s < 0.3 and not painted,
    )
    for name, games in (f"Play, after {_MENU_S} s of the menu", firsts), ("Play again", agains):
        deal_s = worst(games, "deal")
        result = f"its deal in {deal_s:.2f} s; the 3 in {worst(games, 'count'):.2f} s"
        yield Row(f"{name}, to the countdown", result, "1 s", deal_s <= 1)
    yield Row("Play, changing the game and level", f"the deal in {worst(changed, 'deal'):.2f} s")
    yield Row("Play, as soon as the menu is up", f"the deal in {hasty['deal']:.1f} s")
    yield Row("From the first frame to the menu", f"{worst([*firsts, hasty], 'menu'):.1f} s")
    yield Row(f"Painting behind the menu, up to {_MENU_S} s", f"{worst(firsts, 'ready'):.1f} s")
    yield Row("The first result card comes late by", f"{worst(firsts, 'result'):.1f} s")
