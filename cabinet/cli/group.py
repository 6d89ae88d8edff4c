"""Finds the command, and turns what goes wrong into a message and an exit status."""

import errno
import logging
import signal
from importlib import import_module
from typing import Any

import click

from cabinet import __version__
from cabinet.rules.errors import BadInput, Fault

# Each command's module, loaded only when it is run, so that the game starts quickly.
_MODULES = {
    "play": "play",
    "replay": "replay",
    "simulate": "simulate",
    "config": "config",
    "scores": "scores",
    "doctor": "doctor",
    "flash": "flash",
    "sd-card": "sd_card",
    "install": "install",
    "uninstall": "install",
}
_OWN_OPTIONS = ("-h", "--help", "--version")


class _Refusal(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(
            import_module(f"cabinet.cli.{_MODULES[cmd_name]}"), cmd_name.replace("-", "_")
        )
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in _OWN_OPTIONS):
            args = ["play", *args]
        if args[0] != "play" and hasattr(signal, "SIGHUP"):
            signal.signal(signal.SIGHUP, signal.SIG_DFL)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BadInput as error:
            raise _Refusal(str(error)) from None
        except Fault as error:
            raise click.ClickException(str(error)) from None
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise  # Click exits quietly, as for `| head`.
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror or error}") from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def cabinet() -> None:
    """Slapjack and Egyptian Rat Screw for two slap pads. With no command it plays."""
    logging.basicConfig(level=logging.INFO, format="%(message)s")
