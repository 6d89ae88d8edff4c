"""What the how-to-play animation teaches, step by step, under the house rules in force."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from cabinet.match.choice import limit_s
from cabinet.rules.cards import Card, Player
from cabinet.rules.games import GameName
from cabinet.rules.patterns import PATTERNS
from cabinet.rules.ratscrew import CARDS_OWED
from cabinet.rules.ruleset import Pattern
from cabinet.screens.menus.pages import HowToPlay
from cabinet.settings.schema import HouseRules
from cabinet.wording import clock_text, counted

# Bottom card first. Each is won under its own name, whichever patterns are on.
EXAMPLES: dict[Pattern, tuple[Card, ...]] = {
    "double": ("7H", "7S"),
    "sandwich": ("7D", "2C", "7S"),
    "top-bottom": ("9H", "2S", "5D", "9C"),
    "marriage": ("KS", "QH"),
    "tens": ("6D", "4S"),
    "run": ("3H", "4C", "5D", "6S"),
}


@dataclass(frozen=True)
class Play:
    """Cards are turned onto a pile, which may then be slapped, and taken."""

    pile: tuple[Card, ...] = ()  # Already there.
    turns: tuple[tuple[Player, Card], ...] = ()
    slapper: Player | None = None
    taker: Player | None = None
    paid: int = 0  # By a wrong slapper, to the other.
    burnt: tuple[Card, ...] = ()
    verdict: str = ""


@dataclass(frozen=True)
class Gallery:
    patterns: tuple[Pattern, ...]


@dataclass(frozen=True)
class Finish:
    stacks: tuple[int, int]


@dataclass(frozen=True)
class Step:
    words: str
    detail: str
    scene: Play | Gallery | Finish
    weight: float = 1  # Its share of the lesson's time.


@lru_cache(maxsize=4)
def lesson(
    game: GameName, house: HouseRules, has_flip_buttons: bool, has_queue: bool
) -> tuple[Step, ...]:
    return _LESSONS[game](house, has_flip_buttons, limit_s(house, has_queue=has_queue))


def step_at(steps: tuple[Step, ...], age_us: int) -> tuple[int, float, float]:
    """Which step is showing, how long it has been, and how long it lasts."""
    unit_us = HowToPlay.LENGTH_US / sum(step.weight for step in steps)
    elapsed_us, place = float(age_us % HowToPlay.LENGTH_US), 0
    while place < len(steps) - 1 and elapsed_us >= steps[place].weight * unit_us:
        elapsed_us -= steps[place].weight * unit_us
        place += 1
    return place, elapsed_us, steps[place].weight * unit_us


def _with_sit_out(cost: str, house: HouseRules) -> str:
    return f"{cost}. Twice: sit out" if house.sit_out else cost


def _slapjack(house: HouseRules, has_flip_buttons: bool, time_limit_s: int) -> tuple[Step, ...]:
    watching = Play(turns=((1, "4C"), (2, "9H"), (1, "6S")))
    winning = Play(("4C", "9H", "6S"), ((2, "JD"),), slapper=1, taker=1, verdict="Jack!")
    erring = Play(("8C",), ((2, "QH"),), slapper=2, paid=1, verdict="Not a Jack!")
    jacks = counted(house.jacks, "Jack")
    return (
        Step("Watch the pile", "Cards turn by themselves", watching),
        Step("Slap the Jack", "The first slap takes the pile", winning, 1.15),
        Step("Only the Jack", _with_sit_out("Else pay 1 card", house), erring, 1.15),
        Step("Most cards wins", f"The game ends after {jacks}", Finish((33, 19)), 0.8),
    )


def _rat_screw(house: HouseRules, has_flip_buttons: bool, time_limit_s: int) -> tuple[Step, ...]:
    flipping = Play(turns=((1, "5C"), (2, "9H"), (1, "3S")))
    how = "Flip a card on your move" if has_flip_buttons else "Cards flip by themselves"
    owed = "  ".join(f"{rank}={count}" for rank, count in CARDS_OWED.items())
    owing = Play((), ((1, "QH"), (2, "4S"), (2, "8D")), taker=1, verdict="No face card back")
    burnt = ("3D", "TC", "8H", "5S", "4H")[: house.burn]
    erring = Play(("6C", "2H", "9S"), slapper=2, burnt=burnt, verdict="Wrong!")
    cards = counted(house.burn, "card")
    cost = f"Burns {cards}" if house.burn else "Burns no cards"
    clock = f"Or hold the most at {clock_text(time_limit_s)}" if time_limit_s else "All 52 of them"
    patterns = tuple(pattern for pattern in PATTERNS if pattern in house.patterns)
    slapping = Step("Slap a pattern", "The first slap takes the pile", Gallery(patterns), 1.9)
    return (
        Step("Take turns", how, flipping, 0.9),
        *([slapping] if patterns else []),
        Step("Face cards challenge", f"Cards owed: {owed}", owing, 1.7),
        Step("Don't slap wrong", _with_sit_out(cost, house), erring),
        Step("Win every card", clock, Finish((52, 0)), 0.8),
    )


_LESSONS: dict[GameName, Callable[[HouseRules, bool, int], tuple[Step, ...]]] = {
    "slapjack": _slapjack,
    "ers": _rat_screw,
}
