"""What grouping held mail into waves reads."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import LargeBinary, Row, func, select

from spamd.store.database import Database
from spamd.store.history import history
from spamd.store.quarantine_tables import held_messages
from spamd.store.views import View

_OPENING_BYTES = 200_000  # a message's text nearly always comes before its attachments


def openings(database: Database, ids: Sequence[str]) -> Sequence[Row[*tuple[Any, ...]]]:
    """For each of these messages that is held: its id, first bytes, arrival and signals."""
    c = held_messages.c
    start = func.substr(c.raw, 1, _OPENING_BYTES, type_=LargeBinary).label("raw")
    with database.reading() as connection:
        return connection.execute(
            select(c.id, start, c.arrival, c.signals).where(c.id.in_(ids))
        ).all()


def delivered_before(database: Database, authors: Collection[str], view: View) -> set[str]:
    """Those of these From addresses whose other mail has been delivered as ham, in view."""
    c, names, found = history.c, list(authors), set[str]()
    delivered = c.verdict == "ham", c.action == "deliver", view.condition(history, c.sender)
    with database.reading() as connection:
        for start in range(0, len(names), 500):
            theirs = select(c.author).distinct().where(c.author.in_(names[start : start + 500]))
            found.update(connection.scalars(theirs.where(*delivered)))
    return found
