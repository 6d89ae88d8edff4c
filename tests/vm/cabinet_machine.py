"""The game's service in a virtual machine, however it was installed."""

import json
import shlex

import pygame

from tests.vm.machine import Machine, wait_for


class CabinetMachine(Machine):
    def wait_until_running(self):
        wait_for(lambda: self.service("ActiveState") == "active", "the service to be ready")

    def service(self, property_name):
        return self.run(f"systemctl show -P {property_name} slap-cabinet")

    def log(self):
        """What the service has said since it last started."""
        return self.run(f"journalctl -o cat _SYSTEMD_INVOCATION_ID={self.service('InvocationID')}")

    def wait_for_log(self, text):
        wait_for(lambda: text in self.log(), f"{text!r} in the log")

    def open_files(self):
        """Of all its processes, since the sound has one of its own."""
        pids = f"$(cat /sys/fs/cgroup{self.service('ControlGroup')}/cgroup.procs)"
        return self.run(f"for pid in {pids}; do ls -l /proc/$pid/fd || true; done")

    def screenshot(self, name):
        path = self.output_folder / f"{name}.ppm"
        self.ask_qemu("screendump", filename=str(path))
        picture = pygame.image.load(path)
        pygame.image.save(picture, path.with_suffix(".png"))  # Kept, for people to look at.
        path.unlink()
        return picture

    def write(self, path, text):
        self.run(f"printf %s {shlex.quote(text)} >{shlex.quote(path)}")

    def verdicts(self, record):
        lines = self.run(f"cabinet replay --json {shlex.quote(record)}").splitlines()
        return [event for event in map(json.loads, lines) if event["event"] != "card"]

    def scores(self, options=""):
        return json.loads(self.run(f"cabinet scores --json {options}"))

    def games_played(self, options=""):
        return sum(table["plays"] for table in self.scores(options)["tables"])
