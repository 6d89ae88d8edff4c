"""Settings as flat, dotted keys such as `sound.volume`, which is how their layers are merged."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import fields

from cabinet.settings.schema import Settings

KEY_TYPES: dict[str, Any] = {
    f"{table.name}.{key.name}": key.type for table in fields(Settings) for key in fields(table.type)
}
TABLES: tuple[str, ...] = Settings.__struct_fields__


def fits(key: str, value: object) -> bool:
    """Whether this is a setting and a value that it can have, whatever the others are."""
    try:
        msgspec.convert(value, KEY_TYPES[key])
    except (KeyError, ValueError, msgspec.ValidationError):
        return False
    return True


def settings_from(values: Mapping[str, object]) -> Settings:
    """Keys left out get their defaults. Raises msgspec.ValidationError."""
    tables: dict[str, dict[str, object]] = {}
    for key, value in values.items():
        table, _, name = key.partition(".")
        tables.setdefault(table, {})[name] = value
    return msgspec.convert(tables, Settings)


def values_of(settings: Settings) -> dict[str, object]:
    return {
        f"{table}.{name}": value
        for table, keys in msgspec.to_builtins(settings).items()
        for name, value in keys.items()
    }
