"""The guided set-up of a new cabinet, through the kernel's own devices."""

import tomllib

from tests.vm.image import GUEST
from tests.vm.kiosk import PYTHON
from tests.vm.machine import wait_for


def test_a_two_sided_board_a_hat_a_trigger_and_a_pin_are_learnt(kiosk):
    kiosk.wait_for_log("Sound:")  # The last of its start.

    kiosk.run(f"modprobe uinput; {PYTHON} {GUEST}/owner.py")

    def saved():
        settings = tomllib.loads(kiosk.run("cabinet config"))
        return settings["encoder"]["pad1"] and settings

    settings, board = wait_for(saved, "the buttons to be saved"), "16c0:05e1@usb-1/input0"
    assert list(settings["encoder"].values())[:4] == [
        f"{board}~1#288",
        f"{board}~2#288",
        f"{board}~1#axis16-",
        f"{board}~2#axis2+",
    ]
    assert (settings["pins"]["start"], settings["pins"]["flip2"]) == (26, 17)
    assert set(settings["wiring"].values()) == {"normally-open"}
