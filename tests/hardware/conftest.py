import sys

import pytest

if sys.platform != "linux":
    collect_ignore = ["gpio", "usb", "setup"]


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    from cabinet.hardware.gpio import gpiod_pins
    from tests.hardware.gpio.fake_kernel import FakeKernel

    fake = FakeKernel(tmp_path)
    monkeypatch.setattr(gpiod_pins, "DEVICES", tmp_path)
    monkeypatch.setattr(gpiod_pins.gpiod, "Chip", fake.chip)
    monkeypatch.setattr(gpiod_pins.gpiod, "request_lines", fake.request_lines)
    return fake


@pytest.fixture
def pi(kernel, tmp_path, monkeypatch):
    """The fake kernel, on what looks like a Pi 4."""
    model = tmp_path / "model"
    model.write_bytes(b"Raspberry Pi 4 Model B Rev 1.4\0")
    monkeypatch.setattr("cabinet.hardware.pi._MODEL", model)
    kernel.add_chip(0, "pinctrl-bcm2711")
    return kernel


@pytest.fixture
def usb(tmp_path, monkeypatch):
    from cabinet.hardware.usb import evdev_nodes
    from tests.hardware.usb.fake_usb import Usb

    fake = Usb(tmp_path)
    monkeypatch.setattr(evdev_nodes, "NODES", tmp_path / "nodes")
    monkeypatch.setattr(evdev_nodes, "SYSFS", tmp_path / "sys")
    monkeypatch.setattr(evdev_nodes, "fcntl", fake)
    yield fake
    fake.close()
