import sys

import pytest
from click.testing import CliRunner

from cabinet.cli import install as commands


@pytest.fixture(autouse=True)
def _linux_only():
    if sys.platform != "linux":
        pytest.skip("Installing is for Linux")


@pytest.fixture
def cabinet():
    """Runs `install` or `uninstall`, and returns what it printed."""

    def run(name, *arguments):
        arguments = [str(argument) for argument in arguments]
        assert {"--root", "--link-handler"} & set(arguments), "This would change the real machine"
        result = CliRunner().invoke(getattr(commands, name), arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    return run
