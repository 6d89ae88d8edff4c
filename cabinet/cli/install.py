"""`cabinet install` and `cabinet uninstall`."""

from pathlib import Path

import click

from cabinet.errors import BadInput

_root_option = click.option(
    "--root",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Work on the files under DIR, as if it were /, and run nothing.",
)
_link_handler_option = click.option(
    "--link-handler",
    "for_links",
    is_flag=True,
    help="Instead of the kiosk: opening slapcabinet:// links, on this user's Linux desktop.",
)


@click.command()
@_root_option
@click.option(
    "--config",
    type=click.Path(readable=False, path_type=Path),
    metavar="FILE",
    help="The kiosk's settings, written if missing. Default: as last time, or the boot partition.",
)
@click.option(
    "--data-dir",
    type=click.Path(readable=False, path_type=Path),
    metavar="DIR",
    help="The kiosk's scores and records. Default: as last time, or under /var/lib.",
)
@_link_handler_option
def install(root: Path | None, config: Path | None, data_dir: Path | None, for_links: bool) -> None:
    """Make this machine boot to the game. Keeps settings and scores."""
    from cabinet.system import install as kiosk_install
    from cabinet.system import link_handler

    if for_links:
        _refuse_kiosk_options(root, config, data_dir)
        click.echo(f"slapcabinet:// links now open their game. Wrote {link_handler.register()}")
        return
    kiosk = kiosk_install.install(root, config, data_dir)
    click.echo(f"Settings: {kiosk.config}\nScores and records: {kiosk.data_dir}")
    if root:
        click.echo(f"Wrote the files under {root}, and ran nothing.")
    else:
        click.echo("Installed. From the next boot on, this machine starts the game.")


@click.command()
@_root_option
@_link_handler_option
def uninstall(root: Path | None, for_links: bool) -> None:
    """Undo `cabinet install`. Keeps settings and scores."""
    from cabinet.system import install as kiosk_install
    from cabinet.system import link_handler

    if for_links:
        _refuse_kiosk_options(root)
    removed = link_handler.unregister() if for_links else kiosk_install.uninstall(root)
    for path in removed:
        click.echo(f"Removed {path}")
    click.echo("Settings and scores are kept." if removed else "Nothing was installed.")


def _refuse_kiosk_options(*options: Path | None) -> None:
    if any(options):
        raise BadInput("--link-handler goes alone: the other options are for the kiosk")
