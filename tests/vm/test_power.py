"""Pulled plugs, and what the service's user may and may not do."""

import re

import pytest

from tests.vm.image import GUEST
from tests.vm.kiosk import DATA_DIR, PYTHON
from tests.vm.machine import wait_for


def test_a_game_outlives_a_plug_pulled_as_soon_as_it_is_saved(kiosk):
    played = kiosk.games_played()
    record, _ = kiosk.race_for_a_jack(first=2)

    kiosk.pull_plug()
    kiosk.power_up()

    assert kiosk.verdicts(record)[-1]["winner"] == 2
    assert kiosk.games_played() == played + 1


def test_a_plug_pulled_mid_save_loses_no_finished_game(kiosk):
    def announced():
        return re.findall(r"Saved (\w{16})", kiosk.console_log.read_text(errors="replace"))

    played = kiosk.games_played()
    kiosk.run(f"""
        systemctl stop slap-cabinet serial-getty@ttyS0
        systemd-run --uid=slap-cabinet -p StandardOutput=file:/dev/ttyS0 {PYTHON} {GUEST}/saver.py
        """)
    wait_for(lambda: len(announced()) >= 20, "games to be saved")

    kiosk.pull_plug()
    saved = announced()
    kiosk.power_up()

    records = [f"{DATA_DIR}/records/*-{game_id}.jsonl" for game_id in saved]
    digests = {line.split()[0] for line in kiosk.run(f"md5sum {' '.join(records)}").splitlines()}
    assert len(digests) == 1  # The saver plays the same game every time.
    assert kiosk.verdicts(kiosk.run(f"ls {records[-1]}"))[-1]["event"] == "over"
    assert kiosk.games_played() - played in (len(saved), len(saved) + 1)
    assert not re.search("damaged|Not saving", kiosk.log(), re.IGNORECASE)


@pytest.mark.parametrize(
    ("code", "refusal"),
    [
        ("import socket; socket.socket(socket.AF_INET)", "Address family not supported"),
        ("open('/var/lib/other', 'w')", "Read-only file system"),
        ("open('/dev/ttyS0')", "Operation not permitted"),  # Its group would allow that.
    ],
)
def test_the_service_is_confined(kiosk, code, refusal):
    kiosk.run("systemctl stop slap-cabinet")
    assert refusal in kiosk.run_confined(code)


def test_the_service_may_power_off_but_not_reboot(kiosk):
    manager = "org.freedesktop.login1 /org/freedesktop/login1 org.freedesktop.login1.Manager"
    reboot = f"import os; os.system('busctl call {manager} Reboot b false')"
    assert "denied" in kiosk.run_confined(reboot)

    kiosk.confine("import time, cabinet.system.systemd as s; time.sleep(1); s.power_off()")
    kiosk.run("systemctl start --no-block probe")

    wait_for(lambda: not kiosk.is_on, "the machine to go off")
    assert "reboot: Power down" in kiosk.console_log.read_text(errors="replace")
