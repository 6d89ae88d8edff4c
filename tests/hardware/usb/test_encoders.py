"""USB buttons, on pipes that stand in for the kernel's event nodes."""

import os
import struct
import time

import pygame
import pytest

from cabinet.display.controls import Controls
from cabinet.hardware.usb import evdev_nodes
from cabinet.input.press_queue import PressQueue
from cabinet.input.presses import Press
from cabinet.input.usb_buttons import UsbButtons
from cabinet.screens.menus.home import Home
from cabinet.screens.service.learning import LearnButtons
from cabinet.settings.schema import Encoder, Settings
from tests.cabinet_rig import MS, SECOND

GAMEPAD, KEYBOARD = "fff00000000 0 0 0 0", "fffffffffffffffe"
LEARNT = '[encoder]\npad1 = "0079:0006@port-1#288"\npad2 = "0079:0006@port-1#289"\n'
CODE = "B1-1K9Z4Q"


class Usb:
    def __init__(self, root):
        self.root, self.ioctls, self._writers = root, [], {}
        (root / "nodes").mkdir()

    def plug(self, node, socket="port-1", keys=GAMEPAD):
        hid = self.root / "usb" / node / "hid"
        device = self.root / "sys" / node / "device"
        files = {
            device / "id/vendor": "0079",
            device / "id/product": "0006",
            device / "phys": socket,
            device / "capabilities/key": keys,
            hid.parent / "ep_81/interval": "10ms",
            hid / "uevent": "",
        }
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text + "\n")
        (device / "device").symlink_to(hid)
        os.mkfifo(self.root / "nodes" / node)
        self._writers[node] = os.open(self.root / "nodes" / node, os.O_RDWR)

    def report(self, node, t_us, *codes, value=1):
        for code in codes:
            event = struct.pack("@llHHi", *divmod(t_us, SECOND), 1, code, value)
            os.write(self._writers[node], event)

    def tap(self, cabinet, node, *codes):
        self.report(node, cabinet.now_us + 5, *codes)
        self.report(node, cabinet.now_us + 10 * MS, *codes, value=0)
        cabinet.wait(200 * MS)

    def close(self):
        for writer in self._writers.values():
            os.close(writer)


@pytest.fixture
def usb(tmp_path, monkeypatch):
    fake = Usb(tmp_path)
    monkeypatch.setattr(evdev_nodes, "NODES", tmp_path / "nodes")
    monkeypatch.setattr(evdev_nodes, "SYSFS", tmp_path / "sys")
    monkeypatch.setattr(evdev_nodes.fcntl, "ioctl", lambda fd, *call: fake.ioctls.append(call))
    yield fake
    fake.close()


def test_an_encoder_plugged_in_later_is_learnt_with_no_other_button_and_remembered(
    usb, open_cabinet
):
    cabinet = open_cabinet(kiosk=True)
    usb.plug("event3")
    cabinet.wait(2 * SECOND)
    usb.tap(cabinet, "event3", 290)
    assert isinstance(cabinet.screen, LearnButtons)
    for code in (293, 293, 294):
        usb.tap(cabinet, "event3", code)
    cabinet.until_on(Home)
    cabinet.close()

    cabinet = open_cabinet(kiosk=True)
    assert cabinet.context.settings.encoder == Encoder(
        "0079:0006@port-1#293", "0079:0006@port-1#294"
    )
    usb.tap(cabinet, "event3", 293)
    assert cabinet.screen.cursor == 1


def test_the_kernels_stamp_decides_and_the_polling_rate_limits_the_margin(usb, open_cabinet):
    usb.plug("event3")
    cabinet = open_cabinet(CODE, toml=LEARNT)
    assert usb.ioctls == [(0x400445A0, struct.pack("@i", time.CLOCK_MONOTONIC))]
    cabinet.until_live()
    usb.report("event3", cabinet.now_us + 20 * MS, 289)
    usb.report("event3", cabinet.now_us + 30 * MS, 288)
    cabinet.clock.sleep(200 * MS)
    cabinet.frame()
    late = cabinet.screen.moments[-1].event
    assert (late.player, late.by_us, late.resolution_us) == (1, 10 * MS, 10 * MS)


def test_ties_in_one_report_are_tossed_for(usb, open_cabinet):
    usb.plug("event3")
    inputs = open_cabinet(toml=LEARNT).loop.inputs
    firsts = []
    for t_us in range(2000 * SECOND, 2400 * SECOND, SECOND):
        usb.report("event3", t_us, 288, 289)
        usb.report("event3", t_us + 50 * MS, 288, 289, value=0)
        inputs.poll(t_us + 100 * MS)
        firsts.append(inputs.press_queue.take(t_us + 100 * MS)[0].button)
    assert 140 < firsts.count("pad1") < 260


def test_a_lone_encoder_may_move_to_another_port_but_twins_may_not(usb, open_cabinet):
    usb.plug("event3", "port-2")
    cabinet = open_cabinet(toml=LEARNT)
    usb.tap(cabinet, "event3", 288)
    assert cabinet.screen.cursor == 1
    usb.plug("event4", "port-3")
    cabinet.wait(2 * SECOND)
    usb.tap(cabinet, "event4", 288)
    assert cabinet.screen.cursor == 1


@pytest.mark.parametrize(
    ("kiosk", "toml", "calls"), [(False, LEARNT, 0), (True, "", 0), (True, LEARNT, 2)]
)
def test_a_keyboard_is_read_and_grabbed_only_on_a_kiosk_that_learnt_it(
    usb, open_cabinet, kiosk, toml, calls
):
    usb.plug("event3", keys=KEYBOARD)
    open_cabinet(toml=toml, kiosk=kiosk)
    assert len(usb.ioctls) == calls


def test_unplugging_lets_go_of_a_held_button(usb, open_cabinet, monkeypatch):
    def gone(self):
        raise OSError(19, "No such device")

    usb.plug("event3")
    cabinet = open_cabinet(toml=LEARNT)
    usb.report("event3", cabinet.now_us, 288)
    cabinet.frame()
    assert "pad1" in cabinet.context.status.held
    monkeypatch.setattr(evdev_nodes.EventNode, "read", gone)
    cabinet.frame()
    assert not cabinet.context.status.held


def test_without_evdev_gamepads_come_through_sdl(monkeypatch):
    class Joystick:
        def __init__(self, index):
            self.get_guid, self.get_instance_id = (lambda: "0300abcd"), (lambda: 7)

    settings = Settings(encoder=Encoder(pad2="0300abcd@0#3"))
    press_queue = PressQueue(settings.pads)
    pygame.display.init()
    monkeypatch.setattr(pygame.joystick, "Joystick", Joystick)
    controls = Controls(press_queue, lambda pixel: None, UsbButtons(press_queue, settings))
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=0))
    pygame.event.post(pygame.Event(pygame.JOYBUTTONDOWN, instance_id=7, button=3))
    controls.read(5000)
    assert press_queue.take(SECOND) == [Press(5000, "pad2", 8000, usb_button="0300abcd@0#3")]
