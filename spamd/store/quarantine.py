"""Held mail: one copy of the original bytes, and a row for each recipient who has not had it.

Holding is idempotent. A release claims recipients under a lease, so that concurrent calls, on any
host, send once, and a crash leaves the mail held.
"""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Double,
    Index,
    LargeBinary,
    Row,
    Table,
    Text,
    exists,
    select,
)

from spamd import arrival as arrivals
from spamd import signals
from spamd.config import Settings
from spamd.decision import Decision
from spamd.envelope import Envelope, Recipient, printable
from spamd.errors import Failure
from spamd.store.database import Database
from spamd.store.schema import advance, counter, direct, insert_rows, metadata
from spamd.store.summary import Summary
from spamd.text import fold

# Narrow, so that listing and searching never read a message.
held = Table(
    "held",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False, index=True),
    Column("score", Double, nullable=False, index=True),  # the highest of its copies
    Column("size", BigInteger, nullable=False),
    Column("sender", Text, nullable=False),  # of the envelope
    Column("author", Text, nullable=False),  # the From field
    Column("subject", Text, nullable=False),
    Column("search", Text, nullable=False),  # the three above, folded
)
held_messages = Table(
    "held_messages",
    metadata,
    Column("id", Text, primary_key=True),
    Column("queue_id", Text, nullable=False),
    Column("message_id", Text, nullable=False),
    Column("client", Text, nullable=False),
    Column("signals", Text, nullable=False),  # JSON, of the copy with the highest score
    Column("sender", LargeBinary, nullable=False),  # these two as the client wrote them
    Column("parameters", LargeBinary, nullable=False),
    Column("raw", LargeBinary, nullable=False),  # its first piece, which is usually all of it
    Column("arrival", Text),  # JSON
)
# The rest of a large message, in pieces because a driver makes two copies of each value.
held_pieces = Table(
    "held_pieces",
    metadata,
    Column("id", Text, primary_key=True),
    Column("start", BigInteger, primary_key=True, autoincrement=False),
    Column("raw", LargeBinary, nullable=False),
)
held_recipients = Table(
    "held_recipients",
    metadata,
    Column("id", Text, primary_key=True),
    Column("address", LargeBinary, primary_key=True),  # these two as the client wrote them
    Column("parameters", LargeBinary, nullable=False),
    Column("mailbox", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("leased_until", Double, nullable=False),
    Column("digested", Boolean, nullable=False),
    Column("alias", Text),  # the address in the form of a mailbox's name, if it leads to another
    Column("signals", Text),  # JSON, where they differ from those in `held_messages`
    Index("ix_held_recipients_mailbox", "mailbox", "id"),
)

_PIECE = 1 << 20
WARNING_SHARE = 0.8  # of the size cap
_BYTES = "held_bytes"  # advanced by every change of what is held, which makes changes take turns


class NotHeld(Failure):
    def __init__(self, held_id: str) -> None:
        super().__init__(f"no held message has the id {held_id}")


Decided = Sequence[tuple[Recipient, Decision]]


class HoldRequest(Struct):
    summary: Summary
    envelope: Envelope
    copies: Decided  # the recipients to hold it for
    raw: bytes
    past_cap: bool = False  # it has nowhere else to go


class Original(Struct):
    envelope: Envelope
    raw: bytes
    score: float
    arrival: arrivals.Arrival | None  # None for mail that was held unscored, or by release 1.0


def to_wire(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def from_wire(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


class Quarantine:
    """`person` narrows a call to one mailbox's copies; None means every recipient's."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._delimiters = settings.recipient_delimiter
        self.capacity = int(settings.quarantine.max_size_mb * 2**20)

    def hold(self, requests: Sequence[HoldRequest]) -> list[bool]:
        """Store all in one commit. False stands for one that the size cap kept out."""
        with self._database.writing() as connection:
            before = size = lock_quarantine(connection)
            ids = [request.summary.id for request in requests]
            query = f"SELECT id FROM held WHERE id IN ({', '.join('?' * len(ids))})"
            present = {held_id for [held_id] in direct(connection, query, ids)}
            new = []
            for request in requests:
                fits = request.past_cap or size + len(request.raw) <= self.capacity
                if fits and request.summary.id not in present:
                    present.add(request.summary.id)
                    size += len(request.raw)
                    new.append(request)
            _insert(connection, new)
            advance(connection, _BYTES, size - before)
            copies = [row for a in requests if a.summary.id in present for row in self._copies(a)]
            insert_rows(connection, held_recipients, copies, "ON CONFLICT DO NOTHING")
        return [held_id in present for held_id in ids]

    def _copies(self, request: HoldRequest) -> list[tuple[object, ...]]:
        rows: list[tuple[object, ...]] = []
        highest = _highest(request.copies)
        for recipient, decision in request.copies:
            addressee = recipient.addressee(self._delimiters)
            written = to_wire(recipient.address), to_wire(recipient.parameters)
            state = addressee.mailbox, decision.reason.value, 0.0, False
            more = addressee.alias, _own_signals(decision, highest)
            rows.append((request.summary.id, *written, *state, *more))
        return rows

    def store_scores(self, decided: Mapping[str, Decided]) -> None:
        """Replace the scores and signals of held messages, given by id."""
        with self._database.writing() as connection:
            for held_id, copies in decided.items():
                highest = _highest(copies)
                listed = held.update().where(held.c.id == held_id)
                connection.execute(listed.values(score=highest.score))
                found = signals.encoded(highest.signals)
                stale = (held_messages.c.id == held_id) & (held_messages.c.signals != found)
                connection.execute(held_messages.update().where(stale).values(signals=found))
                for recipient, decision in copies:
                    copy = held_recipients.update().where(copies_for(held_id, [recipient]))
                    connection.execute(copy.values(signals=_own_signals(decision, highest)))

    def size(self) -> int:
        with self._database.reading() as connection:
            return counter(connection, _BYTES)

    def original(self, held_id: str, person: str | None = None) -> Original:
        with self._database.reading() as connection:
            copies = connection.execute(held_recipients.select().where(_copy(held_id, person)))
            return _original(connection, held_id, copies.all())

    def claim(self, held_id: str, person: str | None, seconds: float) -> Original:
        """Lease the copies that nobody else is releasing. Follow with `remove` or `unclaim`."""
        with self._database.writing() as connection:
            lock_quarantine(connection)
            now = time.time()  # only now, since the wait for the lock may have been long
            claimed = connection.execute(
                held_recipients.update()
                .where(_copy(held_id, person), held_recipients.c.leased_until < now)
                .values(leased_until=now + seconds)
                .returning(*held_recipients.c["address", "parameters", "mailbox", "alias"])
            ).all()
            if not claimed and connection.scalar(select(exists().where(_copy(held_id, person)))):
                raise Failure(
                    f"{held_id} is being released; if it stays held, try again in {seconds:g} s"
                )
            return _original(connection, held_id, claimed)

    def renew(self, held_id: str, recipients: Sequence[Recipient], seconds: float) -> None:
        """Make a lease end that many seconds from now."""
        with self._database.writing() as connection:
            leased = held_recipients.update().where(copies_for(held_id, recipients))
            connection.execute(leased.values(leased_until=time.time() + seconds))

    def unclaim(self, held_id: str, recipients: Sequence[Recipient]) -> None:
        self.renew(held_id, recipients, -time.time())

    def remove(self, held_id: str, recipients: Sequence[Recipient]) -> None:
        with self._database.writing() as connection:
            remove_copies(connection, copies_for(held_id, recipients))

    def expire(self, before: float, limit: int = 500) -> int:
        """Delete up to `limit` messages held before that time, and say how many."""
        with self._database.writing() as connection:
            old = list(connection.scalars(select(held.c.id).where(held.c.at < before).limit(limit)))
            remove_copies(connection, held_recipients.c.id.in_(old))
        return len(old)


def lock_quarantine(connection: Connection) -> int:
    """Wait for the lock that every change of what is held takes. Returns the bytes held."""
    return advance(connection, _BYTES, 0)


def copies_for(held_id: str, recipients: Sequence[Recipient]) -> ColumnElement[bool]:
    addresses = [to_wire(recipient.address) for recipient in recipients]
    return _copy(held_id, None) & held_recipients.c.address.in_(addresses)


def remove_copies(connection: Connection, chosen: ColumnElement[bool]) -> int:
    """Delete rows of `held_recipients`, and each message with its last. Returns how many rows."""
    lock_quarantine(connection)
    statement = held_recipients.delete().where(chosen).returning(held_recipients.c.id)
    touched = list(connection.scalars(statement))
    wanted = exists().where(held_recipients.c.id == held.c.id)
    for start in range(0, len(touched), 500):
        orphans = held.delete().where(held.c.id.in_(touched[start : start + 500]), ~wanted)
        gone = connection.execute(orphans.returning(held.c.id, held.c.size)).all()
        for table in (held_messages, held_pieces):
            connection.execute(table.delete().where(table.c.id.in_([row.id for row in gone])))
        advance(connection, _BYTES, -sum(row.size for row in gone))
    return len(touched)


def _highest(copies: Decided) -> Decision:
    return max((decision for _, decision in copies), key=lambda decision: decision.score)


def _own_signals(decision: Decision, highest: Decision) -> str | None:
    return None if decision.signals == highest.signals else signals.encoded(decision.signals)


def _copy(held_id: str, person: str | None) -> ColumnElement[bool]:
    chosen = held_recipients.c.id == printable(held_id)
    return chosen if person is None else chosen & (held_recipients.c.mailbox == person)


def _original(
    connection: Connection, held_id: str, copies: Sequence[Row[*tuple[Any, ...]]]
) -> Original:
    if not copies:
        raise NotHeld(held_id)
    row = connection.execute(
        select(held_messages, held.c.score)
        .join(held, held.c.id == held_messages.c.id)
        .where(held.c.id == held_id)
    ).one()
    envelope = Envelope(
        sender=from_wire(row.sender),
        parameters=from_wire(row.parameters),
        recipients=[
            Recipient(from_wire(c.address), from_wire(c.parameters), c.mailbox if c.alias else "")
            for c in sorted(copies, key=lambda copy: copy.address)
        ],
        client=row.client,
        queue_id=row.queue_id,
    )
    pieces = select(held_pieces.c.raw).where(held_pieces.c.id == held_id)
    rest = connection.scalars(pieces.order_by(held_pieces.c.start))
    return Original(envelope, b"".join([row.raw, *rest]), row.score, arrivals.decoded(row.arrival))


def _insert(connection: Connection, requests: list[HoldRequest]) -> None:
    listings, contents = [], []
    for request in requests:
        about, envelope, raw = request.summary, request.envelope, memoryview(request.raw)
        shown = (
            about.sender,
            about.author,
            about.subject,
            fold(f"{about.subject} {about.author} {about.sender}"),
        )
        highest = _highest(request.copies)
        listings.append((about.id, about.at, highest.score, len(raw), *shown))
        found = about.queue_id, about.message_id, about.client, signals.encoded(highest.signals)
        written = to_wire(envelope.sender), to_wire(envelope.parameters), raw[:_PIECE]
        contents.append((about.id, *found, *written, about.arrival and about.arrival.encoded()))
        for start in range(_PIECE, len(raw), _PIECE):
            insert_rows(connection, held_pieces, [(about.id, start, raw[start : start + _PIECE])])
    insert_rows(connection, held, listings)
    insert_rows(connection, held_messages, contents)
