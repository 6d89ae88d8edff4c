"""Every write to the database. To add one, add a class here and hand it to `Store.change`."""

import sqlite3

from msgspec import Struct
from msgspec.structs import astuple

from cabinet.match.scores import RECENT_DEALS, GameSummary, HighScore
from cabinet.party.state import PARTIES_KEPT, Party
from cabinet.storage.scores.tables import LastLines, encode_party, read_parties

# Those below the table move up when one is deleted. The limit keeps the file small for good.
SCORES_KEPT = 100


class Change(Struct, frozen=True):
    """One write, as a value, so that it can wait in a queue until the disk takes it."""

    def apply(self, database: sqlite3.Connection) -> None:
        raise NotImplementedError


class AddGame(Change, frozen=True):
    summary: GameSummary

    def apply(self, database: sqlite3.Connection) -> None:
        code, scores = self.summary.code, self.summary.scores
        table = (code.game, code.level)
        if self.summary.ending == "finished":
            database.execute(
                "INSERT INTO plays VALUES (?, ?, 1) "
                "ON CONFLICT (game, level) DO UPDATE SET finished = finished + 1",
                table,
            )
        database.executemany(
            "INSERT OR IGNORE INTO high_scores VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            [(*table, s.game_id, s.player, s.reaction_us, s.initials) for s in scores],
        )
        database.execute(
            "DELETE FROM high_scores WHERE id IN (SELECT id FROM high_scores "
            "WHERE game = ? AND level = ? ORDER BY reaction_us, id LIMIT -1 OFFSET ?)",
            (*table, SCORES_KEPT),
        )
        database.execute("REPLACE INTO recent_deals (code) VALUES (?)", (str(code),))
        database.execute(
            "DELETE FROM recent_deals WHERE id IN "
            "(SELECT id FROM recent_deals ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (RECENT_DEALS,),
        )


class SignScore(Change, frozen=True):
    score: HighScore

    def apply(self, database: sqlite3.Connection) -> None:
        database.execute(
            "UPDATE high_scores SET initials = ? WHERE game_id = ? AND player = ?",
            (self.score.initials, self.score.game_id, self.score.player),
        )


class DeleteScore(Change, frozen=True):
    score: HighScore

    def apply(self, database: sqlite3.Connection) -> None:
        database.execute(
            "DELETE FROM high_scores WHERE game_id = ? AND player = ?",
            (self.score.game_id, self.score.player),
        )


class ClearScores(Change, frozen=True):
    """Deletes the high scores. Play counts, recent deals and records stay."""

    def apply(self, database: sqlite3.Connection) -> None:
        database.execute("DELETE FROM high_scores")


class AddCredits(Change, frozen=True):
    coins: int = 0
    test_credits: int = 0

    def apply(self, database: sqlite3.Connection) -> None:
        database.execute("UPDATE credits SET unspent = unspent + ? + ?", astuple(self))
        database.execute(
            "UPDATE earnings SET coins = coins + ?, test_credits = test_credits + ?", astuple(self)
        )


class SpendCredits(Change, frozen=True):
    credits: int
    paid_games: int

    def apply(self, database: sqlite3.Connection) -> None:
        # Another copy of the program may have spent them too.
        database.execute("UPDATE credits SET unspent = MAX(0, unspent - ?)", (self.credits,))
        database.execute("UPDATE earnings SET paid_games = paid_games + ?", (self.paid_games,))


class ResetEarnings(Change, frozen=True):
    """The lifetime figures and the unspent credits stay."""

    def apply(self, database: sqlite3.Connection) -> None:
        database.execute(
            "UPDATE earnings SET coins = 0, test_credits = 0, paid_games = 0 "
            "WHERE period = 'since_reset'"
        )


class ReplaceParty(Change, frozen=True):
    """Replaces the party as this copy of the program last knew it, and never another's."""

    old: Party | None
    new: Party | None

    def apply(self, database: sqlite3.Connection) -> None:
        for row_id, party in read_parties(database).items():
            if party == self.old:
                database.execute("DELETE FROM parties WHERE id = ?", (row_id,))
                break
        if self.new:
            database.execute("INSERT INTO parties (party) VALUES (?)", (encode_party(self.new),))


class ArchiveParty(Change, frozen=True):
    """Adds a party that is over to the last few. Two copies of the program add it only once."""

    party: Party

    def apply(self, database: sqlite3.Connection) -> None:
        database.execute(
            "INSERT INTO past_parties (party) "
            "SELECT :text WHERE :text NOT IN (SELECT party FROM past_parties)",
            {"text": encode_party(self.party)},
        )
        database.execute(
            "DELETE FROM past_parties WHERE id IN "
            "(SELECT id FROM past_parties ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (PARTIES_KEPT,),
        )


class KeepLastLines(Change, frozen=True):
    """Keeps the end of a record, and forgets those that have reached their files."""

    lines: LastLines
    written: tuple[LastLines, ...]

    def apply(self, database: sqlite3.Connection) -> None:
        names = [(lines.record,) for lines in self.written]
        database.executemany("DELETE FROM last_lines WHERE record = ?", names)
        database.execute("INSERT INTO last_lines VALUES (?, ?, ?)", astuple(self.lines))
