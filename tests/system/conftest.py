import sys

from tests.hardware.conftest import kernel, pi  # noqa: F401

if sys.platform != "linux":
    collect_ignore = ["test_doctor.py"]
