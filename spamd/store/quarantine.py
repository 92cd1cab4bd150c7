"""Held mail: one copy of the original bytes, and a row for each recipient who has not had it.

Holding is idempotent. A release claims recipients under a lease, so that concurrent calls, on any
host, send once, and a crash leaves the mail held.
"""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, Row, exists, func, select

from spamd import arrival as arrivals
from spamd import signals
from spamd.config import Settings
from spamd.decision import Decision, Reason
from spamd.envelope import Envelope, Recipient, printable
from spamd.errors import Failure
from spamd.store.audit import AuditEntry
from spamd.store.database import Database
from spamd.store.quarantine_tables import (
    HELD,
    HELD_BYTES,
    LONGEST_LEASE,
    copies_for,
    from_wire,
    held,
    held_messages,
    held_pieces,
    held_recipients,
    is_unleased,
    lock_quarantine,
    record_copies,
    remove_copies,
    to_wire,
)
from spamd.store.schema import advance, counter, direct, insert_rows
from spamd.store.summary import Summary
from spamd.store.views import WHOLE_SITE, Condition, View

_PIECE = 1 << 20
WARNING_SHARE = 0.8  # of the size cap


class BeingReleased(Failure):
    def __init__(self, held_id: str, seconds: float) -> None:
        super().__init__(
            f"{held_id} is being released; if it stays held, try again in {seconds:g} s"
        )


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
    score: float  # the highest of these recipients' copies
    arrival: arrivals.Arrival | None  # None for mail that was held unscored, or by release 1.0
    reasons: dict[Recipient, str]  # why each copy is held


class Quarantine:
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
            new, copies = [], []
            for request in requests:
                if request.summary.id in present:
                    copies += self._copies(request, None)
                elif request.past_cap or size + len(request.raw) <= self.capacity:
                    present.add(request.summary.id)
                    size += len(request.raw)
                    new.append(request)
                    copies += self._copies(request, _highest(request.copies))
            _insert(connection, new)
            advance(connection, HELD_BYTES, size - before)
            insert_rows(connection, held_recipients, copies, "ON CONFLICT DO NOTHING")
        return [held_id in present for held_id in ids]

    def _copies(self, request: HoldRequest, shared: Decision | None) -> list[tuple[object, ...]]:
        """`shared` is the decision whose signals are stored with the message."""
        rows: list[tuple[object, ...]] = []
        for recipient, decision in request.copies:
            addressee = recipient.addressee(self._delimiters)
            written = to_wire(recipient.address), to_wire(recipient.parameters)
            state = addressee.mailbox, decision.reason.value, 0.0, False, addressee.alias
            same = shared is not None and decision.signals == shared.signals
            own = None if same else signals.encoded(decision.signals)
            rows.append((request.summary.id, *written, *state, own, decision.score))
        return rows

    def store_scores(self, decided: Mapping[str, Decided]) -> None:
        """Replace the scores, signals and reasons of held copies, given by their message's id."""
        c = held_recipients.c
        with self._database.writing() as connection:
            lock_quarantine(connection)
            for held_id, copies in decided.items():
                for recipient, decision in copies:
                    new = {"score": decision.score, "signals": signals.encoded(decision.signals)}
                    if decision.withholds:
                        new["reason"] = decision.reason.value
                    copy = held_recipients.update().where(copies_for(held_id, [recipient]))
                    connection.execute(copy.values(new))
            highest = select(func.max(c.score)).where(c.id == held.c.id).scalar_subquery()
            connection.execute(held.update().where(held.c.id.in_(decided)).values(score=highest))

    def size(self) -> int:
        with self._database.reading() as connection:
            return counter(connection, HELD_BYTES)

    def original(self, held_id: str, view: View = WHOLE_SITE) -> Original:
        with self._database.reading() as connection:
            copies = connection.execute(held_recipients.select().where(_copy(held_id, view)))
            return _original(connection, held_id, copies.all())

    def claim(self, held_id: str, view: View, seconds: float) -> Original:
        """Lease the copies that nobody else is releasing. Follow with `remove` or `unclaim`."""
        with self._database.writing() as connection:
            lock_quarantine(connection)
            now = time.time()  # only now, since the wait for the lock may have been long
            claimed = connection.execute(
                held_recipients.update()
                .where(_copy(held_id, view), is_unleased(held_recipients.c.leased_until, now))
                .values(leased_until=now + seconds)
                .returning(held_recipients)
            ).all()
            if not claimed and connection.scalar(select(exists().where(_copy(held_id, view)))):
                raise BeingReleased(held_id, seconds)
            return _original(connection, held_id, claimed)

    def has_lapsed_lease(self, held_id: str) -> bool:
        """Whether a lease has run out so lately that its holder may still be at work."""
        with self._database.writing() as connection:
            lock_quarantine(connection)  # waits for the lock that a renewal needs too
            now = time.time()
            lapsed = held_recipients.c.leased_until.between(now - LONGEST_LEASE, now)
            found = exists().where(_copy(held_id, WHOLE_SITE), lapsed)
            return bool(connection.scalar(select(found)))

    def renew(self, held_id: str, recipients: Sequence[Recipient], seconds: float) -> None:
        """Make a lease end that many seconds from now."""
        with self._database.writing() as connection:
            leased = held_recipients.update().where(copies_for(held_id, recipients))
            connection.execute(leased.values(leased_until=time.time() + seconds))

    def unclaim(self, held_id: str, recipients: Sequence[Recipient]) -> None:
        self.renew(held_id, recipients, -time.time())

    def remove(
        self, held_id: str, recipients: Sequence[Recipient], entry: AuditEntry | None = None
    ) -> None:
        """Remove copies for good, and record the entry for each."""
        chosen = copies_for(held_id, recipients)
        with self._database.writing() as connection:
            lock_quarantine(connection)
            if entry:
                record_copies(connection, HELD, chosen, entry)
            remove_copies(connection, chosen)

    def expire(self, before: float, limit: int = 500) -> int:
        """Delete up to `limit` messages held before that time, and say how many.

        Outgoing mail stays, since its senders believe that it is on its way.
        """
        incoming = held_recipients.c.reason != Reason.OUTGOING.value
        expiring = exists().where(held_recipients.c.id == held.c.id, incoming)
        with self._database.writing() as connection:
            old = select(held.c.id).where(held.c.at < before, expiring).limit(limit)
            ids = list(connection.scalars(old))
            remove_copies(connection, held_recipients.c.id.in_(ids) & incoming)
        return len(ids)


def _highest(copies: Decided) -> Decision:
    return max((decision for _, decision in copies), key=lambda decision: decision.score)


def _copy(held_id: str, view: View) -> Condition:
    return (held_recipients.c.id == printable(held_id)) & HELD.in_view(view)


def _recipient(copy: Row[*tuple[Any, ...]]) -> Recipient:
    """With its alias, so that rescoring finds the policy that applied on arrival."""
    written = from_wire(copy.address), from_wire(copy.parameters)
    return (
        Recipient(*written, copy.mailbox, Recipient(copy.alias))
        if copy.alias
        else Recipient(*written)
    )


def _original(
    connection: Connection, held_id: str, copies: Sequence[Row[*tuple[Any, ...]]]
) -> Original:
    if not copies:
        raise NotHeld(held_id)
    row = connection.execute(held_messages.select().where(held_messages.c.id == held_id)).one()
    reasons = {_recipient(c): c.reason for c in sorted(copies, key=lambda copy: copy.address)}
    envelope = Envelope(
        sender=from_wire(row.sender),
        parameters=from_wire(row.parameters),
        recipients=list(reasons),
        client=row.client,
        queue_id=row.queue_id,
    )
    pieces = select(held_pieces.c.raw).where(held_pieces.c.id == held_id)
    rest = connection.scalars(pieces.order_by(held_pieces.c.start))
    score = max(copy.score for copy in copies)
    raw = b"".join([row.raw, *rest])
    return Original(envelope, raw, score, arrivals.decoded(row.arrival), reasons)


def _insert(connection: Connection, requests: list[HoldRequest]) -> None:
    listings, contents = [], []
    for request in requests:
        about, envelope, raw = request.summary, request.envelope, memoryview(request.raw)
        shown = about.sender, about.author, about.subject, about.searchable()
        highest = _highest(request.copies)
        listings.append((about.id, about.at, highest.score, len(raw), *shown))
        found = about.queue_id, about.message_id, about.client, signals.encoded(highest.signals)
        written = to_wire(envelope.sender), to_wire(envelope.parameters), raw[:_PIECE]
        contents.append((about.id, *found, *written, about.arrival and about.arrival.encoded()))
        for start in range(_PIECE, len(raw), _PIECE):
            insert_rows(connection, held_pieces, [(about.id, start, raw[start : start + _PIECE])])
    insert_rows(connection, held, listings)
    insert_rows(connection, held_messages, contents)
