"""A small data file with a spare copy, which stands in when the file is damaged."""

import errno
import logging
import os.path
import stat
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any, Generic, TypeAlias, TypeVar

import msgspec

from cabinet.storage.disk import read_at_most, replace_file

MAX_FILE_BYTES = 4_000_000
MOST_KEPT_ASIDE = 9

T = TypeVar("T")
JsonMigration: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]
log = logging.getLogger(__name__)


class Damaged(Exception):
    """These bytes are not what we wrote."""


class TooNew(OSError):
    """A later version wrote this file. Like one that we may not open, it is left alone."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} is from a newer version")


class Found(msgspec.Struct, Generic[T], frozen=True):
    """What a read found."""

    value: T | None = None  # None if there is no good copy.
    data: bytes | None = None
    good: tuple[Path, ...] = ()  # The files that hold `data`.
    damaged: tuple[Path, ...] = ()


class SafeFile(Generic[T]):
    """A file and its spare. Reading changes nothing. Write only under the folder's lock."""

    def __init__(self, path: Path, decode: Callable[[bytes], T]) -> None:
        self.path = path
        self.spare = path.with_name(f"{path.name}.spare")
        self._decode = decode

    def read(self) -> Found[T]:
        """Raises OSError for a file that may be intact but is closed to us."""
        value, data = None, None
        good, damaged = [], []
        for path in (self.path, self.spare):
            try:
                # Opening a pipe would wait for ever.
                if not stat.S_ISREG(path.stat().st_mode):
                    raise Damaged
                content = self._read_bytes(path)
                if content != data:
                    decoded = self._decode(content)
                    if data is None:
                        value, data = decoded, content
                if content == data:
                    good.append(path)
            except (FileNotFoundError, NotADirectoryError):
                pass
            except Damaged:
                damaged.append(path)
            except OSError as error:
                if data is None and error.errno not in (errno.EIO, errno.EBADMSG, errno.ELOOP):
                    raise
                damaged.append(path)
        return Found(value, data, tuple(good), tuple(damaged))

    def write(self, found: Found[T], data: bytes | None = None) -> None:
        """Sets aside what a read found damaged, and makes both copies `data`, or the good one."""
        for path in found.damaged:
            _set_aside(path)
        data = found.data if data is None else data
        for path in (self.path, self.spare):
            if data is not None and not (data == found.data and path in found.good):
                replace_file(path, data)

    def repair(self) -> None:
        self.write(self.read())

    def _read_bytes(self, path: Path) -> bytes:
        return read_at_most(path, MAX_FILE_BYTES)


class JsonFile(SafeFile[T]):
    """A JSON object of one type, with its version under the key `format`.

    The first of `migrations` turns format 1 into format 2, and so on. They run at each read.
    """

    def __init__(
        self, path: Path, shape: type[T], migrations: Sequence[JsonMigration] = ()
    ) -> None:
        super().__init__(path, self._from_json)
        self._shape, self._migrations = shape, migrations
        self._format = len(migrations) + 1

    def encode(self, value: T) -> bytes:
        keys = {"format": self._format, **msgspec.to_builtins(value)}
        return msgspec.json.format(msgspec.json.encode(keys)) + b"\n"

    def _from_json(self, data: bytes) -> T:
        try:
            keys = msgspec.json.decode(data, type=dict[str, Any])
            version = msgspec.convert(keys.get("format"), Annotated[int, msgspec.Meta(ge=1)])
            if version > self._format:
                raise TooNew(self.path.name)
            for migration in self._migrations[version - 1 :]:
                keys = migration(keys)
            return msgspec.convert(keys, self._shape)
        except (msgspec.DecodeError, ValueError, LookupError, TypeError, RecursionError):
            raise Damaged from None


def _set_aside(path: Path) -> None:
    """The last name is used over and over, so that a failing card cannot fill itself."""
    for number in range(1, MOST_KEPT_ASIDE + 1):
        aside = path.with_name(f"{path.name}.damaged-{number}")
        if not os.path.lexists(aside):
            break
    path.replace(aside)
    log.warning("%s was damaged, and is kept as %s", path, aside.name)
