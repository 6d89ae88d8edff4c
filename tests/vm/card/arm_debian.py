"""Debian Trixie for arm64, which stands in for Raspberry Pi OS Lite. It has nothing of ours.

The host cannot run its programs, so the host only unpacks it, and dpkg runs inside QEMU.
"""

import shutil
import subprocess
from pathlib import Path

from tests.vm.debian import debian_sources, output_of, run

QEMU = ("qemu-system-aarch64", "-M", "virt", "-accel", "tcg", "-cpu", "cortex-a53")
# Left out of the system, so that a first boot has something to fetch. Its .deb is in MIRROR.
LATE_PACKAGE = "avrdude"
MIRROR = "/srv/mirror"
_SYSTEM = (
    "?essential",
    "apt,mawk,systemd-sysv,e2fsprogs,dosfstools,busybox-static",
    "cloud-init,login,passwd,kbd,console-setup-linux",  # What else a first boot meets on a Pi.
)
_DISK_DRIVERS = ("virtio_pci", "virtio_blk", "crc32c_generic", "ext4")

# A Pi's kernel has its disk's drivers built in, and Debian's does not. `stage` comes from the
# kernel's command line.
_INIT = """#!/busybox sh
for module in /modules/*; do /busybox insmod "$module"; done
/busybox mount -t devtmpfs dev /dev
until [ -e /dev/vda ]; do /busybox sleep 0.1; done
/busybox mount -t ext4 /dev/vda /root
/busybox mount --move /dev /root/dev
exec /busybox switch_root /root "${stage:-/sbin/init}"
"""

_SET_UP = """#!/bin/sh -e
export PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive
mount -t proc proc /proc
touch /var/lib/dpkg/status
dpkg="dpkg --force-depends --force-unsafe-io --force-confnew"
$dpkg --install /debs/base-passwd_*
$dpkg --install /debs/mawk_* /debs/base-files_*
$dpkg --unpack /debs/*
$dpkg --configure --pending
rm -r /debs /set-up
sync
echo SET-UP-DONE
busybox poweroff -f
"""


def make(folder, packages):
    """Leaves `kernel`, `initrd` and `disk.img` in the folder."""
    root, debs = folder / "root", folder / "debs"
    debs.mkdir(parents=True)
    keep_debs = f"--extract-hook=sync-out /var/cache/apt/archives '{debs}'"
    _extract(root, [*_SYSTEM, *packages], keep_debs)
    _add_kernel(folder, root)
    _add_packages(root, debs)
    _write_script(root / "set-up", _SET_UP)
    run("mkfs.ext4", "-q", "-d", root, folder / "disk.img", "5G")
    with (folder / "set-up.log").open("w+") as log:
        subprocess.run(
            [
                *(*QEMU, "-m", "2048", "-nodefaults", "-nic", "none", "-no-reboot"),
                *("-display", "none", "-serial", "stdio"),
                *("-kernel", folder / "kernel", "-initrd", folder / "initrd"),
                *("-append", "console=ttyAMA0 quiet panic=-1 stage=/set-up"),
                *("-drive", f"file={folder / 'disk.img'},format=raw,if=virtio,cache=unsafe"),
            ],
            check=True,
            stdin=subprocess.DEVNULL,
            stdout=log,
        )
        log.seek(0)
        assert "SET-UP-DONE" in log.read(), f"dpkg failed. See {log.name}"
    run("e2fsck", "-p", "-E", "journal_only", folder / "disk.img")  # It was never unmounted.
    run("rm", "-rf", "--one-file-system", root, debs)


def _extract(root, packages, *options):
    run(
        *("mmdebstrap", "--mode=root", "--variant=extract", "--arch=arm64"),
        *(f"--include={names}" for names in packages),
        *(*options, "trixie", root, *debian_sources("trixie")),
    )


def _add_kernel(folder, root):
    """Behind dpkg's back, which spares the emulator an initramfs of Debian's making."""
    parts = folder / "kernel-root"
    _extract(parts, ["linux-image-arm64"])
    (modules,) = parts.glob("usr/lib/modules/*")
    shutil.move(modules, root / "usr/lib/modules" / modules.name)
    shutil.move(parts / f"boot/vmlinuz-{modules.name}", folder / "kernel")
    run("rm", "-rf", "--one-file-system", parts)
    run("depmod", "--basedir", root, modules.name)

    tree = folder / "initramfs"
    for name in ("modules", "dev", "root"):
        (tree / name).mkdir(parents=True)
    shutil.copy(root / "usr/bin/busybox", tree)
    _write_script(tree / "init", _INIT)
    modprobe = ("modprobe", "--show-depends", "--all", "-d", root, "-S", modules.name)
    steps = [line.split(" ", 1) for line in output_of(*modprobe, *_DISK_DRIVERS).splitlines()]
    files = dict.fromkeys(Path(path.strip()) for verb, path in steps if verb == "insmod")
    for number, file in enumerate(files):
        shutil.copy(file, tree / f"modules/{number:02}-{file.name}")
    run("sh", "-ec", "unxz modules/*.xz; find . | cpio --quiet -o -H newc >../initrd", cwd=tree)
    shutil.rmtree(tree)


def _add_packages(root, debs):
    """Uncompressed, since the host is many times quicker at that."""
    (root / "debs").mkdir()
    mirror = root / MIRROR.lstrip("/")
    mirror.mkdir(parents=True)
    for deb in sorted(debs.glob("*.deb")):
        if deb.name.startswith(f"{LATE_PACKAGE}_"):
            late = Path(shutil.copy(deb, mirror / "late.deb"))
            fields = output_of("dpkg-deb", "--field", late)
            digest = output_of("sha256sum", late).split()[0]
            where = f"Filename: ./late.deb\nSize: {late.stat().st_size}\nSHA256: {digest}\n"
            (mirror / "Packages").write_text(fields + where)
            (root / "usr/bin" / LATE_PACKAGE).unlink()
            continue
        tree = debs / "unpacked"
        run("dpkg-deb", "--raw-extract", deb, tree)
        output_of("dpkg-deb", "--nocheck", "-Znone", "--build", tree, root / "debs" / deb.name)
        shutil.rmtree(tree)


def _write_script(path, text):
    path.write_text(text)
    path.chmod(0o755)
