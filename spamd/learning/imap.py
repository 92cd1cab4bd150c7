"""The messages of an IMAP folder, which is left exactly as it was: nothing is marked as read.

The server's certificate is verified. Only imap:// to this very host goes without TLS.
"""

import base64
import imaplib
import re
import ssl
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Self
from urllib.parse import unquote, urlsplit

from spamd.errors import Failure
from spamd.tls import client_context

_TIMEOUT_SECONDS = 60
_FETCHED_AT_ONCE = 20
_LISTED_AT_ONCE = 5000  # imaplib refuses a line of more than a million bytes
_THIS_HOST = ("localhost", "127.0.0.1", "::1")


class Credential(NamedTuple):
    secret: str
    is_token: bool = False  # an OAuth access token, as opposed to a password


class Folder(NamedTuple):
    secure: bool  # TLS from the start, as opposed to STARTTLS
    user: str
    host: str
    port: int
    name: str

    @classmethod
    def parse(cls, url: str) -> Self:
        form = "an IMAP folder is written imaps://USER@HOST[:PORT]/FOLDER"
        try:
            parts = urlsplit(url.replace("#", "%23").replace("?", "%3F"))
            secure = parts.scheme == "imaps"
            port = parts.port or (993 if secure else 143)
        except ValueError as error:
            raise Failure(form) from error
        if parts.password is not None:
            raise Failure(f"{form}, without the password, which other users could see there")
        if not (parts.username and parts.hostname and (name := unquote(parts.path.strip("/")))):
            raise Failure(form)
        return cls(secure, unquote(parts.username), parts.hostname, port, name)

    @property
    def account(self) -> str:
        return f"{self.user} at {self.host}"

    def messages(self, credential: Credential, ca_file: Path | None) -> Iterator[tuple[str, bytes]]:
        """Each message that is not marked as deleted, oldest first. Raises Failure."""
        try:
            with self._connect(client_context(ca_file)) as server:
                self._log_in(server, credential)
                _introduce(server)
                count = int(_require(*server.select(_encoded(self.name), readonly=True))[-1] or 0)
                uids = _undeleted(server, count)
                for start in range(0, len(uids), _FETCHED_AT_ONCE):
                    some = ",".join(uids[start : start + _FETCHED_AT_ONCE])
                    for item in _require(*server.uid("FETCH", some, "(BODY.PEEK[])")):
                        if isinstance(item, tuple):
                            yield f"{self.name}:{item[0].split()[0].decode()}", item[1]
        except (OSError, ValueError, imaplib.IMAP4.error) as error:
            raise Failure(f"cannot read {self.name} of {self.account}: {error}") from error

    def _connect(self, tls: ssl.SSLContext) -> imaplib.IMAP4:
        if self.secure:
            return imaplib.IMAP4_SSL(
                self.host, self.port, ssl_context=tls, timeout=_TIMEOUT_SECONDS
            )
        server = imaplib.IMAP4(self.host, self.port, _TIMEOUT_SECONDS)
        if self.host not in _THIS_HOST or "LOGINDISABLED" in server.capabilities:
            server.starttls(tls)
        return server

    def _log_in(self, server: imaplib.IMAP4, credential: Credential) -> None:
        secret = credential.secret
        if not credential.is_token:
            if "AUTH=PLAIN" in server.capabilities:  # unlike LOGIN, it takes any characters
                _authenticate(server, "PLAIN", f"\0{self.user}\0{secret}")
            else:
                server.login(self.user, secret)
        elif "AUTH=XOAUTH2" in server.capabilities:
            _authenticate(server, "XOAUTH2", f"user={self.user}\1auth=Bearer {secret}\1\1")
        elif "AUTH=OAUTHBEARER" in server.capabilities:  # RFC 7628
            user = self.user.replace("=", "=3D").replace(",", "=2C")
            _authenticate(server, "OAUTHBEARER", f"n,a={user},\1auth=Bearer {secret}\1\1", "\1")
        else:
            raise imaplib.IMAP4.error("the server takes no OAuth token; use a password")


def _authenticate(server: imaplib.IMAP4, mechanism: str, answer: str, assent: str = "") -> None:
    """A server that refuses a token sends a second challenge, and waits for `assent`."""
    answers = iter([answer])
    server.authenticate(mechanism, lambda _: next(answers, assent).encode())


def _introduce(server: imaplib.IMAP4) -> None:
    """Send ID (RFC 2971), without which NetEase opens no folder."""
    offered = b" ".join(_require(*server.capability())).upper().split()  # logging in adds some
    if b"ID" in offered or "ID" in server.capabilities:
        with suppress(imaplib.IMAP4.error):  # if it matters, opening the folder will say so
            server.xatom("ID", '("name" "spamd-filter")')


def _undeleted(server: imaplib.IMAP4, count: int) -> list[str]:
    """The UIDs. The newest are asked for first, so that an expunge meanwhile makes us miss none."""
    uids: set[int] = set()
    for last in range(count, 0, -_LISTED_AT_ONCE):
        first = max(1, last - _LISTED_AT_ONCE + 1)
        for line in _require(*server.uid("SEARCH", f"{first}:{last}", "UNDELETED")):
            uids.update(map(int, (line or b"").split()))
    return list(map(str, sorted(uids)))


def _require(status: str, data: list[Any]) -> list[Any]:
    if status != "OK":
        raise imaplib.IMAP4.error(data[-1].decode(errors="replace"))
    return data


def _encoded(name: str) -> str:
    """A folder's name, quoted and in IMAP's modified UTF-7 (RFC 3501, 5.1.3)."""

    def shifted(run: re.Match[str]) -> str:
        return "&" + base64.b64encode(run[0].encode("utf-16-be"), b"+,").decode().rstrip("=") + "-"

    name = re.sub(r"[^ -~]+", shifted, name.replace("&", "&-"))
    return '"' + re.sub(r'["\\]', r"\\\g<0>", name) + '"'
