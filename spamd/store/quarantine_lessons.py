"""What confirming a held message changed among the lessons, so that undoing changes it back."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import Row, select

from spamd.store import lessons
from spamd.store.database import Database

_c = lessons.lessons.c

Stored = dict[str, Row[*tuple[Any, ...]]]  # the lessons on one message, by whose they are


class Replaced(Struct):
    """A lesson of ham. Its message is that of the lesson which took its place."""

    given_by: str
    arrival: bytes
    recipients: str


class Taught(Struct):
    sequence: int
    replaced: Replaced | None


def stored(database: Database, message: bytes) -> Stored:
    """Of a message in canonical form."""
    query = select(*_c["person", "sequence", "given_by", "arrival", "recipients"])
    with database.reading() as connection:
        rows = connection.execute(query.where(_c.id == lessons.identity(message)))
        return {row.person: row for row in rows}


def changes(before: Stored, after: Stored, teacher: str) -> list[Taught]:
    taught = []
    for person, new in after.items():
        old = before.get(person)
        if new.given_by == teacher and (old is None or old.sequence != new.sequence):
            replaced = old and Replaced(old.given_by, old.arrival or b"", old.recipients or "")
            taught.append(Taught(new.sequence, replaced or None))
    return taught


def take_back(database: Database, taught: Sequence[Taught]) -> None:
    """A lesson that has been forgotten or relabelled since is left as it is."""
    for each in taught:
        with database.writing() as connection:
            query = select(*_c["id", "person", "message"]).where(_c.sequence == each.sequence)
            given = connection.execute(query).first()
            lessons.remove_each(connection, [each.sequence])
        if given and (old := each.replaced):
            ham = lessons.Packed(given.id, given.message, False, old.arrival, old.recipients)
            lessons.add(database, [ham], old.given_by, given.person)
