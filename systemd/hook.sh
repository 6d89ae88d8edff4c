#!/bin/sh
# Runs once from the boot partition, because `cabinet sd-card` named it in cmdline.txt.
# It hands the work to a service, which can wait for a network and comes back after a power cut.
set -eu

UNIT=slap-cabinet-install.service
card=$(dirname -- "$0")
cmdline=$card/../cmdline.txt

install -m 644 "$card/$UNIT" "/etc/systemd/system/$UNIT"
systemctl enable "$UNIT"
sync

# Only our own words. Imager's script takes out its own.
ordinary_boot=' systemd.run_success_action=none systemd.run_failure_action=none'
ordinary_boot="$ordinary_boot systemd.unit=multi-user.target"
ordinary_boot="$ordinary_boot systemd.wants=kernel-command-line.service"
sed -E "s# systemd.run=-[^ ]*/slap-cabinet/hook.sh($ordinary_boot)?##g" "$cmdline" >"$cmdline.new"
sync
mv "$cmdline.new" "$cmdline"
sync

# Imager's script has this boot to itself and ends it. The service then starts with the next one.
grep -q 'systemd.run_success_action=reboot' /proc/cmdline || systemctl start --no-block "$UNIT"
