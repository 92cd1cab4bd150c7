"""Copying every table from one database to another, whatever their kinds and schema version."""

from pathlib import Path

from sqlalchemy import URL, Connection, LargeBinary, MetaData, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from spamd import files
from spamd.errors import StoreError
from spamd.store.schema import insert


def tables(source: Connection, target: Connection) -> dict[str, int]:
    """Copy the rows, creating the tables that the target lacks. Returns rows by table.

    Of two rows with one key, the target's stays.
    """
    found = MetaData()
    found.reflect(source)
    counts = {}
    for table in found.sorted_tables:
        for column in table.columns:
            column.type = column.type.as_generic()
            # Defaults are written in the source's dialect, and every value is copied anyway.
            column.server_default, column.autoincrement = None, False
        table.create(target, checkfirst=True)
        # Few rows at a time where each may be a whole message.
        batch = 16 if any(isinstance(c.type, LargeBinary) for c in table.columns) else 2000
        counts[table.name] = 0
        query = table.select().execution_options(yield_per=batch)
        for rows in source.execute(query).mappings().partitions():
            target.execute(
                insert(target, table).on_conflict_do_nothing(), [dict(row) for row in rows]
            )
            counts[table.name] += len(rows)
    return counts


def to_file(source: Connection, path: Path) -> dict[str, int]:
    """Copy into a new SQLite file, which appears only once it is whole."""
    partial = path.with_name(f".{path.name}.partial")
    partial.unlink(missing_ok=True)
    files.create_private(partial)
    try:
        engine = create_engine(URL.create("sqlite", database=str(partial)), poolclass=NullPool)
        with engine.begin() as target:
            counts = tables(source, target)
        partial.replace(path)
    except DBAPIError as error:
        raise StoreError(f"cannot copy the database to {path}: {error.orig}") from error
    finally:
        partial.unlink(missing_ok=True)
    return counts
