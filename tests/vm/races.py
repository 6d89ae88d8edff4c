"""`python -m tests.vm.races [RACES]`: fairness on a real kernel's GPIO interface, as JSON.

A slap is judged by the kernel's stamp. "By arrival" is whose edge the same reader met first,
looking at Pad 1's queue and then Pad 2's about once a millisecond, except in a 200 ms stall.
"""

import json
import sys
import tempfile
from pathlib import Path

from tests.vm.image import GUEST, build
from tests.vm.kiosk import ACCELERATOR, PYTHON, Kiosk


def run_races(kiosk, races, overflows):
    kiosk.run("systemctl stop slap-cabinet")  # It holds the pins.
    counts = kiosk.run(f"{PYTHON} {GUEST}/referee.py {races} {overflows}", 120 + races)
    return json.loads(counts) | {"kernel": kiosk.run("uname -r"), "accelerator": ACCELERATOR}


def main(races=1000):
    with tempfile.TemporaryDirectory() as folder:
        kiosk = Kiosk(build(), Path(folder))
        try:
            kiosk.boot()
            print(json.dumps(run_races(kiosk, races, overflows=20)))
        finally:
            kiosk.pull_plug()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
