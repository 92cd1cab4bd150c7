"""Postfix's lookup tables, read with its postmap so that every type works. Faults are Failures.

A table that can be listed is read once. Any other is asked, and its answers are kept until
`forget`.
"""

import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from spamd import programs
from spamd.errors import Failure

_SECONDS = 30.0
_MOST_KEPT = 50_000
_ITEM = re.compile(r"(?:\{(?:[^{}]|\{[^{}]*\})*\}|[^\s,])+")
# The types that can be listed, with the ending that each adds to its file's name.
_LISTED = {"hash": ".db", "btree": ".db", "lmdb": ".lmdb", "cdb": ".cdb", "texthash": ""}
# Postfix gives these the whole address only, and never its parts.
_PATTERNS = "regexp", "pcre", "tcp", "socketmap"


def names_in(value: str) -> list[str]:
    """The items of a parameter's value. One in braces stays as it was written."""
    return [item.removeprefix("proxy:") for item in _ITEM.findall(value)]


def parameters(folder: Path, *arguments: str) -> dict[str, str]:
    """What postconf prints for these arguments, by name."""
    listing = programs.run("postconf", "-c", str(folder), *arguments, timeout=_SECONDS)
    pairs = (line.partition(" =") for line in listing.splitlines())
    return {name: value.strip() for name, _, value in pairs}


class Table:
    def __init__(self, folder: Path, name: str) -> None:
        self.name = name
        self._options = "-c", str(folder)
        kind, _, place = name.partition(":")
        self.is_listed = kind in _LISTED or kind == "inline"
        self.takes_parts = kind not in _PATTERNS
        self.file = Path(place + _LISTED.get(kind, "")) if place.startswith("/") else None
        self._answers: dict[str, str] = {}

    def get(self, key: str) -> str:
        """The value for a key in lower case, or ""."""
        if self.is_listed:
            return self._listing.get(key, "")
        self.prefetch([key])
        return self._answers[key]

    def prefetch(self, keys: Iterable[str]) -> None:
        """Ask for many keys at once, since each call starts a process."""
        if self.is_listed or not (new := {key for key in keys if key not in self._answers}):
            return
        lines = "".join(f"{key}\n" for key in new)
        arguments = *self._options, "-q", "-", self.name
        done = programs.attempt("postmap", *arguments, stdin=lines, timeout=_SECONDS)
        if done.returncode and "fatal:" in done.stderr:  # it also fails if no key is found
            raise Failure(f"postmap failed: {done.stderr.strip()}")
        self._answers |= dict.fromkeys(new, "") | _entries(done.stdout)

    def forget(self) -> None:
        """Patterns change only with their file, so their answers stay while they are few."""
        if self.takes_parts or self.file is None or len(self._answers) > _MOST_KEPT:
            self._answers = {}

    @cached_property
    def _listing(self) -> dict[str, str]:
        return _entries(programs.run("postmap", *self._options, "-s", self.name, timeout=_SECONDS))


def _entries(listing: str) -> dict[str, str]:
    pairs = (line.partition("\t") for line in listing.splitlines())
    return {key.lower(): value for key, _, value in pairs}
