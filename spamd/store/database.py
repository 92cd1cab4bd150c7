"""Connections and transactions. Nothing connects until the first transaction.

A Database may be shared by threads, but not across a fork.
"""

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, Self

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from spamd import files
from spamd.config import Settings
from spamd.errors import ConfigError, StoreError
from spamd.store import migrations
from spamd.store.schema import direct

LOCK_WAIT_SECONDS = 10
_LOCK_FILE = "writer.lock"
# For each transaction, since PgBouncer refuses start-up options and a URL's own would replace ours.
_READING = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; "
_WRITING = "SET LOCAL synchronous_commit = on; "
_EITHER = f"SET LOCAL lock_timeout = '{LOCK_WAIT_SECONDS}s'"


class Database:
    def __init__(self, location: Path | str, state_dir: Path) -> None:
        """`location` is a SQLite file or a PostgreSQL URL."""
        self.state_dir = state_dir
        self._lock_file = location.with_name(_LOCK_FILE) if isinstance(location, Path) else None
        self._engine = _sqlite(location) if isinstance(location, Path) else _postgresql(location)
        url = self._engine.url
        self.name = url.database or url.username or "on PostgreSQL"  # as the server assumes
        self.has_password = bool(url.password or "password" in url.query)
        self._prepared = False

    @classmethod
    def open(cls, settings: Settings) -> Self:
        files.make_state_dir(settings.state_dir)
        location = settings.database or settings.state_dir / files.DATABASE_FILE
        return cls(location, settings.state_dir)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._engine.dispose()

    def prepare(self) -> None:
        """Create or migrate the schema. The first transaction does so by itself."""
        # Look first, so that a reader need not wait for the write lock.
        with self._begin(writes=False) as connection:
            current = migrations.is_current(connection)
        if not current:
            with self._begin(writes=True) as connection:
                migrations.upgrade(connection, self.state_dir)
        self._prepared = True

    def reading(self) -> AbstractContextManager[Connection]:
        """A consistent view, which blocks no writer."""
        return self._transaction(writes=False)

    def writing(self) -> AbstractContextManager[Connection]:
        """A transaction that is on disk when the block ends."""
        return self._transaction(writes=True)

    @contextmanager
    def _transaction(self, *, writes: bool) -> Iterator[Connection]:
        if not self._prepared:
            self.prepare()
        with self._begin(writes=writes) as connection:
            # Another host may have upgraded the schema since we last looked.
            migrations.require_known(connection)
            yield connection

    @contextmanager
    def _begin(self, *, writes: bool) -> Iterator[Connection]:
        try:
            with self._turn(writes) as patience, self._engine.connect() as connection:
                connection.begin()
                if connection.dialect.name == "sqlite":
                    direct(connection, f"PRAGMA busy_timeout = {int(patience * 1000)}")
                    # A writer that starts as a reader fails at once, without waiting, on a lock.
                    direct(connection, "BEGIN IMMEDIATE" if writes else "BEGIN")
                else:
                    direct(connection, (_WRITING if writes else _READING) + _EITHER)
                yield connection
                connection.commit()
        except (SQLAlchemyError, self._engine.dialect.loaded_dbapi.Error) as error:
            cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
            raise StoreError(f"the database {self.name} cannot be used: {cause}") from error

    @contextmanager
    def _turn(self, writes: bool) -> Iterator[float]:
        """Keep SQLite's other writers out, and yield the seconds that are left for its own lock.

        SQLite checkpoints its log after a commit, when the next writer may have begun. Before
        3.51.3 that race can lose commits (the "WAL-reset" bug), so this lock covers both.
        """
        if self._lock_file is None or not writes:
            yield LOCK_WAIT_SECONDS
            return
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        try:
            files.create_private(self._lock_file)
            descriptor = os.open(self._lock_file, os.O_RDONLY)
        except OSError as error:
            raise StoreError(f"the database {self.name} cannot be used: {error}") from error
        try:
            while not _lock(descriptor):
                if time.monotonic() > deadline:
                    raise StoreError(f"the database {self.name} cannot be used: database is locked")
                time.sleep(0.002)
            yield max(deadline - time.monotonic(), 0.1)
        finally:
            os.close(descriptor)

    def compact(self) -> bool:
        """Rewrite SQLite's file and empty its log. False if a long reader keeps the log."""
        if self._lock_file is None:
            return True
        with self.writing() as connection:
            direct(connection, "COMMIT")  # neither runs inside a transaction
            direct(connection, "VACUUM")
            return not direct(connection, "PRAGMA wal_checkpoint(TRUNCATE)")[0][0]


def _lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _sqlite(path: Path) -> Engine:
    # SQLite gives its side files the owner and mode of the main file.
    files.create_private(path)
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": LOCK_WAIT_SECONDS, "isolation_level": None},
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute(f"PRAGMA journal_size_limit = {64 << 20}")

    return engine


def _postgresql(url: str) -> Engine:
    try:
        parsed = make_url(url).set(drivername="postgresql+psycopg")
    except (ArgumentError, ValueError) as error:
        raise ConfigError("database: expected postgresql://USER:PASSWORD@HOST/NAME") from error
    defaults = {
        "connect_timeout": "5",
        "tcp_user_timeout": "15000",
        "keepalives_idle": "10",
        "client_encoding": "utf8",
    }
    parsed = parsed.set(query={**defaults, **parsed.query})
    # A prepared statement gets a generic plan, which makes searches much slower, and does not
    # survive PgBouncer.
    unprepared = {"prepare_threshold": None}
    return create_engine(parsed, connect_args=unprepared, pool_pre_ping=True, hide_parameters=True)
