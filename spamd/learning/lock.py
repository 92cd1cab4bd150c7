"""The lock that makes one process a host's trainer. The kernel frees it when that process dies.

A daemon that holds it leaves a note in the file, so that a command never waits in vain.
"""

import fcntl
import os
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct

from spamd import files

LOCK_FILE = "trainer.lock"
_NOTE_SIZE = 1024  # always the same, so that a note can be replaced on a full disk


class Note(Struct):
    config_digest: str = ""  # of the model that the daemon builds
    trouble: str = ""  # why it cannot publish


class TrainerLock:
    def __init__(self, state_dir: Path) -> None:
        self._path = state_dir / LOCK_FILE
        self._descriptor = -1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    def acquire(self) -> bool:
        """Take the lock if it is free, or make sure of still having it. Never waits."""
        if self._descriptor >= 0 and os.fstat(self._descriptor).st_nlink:
            return True
        self.release()  # the file may have been deleted, and then it keeps nobody out
        files.create_private(self._path)
        descriptor = os.open(self._path, os.O_RDWR | os.O_NOFOLLOW)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(descriptor)
            return False
        self._descriptor = descriptor
        self.write(Note())
        return True

    def release(self) -> None:
        if self._descriptor >= 0:
            os.close(self._descriptor)
            self._descriptor = -1

    def write(self, note: Note) -> None:
        if self._descriptor >= 0:
            text = msgspec.json.encode(Note(note.config_digest, note.trouble[:300]))
            os.pwrite(self._descriptor, text.ljust(_NOTE_SIZE), 0)

    def read(self) -> Note:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=Note)
        except (FileNotFoundError, msgspec.DecodeError):
            return Note()
