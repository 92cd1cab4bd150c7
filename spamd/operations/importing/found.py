"""What a reader of another filter's files found: what can be taken, and what cannot."""

from pathlib import Path

from msgspec import Struct

from spamd.config.policy import ListKind
from spamd.errors import Failure
from spamd.snapshot import Rule


class Line(Struct, frozen=True, order=True):
    path: str
    number: int
    text: str


class FoundEntry(Struct):
    line: Line
    kind: ListKind
    sender: str  # as `config.entries.sender` or `wildcard` spells it


class FoundRule(Struct):
    lines: list[Line]  # its definition, and then the others that speak of it
    rule: Rule


class Adjustment(Struct):
    """For a rule that the file does not define, but that an earlier import may have brought."""

    line: Line
    name: str
    points: float | None = None
    description: str | None = None


class Found(Struct):
    entries: list[FoundEntry] = []
    rules: list[FoundRule] = []
    adjustments: list[Adjustment] = []
    refused: list[tuple[Line, str]] = []  # each with the reason


def read_text(path: Path) -> str:
    """Bytes that are not UTF-8 are replaced, so that only the lines that have them are lost."""
    text = path.read_text("utf-8-sig", "replace")
    if "\0" in text:
        raise Failure(f"{path} is not UTF-8 text; save it as that")
    return text


def require_utf8(line: Line) -> None:
    if "\ufffd" in line.text:
        raise ValueError("it is not UTF-8 text; save the file as that")
