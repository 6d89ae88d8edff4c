"""The Pi's side of `cabinet sd-card`, with its commands imitated. tests/vm/card runs them."""

import io
import itertools
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cabinet.system.sd_card import first_boot
from cabinet.system.sd_card.first_boot import GAME_UNIT, OWN_UNIT, Installer, Screen, StepFailed

WHEEL = "slap_cabinet-1.0-py3-none-any.whl"


class PowerCut(BaseException):
    pass


class Pi:
    """A root folder, and what each command would do to it."""

    def __init__(self, root):
        self.root, self.card = root, root / "boot/firmware/slap-cabinet"
        self.units = root / "etc/systemd/system"
        (self.units / "multi-user.target.wants").mkdir(parents=True)
        (root / "usr/local/bin").mkdir(parents=True)
        self.packages = {"udev"}
        self.offline_tries = 0
        self.console = io.StringIO()

    def offer(self, version):
        self.card.mkdir(parents=True, exist_ok=True)
        (self.card / WHEEL).write_text(version)
        (self.card / "packages.txt").write_text("# A comment\nudev avrdude\n")
        (self.units / OWN_UNIT).touch()

    def install_as_the_script_does(self, version):
        program = self.root / "opt/slap-cabinet/bin/cabinet"
        program.parent.mkdir(parents=True, exist_ok=True)
        program.write_text(version)
        self._do([str(program), "install"])

    @property
    def will_install(self):
        return (self.units / OWN_UNIT).exists()

    @property
    def version(self):
        """Of the game that the service would start."""
        unit = self.units / GAME_UNIT
        return Path(unit.read_text().split()[0].partition(":")[2]).read_text()

    def boot(self, before_each=lambda words: None):
        def run(*command):
            words = [str(word) for word in command]
            before_each(words)
            return self._do(words)

        installer = Installer(self.card, self.root, Screen(self.console))
        installer.run = run
        return installer.install()

    def _do(self, words):
        if words[0] == "dpkg-query":
            return "".join(f"{name} install ok installed\n" for name in self.packages)
        if "--download-only" in words and self.offline_tries:
            self.offline_tries -= 1
            raise StepFailed("E: Unable to fetch some archives")
        if words[0] == "apt-get" and "install" in words and "--download-only" not in words:
            self.packages.add(words[-1])
        elif "venv" in words:
            shutil.rmtree(words[-1], ignore_errors=True)
            Path(words[-1], "bin").mkdir(parents=True)
        elif "pip" in words:
            shutil.copy(words[-1], Path(words[0]).with_name("cabinet"))
        elif words[1:] == ["install"]:
            (self.units / GAME_UNIT).write_text(f"ExecStart=:{words[0]} play --kiosk\n")
        return ""


@pytest.fixture
def pi(tmp_path, monkeypatch):
    monkeypatch.setattr(first_boot.time, "sleep", lambda _: None)
    return Pi(tmp_path / "pi")


def failing(word, times):
    failures = [StepFailed(f"{word} broke")] * times

    def before_each(words):
        if word in words and failures:
            raise failures.pop()

    return before_each


def test_each_version_takes_the_place_of_the_last(pi):
    for version in "123":
        pi.offer(version)
        assert pi.boot()
        assert pi.version == version
        for link in ("usr/local/bin/cabinet", "opt/slap-cabinet/bin/cabinet"):
            assert (pi.root / link).read_text() == version
        assert len(list(pi.root.glob("opt/slap-cabinet-*"))) == 1
        assert not pi.will_install
        assert not pi.card.exists()
    assert pi.packages == {"udev", "avrdude"}


@pytest.mark.parametrize("old_by", ["nothing", "card", "script", "card script"])
def test_a_power_cut_at_any_command_leaves_a_whole_game_and_another_try(pi, tmp_path, old_by):
    for cut_at in itertools.count():
        pi = Pi(tmp_path / str(cut_at))
        if "card" in old_by:
            pi.offer("old")
            pi.boot()
        if "script" in old_by:
            pi.install_as_the_script_does("old")
        pi.offer("new")
        countdown = itertools.count(cut_at, -1)

        def cut(_, countdown=countdown):
            if next(countdown) == 0:
                raise PowerCut

        try:
            pi.boot(cut)
            break
        except PowerCut:
            pass

        def check(_, pi=pi):
            assert old_by == "nothing" or pi.version in ("old", "new")

        check(None)
        if pi.will_install:
            pi.boot(check)
        assert pi.version == "new"
    assert cut_at > 10


def test_a_new_pi_says_that_it_needs_a_network_and_waits(pi):
    pi.offer("1")
    pi.offline_tries = 50
    assert pi.boot()
    assert "WAITING FOR A NETWORK" in pi.console.getvalue()
    assert "DID NOT WORK" not in pi.console.getvalue()


def test_with_debians_packages_there_it_needs_no_network(pi):
    pi.offer("1")
    pi.packages.add("avrdude")
    commands = []
    assert pi.boot(commands.append)
    assert "apt-get" not in [words[0] for words in commands]


def test_a_new_pi_tries_again_after_a_failure(pi):
    pi.offer("1")
    assert pi.boot(failing("pip", times=2))
    assert "pip broke" in pi.console.getvalue()


@pytest.mark.parametrize("word", ["--download-only", "venv", "pip", "simulate"])
def test_a_failed_upgrade_goes_back_to_the_old_game_and_says_why(pi, word):
    pi.install_as_the_script_does("old")
    pi.offer("new")

    assert not pi.boot(failing(word, times=100))

    assert (pi.version, pi.will_install) == ("old", True)
    assert f"{word} broke" in (pi.card / "failure.txt").read_text()
    assert "old version will start" in pi.console.getvalue()


def test_a_commands_failure_carries_its_words(pi):
    installer = Installer(pi.card, pi.root, Screen(pi.console))
    assert installer.run("echo", "fine") == "fine\n"
    with pytest.raises(StepFailed, match=r"(?s)exit status 3.*disk full$"):
        installer.run("sh", "-c", "echo disk full >&2; exit 3")


def test_it_needs_only_the_standard_library():
    load = f"import runpy; runpy.run_path({first_boot.__file__!r})"
    subprocess.run([sys.executable, "-I", "-S", "-c", load], check=True)


@pytest.mark.parametrize(
    ("size", "is_enlarged"), [((240, 67), True), ((120, 33), False), ((100, 30), False)]
)
def test_a_big_console_gets_big_letters(tmp_path, monkeypatch, size, is_enlarged):
    commands = []
    monkeypatch.setattr(first_boot.os, "get_terminal_size", lambda _: size)
    monkeypatch.setattr(first_boot.subprocess, "run", lambda words, **_: commands.append(words[0]))
    with (tmp_path / "console").open("w") as console:
        Screen(console).show()
    assert commands == ["setfont"] * is_enlarged
