import subprocess
from pathlib import Path

import pytest

from cabinet.storage.places import Places
from cabinet.storage.settings.layers import load_for_play
from cabinet.storage.store import Store
from tests.needs import missing, need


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


class SmallDisk:
    """A real file system, since permissions do not bind root.

    It is mounted in a shell's own namespace, and so is gone when that shell is.
    """

    def __init__(self, shell, mount_point):
        self._shell, self._mount_point = shell, mount_point
        self.root = Path(f"/proc/{shell.pid}/root{mount_point}")
        self.places = Places(self.root / "settings.toml", self.root / "data")

    def mount(self, options):
        print(
            f"mount -t tmpfs -o {options} tmpfs '{self._mount_point}'; echo $?",
            file=self._shell.stdin,
            flush=True,
        )
        assert self._shell.stdout.readline() == "0\n"

    def spoil(self, how):
        if how == "read-only":
            self.mount("remount,ro")
            return
        with pytest.raises(OSError, match="No space"):
            (self.root / "filler").write_bytes(bytes(9_000_000))

    def mend(self):
        self.mount("remount,rw")
        (self.root / "filler").unlink(missing_ok=True)


@pytest.fixture
def disk(tmp_path):
    need("unshare", "mount")
    unshare = ["unshare", "--map-root-user", "--mount"]
    if subprocess.run([*unshare, "true"], capture_output=True).returncode:
        missing("leave to make a mount namespace")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*unshare, "sh"], **pipes) as shell:
        small_disk = SmallDisk(shell, tmp_path)
        small_disk.mount("size=8m")
        yield small_disk
