"""Texts that the site hands out and must later know as its own, such as a recipient's link.

A signed text is readable by whoever has it, and is good for one purpose until it expires.
"""

import base64
import hmac
import time

from spamd.store import Database, accounts

RECIPIENT = "recipient"


def _encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def same(given: str, expected: str) -> bool:
    """Compare with a secret in constant time."""
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())


class Signer:
    def __init__(self, database: Database) -> None:
        self._key = accounts.signing_key(database)

    def seal(self, purpose: str, text: str) -> str:
        """A value that only this site can derive from the text."""
        content = f"{purpose}\0{text}".encode(errors="replace")
        return hmac.digest(self._key, content, "sha256")[:16].hex()

    def sign(self, purpose: str, text: str, seconds: float) -> str:
        content = f"{_encoded(text.encode())}.{int(time.time() + seconds):x}"
        return f"{content}.{self.seal(purpose, content)}"

    def verified(self, purpose: str, signed: str) -> str | None:
        content, _, seal = signed.rpartition(".")
        if not same(seal, self.seal(purpose, content)):
            return None
        text, _, expires = content.partition(".")
        if int(expires, 16) <= time.time():
            return None
        return base64.urlsafe_b64decode(text + "==").decode()
