"""What 1080p frames cost, in bare full-screen blits of the same run.

A frame is all of `FrameLoop.frame`: inputs, judging, lights, drawing and presenting.
"""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy, deepcopy
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from pygame import Surface

from benchmarks.report import Row
from cabinet.app.loop import FrameLoop
from cabinet.display.renderer import Renderer
from cabinet.screens.attract import Attract
from cabinet.screens.context import Context
from cabinet.screens.game.game_screen import GameScreen
from cabinet.screens.menus.menu import Menu
from cabinet.screens.status import Status
from cabinet.settings.schema import Display
from tests.cabinet_rig import SECOND, Cabinet
from tests.display.page_scenes import SCENES
from tests.display.staging import StagedGame, ratscrew_tour, slapjack_tour

_SIZE = 1920, 1080
_LAYOUTS = "upright", "table"
_FINALISTS, _TRIALS, _ROUNDS, _FRAMES_A_ROUND = 8, 15, 20, 50
_FRAME_S = 1 / 60

Still = tuple[GameScreen, Context]


class Timed(NamedTuple):
    ms: float
    screen: str


def _cpu_ms(work: Callable[[], object]) -> float:
    start_s = time.thread_time()
    work()
    return 1000 * (time.thread_time() - start_s)


def _queued_ms() -> float:
    """How long our threads have been ready to run while the machine ran something else."""
    stats = (task / "schedstat" for task in Path("/proc/self/task").iterdir())
    return sum(int(stat.read_text().split()[1]) for stat in stats) / 1e6


def _blit_ms(count: int) -> list[float]:
    source, target = Surface(_SIZE), Surface(_SIZE)
    source.fill("red")  # Or all its pages would be the one page of zeros.
    target.fill("blue")
    return [_cpu_ms(partial(target.blit, source, (0, 0))) for _ in range(count)]


@contextmanager
def _cabinet(toml: str = "", **launch: object) -> Iterator[Cabinet]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Cabinet(Path(folder), toml=toml, draws=True, size=_SIZE, **launch) as cabinet,
    ):
        yield cabinet


@contextmanager
def _timing_every_frame() -> Iterator[tuple[list[Timed], list[float]]]:
    """A frame's time includes its waits for our other threads. Held pictures are timed too."""
    frames, waits_s, frame, waiting_since_s = [], [], FrameLoop.frame, None

    def timed_frame(loop: FrameLoop) -> None:
        nonlocal waiting_since_s
        queued_ms, all_s, start_s = _queued_ms(), time.process_time(), time.monotonic()
        cpu_ms = _cpu_ms(partial(frame, loop))
        end_s, all_ms = time.monotonic(), 1000 * (time.process_time() - all_s)
        unqueued_ms = 1000 * (end_s - start_s) - max(0, _queued_ms() - queued_ms)
        # It cannot have waited for our other threads for longer than they ran.
        frames.append(
            Timed(max(cpu_ms, min(unqueued_ms, all_ms)), type(loop.director.screen).__name__)
        )
        if loop.renderer.is_waiting:
            waiting_since_s = waiting_since_s or start_s
        elif waiting_since_s:
            waits_s.append(end_s - waiting_since_s)
            waiting_since_s = None
        if loop.renderer.loader.is_busy:  # The clock jumps, but painting takes real time.
            time.sleep(max(0, start_s + _FRAME_S - time.monotonic()))

    FrameLoop.frame = timed_frame
    try:
        yield frames, waits_s
    finally:
        FrameLoop.frame = frame


def _see_everything(cabinet: Cabinet) -> None:
    """Both games to their result cards, the attract loop, and every item of every page."""
    context, director = cabinet.context, cabinet.loop.director
    cabinet.wait(SECOND)
    for keys in ("play",), ("back", "game", "play"):
        cabinet.choose(*keys)
        cabinet.play_out()
        cabinet.wait(2 * SECOND)
    director._go(Attract())
    cabinet.wait(104 * SECOND)
    for scene in SCENES.values():
        staged = Context(context.settings, Random(7), status=Status(context.now_us))
        screen = scene(staged)
        context.party, context.status, context.choice = staged.party, staged.status, staged.choice
        cabinet.clock.t_us = staged.now_us
        director._go(screen)
        cabinet.wait(SECOND)
        for cursor in range(len(screen.items(context)) if isinstance(screen, Menu) else 0):
            screen.cursor = cursor
            cabinet.frame()
            cabinet.until(lambda: not cabinet.loop.renderer.is_waiting)


def _worst_frame_rows(scale: float) -> Iterator[Row]:
    blits_ms = []
    with _timing_every_frame() as (frames, waits_s):
        for layout in _LAYOUTS[: max(1, round(2 * scale))]:
            toml = f'[display]\nlayout = "{layout}"\n[rules]\njacks = 4\nlimit_s = 30\n'
            with _cabinet(toml, paints_in_background=True) as cabinet:
                _see_everything(cabinet)
            blits_ms += _blit_ms(500)
    bare_ms, worst = median(blits_ms), max(frames)
    over = sum(frame.ms > 25 * bare_ms for frame in frames)
    yield Row(
        f"Worst of all {len(frames)} frames",
        f"{worst.ms / bare_ms:.0f} blits of {bare_ms:.2f} ms, on {worst.screen}; {over} over 25; "
        f"99.9% under {quantiles((frame.ms for frame in frames), n=1000)[-1] / bare_ms:.0f}; "
        f"median {median(frame.ms for frame in frames) / bare_ms:.1f}",
        "25 blits",
        not over,
    )
    yield Row(
        "A picture held while sprites are painted",
        f"{len(waits_s)} times: median {median(waits_s):.2f} s, longest {max(waits_s):.2f} s",
    )


def _stills(tour: Callable) -> list[Still]:
    """Every frame of play in the tour."""
    stills = []

    def keep(table: StagedGame) -> None:
        if table.t_us >= 0:
            shared = {id(table.screen.header): table.screen.header}
            stills.append((deepcopy(table.screen, shared), copy(table.context)))

    list(tour(on_frame=keep))
    return stills


def _frame_ms(cabinet: Cabinet, renderer: Renderer, still: Still) -> float:
    """A whole frame of the cabinet's own game, but which draws this one."""
    cabinet.loop.renderer.draw = lambda surface, *_: renderer.draw(surface, *still)
    return _cpu_ms(cabinet.loop.frame)


def _change_ms(show: Callable[[Still], float], change: list[Still], count: int) -> list[float]:
    return [list(map(show, change))[-1] for _ in range(count)]


def _busiest_frame_row(cabinet: Cabinet, rotation: int) -> Row:
    """Only changes are drawn, so the costliest change is found and then made over and over."""
    show, every_ms, finalists = partial(_frame_ms, cabinet, Renderer()), [], []
    for tour, layout in product((slapjack_tour, ratscrew_tour), _LAYOUTS):
        stills = _stills(partial(tour, display=Display(layout=layout, rotation=rotation)))
        times_ms = list(map(min, list(map(show, stills)), list(map(show, stills))))
        every_ms += times_ms
        in_play = [
            n for n in range(1, len(stills)) if stills[n][0].header is stills[n - 1][0].header
        ]
        for number in sorted(in_play, key=times_ms.__getitem__)[-_FINALISTS:]:
            change = stills[number - 1 : number + 1]
            finalists.append((min(_change_ms(show, change, _TRIALS)), change))
    busiest, frame_ms, blit_ms = max(finalists, key=lambda finalist: finalist[0])[1], [], []
    # In turns, so that whatever else the machine is doing slows both alike.
    for _ in range(_ROUNDS):
        frame_ms += _change_ms(show, busiest, _FRAMES_A_ROUND)
        blit_ms += _blit_ms(_FRAMES_A_ROUND)
    bare_ms = median(blit_ms)
    middle, p99 = median(frame_ms) / bare_ms, quantiles(frame_ms, n=100)[98] / bare_ms
    return Row(
        f"Busiest frame of play, rotated {rotation}°",
        f"median {middle:.1f}, p99 {p99:.1f} blits of {bare_ms:.2f} ms; "
        f"the usual frame {median(every_ms) / bare_ms:.1f}",
        "4 and 8 blits",
        middle <= 4 and p99 <= 8,
    )


def rows(scale: float = 1) -> Iterator[Row]:
    yield from _worst_frame_rows(scale)
    with _cabinet(code="A1-1K9Z4Q") as cabinet:
        cabinet.until(lambda: cabinet.game.pile)
        for rotation in 0, 90:
            yield _busiest_frame_row(cabinet, rotation)
