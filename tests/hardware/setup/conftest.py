import pytest

from tests.hardware.setup.hands import Owner


@pytest.fixture
def owner(pi, usb, open_cabinet):
    return Owner(pi, usb, open_cabinet)
