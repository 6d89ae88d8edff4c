"""Judges races through the real pin factory and debouncer, and prints the counts as JSON."""

import json
import multiprocessing
import statistics
import sys
import time
from collections import Counter, defaultdict
from random import Random

from racers import Racers

from cabinet.hardware.clock import Clock
from cabinet.hardware.gpio.controller import GpioController
from cabinet.input.press_queue import PressQueue
from cabinet.input.presses import PAD_OWNERS
from cabinet.settings.schema import Pads, Settings

_MARGINS_US = (100, 1000, 5000)
_STALL_S = 0.2
_STALL_EVERY = 10
_MOST_TRIES = 50


class Referee:
    def __init__(self, racers):
        settings = Settings(pads=Pads(gpio="real"))
        self._racers, self._clock, self._press_queue = racers, Clock(), PressQueue(settings.pads)
        self._press_queue.connect(GpioController(settings), self._clock.now_us())
        switches = [switch for switch in self._press_queue.switches if switch.button in PAD_OWNERS]
        self.switches = {PAD_OWNERS[switch.button]: switch for switch in switches}

    def watch(self, order, stall_s):
        """Returns the racers' reply, who slapped in the order judged, and who was read first."""
        edges_before = {player: switch.edges for player, switch in self.switches.items()}
        slaps, read_first, is_done = [], None, False
        self._racers.send(order)
        if stall_s is None:  # For as long as the racers take.
            self._racers.poll(None)
        else:
            time.sleep(stall_s)
        while not is_done:
            is_done = self._racers.poll(0.001)
            now_us = self._clock.now_us()
            self._press_queue.poll(now_us)
            slaps += [PAD_OWNERS[press.button] for press in self._press_queue.take(now_us)]
            arrived = (p for p, switch in self.switches.items() if switch.edges > edges_before[p])
            read_first = read_first or next(arrived, None)
        return self._racers.recv(), slaps, read_first


def run_races(referee, races, rng):
    counts, made_us = Counter(), defaultdict(list)
    for number in range(races):
        first, margin_us = rng.choice((1, 2)), _MARGINS_US[number % len(_MARGINS_US)]
        stall_s = _STALL_S if number % _STALL_EVERY == 0 else 0
        for _ in range(_MOST_TRIES):
            made, slaps, read_first = referee.watch(("race", first, margin_us), stall_s)
            if made is not None:
                break
            counts["spoilt_and_run_again"] += 1
            referee.watch(("rest",), 0)
        else:
            sys.exit("This machine is too busy to make a clean press")
        made_us[margin_us].append(made)
        counts["races"] += 1
        counts["stalls"] += bool(stall_s)
        counts["wrong_by_stamp"] += slaps[:1] != [first]
        counts["wrong_by_arrival"] += read_first != first
        counts["slaps_lost"] += len({1, 2} - set(slaps))
        counts["slaps_extra"] += len(slaps) - len(set(slaps))
    margins = [
        {"aimed": aimed, "least": min(made), "median": round(statistics.median(made))}
        for aimed, made in made_us.items()
    ]
    return {"spoilt_and_run_again": 0, **counts, "margins_us": margins}


def run_overflows(referee, overflows):
    counts = Counter()
    for number in range(overflows):
        player = number % 2 + 1
        lost_before = referee.switches[player].lost_edges
        _, slaps, _ = referee.watch(("chatter", player), stall_s=None)
        counts["overflows_made"] += 1
        counts["overflows_noticed"] += referee.switches[player].lost_edges > lost_before
        counts["slaps_lost_beside_overflows"] += 3 - player not in slaps
    return counts


def main(races, overflows):
    ours, theirs = multiprocessing.Pipe()
    referee = Referee(ours)
    multiprocessing.Process(target=Racers(Random(1)).serve, args=(theirs,), daemon=True).start()
    theirs.close()  # So that the racers' death is noticed.
    print(json.dumps(run_races(referee, races, Random(2)) | run_overflows(referee, overflows)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
