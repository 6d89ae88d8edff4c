"""What installing the kiosk and installing the link handler both need."""

import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from cabinet.errors import Fault


def require_linux(what: str) -> None:
    if not sys.platform.startswith("linux"):
        raise Fault(f"{what} needs Linux. Here, start the game with: cabinet play")


def own_program() -> Path:
    """The `cabinet` command that belongs to this Python, rather than the first on the PATH."""
    found = shutil.which("cabinet", path=sysconfig.get_path("scripts")) or shutil.which("cabinet")
    if not found:
        raise Fault("Cannot find the `cabinet` command. Install the package with pip first")
    return Path(found).absolute()


def run(*command: str) -> None:
    try:
        ran = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except FileNotFoundError:
        raise Fault(f"{command[0]} is not installed, and is needed for this") from None
    if ran.returncode:
        raise Fault(f"`{shlex.join(command)}` failed: {ran.stderr.strip() or ran.returncode}")
