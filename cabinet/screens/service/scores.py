"""Play counts, and looking after the high scores."""

from collections.abc import Sequence

from cabinet.match.scores import HighScore
from cabinet.rules.games import DEFAULT_GAME, GAME_TITLES, GAMES, GameName
from cabinet.rules.ruleset import LEVELS, Level
from cabinet.screens.context import Context
from cabinet.screens.menus.menu import Item, Menu, Question, picker
from cabinet.screens.requests import ClearScores, DeleteScore, Request
from cabinet.screens.screen import Action, Screen
from cabinet.wording import ms_text

_TABLES = {
    (game, level): f"{GAME_TITLES[game]} · {level.title()}" for game in GAMES for level in LEVELS
}


class PlayCounts(Menu):
    """Shows `context.status.scores.plays`."""

    title = "Play counts"
    message = "Finished games"


class ScoreKeeping(Menu):
    title = "High scores"
    message = "Choose an entry to delete it"
    _table: tuple[GameName, Level] = (DEFAULT_GAME, "easy")

    def items(self, context: Context) -> Sequence[Item]:
        scores = context.status.scores.table(*self._table)
        return [
            picker("table", "Table", _TABLES, self._table, self._turn_to),
            *(self._entry_item(place, score) for place, score in enumerate(scores, 1)),
            Item("clear", "Clear all", self._asking("Clear every high score?", ClearScores())),
            self.back_item(),
        ]

    def _turn_to(self, context: Context, table: tuple[GameName, Level]) -> None:
        self._table = table

    def _entry_item(self, place: int, score: HighScore) -> Item:
        label = f"{score.initials or '---'}  {ms_text(score.reaction_us)}"
        delete = self._asking(f"Delete {label}?", DeleteScore(score))
        return Item(f"entry-{place}", f"{place}.  {label}", delete)

    def _asking(self, title: str, request: Request) -> Action:
        def delete(context: Context) -> Screen:
            context.ask(request)
            self.cursor = 0
            return self

        return lambda _: Question(title, "Delete", delete, self.reopen)
