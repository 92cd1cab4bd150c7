"""The copies of the database that are saved in the state directory before a risky step."""

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection

from spamd import files
from spamd.errors import Failure
from spamd.store import copying


def save(connection: Connection, state_dir: Path, step: str) -> Path:
    path = state_dir / f"before-{step}-{time.strftime('%Y%m%d-%H%M%S')}.sqlite"
    copying.to_file(connection, path)
    return path


def every(state_dir: Path, *, moved: bool) -> list[Path]:
    """After a move to PostgreSQL, the old SQLite file is one too."""
    left = [state_dir / files.DATABASE_FILE] if moved else []
    return [path for path in (*sorted(state_dir.glob("before-*.sqlite")), *left) if path.exists()]


def remove_rows(path: Path, remove: Callable[[Path], None]) -> None:
    """Delete from a copy the rows that `remove` deletes from the database file that it is given.

    `remove` knows only the newest schema, and the copy must keep its own, so that the release
    which wrote it can still open it. So `remove` works on a scratch file, which is then compared.
    """
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        scratch = Path(folder) / "scratch"
        try:
            with closing(sqlite3.connect(path)) as saved:
                saved.execute("PRAGMA journal_mode = DELETE")  # which empties any log into it
                shutil.copyfile(path, scratch)
                remove(scratch)
                saved.execute("ATTACH ? AS scratch", [str(scratch)])
                with saved:
                    _keep_only_common_rows(saved)
                saved.execute("DETACH scratch")
                saved.execute("VACUUM")
        except sqlite3.Error as error:
            raise Failure(f"erased, but not from {path}; delete that file: {error}") from error


def _keep_only_common_rows(saved: sqlite3.Connection) -> None:
    tables = "SELECT name FROM main.sqlite_master WHERE type = 'table' AND name != 'counters'"
    for [table] in saved.execute(tables).fetchall():
        kept = f'SELECT rowid FROM scratch."{table}"'
        saved.execute(f'DELETE FROM main."{table}" WHERE rowid NOT IN ({kept})')
    saved.execute(
        "UPDATE main.audit SET who = (SELECT who FROM scratch.audit s WHERE s.rowid = audit.rowid)"
    )
    saved.execute(
        "UPDATE main.counters SET value = (SELECT coalesce(sum(size), 0) FROM main.held)"
        " WHERE name = 'held_bytes'"
    )
