"""The last time that expiry believed, against which a leap of the clock shows."""

from spamd.store.database import Database
from spamd.store.schema import advance, counter

NAME = "clock"


def last_believed(database: Database) -> int:
    """0 if there is none yet."""
    with database.reading() as connection:
        return counter(connection, NAME)


def believe(database: Database, now: float) -> None:
    with database.writing() as connection:
        advance(connection, NAME, int(now) - advance(connection, NAME, 0))
