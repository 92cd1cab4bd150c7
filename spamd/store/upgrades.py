"""The steps from each released schema to the next. They keep every row."""

from contextlib import suppress

from sqlalchemy import Connection, inspect, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.schema import CreateColumn

from spamd import domains
from spamd.store.schema import complete_metadata

# Schema 1 kept the deciding words alone. They become the phrases of one signal with the score.
_AS_SIGNALS = """'[{"name":"CONTENT","points":' || CAST(%s AS TEXT) || ',"detail":"%s","phrases":'
    || signals || '}]'"""
_OLD_DETAIL = "Its whole score, from a release that did not record signals."


def to_schema_2(connection: Connection) -> None:
    # Imported late, since they need the module that imports this one.
    from spamd.store import history, quarantine_tables

    scores = {
        "history": "score",
        "held_messages": "(SELECT score FROM held WHERE held.id = held_messages.id)",
    }
    for table, score in scores.items():
        connection.exec_driver_sql(f"ALTER TABLE {table} RENAME COLUMN evidence TO signals")
        signals = _AS_SIGNALS % (score, _OLD_DETAIL)
        connection.exec_driver_sql(f"UPDATE {table} SET signals = {signals}")
    _add_what_is_missing(connection)
    _spell_domains_in_ascii(connection)
    history.fill_search(connection)
    quarantine_tables.fill_scores(connection)


def _add_what_is_missing(connection: Connection) -> None:
    """Create the new tables, indexes and columns. A new column is nullable or has a default."""
    inspector = inspect(connection)
    for table in complete_metadata().sorted_tables:
        if not inspector.has_table(table.name):
            table.create(connection)
            continue
        present = {column["name"] for column in inspector.get_columns(table.name)}
        for column in table.columns:
            if column.name not in present:
                definition = CreateColumn(column).compile(connection)
                connection.exec_driver_sql(f"ALTER TABLE {table.name} ADD COLUMN {definition}")
        for index in table.indexes:
            index.create(connection, checkfirst=True)


def _spell_domains_in_ascii(connection: Connection) -> None:
    """Schema 1 kept a domain as it was typed. Where both spellings have a row, both rows stay."""
    named = {
        "held_recipients": ["mailbox"],
        "history": ["mailbox"],
        "audit": ["scope"],
        "lessons": ["person"],
        "list_entries": ["scope", "sender"],
        "preferences": ["scope"],
    }
    for table_name, names in named.items():
        table = complete_metadata().tables[table_name]
        for column in table.c[tuple(names)]:
            for old in connection.scalars(select(column).distinct()).all():
                local, at, domain = old.rpartition("@")
                is_user_name = not at and column.name in ("mailbox", "person")
                if not domain.isascii() and not is_user_name:
                    new = local + at + domains.to_ascii(domain)
                    with suppress(IntegrityError), connection.begin_nested():
                        connection.execute(
                            table.update().where(column == old).values({column: new})
                        )
