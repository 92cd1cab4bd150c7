"""Which held mail has yet to be in a digest, and the lease under which one host sends them."""

import secrets
import time
from collections.abc import Sequence

from msgspec import Struct
from sqlalchemy import Column, Double, Table, Text, bindparam, select

from spamd.errors import Failure
from spamd.store.database import Database
from spamd.store.quarantine_tables import held, held_recipients, is_unleased
from spamd.store.schema import insert, metadata

RETRY_SECONDS = 1800.0

digest_runs = Table(  # one row
    "digest_runs",
    metadata,
    Column("name", Text, primary_key=True),
    Column("holder", Text, nullable=False, default=""),
    Column("leased_until", Double, nullable=False, default=0.0),
    Column("finished", Double, nullable=False, default=0.0),  # the last due time fully served
    Column("retry_at", Double, nullable=False, default=0.0),
    Column("warned", Double, nullable=False, default=0.0),  # the last due time with a size warning
)


class Waiting(Struct, order=True, gc=False):
    score: float
    id: str
    at: float
    mailbox: str
    reason: str


def is_served(database: Database, due: float, now: float) -> bool:
    """Whether that time's digests have gone out, or must wait for a retry.

    A time that is too far ahead was stored while a clock was wrong, and counts for nothing.
    """
    with database.reading() as connection:
        run = connection.execute(digest_runs.select()).first()
    return run is not None and (
        due <= run.finished <= now or now < run.retry_at <= now + 2 * RETRY_SECONDS
    )


class Lease:
    def __init__(self, database: Database, seconds: float) -> None:
        self._database = database
        self._seconds = seconds
        self._holder = secrets.token_hex(8)
        self.warned = 0.0

    def take(self) -> bool:
        now = time.time()
        with self._database.writing() as connection:
            first = insert(connection, digest_runs).values(name="daily")
            connection.execute(first.on_conflict_do_nothing())
            run = connection.execute(
                digest_runs.update()
                .where(is_unleased(digest_runs.c.leased_until, now))
                .values(holder=self._holder, leased_until=now + self._seconds)
                .returning(digest_runs.c.warned)
            ).first()
        if run is not None:
            self.warned = run.warned
        return run is not None

    def renew(self, **changes: float) -> None:
        """Extend the lease, and set these columns."""
        if not self._set(leased_until=time.time() + self._seconds, **changes):
            raise Failure("another host has taken over the sending of digests")

    def give_up(self) -> None:
        self._set(leased_until=0.0)

    def _set(self, **changes: float) -> bool:
        ours = digest_runs.update().where(digest_runs.c.holder == self._holder)
        with self._database.writing() as connection:
            return connection.execute(ours.values(changes)).rowcount > 0


def waiting(database: Database) -> list[Waiting]:
    """The copies that no digest has told of."""
    c = held_recipients.c
    query = (
        select(c.score, c.id, held.c.at, c.mailbox, c.reason)
        .join_from(held, held_recipients, c.id == held.c.id)
        .where(~c.digested)
    )
    with database.reading() as connection:
        return [Waiting(*row) for row in connection.execute(query)]


def mark(database: Database, copies: Sequence[Waiting]) -> None:
    c = held_recipients.c
    told = held_recipients.update().where(c.id == bindparam("of"), c.mailbox == bindparam("to"))
    # In small commits, so that holding new mail never waits long for the write lock.
    for start in range(0, len(copies), 1000):
        rows = [{"of": copy.id, "to": copy.mailbox} for copy in copies[start : start + 1000]]
        with database.writing() as connection:
            connection.execute(told.values(digested=True), rows)
