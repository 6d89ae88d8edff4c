"""The games that the cabinet plays, by the names that records and scores give them."""

from typing import Literal, TypeAlias

from cabinet.rules.description import GameDescription
from cabinet.rules.ratscrew import RAT_SCREW
from cabinet.rules.slapjack import SLAPJACK

GameName: TypeAlias = Literal["slapjack", "ers"]

GAMES: dict[GameName, GameDescription] = {"slapjack": SLAPJACK, "ers": RAT_SCREW}
DEFAULT_GAME = next(iter(GAMES))
GAME_TITLES = {name: description.title for name, description in GAMES.items()}
