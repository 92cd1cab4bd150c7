"""Finding held mail, without reading any message.

A page starts after the last row of the one before, so that a deep page costs what the first does
and mail that arrives or leaves in between makes no row appear twice.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Index, Row, Select, exists, func, select

from spamd import signals
from spamd.envelope import printable
from spamd.errors import Failure
from spamd.signals import Signal
from spamd.store.database import Database
from spamd.store.quarantine import NotHeld, from_wire, held, held_messages, held_recipients
from spamd.text import fold

Order = Literal["score", "newest", "oldest"]
Position = tuple[float, str]  # a row's sort key and id

_FEW = 10_000
_MOST_WORDS = 20
_LONGEST_TERM = 1000

# With it SQLite searches in order of score without a jump into the table for every row.
# PostgreSQL scans the table instead, and would refuse so long an entry.
Index("ix_held_review", *held.c["score", "id", "at", "search"]).ddl_if(dialect="sqlite")


class Search(Struct, frozen=True):
    text: str = ""  # words that must all occur in the subject, the From field or the sender
    recipient: str = ""  # a mailbox or a domain, as `party_name` gives it
    since: float | None = None
    until: float | None = None
    min_score: float | None = None
    max_score: float | None = None
    order: Order = "score"  # the lowest first, since those are the likeliest mistakes
    person: str | None = None  # only this mailbox's mail, and no word of other recipients


class Copy(Struct):
    address: str  # as written in the envelope
    mailbox: str
    reason: str
    own_signals: str | None  # as stored, where they are not the message's


class Listing(Struct):
    id: str
    at: float
    score: float
    size: int
    sender: str
    author: str
    subject: str
    copies: list[Copy]

    def position(self, order: Order) -> Position:
        return self.score if order == "score" else self.at, self.id

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "at": self.at,
            "score": self.score,
            "size": self.size,
            "sender": self.sender,
            "from": self.author,
            "recipients": [copy.address for copy in self.copies],
            "subject": self.subject,
        }


class Details(Struct):
    listing: Listing
    queue_id: str
    message_id: str
    client: str
    signals: list[Signal]  # of the first copy among those listed


_LISTED = [held.c[name] for name in Listing.__struct_fields__ if name != "copies"]


def page(
    database: Database, search: Search, limit: int, after: Position | None = None
) -> list[Listing]:
    key = held.c.score if search.order == "score" else held.c.at
    query = select(*_LISTED).limit(limit)
    if search.order == "newest":
        query = query.order_by(key.desc(), held.c.id.desc())
        if after:
            query = query.where(key <= after[0], (key < after[0]) | (held.c.id < after[1]))
    else:
        query = query.order_by(key, held.c.id)
        if after:
            query = query.where(key >= after[0], (key > after[0]) | (held.c.id > after[1]))
    with database.reading() as connection:
        rows = connection.execute(query.where(*_conditions(connection, search))).all()
        return _listings(connection, rows, search.person)


def each(database: Database, search: Search) -> Iterator[Listing]:
    """Every match. No transaction stays open while the caller works."""
    after = None
    while found := page(database, search, 500, after):
        yield from found
        after = found[-1].position(search.order)


def count(database: Database, search: Search, limit: int | None = None) -> int:
    """How many messages match, counting no further than `limit`."""
    with database.reading() as connection:
        matches = select(held.c.score).where(*_conditions(connection, search)).limit(limit)
        return connection.scalar(select(func.count()).select_from(matches.subquery())) or 0


def listings(database: Database, ids: Sequence[str], person: str | None = None) -> list[Listing]:
    """Those of some hundreds of messages that are still held, the lowest score first."""
    query = select(*_LISTED).where(held.c.id.in_(ids)).order_by(held.c.score, held.c.id)
    with database.reading() as connection:
        found = _listings(connection, connection.execute(query).all(), person)
    return [listing for listing in found if listing.copies]


def details(database: Database, held_id: str, person: str | None = None) -> Details:
    more = held_messages.c["queue_id", "message_id", "client", "signals"]
    query = (
        select(*_LISTED, *more)
        .join(held_messages, held_messages.c.id == held.c.id)
        .where(held.c.id == printable(held_id))
    )
    with database.reading() as connection:
        rows = connection.execute(query).all()
        found = _listings(connection, rows, person)
    if not found or not found[0].copies:
        raise NotHeld(held_id)
    row = rows[0]
    reasons = signals.decoded(found[0].copies[0].own_signals or row.signals)
    return Details(found[0], row.queue_id, row.message_id, row.client, reasons)


def copies_of(party: str) -> ColumnElement[bool]:
    """The copies held for a mailbox, or for a domain."""
    party, mailbox = term(party), held_recipients.c.mailbox
    if "@" in party:
        return (mailbox == party) | (held_recipients.c.alias == party)
    # A recipient such as "postmaster" has no domain, and stands for itself.
    return (mailbox == party) | mailbox.endswith(f"@{party}", autoescape=True)


def term(typed: str) -> str:
    """What someone typed to search for, as either database can take it."""
    if len(typed) > _LONGEST_TERM:
        raise Failure(f"a search is at most {_LONGEST_TERM:,} characters long")
    return printable(typed)


def are_few(connection: Connection, rows: Select[Any]) -> bool:
    """Whether sorting these rows beats walking the table in order until a page is full.

    SQLite keeps no statistics from which it could tell.
    """
    return connection.execute(rows.offset(_FEW).limit(1)).first() is None


def _conditions(connection: Connection, search: Search) -> list[ColumnElement[bool]]:
    # People quote phrases out of habit.
    words = [word.strip('"“”') for word in fold(term(search.text)).split()[:_MOST_WORDS]]
    conditions = [held.c.search.contains(word, autoescape=True) for word in words]
    parties = [copies_of(search.recipient)] if search.recipient else []
    if search.person is not None:
        parties.append(held_recipients.c.mailbox == search.person)
    if parties:
        copies = select(held_recipients.c.id).where(*parties)
        few = are_few(connection, copies)
        theirs = exists().where(held_recipients.c.id == held.c.id, *parties)
        conditions.append(held.c.id.in_(copies) if few else theirs)
    if search.since is not None:
        conditions.append(held.c.at >= search.since)
    if search.until is not None:
        conditions.append(held.c.at < search.until)
    if search.min_score is not None:
        conditions.append(held.c.score >= search.min_score)
    if search.max_score is not None:
        conditions.append(held.c.score <= search.max_score)
    return conditions


def _listings(
    connection: Connection, rows: Sequence[Row[Any]], person: str | None
) -> list[Listing]:
    found = {
        row.id: Listing(**{c.name: row._mapping[c] for c in _LISTED}, copies=[]) for row in rows
    }
    copies = held_recipients.select().where(held_recipients.c.id.in_(found))
    for copy in connection.execute(copies.order_by(*held_recipients.primary_key)):
        if person in (None, copy.mailbox):
            found[copy.id].copies.append(
                Copy(from_wire(copy.address), copy.mailbox, copy.reason, copy.signals)
            )
    return list(found.values())
