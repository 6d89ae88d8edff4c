"""A bare Debian root with a kernel, from the host's own package sources."""

import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

# Bookworm's own kernel is 6.1. Raspberry Pi OS runs 6.12 in both releases.
KERNEL_FLAVOUR = {"bookworm": "6.12-amd64", "trixie": "amd64"}
_HOST_RELEASE = platform.freedesktop_os_release() if sys.platform == "linux" else {}
_HOST_SUITE = _HOST_RELEASE.get("VERSION_CODENAME", "")
SUITE = os.environ.get("CABINET_VM_SUITE", _HOST_SUITE)

# Only enough to boot, on a read-only root too. The rest is left to install.sh.
_PACKAGES = "systemd-sysv,udev,e2fsprogs,python3,ca-certificates,overlayroot,busybox"
_HOST_CERTIFICATES = Path("/etc/ssl/certs/ca-certificates.crt")
_APT_FETCH_OPTION = re.compile(r"Acquire::(https?::.*|Check-Valid-Until|Check-Date) \".+\";")
_PIP_FETCH_OPTION = re.compile(r".*\.(index-url|trusted-host|proxy|default-timeout)='(.*)'")

# Quick to unpack on an emulated CPU.
_SMALL_INITRD = """
cd "$1"
mkdir -p etc/initramfs-tools/conf.d usr/share/initramfs-tools/modules.d
echo MODULES=list >etc/initramfs-tools/conf.d/small
printf '%s\\n' virtio_pci virtio_blk ext4 crc32c_generic >usr/share/initramfs-tools/modules.d/disk
"""

# In namespaces of its own, so that no mount and no process outlives the command.
_ENTER = """
root=$1; shift
mount -t proc proc "$root/proc"
mount -t tmpfs tmpfs "$root/run"
exec chroot "$root" "$@"
"""


def run(*command, **options):
    """Prints to standard error, which leaves standard output to the figures."""
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL, stdout=2, **options)


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def run_inside(root, *command, **variables):
    proxies = {name: value for name, value in os.environ.items() if name.lower().endswith("_proxy")}
    environment = {
        "PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
        "HOME": "/root",
        "LANG": "C.UTF-8",
        "DEBIAN_FRONTEND": "noninteractive",
    }
    unshare = ("unshare", "--mount", "--pid", "--fork", "--kill-child")
    run(*unshare, "sh", "-ec", _ENTER, "sh", root, *command, env=environment | proxies | variables)


def bootstrap(root):
    run(
        *("unshare", "--mount", "mmdebstrap", "--mode=root", "--variant=minbase"),
        f"--include={_PACKAGES},linux-image-{KERNEL_FLAVOUR[SUITE]}",
        "--dpkgopt=force-unsafe-io",
        "--dpkgopt=path-exclude=/usr/share/doc/*",
        f"--essential-hook={_SMALL_INITRD}",
        *(SUITE, root, *debian_sources(SUITE)),
    )


def borrow_network(root):
    """Lets apt and pip inside reach what they reach on the host. Returns pip's variables."""
    shutil.copyfile("/etc/resolv.conf", root / "etc/resolv.conf")
    shutil.copyfile(_HOST_CERTIFICATES, root / "etc/host-certificates.crt")
    variables = {"PIP_CERT": "/etc/host-certificates.crt", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    settings = output_of(sys.executable, "-m", "pip", "config", "list").splitlines()
    # The environment's settings last, so that they win.
    for line in sorted(settings, key=lambda line: line.startswith(":env:")):
        if found := _PIP_FETCH_OPTION.fullmatch(line):
            variables["PIP_" + found[1].upper().replace("-", "_")] = found[2]
    return variables


def debian_sources(suite):
    """mmdebstrap's arguments for fetching as the host does."""
    options = filter(_APT_FETCH_OPTION.fullmatch, output_of("apt-config", "dump").splitlines())
    fields = "$(ORIGIN) $(COMPONENT) $(REPO_URI) $(CODENAME)"
    targets = output_of("apt-get", "indextargets", "--format", fields, "Created-By: Packages")
    sources = {
        f"deb {uri} {codename.replace(_HOST_SUITE, suite)} main"
        for uri, codename in re.findall(r"^Debian main (\S+) (\S+)$", targets, re.MULTILINE)
    }
    if not sources:
        raise RuntimeError("apt knows no Debian source on this host. Run: apt-get update")
    return [*sorted(sources), *(f"--aptopt={option}" for option in options)]
