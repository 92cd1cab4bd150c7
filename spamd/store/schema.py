"""What all tables share.

Tables have no auto-increment columns and use only types that both databases have, so that
copying rows is all that a backup or a move between databases takes. Times are Unix seconds.
"""

import importlib
import pkgutil
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from sqlalchemy import BigInteger, Column, Connection, MetaData, Table, Text
from sqlalchemy.dialects import postgresql, sqlite

metadata = MetaData()
_ROWS_AT_ONCE = 50

counters = Table(
    "counters",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", BigInteger, nullable=False),
)


def complete_metadata() -> MetaData:
    """With every table, whichever modules have been imported so far."""
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        importlib.import_module(f"spamd.store.{module.name}")
    return metadata


def insert(connection: Connection, table: Table) -> Any:
    """An INSERT that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)


def counter(connection: Connection, name: str) -> int:
    found = direct(connection, "SELECT value FROM counters WHERE name = ?", [name])
    return int(found[0][0]) if found else 0


def advance(connection: Connection, name: str, by: int = 1) -> int:
    """Add to a counter and return its new value.

    Its row stays locked until the commit, so writers that advance one counter take turns, on
    every host, and its values are in commit order.
    """
    statement = (
        "INSERT INTO counters (name, value) VALUES (?, ?) ON CONFLICT (name)"
        " DO UPDATE SET value = counters.value + excluded.value RETURNING value"
    )
    return int(direct(connection, statement, [name, by])[0][0])


def direct(connection: Connection, statement: str, values: Sequence[object] = ()) -> list[Any]:
    """The rows of SQL that has a ? for each value, run by the driver itself.

    For the mail path and for polling, where SQLAlchemy's work on a statement costs more than the
    database's.
    """
    if connection.dialect.name != "sqlite":
        statement = statement.replace("?", "%s")
    cursor = connection.connection.cursor()
    cursor.execute(statement, values)
    return list(cursor.fetchall()) if cursor.description else []


def insert_rows(
    connection: Connection, table: Table, rows: Sequence[Sequence[object]], ending: str = ""
) -> None:
    """Insert rows that give every column in order.

    Many to a statement, since SQLite's driver waits for the interpreter's lock after each.
    """
    names, marks = ", ".join(table.columns.keys()), ", ".join("?" * len(table.columns))
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[start : start + _ROWS_AT_ONCE]
        places = ", ".join([f"({marks})"] * len(some))
        statement = f"INSERT INTO {table.name} ({names}) VALUES {places} {ending}"
        direct(connection, statement, list(chain.from_iterable(some)))
