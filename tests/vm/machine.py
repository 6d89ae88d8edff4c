"""A QEMU machine with no network device."""

import json
import socket
import subprocess
import time

# Only there to end a test that has failed. A busy host makes an emulator many times slower.
_TIMEOUT_S = 1800
_DIES_WITH_US = ("setpriv", "--pdeathsig", "KILL")


def wait_for(condition, what, timeout_s=_TIMEOUT_S, every_s=0.5):
    deadline = time.monotonic() + timeout_s
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Waited {timeout_s} s for {what}"
        time.sleep(every_s)
    return result


class _Channel:
    """JSON lines over a socket pair, whose other end QEMU inherits."""

    def __init__(self):
        self._ours, self.theirs = socket.socketpair()
        self._lines = self._ours.makefile("rb")

    def send(self, message):
        self._ours.sendall(json.dumps(message).encode() + b"\n")

    def receive(self, timeout_s):
        self._ours.settimeout(timeout_s)
        line = self._lines.readline()
        assert line, "QEMU has ended. See console.log under build/vm"
        return json.loads(line)

    def close(self):
        self._lines.close()
        self._ours.close()


class Machine:
    """QEMU, with an agent inside that runs commands. A subclass says what hardware it has."""

    def __init__(self, output_folder):
        self.output_folder = output_folder
        self.console_log = output_folder / "console.log"
        self._qemu = None

    @property
    def is_on(self):
        return self._qemu is not None and self._qemu.poll() is None

    def switch_on(self, qemu_command):
        self.pull_plug()
        self._agent, self._monitor = _Channel(), _Channel()
        ends = [self._agent.theirs.fileno(), self._monitor.theirs.fileno()]
        command = [
            *_DIES_WITH_US,
            *qemu_command,
            *("-nodefaults", "-nic", "none", "-display", "none", "-no-reboot"),
            *("-serial", f"file:{self.console_log}"),
            *("-chardev", f"socket,id=agent,fd={ends[0]}", "-device", "virtio-serial-pci"),
            *("-device", "virtserialport,chardev=agent,name=agent"),
            *("-chardev", f"socket,id=monitor,fd={ends[1]}", "-mon", "monitor,mode=control"),
        ]
        self._qemu = subprocess.Popen(command, stdin=subprocess.DEVNULL, pass_fds=ends)
        self._agent.theirs.close()
        self._monitor.theirs.close()
        self.ask_qemu("qmp_capabilities")

    def wait_for_agent(self):
        self.run("true")

    def pull_plug(self):
        """Whatever the guest's kernel had not written out is lost."""
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()
            self._qemu = None
            self._agent.close()
            self._monitor.close()

    def attempt(self, script, timeout_s=_TIMEOUT_S):
        """Runs shell commands as root in the guest."""
        self._agent.send(script)
        try:
            return subprocess.CompletedProcess(script, *self._agent.receive(timeout_s))
        except TimeoutError:
            self.pull_plug()  # The late reply would be taken for the next command's.
            raise

    def run(self, script, timeout_s=_TIMEOUT_S):
        ran = self.attempt(script, timeout_s)
        assert ran.returncode == 0, f"{script}\n{ran.stdout}{ran.stderr}"
        return ran.stdout.strip()

    def ask_qemu(self, command, **arguments):
        self._monitor.send({"execute": command, "arguments": arguments})
        while True:
            reply = self._monitor.receive(30)
            assert "error" not in reply, reply
            if "return" in reply:
                return reply["return"]
