"""What the rest of the program knows of a game. Nothing outside its own files tests its name."""

from collections.abc import Callable
from dataclasses import dataclass

from cabinet.rules.cards import Stacks
from cabinet.rules.game import Game
from cabinet.rules.ruleset import Level, Rules


@dataclass(frozen=True, kw_only=True)
class GameDescription:
    title: str
    game_class: Callable[[Stacks, Rules], Game]
    code_letters: tuple[str, str]  # Against the computer, and for two.
    default_rules: Callable[[Level], Rules]  # What a record gets for the rules it does not name.
    rules_in_force: Callable[[Rules], list[str]]  # A few short lines to show before a game.
    has_flips: bool  # Players turn their own cards. Otherwise cards turn to a beat.
    signals_live_pile: bool  # The screen and the lights may say when to slap.
    forfeit_verb: str  # What a wrong slapper does with a card.
    piles_title: str = "Piles won"
