"""Makes slapcabinet:// links open their game, for one user of a Linux desktop."""

import re
import shutil
from pathlib import Path

import platformdirs

from cabinet.errors import Fault
from cabinet.storage.disk import replace_file
from cabinet.system.install_tools import own_program, require_linux, run
from cabinet.system.install_unit import NAME, checked_text

_ENTRY = f"{NAME}.desktop"
_SCHEME = "x-scheme-handler/slapcabinet"


def register() -> Path:
    """Returns the desktop entry."""
    require_linux("The link handler")
    entry = _entry_path()
    command = _command(own_program())
    if not shutil.which("xdg-mime"):
        raise Fault("The link handler needs xdg-mime. On Debian: sudo apt install xdg-utils")
    text = (
        "[Desktop Entry]\nType=Application\nName=Slap Cabinet\nNoDisplay=true\n"
        f"Exec={command} play %u\nMimeType={_SCHEME};\n"
    )
    entry.parent.mkdir(parents=True, exist_ok=True)
    replace_file(entry, text.encode())
    platformdirs.user_config_path(ensure_exists=True)  # xdg-mime does not make its own folder.
    run("xdg-mime", "default", _ENTRY, _SCHEME)
    _refresh_cache()
    return entry


def unregister() -> list[Path]:
    """Returns the files removed. xdg-mime cannot unset a default, but desktops skip a dead one."""
    require_linux("The link handler")
    entry = _entry_path()
    if not entry.exists():
        return []
    entry.unlink()
    _refresh_cache()
    return [entry]


def _command(program: Path) -> str:
    text = checked_text(program)
    if re.fullmatch(r"[\w./-]+", text, re.ASCII):
        return text  # xdg-open, outside the big desktops, understands no quotes.
    # The Desktop Entry Specification escapes twice: once as an argument, once as a value.
    quoted = re.sub(r'(["`$\\])', r"\\\1", text).replace("\\", "\\\\").replace("%", "%%")
    # By way of env, because GLib looks for the first word before it turns %% back into %.
    return f'env "{quoted}"'


def _entry_path() -> Path:
    return platformdirs.user_data_path() / "applications" / _ENTRY


def _refresh_cache() -> None:
    if shutil.which("update-desktop-database"):  # Some browsers read only its cache.
        run("update-desktop-database", str(_entry_path().parent))
