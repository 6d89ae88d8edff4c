"""Boots a store again and again, and kills it each time: `python -m ... FOLDER KILLS`.

It is a program of its own because forking is safe only in a process with no other threads.
"""

import json
import logging
import os
import signal
import sys
import time
import traceback
from collections import Counter
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

from cabinet.play.record import record_text
from cabinet.storage.health import check_storage, read_scores
from cabinet.storage.places import Places
from cabinet.storage.records.files import read_record
from cabinet.storage.scores.party_file import read_party
from cabinet.storage.settings.layers import load_for_play, load_settings
from cabinet.storage.store import Store
from tests.storage.games import a_record, game_id, plays, summary

RECORD = replace(a_record(), inputs=a_record().inputs[:8] + a_record().inputs[-1:])
WHOLE = record_text(RECORD).encode()
KILLS_PER_FOLDER = 50
SLOWEST_US = 10**9


def run_cabinet(places, first_number, report):
    """Each game is faster than all before it, so the top score says which was saved last."""
    logging.basicConfig(stream=report, level=logging.INFO, format="%(message)s")
    print("Booting", file=report, flush=True)
    loaded = load_for_play(places, {}, kiosk=True)
    store = Store(places, loaded)
    for number in count(first_number):
        store.begin_game(game_id(number), RECORD.header)
        store.add_inputs(RECORD.inputs[:4])
        store.flush()
        store.add_inputs(RECORD.inputs[4:])
        store.end_game(summary(number, SLOWEST_US - number))
        store.save_party(str(number))
        store.change_setting("sound.volume", number % 50)
        store.flush()


def boot_and_kill(places, first_number, after_games, delay_s):
    """The names that the cabinet logged as saved, and how long the first took."""
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            run_cabinet(places, first_number, os.fdopen(writing, "w"))
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as report:
        try:
            assert report.readline() == "Booting\n"
            started_s = time.monotonic()
            lines = [report.readline() for _ in range(after_games)]
            waited_s = time.monotonic() - started_s
            time.sleep(delay_s)
        finally:
            os.kill(child, signal.SIGKILL)
        lines += report.readlines()
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
    assert all(line.startswith("Saved game ") for line in lines), lines
    return [line.split()[-1] for line in lines], waited_s


def check(places, saved):
    assert "damaged" not in check_storage(places)
    load_settings(places)
    if saved:
        last_number = int(Path(saved[-1]).stem.partition("-")[2], 16)
        scores = read_scores(places)
        assert plays(scores) >= len(saved)
        assert SLOWEST_US - scores.table("slapjack", "easy")[0].reaction_us >= last_number
        assert int(read_party(places.data_dir)) >= last_number
        assert load_settings(places).sources["sound.volume"] == "service menu"


def kill_repeatedly(folder, kills, luck):
    places, saved, tally = Places(folder / "settings.toml", folder / "data"), [], Counter()
    folder.mkdir()
    game_s = boot_and_kill(Places(places.config, folder / "timing"), 0, 2, 0)[1] / 2
    for kill in range(kills):
        places.config.write_text(f"[leds]\ncount = {kill + 2}")  # So that each boot saves too.
        # Waiting for a game now and then proves that boots still work, however slow the machine.
        after_games = int(kill % 5 == 4)
        saved += boot_and_kill(places, kill * 1000, after_games, luck.uniform(0, 1.5 * game_s))[0]
        tally["kills"] += 1
        tally["mid_write"] += any(places.data_dir.rglob(".saving"))
        check(places, saved)
    records = places.data_dir / "records"
    assert saved == sorted(saved)
    assert all((records / name).read_bytes() == WHOLE for name in saved)
    for path in records.glob("*.jsonl"):
        inputs = read_record(path).inputs
        assert inputs == RECORD.inputs[: len(inputs)]
        tally["cut_short"] += inputs != RECORD.inputs
    return tally + Counter(saved=len(saved))


if __name__ == "__main__":
    folder, total = Path(sys.argv[1]), Counter()
    for batch in range(int(sys.argv[2]) // KILLS_PER_FOLDER):
        total += kill_repeatedly(folder / str(batch), KILLS_PER_FOLDER, Random(batch))
    print(json.dumps(total))
