"""Who did what. A row is written in the transaction of the change that it records, if it can be."""

import time
from collections.abc import Iterable

from msgspec import Struct, field, structs
from sqlalchemy import Column, Connection, Double, Table, Text, select

from spamd.store.database import Database
from spamd.store.schema import metadata

audit = Table(
    "audit",
    metadata,
    Column("at", Double, nullable=False, index=True),
    Column("who", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("id", Text, nullable=False, index=True),
    Column("scope", Text, nullable=False),
    Column("detail", Text, nullable=False),
)


class AuditEntry(Struct):
    who: str
    action: str  # in the past tense, such as "released"
    id: str = ""  # of the message, if it concerned one
    scope: str = ""  # the mailbox or domain whose mail or policy it concerned
    detail: str = ""
    at: float = field(default_factory=time.time)


def record(connection: Connection, deeds: Iterable[AuditEntry]) -> None:
    if rows := [structs.asdict(deed) for deed in deeds]:
        connection.execute(audit.insert(), rows)


def note(database: Database, deed: AuditEntry) -> None:
    with database.writing() as connection:
        record(connection, [deed])


def about(connection: Connection, ids: Iterable[str]) -> list[AuditEntry]:
    """What was done to these messages, the oldest first."""
    chosen = audit.select().where(audit.c.id.in_(set(ids))).order_by(audit.c.at)
    return [AuditEntry(**row) for row in connection.execute(chosen).mappings()]


def recent(database: Database, limit: int, skip: int = 0) -> list[AuditEntry]:
    newest = audit.select().order_by(audit.c.at.desc()).offset(skip).limit(limit)
    with database.reading() as connection:
        return [AuditEntry(**row) for row in connection.execute(newest).mappings()]


def expire(database: Database, before: float, limit: int = 5000) -> int:
    """Delete about `limit` rows on messages from before that time. Changes of policy are kept."""
    old = (audit.c.at < before) & (audit.c.id != "")
    with database.writing() as connection:
        oldest = select(audit.c.at).where(old).order_by(audit.c.at).offset(limit).limit(1)
        last = connection.scalar(oldest) or before
        return connection.execute(audit.delete().where(old, audit.c.at <= last)).rowcount
