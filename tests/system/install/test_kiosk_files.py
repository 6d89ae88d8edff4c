import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cabinet.errors import BadInput, Fault
from cabinet.storage.settings.layers import template
from cabinet.system import install, install_tools

UNIT = "etc/systemd/system/slap-cabinet.service"
BOOT_LINK = "etc/systemd/system/multi-user.target.wants/slap-cabinet.service"
CONFIG = "boot/firmware/slap-cabinet.toml"
DATA = "var/lib/slap-cabinet"


def files(root):
    return {
        str(path.relative_to(root)): path.read_bytes()
        for path in root.rglob("*")
        if not path.is_dir()
    }


@pytest.fixture(autouse=True)
def _nothing_is_run(monkeypatch):
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: pytest.fail(f"Ran {command}"))


def test_install_writes_an_enabled_service_and_the_settings(cabinet, tmp_path):
    cabinet("install", "--root", tmp_path)

    assert (tmp_path / BOOT_LINK).resolve() == tmp_path / UNIT
    assert f" play --kiosk --config /{CONFIG} --data-dir /{DATA}\n" in (tmp_path / UNIT).read_text()
    assert (tmp_path / CONFIG).read_bytes() == template().encode()
    assert (tmp_path / DATA).is_dir()


def test_the_manual_lists_every_file(cabinet, tmp_path):
    cabinet("install", "--root", tmp_path)
    manual = (Path(__file__).parents[3] / "docs/installing.md").read_text("utf-8")
    assert [name for name in files(tmp_path) if f"`/{name}`" not in manual] == []


def test_the_service_can_read_what_a_strict_root_installed(cabinet, tmp_path):
    usual = os.umask(0o077)
    try:
        cabinet("install", "--root", tmp_path)
    finally:
        assert os.umask(usual) == 0o077
    assert all(path.stat().st_mode & 0o004 for path in tmp_path.rglob("*"))


def test_installing_again_renews_our_files_and_keeps_the_owners(cabinet, tmp_path):
    cabinet("install", "--root", tmp_path)
    (tmp_path / CONFIG).write_text("[sound]\nvolume = 5\n")
    (tmp_path / DATA / "scores").write_text("kept")
    before = files(tmp_path)
    (tmp_path / UNIT).write_text('ExecStart=an older "unit\n')

    cabinet("install", "--root", tmp_path)

    assert files(tmp_path) == before


def test_an_upgrade_stays_with_the_places_chosen_before(cabinet, tmp_path):
    data_dir = Path('/mnt/100%% "fun"\\ $HOME')
    cabinet("install", "--root", tmp_path, "--config", "/etc/it's.toml", "--data-dir", data_dir)
    (tmp_path / data_dir.relative_to("/") / "scores").write_text("kept")
    before = files(tmp_path)

    cabinet("install", "--root", tmp_path)

    assert files(tmp_path) == before


def test_uninstall_leaves_only_the_settings_and_scores(cabinet, tmp_path):
    cabinet("install", "--root", tmp_path)
    (tmp_path / DATA / "scores").write_text("kept")

    assert "Removed" in cabinet("uninstall", "--root", tmp_path)

    assert set(files(tmp_path)) == {CONFIG, f"{DATA}/scores"}
    assert "Nothing was installed" in cabinet("uninstall", "--root", tmp_path)


def test_relative_paths_are_made_absolute_and_stay_under_the_root(cabinet, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cabinet("install", "--root", "image", "--config", "/../../up.toml", "--data-dir", "games")

    assert os.listdir(tmp_path) == ["image"]  # noqa: PTH208
    assert "--config /up.toml --data-dir /games\n" in Path("image", UNIT).read_text()


def test_another_machines_files_name_no_path_of_this_one(cabinet, tmp_path):
    cabinet("install", "--root", tmp_path)
    unit = (tmp_path / UNIT).read_text()
    assert "ExecStart=:/opt/slap-cabinet/bin/cabinet play" in unit
    assert "BindReadOnlyPaths=\n" in unit
    assert sys.prefix not in unit


@pytest.mark.parametrize("fixture", sorted(Path(__file__).parents[2].glob("fixtures/data-*/")))
def test_a_folder_of_the_cabinets_own_data_is_taken(cabinet, tmp_path, fixture):
    shutil.copytree(fixture, tmp_path / "mnt/data")
    (tmp_path / "mnt/data/lost+found").mkdir()
    assert "/mnt/data" in cabinet("install", "--root", tmp_path, "--data-dir", "/mnt/data")


def test_every_file_that_the_manual_puts_in_a_data_folder_is_the_cabinets_own(cabinet, tmp_path):
    page = (Path(__file__).parents[3] / "docs/data.md").read_text("utf-8")
    table = page.partition("## What is in the folder")[2].split("\n\n")[1]
    names = re.findall(r"^\| `([^`/]+)", table.replace("NAME", "scores.db"), re.MULTILINE)
    assert "warnings.txt" in names
    (tmp_path / "data").mkdir()
    for name in names:
        (tmp_path / "data" / name).touch()
    assert "/data" in cabinet("install", "--root", tmp_path, "--data-dir", "/data")


@pytest.mark.parametrize(
    ("option", "path", "complaint"),
    [
        ("--data-dir", "/data\nExecStartPre=/bin/true", "control character"),
        ("--config", "/caf\udce9.toml", "not UTF-8"),
        ("--config", "/home/pi", "is a folder"),
        ("--data-dir", "/home/pi/letter.txt", "is a file"),
        ("--data-dir", "/home/pi", "not the cabinet's"),
        ("--data-dir", "/", "not the cabinet's"),
    ],
)
def test_a_bad_path_is_refused_before_anything_is_written(
    cabinet, tmp_path, option, path, complaint
):
    (tmp_path / "home/pi/records").mkdir(parents=True)
    (tmp_path / "home/pi/letter.txt").touch()

    with pytest.raises(BadInput, match=complaint):
        cabinet("install", "--root", tmp_path, option, path)

    assert set(files(tmp_path)) == {"home/pi/letter.txt"}


@pytest.mark.parametrize(
    ("platform", "user_id", "advice"), [("linux", 1000, "sudo"), ("darwin", 0, "needs Linux")]
)
def test_the_real_thing_needs_root_and_linux(monkeypatch, tmp_path, platform, user_id, advice):
    monkeypatch.setattr(install, "_THIS_MACHINE", tmp_path)
    monkeypatch.setattr(os, "geteuid", lambda: user_id)
    monkeypatch.setattr(install_tools.sys, "platform", platform)

    with pytest.raises(Fault, match=advice):
        install.install(None, None, None)
    with pytest.raises(Fault, match=advice):
        install.uninstall(None)
