"""The schema's version. An upgrade is one transaction, and takes a backup first."""

from collections.abc import Callable
from pathlib import Path

from sqlalchemy import Connection, inspect

from spamd.errors import StoreError
from spamd.store import safety_copies, upgrades
from spamd.store.schema import advance, complete_metadata, counters, direct

# STEPS[0] takes version 1 to version 2, and so on. A new database gets the newest schema at once.
STEPS: list[Callable[[Connection], None]] = [upgrades.to_schema_2]
VERSION, MOVED = "schema", "moved"  # names of counters
_VERSION_QUERY = f"SELECT name, value FROM counters WHERE name IN ('{VERSION}', '{MOVED}')"
_ADVISORY_LOCK = 0x5350414D


def newest() -> int:
    return len(STEPS) + 1


def require_known(connection: Connection) -> int:
    """The stored version, if this release can use it."""
    found: dict[str, int] = dict(direct(connection, _VERSION_QUERY))
    if MOVED in found:
        raise StoreError(
            "this database was moved to PostgreSQL: set `database` in the config, and reload"
        )
    version = found.get(VERSION, 0)
    if version > newest():
        raise StoreError(
            f"the database has schema {version}, and this release knows only up to {newest()}: "
            "upgrade spamd-filter on this host"
        )
    return version


def _version(connection: Connection) -> int:
    return require_known(connection) if inspect(connection).has_table(counters.name) else 0


def is_current(connection: Connection) -> bool:
    return _version(connection) == newest()


def upgrade(connection: Connection, state_dir: Path) -> None:
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
    version = _version(connection)
    if version == 0:
        complete_metadata().create_all(connection)
    elif version < newest():
        safety_copies.save(connection, state_dir, f"schema-{newest()}")
        for step in STEPS[version - 1 :]:
            step(connection)
    advance(connection, VERSION, newest() - version)
