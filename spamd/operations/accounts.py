"""Named logins and API tokens. Only their hashes are stored, and every change is recorded."""

import hashlib
import re
import secrets
import time
import unicodedata
from collections.abc import Collection

from spamd import domains
from spamd.envelope import printable
from spamd.errors import Failure
from spamd.operations.actor import Actor, Forbidden
from spamd.operations.signing import same
from spamd.store import Database, accounts, audit
from spamd.store.accounts import Account, Kind
from spamd.store.audit import AuditEntry

SESSION_SECONDS = 12 * 3600
SHORTEST_PASSWORD = 8
_NAME = re.compile(r"\w[\w.@+-]{0,63}")
_DOMAIN = re.compile(r"([a-z0-9-]{1,63}\.)+[a-z0-9-]{2,63}")
# 16 MB, so that a login barely shows in the daemon's size; the five passes make up the cost.
_SCRYPT = (1 << 14, 8, 5)
_TOTP_SECONDS = 30


class Accounts:
    """Only an admin of the whole site manages accounts. Any admin has their own second factor.

    `limited_to` names the domains of a login or token. With none, it is for the whole site.
    """

    def __init__(self, database: Database, actor: Actor) -> None:
        self._database = database
        self._actor = actor

    def listed(self, kind: Kind) -> list[Account]:
        self._actor.require("")
        return accounts.listed(self._database, kind)

    def add_user(self, name: str, password: str, limited_to: Collection[str] = ()) -> None:
        self._add("user", name, _new_hash(password), limited_to)

    def add_token(self, name: str, limited_to: Collection[str] = ()) -> str:
        """Return the token, which cannot be shown again."""
        token = "sf_" + secrets.token_urlsafe(32)
        self._add("token", name, _digest(token), limited_to)
        return token

    def remove(self, kind: Kind, name: str) -> None:
        name = folded(name)
        accounts.remove(self._database, kind, name, self._entry(f"removed the {kind}", name))

    def set_password(self, name: str, password: str) -> None:
        """Change it, and end the user's sessions."""
        self._change("changed the password of", name, secret=_new_hash(password))

    def set_domains(self, name: str, limited_to: Collection[str]) -> None:
        column = accounts.domains_column(_domain_names(limited_to))
        self._change("changed the domains of", name, domains=column)

    def reset_totp(self, name: str) -> None:
        """For a user who has lost their second factor."""
        self._change("switched off the second factor of", name, totp_secret=None)

    def has_totp(self) -> bool:
        return self._own().totp_secret is not None

    def start_totp(self, secret: str, password: str, code: str, session: str) -> None:
        """Switch on the actor's second factor, once `code` shows that their app has the secret."""
        own = self._own()
        if own.totp_secret:
            raise Failure("the second factor is on already")
        self._set_own_totp(own, secret, password, code, session)

    def stop_totp(self, password: str, code: str, session: str) -> None:
        own = self._own()
        if not own.totp_secret:
            raise Failure("the second factor is off already")
        self._set_own_totp(own, None, password, code, session)

    def _set_own_totp(
        self, own: Account, secret: str | None, password: str, code: str, session: str
    ) -> None:
        if not _matches(password, own.secret):
            raise Failure("that is not your password")
        if not _use_code(self._database, own.name, secret or own.totp_secret or "", code):
            raise Failure(
                "that code is wrong or has been used; try the next one that the app shows"
            )
        entry = AuditEntry(own.name, f"switched {'on' if secret else 'off'} their second factor")
        accounts.change_user(self._database, own.name, entry, _digest(session), totp_secret=secret)

    def _own(self) -> Account:
        own = None if self._actor.mailbox else accounts.user(self._database, self._actor.name)
        if own is None:
            raise Forbidden(f"{self._actor.name} is not a login")
        return own

    def _add(self, kind: Kind, name: str, secret: str, limited_to: Collection[str]) -> None:
        name = folded(name)
        entry = self._entry(f"added the {kind}", name)
        if not _NAME.fullmatch(name):
            raise Failure(f"a {kind}'s name is up to 64 letters, digits and any of . _ @ + -")
        account = Account(name, secret, time.time(), _domain_names(limited_to))
        accounts.add(self._database, kind, account, entry)

    def _change(self, action: str, name: str, **columns: object) -> None:
        name = folded(name)
        accounts.change_user(self._database, name, self._entry(action, name), "", **columns)

    def _entry(self, action: str, name: str) -> AuditEntry:
        """The record of a change that only an admin of the whole site may make."""
        self._actor.require("")
        return AuditEntry(self._actor.name, action, detail=name)


def has_users(database: Database) -> bool:
    return bool(accounts.listed(database, "user"))


def log_in(database: Database, name: str, password: str, code: str = "") -> str | None:
    """A new session's secret, or None. An unknown name takes as long as a wrong password."""
    user = accounts.user(database, folded(name))
    if not _matches(password, user.secret if user else "") or user is None:
        return None
    if user.totp_secret and not _use_code(database, user.name, user.totp_secret, code):
        return None
    secret = secrets.token_urlsafe(32)
    accounts.open_session(database, user.name, user.secret, _digest(secret), SESSION_SECONDS)
    audit.note(database, AuditEntry(user.name, "logged in"))
    return secret


def log_out(database: Database, secret: str) -> None:
    accounts.close_session(database, _digest(secret))


def session_actor(database: Database, secret: str) -> Actor | None:
    user = accounts.session_user(database, _digest(secret))
    return Actor.admin(user.name, user.domains) if user else None


def token_actor(database: Database, token: str) -> Actor | None:
    found = accounts.token(database, _digest(token))
    return Actor.admin(f"token {found.name}", found.domains) if found else None


def _domain_names(typed: Collection[str]) -> frozenset[str] | None:
    names = set()
    for text in typed:
        # An empty one, as from a script's unset variable, must not come to mean the whole site.
        for each in text.replace(",", " ").split() or [text]:
            names.add(name := domains.to_ascii(each.removeprefix("@")))
            if not _DOMAIN.fullmatch(name):
                raise Failure(f"{each[:80]!r} is not a domain, such as example.com")
    return frozenset(names) or None


def _use_code(database: Database, name: str, secret: str, code: str) -> bool:
    """A code works once. The steps before and after count too, since clocks differ."""
    import pyotp

    typed = "".join(unicodedata.normalize("NFKC", code).split())
    now = int(time.time() / _TOTP_SECONDS)
    return any(
        same(typed, pyotp.HOTP(secret).at(step)) and accounts.use_totp_step(database, name, step)
        for step in (now - 1, now, now + 1)
    )


def _matches(password: str, stored: str) -> bool:
    _, n, r, p, salt, _ = (stored or "scrypt${}${}${}$$".format(*_SCRYPT)).split("$")
    return same(_hash(password, salt, int(n), int(r), int(p)), stored)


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
