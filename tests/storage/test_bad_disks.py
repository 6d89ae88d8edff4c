"""Disks that are full, read-only, hung or someone else's."""

import errno
import logging
import os
import sys
import threading
import time
import tracemalloc
from contextlib import contextmanager
from pathlib import Path

import pytest

from cabinet.rules.errors import Fault
from cabinet.storage import store as store_module
from cabinet.storage import writer
from cabinet.storage.health import check_storage, read_scores
from cabinet.storage.places import Places
from cabinet.storage.records import recorder
from cabinet.storage.records.files import read_record
from cabinet.storage.scores import database as score_book
from cabinet.storage.settings.layers import load_for_play, load_settings
from tests.storage.games import a_record, game_id, play, plays, reactions, record_paths, summary

SERVICE_UID = 54321

spoilt = pytest.mark.parametrize("how", ["full", "read-only"])
as_root = pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="needs root")


@spoilt
def test_play_goes_on_and_all_is_saved_when_the_disk_is_mended(disk, boot, how, caplog):
    caplog.set_level(logging.INFO)
    store = boot(disk.places)
    play(store, 1, 500)
    store.begin_game(game_id(2), a_record().header)
    store.flush()
    disk.spoil(how)
    store.add_inputs(a_record().inputs)
    store.end_game(summary(2, 400))
    play(store, 3, 300)
    store.save_party("[1]")
    store.change_setting("sound.volume", 20)
    store.flush()
    assert store.problem == f"Not saving: the disk is {how}"
    assert reactions(store.scores) == [300, 400, 500]
    assert reactions(read_scores(disk.places)) == [500]
    assert caplog.text.count("Saved game") == 1
    with pytest.raises(Fault, match=f"is (on a )?{how}"):
        check_storage(disk.places)

    disk.mend()
    store.flush()
    assert store.problem is None
    assert (caplog.text.count("Saved game"), caplog.text.count("Not saving")) == (3, 1)
    assert read_scores(disk.places) == store.scores
    assert plays(store.scores) == 3
    assert [read_record(path) for path in record_paths(disk.places)] == [a_record()] * 3
    assert boot(disk.places).party_text == "[1]"
    assert load_settings(disk.places).settings.sound.volume == 20


@spoilt
def test_a_boot_on_a_bad_disk_says_so_and_notices_the_mend(disk, boot, how, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_S", 0.01)
    disk.spoil(how)
    store = boot(disk.places)
    store.flush()
    assert store.problem == f"Not saving: the disk is {how}"
    disk.mend()
    give_up_s = time.monotonic() + 30
    while store.problem and time.monotonic() < give_up_s:
        time.sleep(0.01)
    assert store.problem is None


@spoilt
def test_the_spares_serve_when_damage_cannot_be_mended(disk, boot, how):
    disk.places.config.write_text("[leds]\ncount = 12")
    store = boot(disk.places)
    play(store, 1, 500)
    store.save_party("[1]")
    store.change_setting("sound.volume", 20)
    store.close()
    for spare in disk.places.data_dir.glob("*.spare"):
        spare.with_suffix("").write_bytes(b"")
    disk.places.config.write_text("wrong")
    disk.spoil(how)
    for _ in range(2):
        store = boot(disk.places)
        store.close()
        assert (reactions(store.scores), store.party_text) == ([500], "[1]")
        settings = load_for_play(disk.places, {}, kiosk=True).settings
        assert (settings.leds.count, settings.sound.volume) == (12, 20)


def test_memory_is_bounded_while_nothing_can_be_saved(disk, boot, monkeypatch, caplog):
    caplog.set_level(logging.ERROR)
    monkeypatch.setattr(recorder, "MOST_WAITING_BYTES", 50_000)
    monkeypatch.setattr(score_book, "MOST_EDITS_REPLAYED", 10)
    disk.spoil("read-only")
    store, held_bytes = boot(disk.places), []
    tracemalloc.start()
    for number in range(1, 121):
        play(store, number, number)
        store.flush()
        held_bytes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert min(held_bytes[-10:]) - min(held_bytes[30:40]) < 150_000  # The records are 600 kB.
    disk.mend()
    store.flush()
    assert plays(read_scores(disk.places)) == 120
    assert record_paths(disk.places)[-1].stem.endswith(game_id(120))


@pytest.mark.parametrize("failing_sync", range(1, 15))
def test_a_save_that_fails_at_any_step_is_made_good_once(places, boot, monkeypatch, failing_sync):
    store = boot()
    play(store, 1, 500)
    store.flush()
    syncs, real_sync = [], os.fsync

    def sync(descriptor):
        syncs.append(descriptor)
        if len(syncs) == failing_sync:
            raise OSError(errno.EIO, "Input/output error")
        real_sync(descriptor)

    monkeypatch.setattr(os, "fsync", sync)
    for number in (2, 3):
        play(store, number, 400)
        store.flush()
    store.flush()
    assert len(syncs) > failing_sync
    assert (store.problem, plays(read_scores(places))) == (None, 3)
    assert [read_record(path) for path in record_paths(places)] == [a_record()] * 3


def test_a_hung_disk_holds_up_no_caller_and_leaves_no_gap(places, boot, monkeypatch):
    monkeypatch.setattr(writer, "MOST_QUEUED_BYTES", 10_000)
    monkeypatch.setattr(store_module, "CLOSE_WITHIN_S", 0.01)
    store, hung, freed = boot(), threading.Event(), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: (hung.set(), freed.wait()))
    store.begin_game(game_id(1), a_record().header)
    hung.wait()
    for entry in a_record().inputs[:-1]:
        store.add_inputs([entry])
    assert store.problem == "Not saving: the disk is not answering"
    freed.set()
    store.flush()
    store.add_inputs(a_record().inputs[-1:])
    store.flush()
    inputs = read_record(record_paths(places)[0]).inputs
    assert inputs == a_record().inputs[: len(inputs)]
    assert 0 < len(inputs) < len(a_record().inputs)
    assert store.problem is None

    freed.clear()
    store.save_party("[1]")
    store.close()
    assert not (places.data_dir / "party.json").exists()
    freed.set()


def test_a_file_in_the_place_of_a_folder(places, boot):
    places.data_dir.touch()
    store = boot()
    play(store, 1, 300)
    store.flush()
    assert store.problem == "Not saving: a file is where a folder should be"
    with pytest.raises(Fault, match="should be a folder"):
        check_storage(places)
    places.data_dir.unlink()
    places.data_dir.mkdir()
    (places.data_dir / "records").touch()
    store.flush()
    assert store.problem == "Not saving: a file is where a folder should be"
    assert reactions(read_scores(places)) == [300]


@pytest.fixture
def services_places(tmp_path, monkeypatch):
    """Relative, since the folders above it are closed to other users."""
    monkeypatch.chdir(tmp_path)
    tmp_path.chmod(0o755)
    Path("data").mkdir()
    os.chown("data", SERVICE_UID, SERVICE_UID)
    return Places(Path("settings.toml"), Path("data"))


@contextmanager
def as_the_service():
    os.seteuid(SERVICE_UID)
    try:
        yield
    finally:
        os.seteuid(0)


@as_root
def test_what_root_saves_belongs_to_the_service(services_places, boot):
    store = boot(services_places)
    play(store, 1, 300)
    store.save_party("[1]")
    store.change_setting("sound.volume", 20)
    store.close()
    assert {path.stat().st_uid for path in Path("data").rglob("*")} == {SERVICE_UID}
    assert "1 saved game in" in check_storage(services_places)
    os.chown("data/records", 0, 0)
    with pytest.raises(Fault, match=f"chown -R {SERVICE_UID} data"):
        check_storage(services_places)


@as_root
def test_scores_that_are_closed_to_us_are_not_replaced(services_places, boot):
    earlier = boot(services_places)
    play(earlier, 1, 300)
    earlier.close()
    os.chown("data/scores.db", 0, 0)
    Path("data/scores.db").chmod(0o600)
    with pytest.raises(Fault, match="locks the cabinet out"):
        check_storage(services_places)
    with as_the_service():
        with pytest.raises(Fault, match="sudo"):
            read_scores(services_places)
        store = boot(services_places)
        play(store, 2, 400)
        store.flush()
        assert store.problem == "Not saving: no permission for the data folder"
    store.flush()
    assert reactions(read_scores(services_places)) == [300, 400]
