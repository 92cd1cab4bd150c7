"""Removing one person, as sender and as recipient, from everything stored.

Either all of it goes or nothing does. Other recipients keep their copies of a message that was
also sent to the person.
"""

import re
from collections.abc import Iterable
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Table, select
from sqlalchemy.exc import DBAPIError

from spamd.config import Settings
from spamd.envelope import mailbox
from spamd.errors import Failure
from spamd.message.headers import head_end
from spamd.store import audit, lessons
from spamd.store.database import Database
from spamd.store.history import history
from spamd.store.lists import Lists, list_entries, preferences, rules
from spamd.store.quarantine import held, held_recipients, remove_copies

Conditions = list[ColumnElement[bool]]  # of which any one picks a row

_ADDRESS = re.compile(r'(?:"[^"]*"|(?<![^\s<>,;:()"@])[^\s<>,;:()"@]+)@[\w.-]+')
_PARAMETERS = 500  # values in one IN clause


def erase(database: Database, settings: Settings, person: str, who: str) -> dict[str, int]:
    """Erase a mailbox, and return how many items went, by kind."""
    delimiters = settings.recipient_delimiter
    # Searching is slow, and no spam can be held under the write lock, so all is found first.
    taught = _lessons_of(database, person, delimiters)
    with database.reading() as connection:

        def naming(*columns: Column[Any]) -> Conditions:
            return [each for c in columns for each in _naming(connection, c, person, delimiters)]

        held_from = naming(*held.c["sender", "author"])
        passed_from = naming(*history.c["sender", "author"])
        others = {
            "history rows": (history, passed_from + naming(*history.c["mailbox", "alias"])),
            "recorded actions": (audit.audit, naming(*audit.audit.c["scope", "detail"])),
            "list entries": (list_entries, naming(*list_entries.c["scope", "sender"])),
            "preferences": (preferences, naming(preferences.c.scope)),
            "rules": (rules, naming(rules.c.value)),
        }
    in_quarantine = [select(held.c.id).where(chosen) for chosen in held_from]
    sent = in_quarantine + [select(history.c.id).where(chosen) for chosen in passed_from]
    copies: Conditions = [held_recipients.c.id.in_(ids) for ids in in_quarantine]
    copies += held_recipients.c.mailbox == person, held_recipients.c.alias == person
    with Lists(database).changing() as connection:
        _delete(connection, audit.audit, (audit.audit.c.id.in_(ids) for ids in sent))
        counts = {"held copies": sum(remove_copies(connection, chosen) for chosen in copies)}
        counts |= {kind: _delete(connection, *rows) for kind, rows in others.items()}
        counts["lessons"] = lessons.remove_each(connection, taught)
        # What they did to other people's mail stays on record, without their name.
        connection.execute(
            audit.audit.update().where(audit.audit.c.who == person).values(who="erased")
        )
        audit.record(connection, [audit.AuditEntry(who, "erased a person")])
    return counts


def flush(database: Database) -> None:
    """Rewrite SQLite's file and empty its log. Deleted rows are zeroed, but a page that was once
    split or merged keeps stale copies in its unused space, and the log keeps old pages."""
    with database.reading() as connection:
        if connection.dialect.name != "sqlite":
            return
        connection.exec_driver_sql("COMMIT")  # neither runs inside a transaction
        try:
            connection.exec_driver_sql("VACUUM")
        except DBAPIError as error:
            raise Failure(f"erased, but stale copies may remain on disk: {error.orig}") from error
        busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
    if busy:
        raise Failure("erased, but a long reader keeps old pages in the log; run this again")


def _lessons_of(database: Database, person: str, delimiters: str) -> list[int]:
    """The sequences of the lessons that a person gave, and of those whose header names them."""
    local, _, domain = map(re.escape, person.rpartition("@"))
    extension = rf"(?:[{re.escape(delimiters)}][^\s@]*)?" if delimiters else ""
    named = re.compile(rf"(?<![\w.+-]){local}{extension}@{domain}(?!\.?[\w-])".encode(), re.I)
    return [
        lesson.sequence
        for lesson in lessons.each(database)
        if person in (lesson.person, lesson.given_by)
        or named.search(lesson.message, 0, head_end(lesson.message))
    ]


def _naming(
    connection: Connection, column: Column[Any], person: str, delimiters: str
) -> Conditions:
    """The rows in which this column names the person, however the address is written."""
    values = [
        text
        for text in connection.scalars(select(column).distinct().execution_options(yield_per=1000))
        if text
        and "@" in text
        and any(mailbox(a, delimiters) == person for a in _ADDRESS.findall(text))
    ]
    starts = range(0, len(values), _PARAMETERS)
    return [column.in_(values[start : start + _PARAMETERS]) for start in starts]


def _delete(connection: Connection, table: Table, chosen: Iterable[ColumnElement[bool]]) -> int:
    return sum(connection.execute(table.delete().where(each)).rowcount for each in chosen)
