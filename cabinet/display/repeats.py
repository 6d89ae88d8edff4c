"""Events that a window system sends for a press that it has already told us of."""

from collections import deque
from collections.abc import Hashable
from math import dist
from typing import NamedTuple

_REPEAT_BEGINS_US = 1_000_000  # The longest that a held key waits before it repeats.
_REPEAT_EVERY_US = 250_000
_CLICK_FOLLOWS_US = 500_000  # Some systems wait to see whether a tap is a double one.
_FINGER_FOLLOWS_US = 50_000
_NEAR = 0.05  # Of the picture's size.

Spot = tuple[float, float]  # In shares of the picture.


class FocusGuard:
    """The keys that were down when the window lost the focus.

    SDL lets go of them then, and takes the first repeat after the focus returns for a new press.
    """

    def __init__(self) -> None:
        self._pressed_us: dict[int, int] = {}
        self._released_us: dict[int, int] = {}
        self._may_be_down: set[int] = set()
        self._focused_us = 0

    def lose_focus(self, t_us: int) -> None:
        self._may_be_down |= {key for key, up_us in self._released_us.items() if up_us == t_us}

    def gain_focus(self, t_us: int) -> None:
        self._focused_us = t_us

    def release(self, key: int, t_us: int) -> None:
        self._released_us[key] = t_us
        self._may_be_down.discard(key)

    def is_new_press(self, key: int, t_us: int) -> bool:
        if key in self._may_be_down:
            self._may_be_down.remove(key)
            repeats_by_us = self._pressed_us.get(key, 0) + _REPEAT_BEGINS_US
            if t_us <= max(repeats_by_us, self._focused_us + _REPEAT_EVERY_US):
                return False
        self._pressed_us[key] = t_us
        return True


class _Touch(NamedTuple):
    finger: Hashable
    spot: Spot
    until_us: float


class TouchGuard:
    """The touches that a click may yet repeat, though the system does not mark it as a touch."""

    def __init__(self) -> None:
        self._touches: deque[_Touch] = deque(maxlen=10)
        self._click: tuple[Spot, int] | None = None

    def is_new_touch(self, finger: Hashable, spot: Spot, t_us: int) -> bool:
        click, self._click = self._click, None
        if click and t_us - click[1] <= _FINGER_FOLLOWS_US and dist(click[0], spot) <= _NEAR:
            return False
        self._touches.append(_Touch(finger, spot, float("inf")))
        return True

    def lift(self, finger: Hashable, t_us: int) -> None:
        for place, touch in enumerate(list(self._touches)):
            if touch.finger == finger and touch.until_us == float("inf"):
                self._touches[place] = touch._replace(until_us=t_us + _CLICK_FOLLOWS_US)

    def is_new_click(self, spot: Spot, t_us: int) -> bool:
        for touch in self._touches:
            if t_us <= touch.until_us and dist(touch.spot, spot) <= _NEAR:
                self._touches.remove(touch)
                return False
        self._click = spot, t_us
        return True
