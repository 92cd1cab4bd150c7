"""Named logins and API tokens. Only hashes are stored, and every change is recorded."""

import hashlib
import re
import secrets
import time
import unicodedata

from sqlalchemy import Connection, Table

from spamd.envelope import printable
from spamd.errors import Failure
from spamd.operations.signing import same
from spamd.store import Database, accounts, audit
from spamd.store.accounts import api_tokens, sessions, users
from spamd.store.schema import insert

SESSION_SECONDS = 12 * 3600
SHORTEST_PASSWORD = 8
_NAME = re.compile(r"\w[\w.@+-]{0,63}")
# 16 MB, so that a login barely shows in the daemon's size; the five passes make up the cost.
_SCRYPT = (1 << 14, 8, 5)


class Accounts:
    def __init__(self, database: Database, who: str) -> None:
        self._database = database
        self._who = printable(who)

    def add_user(self, name: str, password: str) -> None:
        self._add(users, "user", name, _new_hash(password))

    def set_password(self, name: str, password: str) -> None:
        """Change it, and end the user's sessions."""
        name, secret = folded(name), _new_hash(password)
        with self._database.writing() as connection:
            change = users.update().where(users.c.name == name).values(secret=secret)
            if not connection.execute(change).rowcount:
                raise Failure(f"there is no user named {name}")
            connection.execute(sessions.delete().where(sessions.c.name == name))
            self._record(connection, "changed the password of", name)

    def remove_user(self, name: str) -> None:
        name = folded(name)
        with self._database.writing() as connection:
            self._remove(connection, users, "user", name)
            connection.execute(sessions.delete().where(sessions.c.name == name))

    def add_token(self, name: str) -> str:
        """Return the token, which cannot be shown again."""
        token = "sf_" + secrets.token_urlsafe(32)
        self._add(api_tokens, "token", name, _digest(token))
        return token

    def remove_token(self, name: str) -> None:
        with self._database.writing() as connection:
            self._remove(connection, api_tokens, "token", folded(name))

    def _add(self, table: Table, kind: str, name: str, secret: str) -> None:
        name = folded(name)
        if not _NAME.fullmatch(name):
            raise Failure(f"a {kind}'s name is up to 64 letters, digits and any of . _ @ + -")
        with self._database.writing() as connection:
            new = insert(connection, table).values(name=name, secret=secret, created=time.time())
            if not connection.scalar(new.on_conflict_do_nothing().returning(table.c.name)):
                raise Failure(f"there is a {kind} named {name} already")
            self._record(connection, f"added the {kind}", name)

    def _remove(self, connection: Connection, table: Table, kind: str, name: str) -> None:
        if not connection.execute(table.delete().where(table.c.name == name)).rowcount:
            raise Failure(f"there is no {kind} named {name}")
        self._record(connection, f"removed the {kind}", name)

    def _record(self, connection: Connection, action: str, name: str) -> None:
        audit.record(connection, [audit.AuditEntry(self._who, action, detail=name)])


def log_in(database: Database, name: str, password: str) -> str | None:
    """A new session's secret, or None. An unknown name takes as long as a wrong password."""
    name = folded(name)
    stored = accounts.password(database, name) or ""
    _, n, r, p, salt, _ = (stored or "scrypt${}${}${}$$".format(*_SCRYPT)).split("$")
    if not same(_hash(password, salt, int(n), int(r), int(p)), stored):
        return None
    secret = secrets.token_urlsafe(32)
    accounts.open_session(database, name, stored, _digest(secret), SESSION_SECONDS)
    audit.note(database, audit.AuditEntry(name, "logged in"))
    return secret


def log_out(database: Database, secret: str) -> None:
    accounts.close_session(database, _digest(secret))


def session_user(database: Database, secret: str) -> str | None:
    return accounts.session_user(database, _digest(secret))


def token_name(database: Database, token: str) -> str | None:
    return accounts.token_name(database, _digest(token))


def folded(name: str) -> str:
    return printable(name).strip().lower()


def _digest(secret: str) -> str:
    """Enough for a random secret, which cannot be guessed as a password can."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _new_hash(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise Failure(f"a password needs at least {SHORTEST_PASSWORD} characters")
    return _hash(password, secrets.token_hex(16), *_SCRYPT)


def _hash(password: str, salt: str, n: int, r: int, p: int) -> str:
    # A terminal and a browser may compose the same accented letter differently.
    typed = unicodedata.normalize("NFKC", password).encode(errors="replace")
    key = hashlib.scrypt(typed, salt=salt.encode(), n=n, r=r, p=p, dklen=32)
    return f"scrypt${n}${r}${p}${salt}${key.hex()}"
