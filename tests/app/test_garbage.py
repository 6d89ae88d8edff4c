import gc
import weakref

import pytest

from cabinet.app.garbage import GarbageCollector


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    thresholds, collector = gc.get_threshold(), GarbageCollector()
    collector.take_charge()
    yield collector
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def test_old_garbage_waits_for_an_idle_frame(collector):
    knot = Knot()
    watcher = weakref.ref(knot)
    gc.collect(1)
    del knot
    kept = [[] for _ in range(500_000)]
    assert kept and watcher() is not None
    collector.use_idle_frame()
    assert watcher() is None
