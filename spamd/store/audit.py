"""Who did what. A row is written in the transaction of the change that it records, if it can be."""

import time
from collections.abc import Iterable
from typing import Any

from msgspec import Struct, field, structs
from sqlalchemy import Column, Connection, Double, Row, Table, Text, case, func, or_, select, true

from spamd.store.database import Database
from spamd.store.schema import metadata
from spamd.store.terms import term
from spamd.store.views import WHOLE_SITE, Condition, View, names_party

audit = Table(
    "audit",
    metadata,
    Column("at", Double, nullable=False, index=True),
    Column("who", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("id", Text, nullable=False, index=True),
    Column("scope", Text, nullable=False),
    Column("detail", Text, nullable=False),
    Column("domains", Text),  # whose admins may see it, between spaces; NULL goes by the scope
)

RELEASED, CONFIRMED, DELETED, RESTORED = "released", "confirmed as spam", "deleted", "restored"
_MOST_OF_A_SWEEP = 20


class AuditEntry(Struct):
    who: str
    action: str  # in the past tense, such as "released"
    id: str = ""  # of the message, if it concerned one
    scope: str = ""  # the mailbox or domain whose mail or policy it concerned
    detail: str = ""
    at: float = field(default_factory=time.time)


class Sweep(Struct):
    """The entries of one action, which all have the same time."""

    messages: int
    count: int
    entries: list[AuditEntry]  # the first of them


def record(connection: Connection, entries: Iterable[AuditEntry]) -> None:
    if rows := [structs.asdict(entry) for entry in entries]:
        connection.execute(audit.insert(), rows)


def note(database: Database, entry: AuditEntry) -> None:
    with database.writing() as connection:
        record(connection, [entry])


def seen_by(domains: Iterable[str]) -> dict[str, str]:
    """The column that shows a row to the admins of these domains."""
    return {"domains": f" {' '.join(sorted(domains))} "}


def about(connection: Connection, ids: Iterable[str], view: View = WHOLE_SITE) -> list[AuditEntry]:
    """What was done to these messages, the oldest first."""
    chosen = audit.select().where(audit.c.id.in_(set(ids)), _in_view(view)).order_by(audit.c.at)
    return [_entry(row) for row in connection.execute(chosen)]


def last_about(database: Database, message_id: str, view: View) -> list[AuditEntry]:
    """The last that was done to each copy of a message, the oldest first."""
    with database.reading() as connection:
        last = {entry.scope: entry for entry in about(connection, [message_id], view)}
    return sorted(last.values(), key=lambda entry: entry.at)


def recent(
    database: Database, limit: int, words: str = "", view: View = WHOLE_SITE
) -> list[AuditEntry]:
    newest = audit.select().where(*_matching(words, view)).order_by(audit.c.at.desc()).limit(limit)
    with database.reading() as connection:
        return [_entry(row, view) for row in connection.execute(newest)]


def sweeps(
    database: Database, limit: int, words: str, view: View, before: float | None
) -> list[Sweep]:
    """The entries of the last `limit` moments before that time, the newest first."""
    c, matching = audit.c, _matching(words, view)
    moments = select(c.at).distinct().where(*matching).order_by(c.at.desc()).limit(limit)
    keys = c["at", "who", "action"]
    with database.reading() as connection:
        earlier = moments if before is None else moments.where(c.at < before)
        matching.append(c.at.in_(connection.scalars(earlier).all()))
        totals = select(*keys, func.count(c.id.distinct()), func.count()).where(*matching)
        found = {
            tuple(row[:3]): Sweep(row[3], row[4], [])
            for row in connection.execute(totals.group_by(*keys).order_by(c.at.desc()))
        }
        rank = func.row_number().over(partition_by=tuple(keys), order_by=(c.id, c.scope))
        ranked = select(audit, rank.label("rank")).where(*matching).subquery()
        for row in connection.execute(select(ranked).where(ranked.c.rank <= _MOST_OF_A_SWEEP)):
            found[row.at, row.who, row.action].entries.append(_entry(row, view))
    return list(found.values())


def _entry(row: Row[Any], view: View = WHOLE_SITE) -> AuditEntry:
    """A recipient outside the view is not named, though an alias or a sender in it led to them."""
    if view.covers(row.scope):
        return AuditEntry(row.who, row.action, row.id, row.scope, row.detail, row.at)
    who = "its recipient" if row.who == row.scope else row.who
    return AuditEntry(who, row.action, row.id, "", row.detail, row.at)


def _in_view(view: View) -> Condition:
    c = audit.c
    chosen: Condition = names_party(c.scope, view.party) if view.party else true()
    if view.mailbox is not None:
        return chosen & (c.scope == view.mailbox)
    if view.domains is None:
        return chosen
    listed = [c.domains.contains(f" {domain} ", autoescape=True) for domain in view.domains]
    return chosen & or_(c.domains.is_(None) & view.covering(c.scope), *listed)


def _matching(words: str, view: View) -> list[Condition]:
    c = audit.c
    # As `_entry` shows them, since a match would tell of a name that is out of view.
    names = case(
        (view.covering(c.scope), c.who + " " + c.scope), (c.who == c.scope, ""), else_=c.who
    )
    text = names + " " + c.action + " " + c.id + " " + c.detail
    return [_in_view(view), *(text.icontains(w, autoescape=True) for w in term(words).split()[:20])]


def expire(database: Database, before: float, limit: int = 5000) -> int:
    """Delete about `limit` rows on messages from before that time. Changes of policy are kept."""
    old = (audit.c.at < before) & (audit.c.id != "")
    with database.writing() as connection:
        oldest = select(audit.c.at).where(old).order_by(audit.c.at).offset(limit).limit(1)
        last = connection.scalar(oldest) or before
        return connection.execute(audit.delete().where(old, audit.c.at <= last)).rowcount
