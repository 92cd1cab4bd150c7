"""Finding held mail, without reading any message.

A page starts after the last row of the one before, so that a deep page costs what the first does
and mail that arrives or leaves in between makes no row appear twice.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct, structs
from sqlalchemy import ColumnElement, Connection, Index, Row, exists, func, select

from spamd import signals
from spamd.envelope import printable
from spamd.signals import Signal
from spamd.store.database import Database
from spamd.store.quarantine import NotHeld
from spamd.store.quarantine_tables import HELD, from_wire, held, held_messages, held_recipients
from spamd.store.terms import are_few, term, with_words
from spamd.store.views import WHOLE_SITE, Condition, View

Order = Literal["score", "newest", "oldest"]
Position = tuple[float, str]  # a row's sort key and id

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
    view: View = WHOLE_SITE  # nothing is told of other copies, not even by the order


class Copy(Struct):
    address: str  # as written in the envelope
    mailbox: str
    alias: str | None
    reason: str
    score: float
    own_signals: str | None  # as stored, where they are not the message's
    true_names: tuple[str, str | None]  # the mailbox and the alias, which may not be shown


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
    shared_signals: str  # as stored, and perhaps those of a copy that is out of view
    view: View

    def signals_of(self, copy: Copy) -> list[Signal]:
        stored = signals.decoded(copy.own_signals or self.shared_signals)
        return self.view.signals(stored, *copy.true_names)

    def enforcing(self, copy: Copy) -> list[Signal]:
        """The signals of the file or the rule for which a copy is held."""
        return [s for s in self.signals_of(copy) if s.least_action in ("quarantine", "reject")]

    @property
    def signals(self) -> list[Signal]:
        """Those of the copy whose score the listing shows."""
        return self.signals_of(max(self.listing.copies, key=lambda copy: copy.score))


_LISTED = [held.c[name] for name in Listing.__struct_fields__ if name != "copies"]


def page(
    database: Database, search: Search, limit: int, after: Position | None = None
) -> list[Listing]:
    query = select(*_LISTED).limit(limit)
    key = _score(search.view) if search.order == "score" else held.c.at
    held_id: ColumnElement[str] = held.c.id
    narrowed = search.text or search.since or search.until
    if search.order == "score" and search.view.is_limited and not narrowed:
        # Walking the copies in order of score spares sorting all the mail that is in view.
        top = held_recipients.alias()
        query = query.join(top, top.c.id == held.c.id).where(top.c.score == key).distinct()
        key, held_id = top.c.score, top.c.id
        query = query.add_columns(key.label("top_score"), held_id.label("top_id"))
    if search.order == "newest":
        query = query.order_by(key.desc(), held_id.desc())
        if after:
            query = query.where(key <= after[0], (key < after[0]) | (held_id < after[1]))
    else:
        query = query.order_by(key, held_id)
        if after:
            query = query.where(key >= after[0], (key > after[0]) | (held_id > after[1]))
    with database.reading() as connection:
        chosen = _conditions(connection, search, key if search.order == "score" else None)
        rows = connection.execute(query.where(*chosen)).all()
        return _listings(connection, rows, search.view)


def each(database: Database, search: Search) -> Iterator[Listing]:
    """Every match. No transaction stays open while the caller works."""
    after = None
    while found := page(database, search, 500, after):
        after = found[-1].position(search.order)
        yield from found


def count(database: Database, search: Search, limit: int | None = None) -> int:
    """How many messages match, counting no further than `limit`."""
    with database.reading() as connection:
        matches = select(held.c.score).where(*_conditions(connection, search)).limit(limit)
        return connection.scalar(select(func.count()).select_from(matches.subquery())) or 0


def listings(database: Database, ids: Sequence[str], view: View = WHOLE_SITE) -> list[Listing]:
    """Those of some hundreds of messages that are still held, the lowest score first."""
    query = select(*_LISTED).where(held.c.id.in_(ids))
    with database.reading() as connection:
        found = _listings(connection, connection.execute(query).all(), view)
    return sorted(found, key=lambda listing: listing.position("score"))


def details(database: Database, held_id: str, view: View = WHOLE_SITE) -> Details:
    more = held_messages.c["queue_id", "message_id", "client", "signals"]
    query = (
        select(*_LISTED, *more)
        .join(held_messages, held_messages.c.id == held.c.id)
        .where(held.c.id == printable(held_id))
    )
    with database.reading() as connection:
        rows = connection.execute(query).all()
        found = _listings(connection, rows, view)
    if not found:
        raise NotHeld(held_id)
    listing, row = found[0], rows[0]
    listing.score = max(copy.score for copy in listing.copies)  # the top copy may have gone
    return Details(listing, row.queue_id, row.message_id, row.client, row.signals, view)


def _score(view: View) -> ColumnElement[float]:
    """A message's score is the highest of its copies that are in view."""
    if not view.is_limited:
        return held.c.score
    copies = select(func.max(held_recipients.c.score))
    theirs = copies.where(held_recipients.c.id == held.c.id, HELD.in_view(view))
    return theirs.correlate(held).scalar_subquery()


def _conditions(
    connection: Connection, search: Search, score: ColumnElement[float] | None = None
) -> list[Condition]:
    score = _score(search.view) if score is None else score
    conditions = with_words(search.text, held.c.search)
    if search.recipient or search.view.is_limited:
        chosen = HELD.in_view(structs.replace(search.view, party=term(search.recipient)))
        copies = select(held_recipients.c.id).where(chosen)
        theirs = exists().where(held_recipients.c.id == held.c.id, chosen)
        conditions.append(held.c.id.in_(copies) if are_few(connection, copies) else theirs)
    if search.since is not None:
        conditions.append(held.c.at >= search.since)
    if search.until is not None:
        conditions.append(held.c.at < search.until)
    if search.min_score is not None:
        conditions.append(score >= search.min_score)
    if search.max_score is not None:
        conditions.append(score <= search.max_score)
    return conditions


def _listings(connection: Connection, rows: Sequence[Row[Any]], view: View) -> list[Listing]:
    """Those of the rows that have a copy in view."""
    found = {
        row.id: Listing(**{c.name: row._mapping[c] for c in _LISTED}, copies=[]) for row in rows
    }
    copies = held_recipients.select().where(held_recipients.c.id.in_(found), HELD.in_view(view))
    for copy in connection.execute(copies.order_by(*held_recipients.primary_key)):
        listing = found[copy.id]
        true_names = copy.mailbox, copy.alias
        names = from_wire(copy.address), *true_names
        if view.hides_mailbox(*true_names):
            names = copy.alias, copy.alias, None
        listing.copies.append(Copy(*names, copy.reason, copy.score, copy.signals, true_names))
    listed = [listing for listing in found.values() if listing.copies]
    if view.is_limited:
        for listing in listed:
            listing.score = max(copy.score for copy in listing.copies)
    return listed
