"""A visit to everything that a cabinet shows, painted on its thread as in play."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random

from cabinet.screens.attract import Attract
from cabinet.screens.context import Context
from cabinet.screens.menus.home import Home
from cabinet.screens.menus.menu import Menu
from cabinet.screens.status import Status
from tests.cabinet_rig import SECOND, Cabinet
from tests.display.page_scenes import SCENES

LAYOUTS = "upright", "table"
_ALL_ACTS_US = 118 * SECOND
_FRAME_S = 1 / 60


class PacedCabinet(Cabinet):
    """Its clock jumps, but painting takes real time, so it keeps to 60 Hz while there is any."""

    def frame(self) -> None:
        due_s = time.monotonic() + _FRAME_S
        super().frame()
        if self.loop.renderer.loader.is_busy:
            self.rest(max(0, due_s - time.monotonic()))

    def rest(self, length_s: float) -> None:
        time.sleep(length_s)


@contextmanager
def new_cabinet(layout: str, **launch: object) -> Iterator[Cabinet]:
    """On its first run, with short games."""
    toml = f'[display]\nlayout = "{layout}"\n[rules]\njacks = 4\nlimit_s = 30\n'
    with (
        tempfile.TemporaryDirectory() as folder,
        PacedCabinet(
            Path(folder), toml=toml, draws=True, paints_in_background=True, **launch
        ) as cabinet,
    ):
        cabinet.loop.garbage.take_charge()  # As `cabinet play` does.
        yield cabinet


def see_everything(cabinet: Cabinet) -> Iterator[str]:
    """Both games to their result cards, the attract loop, and every item of every page scene.

    Yields the name of each part as it begins.
    """
    for part, keys in ("first game", ("play",)), ("other game", ("game", "play")):
        yield part
        cabinet.loop.director._go(Home())
        cabinet.wait(SECOND)
        cabinet.until(lambda: not cabinet.loop.renderer.loader.is_busy)
        cabinet.choose(*keys)
        cabinet.play_out()
        cabinet.wait(2 * SECOND)
    yield "attract"
    cabinet.loop.director._go(Attract())
    cabinet.wait(_ALL_ACTS_US)
    for name in SCENES:
        yield name
        _visit(cabinet, name)


def _visit(cabinet: Cabinet, name: str) -> None:
    context, loop = cabinet.context, cabinet.loop
    plain, staged = (
        Context(context.settings, Random(7), status=Status(context.now_us)) for _ in range(2)
    )
    screen = SCENES[name](staged)
    given = _differences(staged, plain, "rng", "status", "requests")
    told = _differences(staged.status, plain.status, "now_us", "watermark_us")
    before, report = {field: getattr(context, field) for field in given}, loop._report
    told_before = {field: getattr(context.status, field) for field in told}

    def report_as_staged() -> None:
        report()
        context.status = replace(context.status, **told)

    vars(context).update(given)
    cabinet.clock.t_us = staged.now_us
    context.status = replace(context.status, now_us=staged.now_us, **told)
    loop._report = report_as_staged
    loop.director._go(screen)
    _until_shown(cabinet)
    cabinet.wait(SECOND)
    for cursor in range(len(screen.items(context)) if isinstance(screen, Menu) else 0):
        screen.cursor = cursor
        _until_shown(cabinet)
    del loop._report
    vars(context).update(before, status=replace(context.status, **told_before))


def _differences(staged: object, plain: object, *ignored: str) -> dict[str, object]:
    names = (name for name in vars(plain) if name not in ignored)
    return {n: getattr(staged, n) for n in names if getattr(staged, n) != getattr(plain, n)}


def _until_shown(cabinet: Cabinet) -> None:
    cabinet.frame()
    cabinet.until(lambda: not cabinet.loop.renderer.is_waiting)
