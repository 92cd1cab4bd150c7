"""Removing one person, as sender and as recipient, from everything stored.

Either all of it goes or nothing does. Other recipients keep their copies of a message that was
also sent to the person.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Table, select

from spamd.config import Settings
from spamd.envelope import mailbox
from spamd.errors import Failure, StoreError
from spamd.message.headers import head_end
from spamd.store import (
    audit,
    correspondents,
    floods,
    lessons,
    outgoing,
    quarantine_trash,
    safety_copies,
    transfer,
)
from spamd.store.database import Database
from spamd.store.history import history
from spamd.store.lists import Lists, list_entries, preferences, rules
from spamd.store.publishing import CorrespondentPublisher
from spamd.store.quarantine_tables import held, held_recipients, remove_copies

Conditions = list[ColumnElement[bool]]  # of which any one picks a row

_ADDRESS = re.compile(r'(?:"[^"]*"|(?<![^\s<>,;:()"@])[^\s<>,;:()"@]+)@[\w.-]+')
_PARAMETERS = 500  # values in one IN clause


def erase(database: Database, settings: Settings, person: str, who: str) -> dict[str, int]:
    """Erase a mailbox, and return how many items went, by kind."""
    counts = _erase_rows(database, person, settings.recipient_delimiter)
    audit.note(database, audit.AuditEntry(who, "erased a person"))
    CorrespondentPublisher(database, settings).publish_stale()

    def erase_from(path: Path) -> None:
        transfer.make_usable(path, path)
        with Database(path, path.parent) as copy:
            _erase_rows(copy, person, settings.recipient_delimiter)

    for path in safety_copies.every(settings.state_dir, moved=settings.database is not None):
        safety_copies.remove_rows(path, erase_from)
    return counts


def _erase_rows(database: Database, person: str, delimiters: str) -> dict[str, int]:
    # Searching is slow, and no spam can be held under the write lock, so all is found first.
    taught = _lessons_of(database, person, delimiters)
    with database.reading() as connection:

        def naming(*columns: Column[Any]) -> Conditions:
            return [each for c in columns for each in _naming(connection, c, person, delimiters)]

        held_from = naming(*held.c["sender", "author"])
        deleted = quarantine_trash.DELETED.listings
        deleted_from = naming(*deleted.c["sender", "author"])
        passed_from = naming(*history.c["sender", "author"])
        others = {
            "history rows": (history, passed_from + naming(*history.c["mailbox", "alias"])),
            "recorded actions": (audit.audit, naming(*audit.audit.c["scope", "detail"])),
            "list entries": (list_entries, naming(*list_entries.c["scope", "sender"])),
            "preferences": (preferences, naming(preferences.c.scope)),
            "rules": (rules, naming(*rules.c["value", "scope"])),
        }
    in_quarantine = [select(held.c.id).where(chosen) for chosen in held_from]
    sent = in_quarantine + [select(history.c.id).where(chosen) for chosen in passed_from]
    sent += [select(deleted.c.id).where(chosen) for chosen in deleted_from]
    copies: Conditions = [held_recipients.c.id.in_(ids) for ids in in_quarantine]
    copies += held_recipients.c.mailbox == person, held_recipients.c.alias == person
    with Lists(database).changing() as connection:
        _delete(connection, audit.audit, (audit.audit.c.id.in_(ids) for ids in sent))
        counts = {"held copies": sum(remove_copies(connection, chosen) for chosen in copies)}
        counts["held copies"] += quarantine_trash.erase(connection, person, deleted_from)
        counts |= {kind: _delete(connection, *rows) for kind, rows in others.items()}
        counts["lessons"] = lessons.remove_each(connection, taught)
        counts["logins"] = outgoing.erase(connection, person)
        counts["records of sent mail"] = correspondents.remove(connection, person)
        counts["records of senders"] = floods.erase(connection, person)
        # What they did to other people's mail stays on record, without their name.
        connection.execute(
            audit.audit.update().where(audit.audit.c.who == person).values(who="erased")
        )
    return counts


def flush(database: Database) -> None:
    """Rewrite SQLite's file and empty its log. Deleted rows are zeroed, but a page that was once
    split or merged keeps stale copies in its unused space, and the log keeps old pages."""
    try:
        emptied = database.compact()
    except StoreError as error:
        raise Failure(f"erased, but stale copies may remain on disk: {error}") from error
    if not emptied:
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
        or person in lesson.recipients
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
