"""The words in cmdline.txt that have systemd run our hook at the next boot."""

import re

# With "-", a hook that is missing or fails does not stop the boot, or Imager's script after it.
_RUN = b"systemd.run=-/boot/firmware/slap-cabinet/hook.sh"
# On a card with Imager's script, Raspberry Pi OS turns each /boot/ of the line into
# /boot/firmware/. That spoils the word above, and makes this one right.
_RUN_IF_REWRITTEN = b"systemd.run=-/boot/slap-cabinet/hook.sh"
# As part of an ordinary boot, so that the system's own first-boot services all run.
_IN_AN_ORDINARY_BOOT = (
    b"systemd.run_success_action=none systemd.run_failure_action=none"
    b" systemd.unit=multi-user.target systemd.wants=kernel-command-line.service"
)
# hook.sh takes the same words out again.
_OURS = re.compile(
    rb"[ \t]+systemd\.run=-\S*/slap-cabinet/hook\.sh( %s)?" % re.escape(_IN_AN_ORDINARY_BOOT)
)


def kernel_line(cmdline: bytes) -> bytes:
    """The Pi reads the first line only."""
    return re.split(rb"[\r\n]", cmdline, maxsplit=1)[0].rstrip()


def with_hook(cmdline: bytes) -> bytes:
    cmdline = _OURS.sub(b"", cmdline)
    line = kernel_line(cmdline)
    if imagers := re.search(rb"[ \t]systemd\.run=", line):
        # Just ahead of Imager's script, which ends by wiping our words along with its own.
        at, words = imagers.start(), (_RUN, _RUN_IF_REWRITTEN)
    else:
        at, words = len(line), (_RUN, _IN_AN_ORDINARY_BOOT)
    return b" ".join((cmdline[:at], *words)) + cmdline[at:]
