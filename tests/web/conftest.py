import time

import pytest
from sqlalchemy import select

from kit.desk import Desk
from kit.ports import wait_for
from spamd.operations import leases


class Clock:
    """Stands still unless it is moved, so that no lease ends by chance."""

    def __init__(self):
        self._real = time.time
        self.now = self._real()

    def skip_a_lease(self):
        self.now = max(self.now, self._real()) + leases.SECONDS + 0.1

    def outlast_lease(self, database, table):
        """Move past the end of the lease in that table, and wait for its holder to renew it."""

        def renewed():
            with database.reading() as connection:
                return connection.scalar(select(table.c.leased_until)) > self.now

        self.skip_a_lease()
        wait_for(renewed)


@pytest.fixture
def clock(monkeypatch):
    made = Clock()
    monkeypatch.setattr(time, "time", lambda: made.now)
    monkeypatch.setattr(leases, "RENEW_EVERY", 0.05)
    return made


@pytest.fixture
def desk(site):
    with Desk(site) as made:
        yield made


@pytest.fixture
def any_desk(site, database_url):
    """A desk on each kind of database."""
    with Desk(site.configure(database=database_url)) as made:
        yield made
