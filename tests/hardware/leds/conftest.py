from contextlib import ExitStack, closing

import pytest
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from cabinet.hardware.leds import search as led_search
from cabinet.hardware.leds.link import LedLink


@pytest.fixture(autouse=True)
def list_port(monkeypatch):
    """Adds a port to the listing, which never holds this machine's real ones."""
    listed = []
    monkeypatch.setattr(list_ports, "comports", lambda: list(listed))

    def add(name, usb=True):
        port = ListPortInfo(str(name), skip_link_detection=True)
        port.vid = 0x1A86 if usb else None
        port.description = "USB Serial"
        listed.append(port)

    return add


@pytest.fixture
def keep():
    """Enters a context until the test ends."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def link_to(keep, monkeypatch):
    monkeypatch.setattr(led_search, "RESCAN_S", 0.02)
    return lambda port, baud=115200: keep(closing(LedLink(str(port), baud)))


@pytest.fixture
def short_waits(monkeypatch):
    monkeypatch.setattr(led_search, "BOOT_S", 0.1)
    monkeypatch.setattr(led_search, "LISTEN_S", 0.3)
