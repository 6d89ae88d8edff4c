"""A boot partition as Raspberry Pi Imager leaves it, as far as our code can tell."""

STOCK = b"console=tty1 root=PARTUUID=1234abcd-02 rootfstype=ext4 fsck.repair=yes rootwait"
# What Imager adds for a user name or Wi-Fi: on Bookworm, and on Trixie.
RUN_FIRSTRUN = (
    b" systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot"
    b" systemd.unit=kernel-command-line.target"
)
FIRSTRUN = STOCK + b" cfg80211.ieee80211_regdom=GB" + RUN_FIRSTRUN
CLOUD_INIT = STOCK + b" resize ds=nocloud;i=rpi-imager-1 cfg80211.ieee80211_regdom=GB"


def flashed(folder, cmdline=STOCK):
    folder.mkdir()
    (folder / "cmdline.txt").write_bytes(cmdline + b"\n")
    (folder / "config.txt").write_text("arm_64bit=1\n")
    (folder / "kernel8.img").touch()
    return folder
