"""What the history can tell about lessons."""

from typing import NamedTuple

from sqlalchemy import select

from spamd.store.database import Database
from spamd.store.history import history


class Passage(NamedTuple):
    at: float
    author: str
    subject: str
    delivered: bool


def has(database: Database, message_id: str | None = None) -> bool:
    """Whether the history has this message, or without one, any."""
    query = select(history.c.at).limit(1)
    if message_id is not None:
        query = query.where(history.c.message_id == message_id)
    with database.reading() as connection:
        return connection.scalar(query) is not None


def latest(database: Database, rows: int) -> list[Passage]:
    """The messages of the newest rows, each once however many recipients it had."""
    c = history.c
    query = select(c.id, c.at, c.author, c.subject, c.action == "deliver").order_by(c.at.desc())
    with database.reading() as connection:
        found = connection.execute(query.limit(rows))
        return list({row.id: Passage._make(row[1:]) for row in found}.values())
