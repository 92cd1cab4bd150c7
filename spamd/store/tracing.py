"""What happened to a message, and why: its history, joined with what people did to it later."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Row, exists, or_, select, true

from spamd import signals
from spamd.config import Settings
from spamd.envelope import mailbox
from spamd.signals import Signal
from spamd.store import audit
from spamd.store.database import Database
from spamd.store.history import history
from spamd.store.quarantine import held_recipients
from spamd.store.search import are_few, term

_BRACKETED = re.compile(r"<([^<>\s]+@[^<>\s]+)>$")  # as in a pasted From or Message-ID field
_DOMAIN = re.compile(r"[\w-]+(\.[\w-]+)+")
_PARTIES = history.c.sender, history.c.author, history.c.mailbox, history.c.alias


class RecipientOutcome(Struct):
    """Of one recipient's copy."""

    mailbox: str
    score: float
    verdict: str
    action: str
    reason: str
    reply: str
    still_held: bool
    later: list[audit.AuditEntry]
    signals: list[Signal]
    alias: str | None


class Trace(Struct):
    at: float
    id: str
    queue_id: str
    message_id: str
    sender: str
    author: str
    client: str
    subject: str
    observed: bool
    fates: list[RecipientOutcome]


class Tracer:
    """Finds messages by address, domain, any of their ids, or part of the subject; "" is all."""

    def __init__(self, database: Database, settings: Settings, text: str) -> None:
        self._database = database
        text = term(text).strip()
        bracketed = _BRACKETED.search(text)
        self._text = bracketed[1] if bracketed else text.removeprefix("<").removesuffix(">")
        self._delimiters = settings.recipient_delimiter

    def page(self, limit: int, before: float | None = None) -> tuple[list[Trace], float | None]:
        """About `limit` copies, the newest first, and `before` for the next page, if any."""
        with self._database.reading() as connection:
            query = history.select().where(self._condition(connection))
            older = query if before is None else query.where(history.c.at < before)
            rows = list(connection.execute(older.order_by(history.c.at.desc()).limit(limit)))
            last = rows[-1].at if len(rows) == limit else None
            if last is not None:  # so that no message is split between pages
                rows = [row for row in rows if row.at > last]
                rows += connection.execute(query.where(history.c.at == last))
            return _traces(connection, rows), last

    def each(self) -> Iterator[Trace]:
        before = None
        while True:
            traces, before = self.page(500, before)
            yield from traces
            if before is None:
                return

    def _condition(self, connection: Connection) -> ColumnElement[bool]:
        text, c = self._text, history.c
        if not text:
            return true()
        if text.startswith("@"):
            return _in_domain(text[1:])
        if "@" in text and " " not in text:
            names = {text.lower(), mailbox(text, self._delimiters)}
            by_id = c.message_id == text
            indexed = or_(by_id, *(party.in_(names) for party in _PARTIES))
            if are_few(connection, select(c.at).where(indexed)):
                return indexed
            # An expression has no index, which makes the database walk back in time instead.
            return or_(by_id, *(party.concat("").in_(names) for party in _PARTIES))
        known = or_(c.id == text, c.queue_id == text, c.message_id == text)
        if connection.scalar(select(exists().where(known))):
            return known
        in_subject = _in_subject(text, connection.dialect.name == "sqlite")
        return in_subject | _in_domain(text) if _DOMAIN.fullmatch(text) else in_subject


def _in_domain(domain: str) -> ColumnElement[bool]:
    return or_(*(party.endswith(f"@{domain.lower()}", autoescape=True) for party in _PARTIES))


def _in_subject(text: str, sqlite: bool) -> ColumnElement[bool]:
    """Whatever the case. Folding ASCII alone takes half the time, and is nearly always enough."""
    subject = history.c.subject
    if all(letter.isascii() or letter == letter.swapcase() for letter in text):
        if sqlite:  # whose LIKE folds ASCII by itself
            return subject.contains(text, autoescape=True)
        return subject.collate("C").icontains(text, autoescape=True)
    if sqlite:
        either = (f"[{c}{c.swapcase()}]" if c.isalpha() or c in "*?[" else c for c in text)
        return subject.bool_op("GLOB")(f"*{''.join(either)}*")
    return subject.icontains(text, autoescape=True)


def _traces(connection: Connection, rows: Sequence[Row[Any]]) -> list[Trace]:
    ids = {row.id for row in rows if row.action != "deliver"}
    copies = select(held_recipients.c.id, held_recipients.c.mailbox)
    held = set(map(tuple, connection.execute(copies.where(held_recipients.c.id.in_(ids)))))
    deeds: dict[tuple[str, str], list[audit.AuditEntry]] = {}
    for deed in audit.about(connection, ids):
        deeds.setdefault((deed.id, deed.scope), []).append(deed)
    traces: dict[tuple[float, str], Trace] = {}
    for row in rows:
        if (row.at, row.id) not in traces:
            shared = {name: getattr(row, name) for name in Trace.__struct_fields__[:-1]}
            traces[row.at, row.id] = Trace(**shared, fates=[])
        copy = (row.id, row.mailbox)
        decision = (row.score, row.verdict, row.action, row.reason, row.reply)
        fate = RecipientOutcome(
            row.mailbox,
            *decision,
            copy in held,
            deeds.get(copy, []),
            signals.decoded(row.signals),
            row.alias,
        )
        traces[row.at, row.id].fates.append(fate)
    return list(traces.values())
