"""Puts the game on a card's boot partition, from where the Pi installs it at its next boot."""

import errno
import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from cabinet.errors import BadInput
from cabinet.storage.disk import read_at_most, replace_file
from cabinet.storage.places import KIOSK_CONFIG
from cabinet.storage.settings.layers import template
from cabinet.system.sd_card import wheels
from cabinet.system.sd_card.cmdline import kernel_line, with_hook
from cabinet.system.shipped import shipped

FOLDER = "slap-cabinet"
_DRAFT, _REPLACED = f"{FOLDER}.new", f"{FOLDER}.old"
_FROM_SYSTEMD = ("hook.sh", "slap-cabinet-install.service", "packages.txt")
_KERNELS_OF_32_BITS = ("kernel.img", "kernel7.img", "kernel7l.img")
_MAX_CMDLINE_BYTES = 4096
# For part-filled clusters, and for the Pi to rewrite cmdline.txt and leave a log.
_SPARE_BYTES = 2_000_000


def prepare(boot: Path, say: Callable[[str], None]) -> Path:
    """Returns the settings file. A failure leaves the partition as it was."""
    cmdline = _checked_cmdline(boot)
    _check_room(boot, 0)  # Before the downloads, so that a full card is refused at once.
    files = _gather(say)
    _check_room(boot, sum(map(len, files.values())))
    say(f"Writing to {boot}")
    try:
        _write(boot, files, with_hook(cmdline))
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EROFS, errno.EACCES, errno.EPERM):
            raise BadInput(f"Cannot write to {boot}: {error.strerror}. It is as it was.") from None
        raise
    return boot / KIOSK_CONFIG.name


def _checked_cmdline(boot: Path) -> bytes:
    if not boot.is_dir():
        raise BadInput(f"{boot} is not a folder. Put the card in again, and name its drive bootfs.")
    for name in ("cmdline.txt", "config.txt"):
        if not (boot / name).is_file():
            raise BadInput(
                f"{boot} is not a Pi's boot partition: it has no {name}. "
                "Flash Raspberry Pi OS Lite (64-bit), then name the card's drive bootfs."
            )
    if any((boot / name).exists() for name in _KERNELS_OF_32_BITS):
        raise BadInput(f"{boot} has a 32-bit system. Flash Raspberry Pi OS Lite (64-bit).")
    path = boot / "cmdline.txt"
    cmdline = read_at_most(path, _MAX_CMDLINE_BYTES)
    words = kernel_line(cmdline).split()
    if len(cmdline) > _MAX_CMDLINE_BYTES or not any(b"root=" in word for word in words):
        raise BadInput(
            f"{path} would not boot a Pi: it must be one plain line, with a root= in it."
        )
    if any(word.startswith((b"overlayroot=tmpfs", b"boot=overlay")) for word in words):
        raise BadInput(
            f"{path} makes the Pi's root read-only, so it would forget the install. "
            "Take the overlay option out of that file, and put it back once the game is up."
        )
    if not os.access(boot, os.W_OK):
        raise BadInput(f"Cannot write to {boot}. See that the card's lock switch is off.")
    return cmdline


def _check_room(boot: Path, size_bytes: int) -> None:
    needed_mb = (size_bytes + _SPARE_BYTES) / 1e6
    free_mb = shutil.disk_usage(boot).free / 1e6
    if free_mb < needed_mb:
        need = f", and the game needs {needed_mb:.1f} MB" if size_bytes else ""
        raise BadInput(f"{boot} is too full: it has {free_mb:.1f} MB free{need}.")


def _gather(say: Callable[[str], None]) -> dict[str, bytes]:
    scripts = [shipped("systemd") / name for name in _FROM_SYSTEMD]
    scripts.append(Path(__file__).with_name("first_boot.py"))
    # By way of text, because a clone on Windows may have line ends that a Pi's shell cannot read.
    files = {path.name: path.read_text("utf-8").encode() for path in scripts}
    with tempfile.TemporaryDirectory(prefix="cabinet-wheels-") as name:
        folder = Path(name)
        say("Packing the game")
        game = wheels.pack_game(folder)
        for release, python in wheels.PYTHONS.items():
            say(f"Fetching its libraries for {release}")
            wheels.fetch_libraries(game, python, folder / release)
        return files | {wheel.name: wheel.read_bytes() for wheel in folder.rglob("*.whl")}


def _write(boot: Path, files: dict[str, bytes], cmdline: bytes) -> None:
    """The folder appears whole, and cmdline.txt changes last, in case the card is pulled out."""
    folder, draft, replaced = boot / FOLDER, boot / _DRAFT, boot / _REPLACED
    settings = boot / KIOSK_CONFIG.name
    for leftover in (draft, replaced):
        shutil.rmtree(leftover, ignore_errors=True)
    with ExitStack() as undo:
        draft.mkdir()
        undo.callback(shutil.rmtree, draft, ignore_errors=True)
        for name, data in files.items():
            replace_file(draft / name, data)
        if not settings.exists():
            replace_file(settings, template().encode())
            undo.callback(settings.unlink)
        if folder.exists():
            folder.rename(replaced)
            undo.callback(replaced.rename, folder)
        draft.rename(folder)
        undo.callback(folder.rename, draft)
        replace_file(boot / "cmdline.txt", cmdline)
        undo.pop_all()
    shutil.rmtree(replaced, ignore_errors=True)
