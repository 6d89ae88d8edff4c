import pytest

from cabinet.storage.places import Places
from cabinet.storage.settings.layers import load_for_play
from cabinet.storage.store import Store


@pytest.fixture
def places(tmp_path):
    return Places(tmp_path / "settings.toml", tmp_path / "data")


@pytest.fixture
def boot(places):
    """Starts a store as the kiosk does."""
    stores = []

    def start(where=places):
        stores.append(Store(where, load_for_play(where, {}, kiosk=True)))
        return stores[-1]

    yield start
    for store in stores:
        store.close()
