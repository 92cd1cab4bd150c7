"""Where a message comes from and where it leads, as the hashes that a lesson's row keeps.

A forgery has the words of the real thing, so only these can tell the two apart.
"""

import re
import zlib
from collections.abc import Iterable
from functools import cached_property, lru_cache
from ipaddress import ip_network
from typing import Any

import xxhash

from spamd import domains, providers
from spamd.arrival import Arrival
from spamd.features.facts import origin as facts
from spamd.message import Message, headers

FIELDS: list[Any] = [
    ("sender", "<u8"),  # as From names it
    ("targets", "V16"),
    ("brands", "V16"),
    ("authenticated", "?"),
    ("checked", "?"),
    ("has_files", "?"),
    ("self_named", "?"),
]
KINDS = 6  # see `Origin.kind`

_WORD = re.compile(r"[^\W_]+")
_REPLY = re.compile(r"(?:\[[^]]*\]\s*)?(?:re|aw|sv|回复|答复)\s*[:：]", re.I)
_MANY_LINKS = 4

Bloom = bytes


def digest(text: str) -> int:
    return xxhash.xxh3_64_intdigest(text.encode(errors="replace"))


def bloom(names: Iterable[str]) -> Bloom:
    """A Bloom filter of 128 bits."""
    bits = 0
    for name in names:
        value = zlib.crc32(name.encode(errors="replace"))
        bits |= 1 << (value & 63) | 1 << (64 + (value >> 26))
    return bits.to_bytes(16)


def contains(whole: Bloom, part: Bloom) -> bool:
    return not int.from_bytes(part) & ~int.from_bytes(whole)


class Origin:
    """Most mail resembles no lesson, so the costly parts are worked out when first asked for."""

    def __init__(self, message: Message, arrival: Arrival, name: str, author: str) -> None:
        """`name` and `author` are the display name and the address in the From field."""
        self._message = message
        self._arrival = arrival
        self._name = name
        self.author = author
        self._domain = domains.of_address(author)
        self.sender_name = providers.sender_name(author)
        self.sender = digest(self.sender_name)
        self.checked = bool(arrival.authentication)  # whatever the results
        self.authenticated = self.checked and arrival.passed(author)

    @property
    def carrier(self) -> bool:
        """Whether strangers write what this sender sends."""
        return providers.carries_strangers_text(self._domain)

    @property
    def failed_dmarc(self) -> bool:
        return self._arrival.failed_dmarc(self._domain)

    @cached_property
    def identity(self) -> int | None:
        """What the sender's standing is kept under; None if the sender can have none.

        An address that nothing authenticates is only a claim. It is kept apart from the real
        sender, and together with the network that it came from.
        """
        if not self._domain or self.carrier or self.failed_dmarc:
            return None
        if self.authenticated:
            return self.sender
        return digest(f"{self.author} {_network(self._arrival.client)}")

    @cached_property
    def targets(self) -> Bloom:
        """The domains that it links to, and its kinds of file."""
        endings = (file.name.rpartition(".")[2].lower() for file in self._message.attachments)
        return bloom((*self._linked, *endings))

    @property
    def brand(self) -> Bloom:
        """The name by which a forgery would refer to this sender."""
        return bloom([_brand(self._domain)])

    @property
    def brands(self) -> Bloom:
        """The senders that it may be imitating: those in its display name and its links."""
        words = _WORD.findall(self._name[:100].lower())
        named = {*words[:3], "".join(words[:2]), "".join(words), *map(_brand, self._linked[:10])}
        return bloom(named - {_brand(self._domain)})

    @property
    def self_named(self) -> bool:
        """Whether its display name or its text fits its own domain."""
        return self._is_firm and self._facts.names_itself

    @property
    def kind(self) -> int:
        """A rough sort of mail. Ham of one sort tells a model little about ham of another."""
        message = self._message
        if _REPLY.match(message.subject) or headers.value(message.head, b"List-Post"):
            return 0
        if headers.value(message.head, b"List-Unsubscribe"):
            return 1
        return 2 + 2 * bool(message.html) + (len(message.links) >= _MANY_LINKS)

    def fill(self, row: Any) -> None:
        """Set the FIELDS of a lesson's row."""
        row["sender"], row["has_files"] = self.sender, bool(self._message.attachments)
        row["authenticated"], row["checked"] = self.authenticated, self.checked
        row["targets"], row["brands"] = self.targets, self.brands
        row["self_named"] = self.self_named

    @property
    def _is_firm(self) -> bool:
        """Whether the domain's name is the sender's, as it is not at a mailbox provider."""
        return bool(self._domain) and not providers.gives_mailboxes(self._domain)

    @cached_property
    def _facts(self) -> facts.Origin:
        return facts.Origin(self._message.head, self._message)

    @cached_property
    def _linked(self) -> list[str]:
        hosts = dict.fromkeys(link.host for link in self._message.links)
        return list(dict.fromkeys(map(domains.registered, hosts)))


def _brand(domain: str) -> str:
    return domains.registered(domain).partition(".")[0].replace("-", "")


@lru_cache(maxsize=1024)
def _network(client: str) -> str:
    try:
        return str(ip_network((client, 48 if ":" in client else 24), strict=False))
    except ValueError:
        return ""
