"""The kiosk's own paths, written into systemd's files so that they stay plain text."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from cabinet.errors import BadInput
from cabinet.system.shipped import shipped

NAME = "slap-cabinet"  # Of the unit, and of its user.
UNIT = f"{NAME}.service"

# What ProtectHome and PrivateTmp hide from the service.
_HIDDEN = ("/home", "/root", "/run/user", "/tmp", "/var/tmp")


@dataclass(frozen=True)
class Kiosk:
    """Absolute paths, as the installed machine sees them."""

    program: Path
    config: Path
    data_dir: Path
    libraries: tuple[Path, ...] = ()  # The folders that the program's Python loads from.


def unit_text(kiosk: Kiosk) -> str:
    # systemd refuses a quote or backslash in the program's own path, but not in an argument.
    launcher = "/usr/bin/env " if re.search(r"[\"'\\]", str(kiosk.program)) else ""
    needed = (kiosk.config, kiosk.program, *kiosk.libraries)
    hidden = sorted({path for path in needed if any(map(path.is_relative_to, _HIDDEN))})
    values = {
        # ":" leaves $ alone.
        "ExecStart": f":{launcher}{_word(kiosk.program)} play --kiosk"
        f" --config {_word(kiosk.config)} --data-dir {_word(kiosk.data_dir)}",
        # "-": a missing file or disk must not stop the start. The game says so on its screen.
        "BindPaths": _word(f"-{kiosk.data_dir}"),
        "BindReadOnlyPaths": " ".join(_word(f"-{path}") for path in hidden),
    }
    return re.sub(
        rf"^({'|'.join(values)})=.*",
        lambda line: f"{line[1]}={values[line[1]]}",
        (shipped("systemd") / UNIT).read_text(encoding="utf-8"),
        flags=re.MULTILINE,
    )


def tmpfiles_text(kiosk: Kiosk) -> str:
    """Has the data folder made at boot, should it be missing. Anyone may read the scores."""
    return f"d {_word(kiosk.data_dir)} 0755 {NAME} {NAME}\n"


def path_in_unit(unit: str, option: str) -> Path | None:
    """The value of an option in a unit that `unit_text` wrote."""
    command = re.search(r"^ExecStart=(.*)", unit, re.MULTILINE)
    try:
        words = shlex.split(command[1] if command else "")
        return Path(words[words.index(option) + 1].replace("%%", "%"))
    except (ValueError, IndexError):
        return None


def checked_text(path: Path | str) -> str:
    """The path, provided that one line of a UTF-8 file can hold it."""
    if re.search("[\x00-\x1f\x7f\ud800-\udfff]", str(path)):
        raise BadInput(f"{str(path)!a} has a control character or is not UTF-8. Use another path")
    return str(path)


def _word(path: Path | str) -> str:
    text = checked_text(path)
    if re.fullmatch(r"[\w./-]+", text, re.ASCII):
        return text
    return '"' + re.sub(r'(["\\])', r"\\\1", text).replace("%", "%%") + '"'
