"""The stacked deck of a guided game: each pattern comes up in turn, and then a challenge."""

from collections.abc import Callable
from typing import NamedTuple

from cabinet.rules.cards import DECK, Card, Stacks
from cabinet.rules.games import GameName
from cabinet.rules.patterns import PATTERNS
from cabinet.rules.ruleset import Pattern, Rules


class Drill(NamedTuple):
    """One pile. The learner, who is Player 1, turns its first card and takes it."""

    learners: str  # Cards, in the order they are turned.
    guides: str
    watch_for: str
    act: str  # Said when the pile can be won.
    praise: str


_PATTERN_DRILLS: dict[Pattern, Drill] = {
    "double": Drill(
        "4C 7S", "7D", "Watch for two alike in a row", "Two sevens: slap your pad!",
        "That is a Double. The pile is yours",
    ),
    "sandwich": Drill(
        "9H 2D", "5C 5S", "Now two alike, with one between", "Five, two, five: slap!",
        "That is a Sandwich",
    ),
    "top-bottom": Drill(
        "8D 6S", "3C 8H", "Now remember the bottom card", "An eight on top and below: slap!",
        "That is Top and bottom",
    ),
    "marriage": Drill(
        "KH", "QS", "Now a King and a Queen", "King and Queen: slap!", "That is a Marriage"
    ),
    "tens": Drill(
        "9C 6H", "4D", "Now two that add up to ten", "Four and six: slap!", "That is Tens"
    ),
    "run": Drill(
        "3D 5D", "4H 6C", "Now four in a row", "Three, four, five, six: slap!", "That is a Run"
    ),
}  # fmt: skip
_CHALLENGE = Drill(
    "KD", "3S 8C 6D", "A Jack, Queen, King or Ace is a challenge",
    "A King gives three tries to find another", "None came, so the pile is yours",
)  # fmt: skip


def _rat_screw(rules: Rules) -> list[Drill]:
    return [*(_PATTERN_DRILLS[p] for p in PATTERNS if p in rules.patterns), _CHALLENGE]


DRILLS: dict[GameName, Callable[[Rules], list[Drill]]] = {"ers": _rat_screw}
"""For the games that need teaching."""


def stacked_deck(drills: list[Drill]) -> Stacks:
    first: list[Card] = [card for drill in drills for card in drill.learners.split()]
    second: list[Card] = [card for drill in drills for card in drill.guides.split()]
    rest = [card for card in DECK if card not in first + second]
    short = len(DECK) // 2 - len(first)
    return (*first, *rest[:short]), (*second, *rest[short:])
