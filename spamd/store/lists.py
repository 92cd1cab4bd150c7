"""Allow and block lists, preferences and rules, as set from the pages or the command line.

Each change publishes the snapshot that this host's workers read. Other hosts publish theirs when
they see the version move.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from msgspec import json, structs
from sqlalchemy import Boolean, Column, Connection, Double, Table, Text

from spamd import files
from spamd.config.policy import Levels
from spamd.snapshot import SNAPSHOT_FILE, ListEntry, Preference, Rule, Snapshot
from spamd.store.database import Database
from spamd.store.schema import advance, counter, insert_rows, metadata

list_entries = Table(
    "list_entries",
    metadata,
    Column("scope", Text, primary_key=True),
    Column("sender", Text, primary_key=True),
    Column("kind", Text, nullable=False),
)
preferences = Table(
    "preferences",
    metadata,
    Column("scope", Text, primary_key=True),
    Column("thresholds", Text, nullable=False),  # JSON
    Column("opt_out", Boolean),
)
rules = Table(
    "rules",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("value", Text, nullable=False),
    Column("points", Double, nullable=False),
    Column("expires", Double, nullable=False),
    Column("name", Text, nullable=False, server_default=""),
    Column("scope", Text, nullable=False, server_default=""),
    Column("action", Text),
    Column("description", Text, nullable=False, server_default=""),
)

_VERSION = "policy"
_NEVER = 1e18  # in `rules.expires`, which cannot be null


class Lists:
    """Takes names as `envelope.party_name` gives them, and rules already checked."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def version(self) -> int:
        with self._database.reading() as connection:
            return counter(connection, _VERSION)

    def snapshot(self) -> Snapshot:
        with self._database.reading() as connection:
            return _snapshot(connection)

    def publish(self) -> None:
        # Under the counter's lock, so that an older snapshot never replaces a newer one.
        with self._database.writing() as connection:
            advance(connection, _VERSION, 0)
            content = json.encode(_snapshot(connection))
            files.write_atomically(self._database.state_dir / SNAPSHOT_FILE, [content])

    def publish_if_stale(self) -> None:
        with suppress(OSError):
            published = (self._database.state_dir / SNAPSHOT_FILE).read_bytes()
            if published == json.encode(self.snapshot()):
                return
        self.publish()

    @contextmanager
    def changing(self) -> Iterator[Connection]:
        """A transaction on these tables, published when it has been committed."""
        with self._database.writing() as connection:
            advance(connection, _VERSION)
            yield connection
        self.publish()

    def put(self, entries: Sequence[ListEntry] = (), new_rules: Sequence[Rule] = ()) -> None:
        """Add or replace entries and rules, all in one commit."""
        with self.changing() as connection:
            rows = [(entry.scope, entry.sender, entry.kind) for entry in entries]
            replacing = "ON CONFLICT (scope, sender) DO UPDATE SET kind = excluded.kind"
            insert_rows(connection, list_entries, rows, replacing)
            connection.execute(rules.delete().where(rules.c.expires < time.time()))
            for rule in new_rules:
                connection.execute(rules.delete().where(rules.c.id == rule.id))
                row = structs.asdict(rule) | {"expires": rule.expires or _NEVER}
                connection.execute(rules.insert(), row)

    def drop_entry(self, scope: str, sender: str) -> bool:
        chosen = (list_entries.c.scope == scope) & (list_entries.c.sender == sender)
        with self.changing() as connection:
            return connection.execute(list_entries.delete().where(chosen)).rowcount > 0

    def put_preference(self, preference: Preference) -> None:
        """Replace a scope's preference. One that sets nothing removes it."""
        with self.changing() as connection:
            connection.execute(preferences.delete().where(preferences.c.scope == preference.scope))
            if preference != Preference(preference.scope):
                levels = json.encode(preference.thresholds).decode()
                row = structs.asdict(preference) | {"thresholds": levels}
                connection.execute(preferences.insert(), row)

    def drop_rule(self, rule_id: str) -> bool:
        with self.changing() as connection:
            return connection.execute(rules.delete().where(rules.c.id == rule_id)).rowcount > 0


def _snapshot(connection: Connection) -> Snapshot:
    entries = connection.execute(list_entries.select().order_by(*list_entries.primary_key))
    chosen = connection.execute(preferences.select().order_by(preferences.c.scope))
    live = rules.select().where(rules.c.expires > time.time())
    ordered = connection.execute(live.order_by(*rules.c["expires", "scope", "name", "id"]))
    return Snapshot(
        [ListEntry(**row) for row in entries.mappings()],
        [Preference(r.scope, json.decode(r.thresholds, type=Levels), r.opt_out) for r in chosen],
        [_rule(dict(row)) for row in ordered.mappings()],
    )


def _rule(row: dict[str, Any]) -> Rule:
    if row["expires"] >= _NEVER:
        row["expires"] = None
    return Rule(**row)
