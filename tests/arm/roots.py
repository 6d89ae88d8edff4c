"""Debian packages unpacked into a cached folder. None is installed, and no script of one runs."""

import hashlib
import os
import re
import shutil
import subprocess
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "slap-cabinet-arm"


def unpacked(suite, architecture, packages):
    """A root that holds these packages and those that they need."""
    key = hashlib.sha256(packages.encode()).hexdigest()[:8]
    root = CACHE / f"{suite}-{architecture}-{key}"
    if not root.exists():
        unfinished = root.with_suffix(".part")
        shutil.rmtree(unfinished, ignore_errors=True)
        CACHE.mkdir(parents=True, exist_ok=True)
        mode = "root" if os.geteuid() == 0 else "chrootless"
        options = f"--mode={mode}", "--variant=extract", f"--arch={architecture}"
        subprocess.run(
            ["mmdebstrap", *options, f"--include={packages}", suite, unfinished, _mirror()],
            check=True,
        )
        unfinished.rename(root)
    return root


def _mirror():
    """The one that this host uses."""
    fields = "$(ORIGIN) $(LABEL) $(REPO_URI)"
    targets = subprocess.check_output(["apt-get", "indextargets", "--format", fields], text=True)
    found = re.search(r"^Debian Debian (\S+)$", targets, re.MULTILINE)
    assert found, "apt knows no Debian source on this host. Run: apt-get update"
    return found[1]
