"""`cabinet doctor`."""

from pathlib import Path

import click

from cabinet.cli import options
from cabinet.hardware.clock import Clock
from cabinet.storage.places import find_places
from cabinet.storage.settings.layers import load_settings
from cabinet.system.doctor import examine
from cabinet.system.fairness import run_fairness_test


@click.command()
@click.option("--fairness", is_flag=True, help="With one switch on both pad pins, measure bias.")
@click.option(
    "--presses",
    type=click.IntRange(2, 10_000),
    default=30,
    show_default=True,
    help="How many the fairness test takes.",
)
@options.config_option
@options.data_dir_option
@options.gpio_option
@options.led_port_option
def doctor(
    fairness: bool,
    presses: int,
    config: Path | None,
    data_dir: Path | None,
    gpio: str | None,
    led_port: str | None,
) -> None:
    """Check the pads, screen, sound, LEDs and storage, and say how to mend each fault."""
    places = find_places(config, data_dir)
    settings = load_settings(places, options.setting_flags(None, gpio, led_port)).settings
    if fairness:
        run_fairness_test(settings, presses, Clock(), click.echo)
        return
    faults = 0
    for finding in examine(settings, places, Clock()):
        faults += not finding.is_well
        click.echo(f"{'ok' if finding.is_well else 'FAULT':5}  {finding.part:7}  {finding.text}")
    if faults:
        raise click.ClickException(f"{faults} of the checks failed.")
