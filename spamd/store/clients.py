"""Which hosts recent mail has come from."""

from sqlalchemy import select

from spamd.store.database import Database
from spamd.store.history import history


def recent(database: Database, since: float, most: int) -> list[tuple[str, str]]:
    """The client and the envelope sender of each of the latest messages."""
    c = history.c
    latest = select(c.id, c.client, c.sender).where(c.at >= since, c.client != "")
    with database.reading() as connection:
        rows = connection.execute(latest.order_by(c.at.desc()).limit(most))
        return list({row.id: (row.client, row.sender) for row in rows}.values())
