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
from spamd.features.facts import brands as listed_brands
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

    def __init__(
        self, message: Message, arrival: Arrival, header: facts.Origin, name: str, author: str
    ) -> None:
        """`name` and `author` are the display name and the address in the From field."""
        self._message = message
        self._arrival = arrival
        self._facts = header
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
    def well_known(self) -> bool:
        """Whether it is proven to come from a listed brand, and so from no throwaway domain."""
        return self.authenticated and bool(listed_brands.sole_writer_at(self._domain))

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
        return bloom(self._targets)

    @cached_property
    def outside_targets(self) -> Bloom:
        """Its targets and the place for replies, other than at the sender that it claims."""
        reply_to = self._facts.reply_to
        replies = [providers.sender_name(reply_to)] if reply_to else []
        return bloom({*self._targets, *replies} - {self.sender_name})

    @property
    def unnamed_targets(self) -> Bloom:
        """Its targets, other than a site that its display name stands for."""
        named = {domain for domain in self._linked if _brand(domain) in self._displayed}
        return bloom(set(self._targets) - named)

    @property
    def has_links(self) -> bool:
        return bool(self._linked)

    def is_named_in(self, brands: Bloom) -> bool:
        """Whether a lesson with these `brands` refers to this sender."""
        return self._is_firm and contains(brands, bloom([_brand(self._domain)]))

    @property
    def brands(self) -> Bloom:
        """The senders that it may be imitating: those in its display name and its links."""
        linked = set(map(_brand, self._linked[:10])) - {_brand(self._domain)}
        return bloom(self._displayed | linked)

    @property
    def poses_as(self) -> list[int]:
        """Keys for the senders that it may be forging: one in From that failed to authenticate,
        those in its display name, and those that it links to. Since spam also links to its own
        domains, the last count only for mail with the same display name."""
        claimed = [self.sender_name] if self.checked and not self.authenticated else []
        linked = [f"{self._name} at {domain}" for domain in self._linked[:3] if self._name]
        return _forgery_keys([*claimed, *sorted(self._displayed), *linked])

    @property
    def forged_as(self) -> list[int]:
        """The keys that forgeries of this sender have in `poses_as`."""
        as_firm = [_brand(self._domain), f"{self._name} at {self.sender_name}"]
        return _forgery_keys([self.sender_name, *(as_firm if self._is_firm else ())])

    @property
    def self_named(self) -> bool:
        """Whether its display name or its text fits its own domain."""
        return self._is_firm and self._facts.names_itself

    @property
    def named_in_text(self) -> bool:
        """Whether its text spells out its domain's name, which the display name is not like."""
        return self.self_named and not self._facts.name_is_like_domain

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
    def _displayed(self) -> set[str]:
        """The names of other domains that its display name could stand for."""
        words = _WORD.findall(self._name[:100].lower())
        return {*words[:3], "".join(words[:2]), "".join(words)} - {"", _brand(self._domain)}

    @property
    def _targets(self) -> list[str]:
        endings = (file.name.rpartition(".")[2].lower() for file in self._message.attachments)
        return [*self._linked, *endings]

    @cached_property
    def _linked(self) -> list[str]:
        hosts = dict.fromkeys(link.host for link in self._message.links)
        return list(dict.fromkeys(map(domains.registered, hosts)))


def _brand(domain: str) -> str:
    return domains.registered(domain).partition(".")[0].replace("-", "")


def _forgery_keys(names: list[str]) -> list[int]:
    return [digest(f"posing as {name}") for name in names]


@lru_cache(maxsize=1024)
def _network(client: str) -> str:
    try:
        return str(ip_network((client, 48 if ":" in client else 24), strict=False))
    except ValueError:
        return ""
