"""Each player's fastest winning slap that was a reaction, and not a guess."""

from collections import deque

from cabinet.rules.cards import Player
from cabinet.rules.events import Won

_QUICKEST_REACTION_US = 100_000
# Someone who slaps at every beat will in the end hit a Jack in 101 ms. This is longer than any
# beat, and shorter than the time from one won pile to the next.
_STILL_FOR_US = 1_200_000


class Bests:
    def __init__(self) -> None:
        self.reactions_us: dict[Player, int] = {}
        self._slaps_us: dict[Player, deque[int]] = {1: deque(maxlen=32), 2: deque(maxlen=32)}

    def slapped(self, t_us: int, player: Player) -> None:
        self._slaps_us[player].append(t_us)

    def count(self, won: Won) -> bool:
        """Whether it is that player's best so far."""
        slaps_us = [t_us for t_us in self._slaps_us[won.player] if t_us <= won.t_us]
        is_hurried = len(slaps_us) >= 2 and slaps_us[-1] - slaps_us[-2] < _STILL_FOR_US
        if not slaps_us or is_hurried or won.reaction_us < _QUICKEST_REACTION_US:
            return False
        if won.reaction_us >= self.reactions_us.get(won.player, won.reaction_us + 1):
            return False
        self.reactions_us[won.player] = won.reaction_us
        return True
