"""Gathers this very game, and all that it needs on a Pi, as wheels."""

import csv
import importlib.metadata
import io
import subprocess
import sys
import zipfile
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from cabinet.errors import Fault
from cabinet.system.shipped import shipped

PYTHONS = {"Bookworm": "3.11", "Trixie": "3.13"}
# Up to Bookworm's C library. pip takes each tag literally, and infers no older one.
_PLATFORMS = (*(f"manylinux_2_{minor}_aarch64" for minor in range(17, 37)), "manylinux2014_aarch64")
_PI = {
    "os_name": "posix",
    "sys_platform": "linux",
    "platform_system": "Linux",
    "platform_machine": "aarch64",
    "platform_python_implementation": "CPython",
    "implementation_name": "cpython",
    "extra": "",
}
_ADDED_BY_INSTALLERS = ("INSTALLER", "REQUESTED", "direct_url.json")


def pack_game(folder: Path) -> Path:
    """Builds the clone that is running, or else packs the installed package up again."""
    project = shipped("systemd").parent
    if (project / "pyproject.toml").is_file():
        _pip("build the game", "wheel", "--no-deps", "--wheel-dir", folder, project)
    else:
        _repack(importlib.metadata.distribution("slap-cabinet"), folder)
    return next(folder.glob("slap_cabinet-*.whl"))


def fetch_libraries(game: Path, python: str, folder: Path) -> None:
    """Into an empty folder.

    pip judges a condition such as `sys_platform == 'linux'` by the laptop, even when it fetches
    for another machine. So we judge them, and ask again while a wheel needs more than is there.
    """
    wanted = _needs_on_a_pi(game, python)
    while True:
        _pip(
            f"fetch the libraries for Python {python} on a Pi",
            *("download", "--only-binary=:all:", "--implementation=cp", "--dest", folder),
            f"--python-version={python}",
            *(f"--platform={platform}" for platform in _PLATFORMS),
            *sorted(wanted),
        )
        wheels = list(folder.glob("*.whl"))
        there = {canonicalize_name(wheel.name.partition("-")[0]) for wheel in wheels}
        needs = {need for wheel in wheels for need in _needs_on_a_pi(wheel, python)}
        more = {need for need in needs if canonicalize_name(Requirement(need).name) not in there}
        if more <= wanted:
            return
        wanted |= more


def _needs_on_a_pi(wheel: Path, python: str) -> set[str]:
    pi = _PI | {"python_version": python, "python_full_version": f"{python}.2"}
    needs = set()
    for package in importlib.metadata.distributions(path=[str(wheel)]):
        for need in map(Requirement, package.requires or ()):
            if need.marker is None or need.marker.evaluate(pi):
                need.marker = None
                needs.add(str(need))
    return needs


def _repack(package: importlib.metadata.Distribution, folder: Path) -> None:
    rows = list(csv.reader((package.read_text("RECORD") or "").splitlines()))
    # A file with no hash is compiled code or the list itself. One outside is the launcher.
    kept = [
        row
        for row in rows
        if row[1] and not row[0].startswith("..") and not row[0].endswith(_ADDED_BY_INSTALLERS)
    ]
    stem = f"slap_cabinet-{package.version}"
    record = io.StringIO()
    csv.writer(record).writerows([*kept, (f"{stem}.dist-info/RECORD", "", "")])
    with zipfile.ZipFile(folder / f"{stem}-py3-none-any.whl", "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, *_ in kept:
            wheel.writestr(name, Path(str(package.locate_file(name))).read_bytes())
        wheel.writestr(f"{stem}.dist-info/RECORD", record.getvalue())


def _pip(purpose: str, *arguments: str | Path) -> None:
    ran = subprocess.run(
        [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if ran.returncode:
        last_lines = "\n".join(ran.stderr.strip().splitlines()[-4:])
        raise Fault(
            f"Could not {purpose}. This needs pip and a network. The card is as it was.\n"
            + last_lines
        )
