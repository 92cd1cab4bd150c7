"""Admins, their sessions, API tokens and the key that signs links, shared by every host.

Passwords, sessions and tokens arrive here already hashed. Each change is stored together with the
audit entry that it is given.
"""

import secrets
import time
from typing import Any, Literal

from msgspec import Struct
from sqlalchemy import BigInteger, Column, Double, LargeBinary, Row, Select, Table, Text, select

from spamd.errors import Failure
from spamd.store import audit
from spamd.store.audit import AuditEntry
from spamd.store.database import Database
from spamd.store.schema import insert, metadata

users = Table(
    "users",
    metadata,
    Column("name", Text, primary_key=True),
    Column("secret", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("domains", Text),  # separated by spaces; NULL is the whole site
    Column("totp_secret", Text),
    Column("totp_step", BigInteger),  # the time step of the last code, which cannot be used again
)
api_tokens = Table(
    "api_tokens",
    metadata,
    Column("name", Text, primary_key=True),
    Column("secret", Text, nullable=False, unique=True),
    Column("created", Double, nullable=False),
    Column("domains", Text),
)
sessions = Table(
    "sessions",
    metadata,
    Column("secret", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("expires", Double, nullable=False),
)
signing_keys = Table(
    "signing_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", LargeBinary, nullable=False),
)

Kind = Literal["user", "token"]
_TABLES = {"user": users, "token": api_tokens}


class Account(Struct):
    """A user or a token."""

    name: str
    secret: str
    created: float
    domains: frozenset[str] | None
    totp_secret: str | None = None


def domains_column(domains: frozenset[str] | None) -> str | None:
    return None if domains is None else " ".join(sorted(domains))


def _account(row: Row[Any]) -> Account:
    domains = None if row.domains is None else frozenset(row.domains.split())
    return Account(row.name, row.secret, row.created, domains, row._mapping.get("totp_secret"))


def _first(database: Database, query: Select[Any]) -> Account | None:
    with database.reading() as connection:
        row = connection.execute(query).first()
    return _account(row) if row else None


def listed(database: Database, kind: Kind) -> list[Account]:
    table = _TABLES[kind]
    with database.reading() as connection:
        return list(map(_account, connection.execute(table.select().order_by(table.c.name))))


def user(database: Database, name: str) -> Account | None:
    return _first(database, users.select().where(users.c.name == name))


def token(database: Database, secret: str) -> Account | None:
    return _first(database, api_tokens.select().where(api_tokens.c.secret == secret))


def session_user(database: Database, secret: str) -> Account | None:
    live = (sessions.c.secret == secret) & (sessions.c.expires > time.time())
    return _first(
        database, users.select().join(sessions, sessions.c.name == users.c.name).where(live)
    )


def add(database: Database, kind: Kind, account: Account, entry: AuditEntry) -> None:
    table = _TABLES[kind]
    with database.writing() as connection:
        new = insert(connection, table).values(
            name=account.name,
            secret=account.secret,
            created=account.created,
            domains=domains_column(account.domains),
        )
        if not connection.scalar(new.on_conflict_do_nothing().returning(table.c.name)):
            raise Failure(f"there is a {kind} named {account.name} already")
        audit.record(connection, [entry])


def remove(database: Database, kind: Kind, name: str, entry: AuditEntry) -> None:
    table = _TABLES[kind]
    with database.writing() as connection:
        if not connection.execute(table.delete().where(table.c.name == name)).rowcount:
            raise Failure(f"there is no {kind} named {name}")
        if kind == "user":
            connection.execute(sessions.delete().where(sessions.c.name == name))
        audit.record(connection, [entry])


def change_user(
    database: Database, name: str, entry: AuditEntry, kept_session: str = "", **columns: object
) -> None:
    """Set these columns, and end the user's other sessions."""
    with database.writing() as connection:
        change = users.update().where(users.c.name == name).values(columns)
        if not connection.execute(change).rowcount:
            raise Failure(f"there is no user named {name}")
        others = (sessions.c.name == name) & (sessions.c.secret != kept_session)
        connection.execute(sessions.delete().where(others))
        audit.record(connection, [entry])


def use_totp_step(database: Database, name: str, step: int) -> bool:
    """False if the code of that time step, or of one just after it, has been used already."""
    last = users.c.totp_step
    # A step far ahead was stored while the clock was wrong, and must not lock the user out.
    unused = last.is_(None) | ~last.between(step, step + 2)
    with database.writing() as connection:
        change = users.update().where(users.c.name == name, unused).values(totp_step=step)
        return connection.execute(change).rowcount > 0


def open_session(database: Database, name: str, checked: str, secret: str, seconds: float) -> None:
    """`checked` is the stored password that the user matched, which must still be theirs."""
    now = time.time()
    unchanged = users.select().where(users.c.name == name, users.c.secret == checked)
    with database.writing() as connection:
        if connection.execute(unchanged.with_for_update()).first() is None:
            raise Failure("the password has just been changed")
        connection.execute(sessions.delete().where(sessions.c.expires < now))
        connection.execute(
            sessions.insert().values(secret=secret, name=name, expires=now + seconds)
        )


def close_session(database: Database, secret: str) -> None:
    with database.writing() as connection:
        connection.execute(sessions.delete().where(sessions.c.secret == secret))


def signing_key(database: Database) -> bytes:
    stored = select(signing_keys.c.value)
    with database.reading() as connection:
        key: bytes | None = connection.scalar(stored)
    if key is not None:
        return key
    with database.writing() as connection:
        fresh = insert(connection, signing_keys).values(name="site", value=secrets.token_bytes(32))
        connection.execute(fresh.on_conflict_do_nothing())
        return bytes(connection.execute(stored).scalar_one())


def drop_signing_key(database: Database) -> None:
    """Void everything signed so far. The next use makes a new key."""
    with database.writing() as connection:
        connection.execute(signing_keys.delete())
