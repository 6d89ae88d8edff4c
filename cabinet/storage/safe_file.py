"""A small data file with a spare copy, which stands in when the file is damaged."""

import errno
import logging
import os.path
import stat
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from cabinet.storage.disk import read_at_most, replace_file

MAX_FILE_BYTES = 4_000_000
MOST_KEPT_ASIDE = 9

T = TypeVar("T")
log = logging.getLogger(__name__)


class Damaged(Exception):
    """These bytes are not what we wrote."""


class TooNew(OSError):
    """A later version wrote this file. Like one that we may not open, it is left alone."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} is from a newer version")


@dataclass(frozen=True)
class Found(Generic[T]):
    value: T | None = None  # None if there is no good copy.
    data: bytes | None = None
    good: tuple[Path, ...] = ()  # The files that hold `data`.
    damaged: tuple[Path, ...] = ()


class KeptFile(Generic[T]):
    """Reading changes nothing. Write only under the folder's lock."""

    def __init__(self, path: Path, decode: Callable[[bytes], T]) -> None:
        self.path = path
        self.spare = path.with_name(f"{path.name}.spare")
        self._decode = decode

    def read(self) -> Found[T]:
        """Raises OSError for a file that may be sound but is closed to us."""
        value, data = None, None
        good, damaged = [], []
        for path in (self.path, self.spare):
            try:
                content = _read_plain_file(path)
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

    def mend(self) -> None:
        self.write(self.read())


class _Versioned(msgspec.Struct):
    format: int


def json_file(path: Path, shape: type[T], version: int) -> KeptFile[T]:
    """A JSON object whose `format` key is its version."""

    def decode(data: bytes) -> T:
        try:
            found_version = msgspec.json.decode(data, type=_Versioned).format
            if found_version > version:
                raise TooNew(path.name)
            if found_version < version:
                raise Damaged
            return msgspec.json.decode(data, type=shape)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise Damaged from None

    return KeptFile(path, decode)


def json_bytes(value: object) -> bytes:
    data = msgspec.json.format(msgspec.json.encode(value)) + b"\n"
    if len(data) > MAX_FILE_BYTES:
        raise ValueError(f"{len(data)} bytes are more than a data file may hold")
    return data


def _read_plain_file(path: Path) -> bytes:
    # Opening a pipe would wait for ever.
    if not stat.S_ISREG(path.stat().st_mode):
        raise Damaged
    return read_at_most(path, MAX_FILE_BYTES)


def _set_aside(path: Path) -> None:
    """The last name is used over and over, so that a failing card cannot fill itself."""
    for number in range(1, MOST_KEPT_ASIDE + 1):
        aside = path.with_name(f"{path.name}.damaged-{number}")
        if not os.path.lexists(aside):
            break
    path.replace(aside)
    log.warning("%s was damaged, and is kept as %s", path, aside.name)
