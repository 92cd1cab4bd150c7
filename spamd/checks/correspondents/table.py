"""A file that maps texts to records. It is searched where it lies, so workers share its memory.

After the header come the sorted hashes of the keys, each key's record number, where each record
ends, and the records.
"""

import logging
import mmap
import struct
from array import array
from bisect import bisect_left
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from xxhash import xxh3_64, xxh3_64_intdigest

from spamd import files

log = logging.getLogger(__name__)

_MAGIC = b"spamdkv1"
_HEADER = struct.Struct("=8sQQQQQ")  # the magic, a checksum of the rest, the version and two counts
_CHECKED_FROM = 16
_MOST_FOUND = 40  # records for one key


class Version(NamedTuple):
    epoch: int  # it changes when something is removed
    sequence: int  # of the last addition


def hashed(key: str) -> int:
    return xxh3_64_intdigest(key.encode(errors="replace"))


def write(path: Path, version: Version, records: Iterable[tuple[bytes, Iterable[str]]]) -> None:
    """Each record comes with its keys."""
    hashes, numbers, ends, content = array("Q"), array("I"), array("I", [0]), bytearray()
    for number, (record, keys) in enumerate(records):
        hashes.extend(map(hashed, keys))
        numbers.extend([number] * (len(hashes) - len(numbers)))
        content += record
        ends.append(len(content))
    order = np.argsort(np.asarray(hashes), kind="stable")
    counts = _HEADER.pack(_MAGIC, 0, *version, len(hashes), len(ends))[_CHECKED_FROM:]
    columns = np.asarray(hashes)[order], np.asarray(numbers)[order], ends, content
    chunks = [memoryview(counts), *(memoryview(column).cast("B") for column in columns)]  # type: ignore[arg-type]
    checksum = xxh3_64()
    for chunk in chunks:
        checksum.update(chunk)
    files.write_atomically(path, [_MAGIC, struct.pack("=Q", checksum.intdigest()), *chunks])


class Table:
    def __init__(self, path: Path) -> None:
        """Raises OSError, or ValueError if the file is damaged."""
        with path.open("rb") as file:
            view = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        header = bytes(view[: _HEADER.size]).ljust(_HEADER.size)
        magic, checksum, epoch, sequence, keys, ends = _HEADER.unpack(header)
        if magic != _MAGIC or checksum != xxh3_64_intdigest(view[_CHECKED_FROM:]):
            raise ValueError("it is damaged")
        self.version = Version(epoch, sequence)
        view = view[_HEADER.size :]
        self._hashes = view[: 8 * keys].cast("Q")
        self._numbers = view[8 * keys : 12 * keys].cast("I")
        self._ends = view[12 * keys : 12 * keys + 4 * ends].cast("I")
        self._content = view[12 * keys + 4 * ends :]

    def find(self, key: int) -> list[memoryview]:
        """The records under a key that has been `hashed`."""
        hashes, found = self._hashes, list[memoryview]()
        at = bisect_left(hashes, key)
        while at < len(hashes) and hashes[at] == key and len(found) < _MOST_FOUND:
            number = self._numbers[at]
            found.append(self._content[self._ends[number] : self._ends[number + 1]])
            at += 1
        return found


class Published:
    """The table that is at a path now, if there is a sound one."""

    def __init__(self, path: Path) -> None:
        self.table: Table | None = None
        self._path = path
        self._stamp: object = None

    def refresh(self) -> bool:
        """Returns whether the file has changed."""
        if (stamp := files.stamp(self._path)) == self._stamp:
            return False
        self._stamp, self.table = stamp, None
        try:
            self.table = Table(self._path) if stamp else None
        except (OSError, ValueError) as error:
            log.error("not using %s until it is written again: %s", self._path, error)
        return True
