"""The scores database: its schema, and what is asked of it. It is always worked on in memory."""

import sqlite3
from contextlib import closing
from typing import Annotated, TypeAlias

import msgspec

from cabinet.play.scores import RECENT_DEALS, TABLE_LENGTH, GameSummary, HighScore, Scores
from cabinet.rules.cards import Player
from cabinet.rules.codes import GameCode
from cabinet.rules.house import GameName, Level
from cabinet.storage.safe_file import Damaged, TooNew

FILE_NAME = "scores.db"
SCHEMA_VERSION = 1
# Those below the table move up when one is deleted. The limit keeps the file small for good.
SCORES_KEPT = 100

_MAGIC = b"SQLite format 3\0"
_USER_VERSION_BYTES = slice(60, 64)
_TABLES = (
    "CREATE TABLE high_scores (id INTEGER PRIMARY KEY, game TEXT NOT NULL, level TEXT NOT NULL, "
    "game_id TEXT NOT NULL, player INTEGER NOT NULL, reaction_us INTEGER NOT NULL, "
    "initials TEXT NOT NULL, UNIQUE (game_id, player))",
    "CREATE TABLE plays (game TEXT NOT NULL, level TEXT NOT NULL, finished INTEGER NOT NULL, "
    "PRIMARY KEY (game, level))",
    "CREATE TABLE recent_deals (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE)",
)
_Natural: TypeAlias = Annotated[int, msgspec.Meta(ge=0)]
_ScoreRow: TypeAlias = tuple[GameName, Level, str, Player, _Natural, str]


def open_database(data: bytes | None) -> sqlite3.Connection:
    """From a file's bytes, or else empty."""
    # The store opens it, and from then on only its writer thread uses it.
    database = sqlite3.connect(":memory:", check_same_thread=False)
    if data is not None:
        # Bytes 18 and 19 say WAL if some tool switched it on, and memory cannot do WAL.
        database.deserialize(data[:18] + b"\1\1" + data[20:])
        return database
    database.execute("PRAGMA page_size = 1024")
    database.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
    for table in _TABLES:
        database.execute(table)
    return database


def decode_scores(data: bytes) -> Scores:
    """Checks the whole file."""
    # The version comes from the header, so that a newer file need not even open.
    version = int.from_bytes(data[_USER_VERSION_BYTES])
    if data.startswith(_MAGIC) and version > SCHEMA_VERSION:
        raise TooNew(FILE_NAME)
    # SQLite reads the missing end of a last page as zeros, and may not notice.
    if not data.startswith(_MAGIC) or version != SCHEMA_VERSION or len(data) % 512:
        raise Damaged
    try:
        with closing(open_database(data)) as database:
            schema = {sql for (sql,) in database.execute("SELECT sql FROM sqlite_master")}
            verdict = database.execute("PRAGMA integrity_check").fetchall()
            if verdict != [("ok",)] or not schema.issuperset(_TABLES):
                raise Damaged
            return snapshot(database)
    except (sqlite3.Error, ValueError, msgspec.ValidationError):
        raise Damaged from None


def snapshot(database: sqlite3.Connection) -> Scores:
    score_rows = database.execute(
        "SELECT game, level, game_id, player, reaction_us, initials FROM high_scores "
        "ORDER BY reaction_us, id"
    ).fetchall()
    play_rows = database.execute("SELECT game, level, finished FROM plays").fetchall()
    deal_rows = database.execute("SELECT code FROM recent_deals ORDER BY id DESC").fetchall()

    tables: dict[tuple[GameName, Level], tuple[HighScore, ...]] = {}
    for row in msgspec.convert(score_rows, list[_ScoreRow]):
        table = tables.get(row[:2], ())
        if len(table) < TABLE_LENGTH:
            tables[row[:2]] = (*table, HighScore(*row[2:]))
    plays = msgspec.convert(play_rows, list[tuple[GameName, Level, _Natural]])
    deals = msgspec.convert(deal_rows[:RECENT_DEALS], list[tuple[str]])
    return Scores(
        tables,
        {(game, level): finished for game, level, finished in plays},
        tuple(GameCode.parse(code) for (code,) in deals),
    )


def add_game(database: sqlite3.Connection, summary: GameSummary) -> None:
    table = (summary.code.game, summary.code.level)
    if summary.ending == "finished":
        database.execute(
            "INSERT INTO plays VALUES (?, ?, 1) "
            "ON CONFLICT (game, level) DO UPDATE SET finished = finished + 1",
            table,
        )
    database.executemany(
        "INSERT OR IGNORE INTO high_scores VALUES (NULL, ?, ?, ?, ?, ?, ?)",
        [(*table, s.game_id, s.player, s.reaction_us, s.initials) for s in summary.scores],
    )
    database.execute(
        "DELETE FROM high_scores WHERE id IN (SELECT id FROM high_scores "
        "WHERE game = ? AND level = ? ORDER BY reaction_us, id LIMIT -1 OFFSET ?)",
        (*table, SCORES_KEPT),
    )
    database.execute("REPLACE INTO recent_deals (code) VALUES (?)", (str(summary.code),))
    database.execute(
        "DELETE FROM recent_deals WHERE id IN "
        "(SELECT id FROM recent_deals ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (RECENT_DEALS,),
    )


def sign_score(database: sqlite3.Connection, game_id: str, player: Player, initials: str) -> None:
    database.execute(
        "UPDATE high_scores SET initials = ? WHERE game_id = ? AND player = ?",
        (initials, game_id, player),
    )


def delete_score(database: sqlite3.Connection, game_id: str, player: Player) -> None:
    database.execute("DELETE FROM high_scores WHERE game_id = ? AND player = ?", (game_id, player))


def clear_scores(database: sqlite3.Connection) -> None:
    database.execute("DELETE FROM high_scores")
