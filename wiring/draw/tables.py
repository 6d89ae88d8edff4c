"""The tables in the pages that follow from the code. Each sits under `<!-- table: name -->`."""

import re
from collections.abc import Iterable

from cabinet.settings.pins import Pins
from cabinet.settings.schema import Leds
from wiring.draw import panels, signals, skew

_MARKED_TABLE = re.compile(r"^(<!-- table: ([a-z-]+) -->\n)(?:\n(?:\|.*\n)+)?", re.MULTILINE)
_LED_FULL_WHITE_MA = 60


def refreshed(page: str, pins: Pins) -> str:
    tables = {
        "ten-minute": _ten_minute(pins),
        "switches": _switches(pins),
        "lamps": _lamps(pins),
        "power-button": _direct({signals.POWER_BUTTON: signals.POWER_BUTTON_GROUND_PIN}),
        "coin": _coin(),
        "holes": _holes(),
        "strip-current": _strip_current(),
        "skew": _skew(),
    }
    return _MARKED_TABLE.sub(lambda match: f"{match[1]}\n{tables[match[2]]}", page)


def _ten_minute(pins: Pins) -> str:
    return _direct(dict(zip(signals.pads(pins), signals.BARE_PAD_GROUND_PINS, strict=True)))


def _direct(ground_pins: dict[signals.Signal, int]) -> str:
    return _table(
        ("Wire", "GPIO", "Header pin", "Switch tab"),
        (
            row
            for switch, ground_pin in ground_pins.items()
            for row in (
                (switch.name, switch.bcm, switch.header_pin, "NO"),
                ("Ground", "", ground_pin, "COM"),
            )
        ),
    )


def _switches(pins: Pins) -> str:
    rows: list[tuple[object, ...]] = [
        ("3.3 V", "", signals.SWITCH_3V3_PIN, "3V3", "", ""),
        ("Ground", "", signals.SWITCH_GROUND_PIN, "GND", "", ""),
    ]
    for switch in signals.switches(pins):
        n = switch.channel
        rows.append((*_pi_side(switch), f"S{n}, G{n}", f"`pins.{switch.setting}`"))
    return _table(("Wire", "GPIO", "Header pin", "Terminal", "NO, COM", "Setting"), rows)


def _lamps(pins: Pins) -> str:
    rows: list[tuple[object, ...]] = [("Ground", "", signals.LAMP_GROUND_PIN, "GND", 9, "", "")]
    for lamp in signals.lamps(pins):
        n = lamp.channel
        legs = f"{n}, {signals.driver_output_leg(lamp)}"
        rows.append((*_pi_side(lamp), legs, f"A{n}, K{n}", f"`pins.{lamp.setting}`"))
    heads = ("Wire", "GPIO", "Header pin", "Terminal", "Chip legs in, out", "Lamp +, −", "Setting")
    return _table(heads, rows)


def _coin() -> str:
    coin = signals.COIN
    rows = (
        (coin.name, coin.bcm, coin.header_pin, "P"),
        ("Ground", "", signals.COIN_GROUND_PIN, "GND"),
    )
    return _table(("Wire", "GPIO", "Header pin", "Terminal"), rows)


def _pi_side(signal: signals.Signal) -> tuple[object, ...]:
    return signal.name, signal.bcm, signal.header_pin, f"P{signal.channel}"


def _holes() -> str:
    return _table(
        ("Panel", "Hole", "From the left, mm", "From the near edge, mm", "Diameter, mm"),
        (
            (panel.title, hole.name, hole.x_mm, hole.y_mm, hole.diameter_mm)
            for layout in panels.LAYOUTS.values()
            for panel in layout
            for hole in panel.buttons
        ),
    )


def _strip_current() -> str:
    leds = Leds()
    cases_ma = {
        f"{leds.count} LEDs at full white, with no cap": leds.count * _LED_FULL_WHITE_MA,
        "At the default `leds.max_current_ma`": leds.max_current_ma,
    }
    return _table(
        ("Strip", "Current", "Power"),
        ((case, f"{ma / 1000:g} A", f"{ma * 5 / 1000:g} W") for case, ma in cases_ma.items()),
    )


def _skew() -> str:
    ranges_us = {
        "1 kΩ, 10 nF (ours)": skew.delay_range_us(1e3, 10e-9),
        "10 kΩ, 100 nF (the popular one)": skew.delay_range_us(10e3, 100e-9),
    }
    return _table(
        ("Series resistor, capacitor", "Shortest delay", "Longest delay", "Worst skew"),
        (
            (name, *map(_duration, (fast_us, slow_us, slow_us - fast_us)))
            for name, (fast_us, slow_us) in ranges_us.items()
        ),
    )


def _duration(time_us: float) -> str:
    return f"{time_us:.0f} µs" if time_us < 100 else f"{time_us / 1000:.1f} ms"


def _table(heads: tuple[str, ...], rows: Iterable[tuple[object, ...]]) -> str:
    lines = (heads, ("---",) * len(heads), *rows)
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)
