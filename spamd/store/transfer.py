"""Whole databases: backup, restore, and the move from SQLite to PostgreSQL.

Each is one transaction on either side, so all are safe while the daemon runs. Models are left
out, since they are rebuilt from the lessons.
"""

import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection, exists, func, select

from spamd.errors import Failure
from spamd.store import clock, copying, migrations, safety_copies
from spamd.store.accounts import users
from spamd.store.audit import RELEASED, audit
from spamd.store.correspondents import contacts
from spamd.store.database import Database
from spamd.store.history import history
from spamd.store.lessons import lessons
from spamd.store.lists import Lists, list_entries, preferences, rules
from spamd.store.quarantine_tables import held, held_recipients, lock_quarantine, remove_copies
from spamd.store.schema import advance, complete_metadata, counters

Counts = dict[str, int]  # rows by table

_MAIL_TABLES = ("held", "deleted_held", "outgoing_")  # the beginnings of their names


def backup(database: Database, path: Path) -> Counts:
    if path.exists():
        raise Failure(f"{path} exists already, and a backup never overwrites")
    with database.reading() as connection:
        return copying.to_file(connection, path)


def restore(database: Database, path: Path, *, replace: bool) -> tuple[Counts, Path | None]:
    """Fill the database from a backup. Returns also where what it replaced was saved.

    Mail does not go back in time: what was held since stays, and what was released stays out.
    """
    saved = None
    with tempfile.TemporaryDirectory(dir=database.state_dir) as folder:
        # A copy, because a backup from an earlier release is migrated as it is opened.
        copy = Path(shutil.copyfile(path, Path(folder) / "backup"))
        with suppress(FileNotFoundError):  # a store.sqlite has its newest data beside it
            shutil.copyfile(f"{path}-wal", f"{copy}-wal")
        make_usable(copy, path)
        with (
            Database(copy, Path(folder)) as backed_up,
            backed_up.reading() as source,
            database.writing() as target,
        ):
            if _is_in_use(target):
                if not replace:
                    raise Failure("the database is not empty: use --replace to restore over it")
                saved = safety_copies.save(target, database.state_dir, "restore")
            counts = _overwrite(source, target)
    Lists(database).publish()
    return counts, saved


def move(database: Database, destination: Database) -> Counts:
    """Copy everything, and close the old database, so that nothing more can be stranded in it."""
    with database.writing() as source:
        with destination.writing() as target:
            if _is_in_use(target):
                raise Failure(f"the database {destination.name} is not empty")
            counts = _overwrite(source, target)
        advance(source, migrations.MOVED)
    return counts


def make_usable(copy: Path, given: Path) -> None:
    """Let a scratch copy of the file `given` be opened, if that is a sound database."""
    try:
        with closing(sqlite3.connect(copy)) as connection, connection:
            connection.execute("DELETE FROM counters WHERE name = ?", [migrations.MOVED])
            [[soundness]] = connection.execute("PRAGMA quick_check(1)")
    except sqlite3.Error as error:
        raise Failure(f"{given} is not a backup of spamd-filter: {error}") from error
    if soundness != "ok":
        raise Failure(f"{given} is damaged: {soundness}")


def _is_in_use(connection: Connection) -> bool:
    if connection.dialect.name == "postgresql":
        # Whatever holds mail or teaches advances a counter first, and so waits for us.
        connection.exec_driver_sql(f"LOCK TABLE {counters.name} IN EXCLUSIVE MODE")
    tables = (held, lessons, list_entries, preferences, rules, users, contacts)
    return any(connection.scalar(select(exists().select_from(table))) for table in tables)


def _overwrite(source: Connection, target: Connection) -> Counts:
    before: dict[str, int] = dict(target.execute(counters.select()).all())
    for table in complete_metadata().sorted_tables:
        if table in (history, audit):  # the newer rows say what became of the mail
            newest = source.scalar(select(func.max(table.c.at))) or 0.0
            target.execute(table.delete().where(table.c.at <= newest))
        elif not table.name.startswith(_MAIL_TABLES):
            target.execute(table.delete())
    counts = copying.tables(source, target)
    copy = held_recipients.c
    released = audit.c.action == RELEASED, audit.c.id == copy.id, audit.c.scope == copy.mailbox
    remove_copies(target, exists().where(*released, audit.c.at >= held.c.at, held.c.id == copy.id))
    size = target.scalar(select(func.sum(held.c.size))) or 0
    advance(target, "held_bytes", int(size) - lock_quarantine(target))
    counts[held.name] = target.scalar(select(func.count()).select_from(held)) or 0
    target.execute(counters.delete().where(counters.c.name == clock.NAME))
    # Daemons watch these for change, so they must pass every value that a daemon has seen.
    for name in ("lessons", "policy"):
        advance(target, name, before.get(name, 0) + 1)
    return counts
