#!/bin/sh
# Makes a Raspberry Pi OS Lite machine boot to Slap Cabinet. Run it again to upgrade.
set -eu

VENV=/opt/slap-cabinet
here=$(dirname -- "$0")

usage() {
    echo "Usage: sudo sh $0 [WHEEL | GIT_URL | FOLDER] [--config FILE] [--data-dir DIR]"
    echo "Installs the clone that holds this script, unless given something else."
}

fail() {
    echo "install.sh: $2" >&2
    exit "$1"
}

way_back_in() {
    cat <<'END'
From the next boot on, the game takes the screen and the keyboard. There will be no login prompt.
To get back in, do one of these:
  - Log in over SSH. If it is off, turn it on before you reboot: sudo systemctl enable --now ssh
  - Put the card in another computer, and add systemd.mask=slap-cabinet.service to the line in
    cmdline.txt. The Pi then boots to a login, until you take that out again.
To undo the install, run: sudo cabinet uninstall

END
}

install_missing() {
    missing=""
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    apt-get update
    # shellcheck disable=SC2086
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing
}

case "${1:-}" in
    -h | --help) usage && exit 0 ;;
    "" | -*) source=$(realpath -- "$here/..") ;;
    *) source=$1 && shift ;;
esac

git=""
case "$source" in
    git+*) git=git ;;
    *://*.whl) ;;
    *://*) git=git source="git+$source" ;;
    *)
        # Never a bare name, which pip would look up in the index and find someone else's.
        [ -f "$source" ] || [ -f "$source/pyproject.toml" ] ||
            fail 2 "$source is not a wheel, a clone, or a git URL such as https://... or ssh://..."
        source=$(realpath -- "$source")
        ;;
esac

[ "$(id -u)" = 0 ] || fail 1 "this needs root. Run it with sudo."
command -v apt-get >/dev/null || fail 1 "this needs Raspberry Pi OS, or another Debian."
case "$(dpkg --print-architecture)" in
    arm64 | amd64) ;;
    *) fail 1 "this needs the 64-bit Raspberry Pi OS." ;;
esac

way_back_in

umask 022 # The service's user must be able to read what root installs.
# shellcheck disable=SC2046,SC2086
install_missing $(sed 's/#.*//' "$here/packages.txt") $git

# After an upgrade of the OS, the old environment's Python has no pip, nor anything else.
if ! "$VENV/bin/python" -m pip --version >/dev/null 2>&1; then
    rm -rf "$VENV" # Not venv's --clear, which refuses the link that `cabinet sd-card` leaves.
    /usr/bin/python3 -m venv "$VENV"
fi

# Built first, so that a failed download leaves the old version whole.
wheels=$(mktemp -d)
trap 'rm -rf "$wheels"' EXIT
"$VENV/bin/python" -m pip wheel --no-deps --wheel-dir "$wheels" "$source"
"$VENV/bin/python" -m pip install "$wheels"/*.whl
# pip keeps what is there when the version number has not changed.
"$VENV/bin/python" -m pip install --quiet --no-deps --force-reinstall "$wheels"/*.whl

ln -sf "$VENV/bin/cabinet" /usr/local/bin/cabinet
"$VENV/bin/cabinet" install "$@"
echo
way_back_in # Again, since apt and pip have scrolled it away.
