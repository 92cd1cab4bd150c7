"""What DKIM and ARC share: tag lists, keys in DNS, and verifying a signature over fields."""

import binascii
import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from spamd import dns, domains
from spamd.checks.authentication import canonical
from spamd.checks.authentication.canonical import SignedMessage

Tags = dict[str, str]

_ALGORITHMS = {"rsa-sha256": "rsa", "ed25519-sha256": "ed25519"}
_RSA_BITS = range(1024, 8193)  # RFC 8301
_LONGEST_FIELD = 16384
_MOST_KEYS = 3  # at one name
_TAG_NAME = re.compile(r"[A-Za-z]\w*+", re.A)
_OWN_VALUE = re.compile(rb"([:;]\s*+b\s*+=)[^;]*+")
_NUMBER = re.compile(r"[0-9]{1,76}")
_HOST = re.compile(r"[\w-]++(?:\.[\w-]++)*+", re.A)
_FORMS = ("simple", "relaxed")


class Invalid(Exception):
    """A signature does not pass. The text says why, and quotes nothing from the message."""

    def __init__(self, reason: str, outcome: str = "permerror") -> None:
        super().__init__(reason)
        self.outcome = outcome


class Key(NamedTuple):
    kind: str
    verifies: Callable[[bytes, bytes], bool]  # given the signature and the data
    no_subdomains: bool


def tag_list(text: str) -> Tags:
    tags: Tags = {}
    for spec in text.rstrip().removesuffix(";").split(";"):
        name, equals, value = spec.partition("=")
        name = name.strip()
        if not equals or name in tags or not _TAG_NAME.fullmatch(name):
            raise Invalid("its tags are malformed")
        tags[name] = value.strip()
    return tags


def items(value: str) -> list[str]:
    """The parts of a tag's value that has colons between them."""
    return "".join(value.split()).lower().split(":")


class Signature:
    """One DKIM-Signature, ARC-Message-Signature or ARC-Seal field. All methods raise Invalid."""

    def __init__(self, field: bytes) -> None:
        if len(field) > _LONGEST_FIELD:
            raise Invalid("it is too long")
        self.field = field
        self.tags = tag_list(field.partition(b":")[2].decode("utf-8", "replace"))
        self.domain = domains.to_ascii(self.tags.get("d", ""))
        if not _HOST.fullmatch(self.domain) or not dns.is_name(self.domain):
            raise Invalid("it names no domain")

    def tag(self, name: str) -> str:
        if name not in self.tags:
            raise Invalid(f"it lacks the tag {name}")
        return self.tags[name]

    def number(self, name: str) -> int | None:
        if name in self.tags and not _NUMBER.fullmatch(self.tags[name]):
            raise Invalid(f"its tag {name} is no number")
        return int(self.tags[name]) if name in self.tags else None

    def signed_names(self) -> list[bytes]:
        return "".join(self.tag("h").split()).encode().lower().split(b":")

    def verify_message(self, message: SignedMessage, default_form: str) -> dns.Lookup[Key]:
        """Verify the header and then the body, so that a false signature costs no hashing."""
        head_form, _, body_form = self.tags.get("c", default_form).lower().partition("/")
        if head_form not in _FORMS or (body_form or "simple") not in _FORMS:
            raise Invalid("its canonical form is unknown")
        expected, limit = _decoded(self.tag("bh")), self.number("l")
        fields = message.select(self.signed_names())
        key = yield from self.verify([f for f in fields if f != self.field], head_form == "relaxed")
        digest, length = message.body_hash(body_form == "relaxed")
        if limit is not None and limit < length:
            raise Invalid("it covers only part of the body", "policy")
        if digest != expected or (limit or 0) > length:
            raise Invalid("the body was changed", "fail")
        return key

    def verify(self, fields: list[bytes], relaxed: bool) -> dns.Lookup[Key]:
        """Verify the signature over these fields and its own, and return the key that fits."""
        algorithm = self.tag("a").lower()
        if algorithm == "rsa-sha1":
            raise Invalid("SHA-1 is not accepted", "policy")
        if algorithm not in _ALGORITHMS:
            raise Invalid("its algorithm is unknown")
        self.number("t")
        value = _decoded(self.tag("b"))
        answer = yield f"{domains.to_ascii(self.tag('s'))}._domainkey.{self.domain}", "TXT"
        if answer.error:
            raise Invalid("DNS failed", "temperror")
        unsigned = b"".join(_OWN_VALUE.split(self.field, 1))
        data = canonical.header_block([*fields, unsigned], relaxed)
        fault = Invalid("its key is not in DNS")
        for record in answer.records[:_MOST_KEYS]:
            try:
                key = _key(record)
            except Invalid as error:
                fault = error
                continue
            if key.kind == _ALGORITHMS[algorithm] and key.verifies(value, data):
                return key
            fault = Invalid("the header was changed, or the key does not fit", "fail")
        raise fault


def _decoded(text: str) -> bytes:
    try:
        data = "".join(text.split()).rstrip("=")
        return binascii.a2b_base64(data + "=" * (-len(data) % 4), strict_mode=True)
    except ValueError:
        raise Invalid("it has a value that is not base64") from None


@lru_cache(maxsize=1024)
def _key(record: str) -> Key:
    from spamd.checks.authentication import keys  # unsigned mail needs no cryptography

    try:
        tags = tag_list(record)
        kind, data = tags.get("k", "rsa").lower(), _decoded(tags["p"])
        if not data:
            raise ValueError("revoked")
        verifies, bits = keys.load(kind, data)
    except (Invalid, KeyError, ValueError):
        raise Invalid("its key is revoked or malformed") from None
    if kind == "rsa" and bits not in _RSA_BITS:
        raise Invalid("its key is too short or too long", "policy")
    if (
        tags.get("v", "DKIM1") != "DKIM1"
        or "sha256" not in items(tags.get("h", "sha256"))
        or {"*", "email"}.isdisjoint(items(tags.get("s", "*")))
    ):
        raise Invalid("its key is meant for something else")
    return Key(kind, verifies, "s" in items(tags.get("t", "")))
