"""The lock that lets one copy of the program at a time write in the data folder."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cabinet.storage.disk import make_folder, touch

WAIT_S = 1.0

_ERRNOS = {
    sqlite3.SQLITE_BUSY: errno.EBUSY,
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
    sqlite3.SQLITE_READONLY: errno.EACCES,
}


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes the folder if need be. The lock is a transaction on an empty SQLite file."""
    make_folder(folder)
    path = folder / ".lock"
    touch(path)
    if path.stat().st_size:  # Damage, which SQLite would refuse to open.
        path.write_bytes(b"")
    try:
        with closing(connect(path)) as lock:
            lock.execute("PRAGMA journal_mode = MEMORY")
            lock.execute("BEGIN IMMEDIATE")
            yield
    except sqlite3.Error as error:
        raise as_os_error(error) from None


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """Never makes the file, and starts no transaction by itself."""
    uri = f"{path.absolute().as_uri()}?mode={mode}"
    return sqlite3.connect(uri, timeout=WAIT_S, isolation_level=None, uri=True)


def as_os_error(error: sqlite3.Error) -> OSError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # The high bytes only add detail.
    return OSError(_ERRNOS.get(code, errno.EIO), str(error))
