"""A normally closed pad and a coin switch, as edges that the kernel stamps."""

import pytest

from cabinet.settings.pins import GUIDE_COIN_BCM
from tests.vm.image import GUEST
from tests.vm.kiosk import PYTHON
from tests.vm.machine import wait_for

NORMALLY_CLOSED = '[wiring]\npad2 = "normally-closed"\n[kiosk]\noffer_setup = false\n'
COIN_DOOR = f"[pins]\ncoin = {GUIDE_COIN_BCM}\n[coins]\nper_game = 2\n"


@pytest.mark.parametrize("first", [2, 1])
def test_a_normally_closed_pad_slaps_at_its_rising_edge(kiosk, first):
    record, (least_us, most_us) = kiosk.race_for_a_jack(
        first, "pad2-normally-closed", NORMALLY_CLOSED
    )

    won, late, _ = kiosk.verdicts(record)
    assert (won["event"], won["player"]) == ("won", first)
    assert (late["event"], late["player"]) == ("late", 3 - first)
    assert least_us <= late["by_us"] <= most_us


def test_a_train_of_pulses_is_credits_that_outlive_a_pulled_plug_and_buy_a_game(kiosk):
    kiosk.configure(COIN_DOOR)
    kiosk.run("sync; systemctl daemon-reload; systemctl restart slap-cabinet")
    kiosk.wait_for_log("real pins")
    assert kiosk.scores()["credits"] == 0

    kiosk.run(f"{PYTHON} {GUEST}/hands.py coin 3")

    assert wait_for(lambda: kiosk.scores()["credits"], "credits", 120) == 3
    kiosk.screenshot("credits")
    kiosk.pull_plug()
    kiosk.power_up()
    scores = kiosk.scores()
    assert (scores["credits"], scores["earnings"]["lifetime"]["coins"]) == (3, 3)
    kiosk.start_a_game_with_pad_2()
