"""How the settings name a USB button: `MODEL@SOCKET#CONTROL`. docs/settings.md has examples."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

NORMALLY_CLOSED = "nc"  # After a control's name.
_DEVICE = re.compile(r"(?P<plug>.*?)(?P<interface>/input\d+)?(?P<side>~\d+)?", re.DOTALL)


class _Parts(NamedTuple):
    plug: str  # The model, and the port that it is in.
    interface: str
    side: str  # Which of the nodes that share an interface, such as a two-player board's.


def _parts(device: str) -> _Parts:
    match = _DEVICE.fullmatch(device)
    assert match
    return _Parts(*match.groups(""))


def device_name(model: str, socket: str, side: int | None = None) -> str:
    return f"{model}@{socket}" + (f"~{side}" if side else "")


def device_of(button_name: str) -> str:
    return button_name.rpartition("#")[0]


def names_for(device: str) -> tuple[str, str]:
    """A name in the settings that has no side stands for every side."""
    return device, device.removesuffix(_parts(device).side)


def moves(
    learnt: Collection[str], plugged_in: Collection[str], before: Mapping[str, str]
) -> dict[str, str]:
    """Each plug that has moved, with its learnt one. None is guessed at between two of a model.

    A move that was known `before` holds, even if a twin has been plugged in since.
    """
    old, new = ({_parts(device).plug for device in devices} for devices in (learnt, plugged_in))
    gone, strange = old - new, new - old
    moved = {plug: was for plug, was in before.items() if plug in strange and was in gone}
    for plug in strange - moved.keys():
        model = plug.partition("@")[0] + "@"
        places = [was for was in gone - set(moved.values()) if was.startswith(model)]
        rivals = [other for other in strange - moved.keys() if other.startswith(model)]
        if len(places) == len(rivals) == 1:
            moved[plug] = places[0]
    return moved


def name_before_move(device: str, moved: Mapping[str, str]) -> str:
    plug, interface, side = _parts(device)
    return moved.get(plug, plug) + interface + side
