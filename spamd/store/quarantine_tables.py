"""The tables of held mail, and the steps that every change of them shares."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Double,
    Index,
    LargeBinary,
    Table,
    Text,
    exists,
    select,
    text,
)

from spamd.envelope import Recipient, printable
from spamd.store import audit
from spamd.store.schema import advance, metadata
from spamd.store.views import Condition, View, owning_domains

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
    Column("signals", Text, nullable=False),  # JSON, of the copy that arrived with the top score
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
ALIASED = text("alias IS NOT NULL")  # so that other mail pays nothing for an index of aliases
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
    Column("signals", Text),  # JSON; NULL stands for those in `held_messages`
    Column("score", Double),  # never NULL, once `fill_scores` has run
    Index("ix_held_recipients_score", "score", "id"),
    Index("ix_held_recipients_mailbox", "mailbox", "id"),
    Index("ix_held_recipients_alias", "alias", sqlite_where=ALIASED, postgresql_where=ALIASED),
)

HELD_BYTES = "held_bytes"  # a counter, advanced by every change of what is held
LONGEST_LEASE = 3600.0  # one that ends later was taken while a clock was wrong


class Tables(NamedTuple):
    """Held mail has one such set, and deleted mail another."""

    listings: Table
    messages: Table
    pieces: Table
    copies: Table

    def in_view(self, view: View) -> Condition:
        listing = self.listings.alias()
        sender = select(listing.c.sender).where(listing.c.id == self.copies.c.id)
        return view.condition(self.copies, sender.correlate(self.copies).scalar_subquery())

    def drop(self, connection: Connection, chosen: Condition) -> tuple[int, int]:
        """Delete copies, and each message with its last. Returns the copies and bytes that went."""
        listings, copies = self.listings, self.copies
        touched = list(connection.scalars(copies.delete().where(chosen).returning(copies.c.id)))
        wanted, freed = exists().where(copies.c.id == listings.c.id), 0
        for start in range(0, len(touched), 500):
            some = listings.c.id.in_(touched[start : start + 500])
            orphans = listings.delete().where(some, ~wanted)
            gone = connection.execute(orphans.returning(listings.c.id, listings.c.size)).all()
            for table in (self.messages, self.pieces):
                connection.execute(table.delete().where(table.c.id.in_([row.id for row in gone])))
            freed += sum(row.size for row in gone)
        return len(touched), freed


HELD = Tables(held, held_messages, held_pieces, held_recipients)


def to_wire(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def from_wire(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


def lock_quarantine(connection: Connection) -> int:
    """Wait for the lock that every change of what is held takes. Returns the bytes held."""
    return advance(connection, HELD_BYTES, 0)


def copies_for(held_id: str, recipients: Sequence[Recipient]) -> Condition:
    addresses = [to_wire(recipient.address) for recipient in recipients]
    return (held_recipients.c.id == printable(held_id)) & held_recipients.c.address.in_(addresses)


def is_unleased(leased_until: ColumnElement[float], now: float) -> Condition:
    return ~leased_until.between(now, now + LONGEST_LEASE)


def remove_copies(connection: Connection, chosen: Condition) -> int:
    """Delete rows of `held_recipients`, and each message with its last. Returns how many rows."""
    lock_quarantine(connection)
    count, freed = HELD.drop(connection, chosen)
    advance(connection, HELD_BYTES, -freed)
    return count


def record_copies(
    connection: Connection, tables: Tables, chosen: Condition, entry: audit.AuditEntry
) -> set[str]:
    """Record the entry for each of these copies. Returns the ids of their messages."""
    listings, copies = tables.listings, tables.copies
    query = select(
        *copies.c["id", "mailbox", "alias", "reason"], *listings.c["sender", "author", "subject"]
    ).join_from(copies, listings, listings.c.id == copies.c.id)
    rows: dict[tuple[str, str], dict[str, object]] = {}
    for copy in connection.execute(query.where(chosen)):
        detail = (
            f"{copy.subject.strip() or '(no subject)'}, from {copy.author or copy.sender or '<>'}"
        )
        owners = owning_domains(copy.mailbox, copy.alias, copy.reason, copy.sender)
        about = {"id": copy.id, "scope": copy.mailbox, "detail": detail}
        rows[copy.id, copy.mailbox] = structs.asdict(entry) | about | audit.seen_by(owners)
    if rows:
        connection.execute(audit.audit.insert(), list(rows.values()))
    return {held_id for held_id, _ in rows}


def fill_scores(connection: Connection) -> None:
    """Give each copy of schema 1 the score of its message."""
    of_message = select(held.c.score).where(held.c.id == held_recipients.c.id).scalar_subquery()
    connection.execute(held_recipients.update().values(score=of_message))
