"""Which host handed a message to the site, and with which envelope sender."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from itertools import islice
from typing import NamedTuple

from spamd.config import Settings
from spamd.config.base import Network
from spamd.envelope import in_networks
from spamd.message import headers

IpAddress = IPv4Address | IPv6Address

_LOOPBACK = (ip_network("127.0.0.0/8"), ip_network("::1"))
# Not `is_private`, which also covers the ranges for documentation.
_OTHERS = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 169.254.0.0/16 172.16.0.0/12 192.168.0.0/16"
_PRIVATE = (*_LOOPBACK, *map(ip_network, [*_OTHERS.split(), "::", "fc00::/7", "fe80::/10"]))
_MOST_HOPS = 20
_RECEIVED = re.compile(rb"^received[ \t]*+:(%b)" % headers.FIELD_VALUE, re.I | re.M)
_FROM = re.compile(rb"from\s++([^\s(]*+)", re.I)
# What the client chose to say stands after these words, in the fields of Exim and qmail.
_CLAIM = re.compile(rb"(?<![^\s(])(?:(?:helo|ehlo)[= ]([^\s)]*+)|ident=)", re.I)
_LITERAL = re.compile(rb"[\[(](?:IPv6:)?([0-9a-f:.]{3,45})(?:%\w++)?[\])]", re.I)
_LOGGED_IN = re.compile(rb"(?:e|utf8)smtps?a", re.I)  # RFC 3848
_ENVELOPE_FROM = re.compile(rb"\(envelope-from\s++<?([^\s<>()]*+)", re.I)
# The marks of SRS, and of forwarding at Microsoft and at Google.
_FORWARDED = re.compile(r'^"?srs[01][=+-]|\+srs=|\+caf_=', re.I)


class Hop(NamedTuple):
    """What a server of ours wrote in a Received field."""

    client: str  # "" if it names none
    helo: str
    protocol: bytes
    field: bytes

    @property
    def logged_in(self) -> bool:
        return _LOGGED_IN.fullmatch(self.protocol) is not None


@lru_cache(maxsize=4096)
def public_address(client: str) -> IpAddress | None:
    """None for a client that is unknown, or that cannot have come over the Internet."""
    address = _parsed(client)
    return None if address is None or any(address in net for net in _PRIVATE) else address


def stranger(client: str, settings: Settings) -> IpAddress | None:
    """The client's address, if it is one that SPF and DNS lists can judge."""
    for own in (settings.own_networks, settings.authentication.gateways):
        if own and in_networks(client, own):
            return None
    return public_address(client)


def _parsed(text: str) -> IpAddress | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address


def _hops(head: bytes) -> Iterator[Hop]:
    """From the newest. Below the first that names a stranger, all may be forged."""
    for found in islice(_RECEIVED.finditer(head), _MOST_HOPS):
        yield _hop(headers.unfold(found[1][:2000]))


def first_outside(head: bytes, gateways: Sequence[Network]) -> Hop | None:
    """The hop by which the message entered the site. None if a field on the way is unreadable."""
    for hop in _hops(head):
        if not hop.client and hop.protocol.lower().startswith(b"lmtp"):
            continue  # final delivery, over a Unix socket
        if not hop.client:
            return None
        if hop.logged_in or not in_networks(hop.client, (*gateways, *_LOOPBACK)):
            return hop
    return None


def _hop(field: bytes) -> Hop:
    start = _FROM.match(field)
    if start is None:
        return Hop("", "", b"", field)
    helo, client, protocol = start[1], b"", b""
    words: list[bytes] = []
    comments = 0
    for lexeme in headers.lexemes(field[start.end() :]):
        if lexeme == b";":
            break
        if not lexeme.startswith(b"("):
            if words and words[-1] == b"with":
                protocol = lexeme.strip()
            if protocol:
                break
            words += lexeme.lower().split()
        elif not (words or client) and (comments := comments + 1) <= 2:
            if claim := _CLAIM.search(lexeme):
                helo, lexeme = claim[1] or helo, lexeme[: claim.start()]
            client = (_LITERAL.findall(lexeme) or [b""])[-1]
    # Exim puts the address first where it has no name, and then always gives the HELO as a claim.
    if not client and helo != start[1] and (literal := _LITERAL.match(start[1])):
        client = literal[1]
    address = _parsed(client.decode())
    return Hop(str(address or ""), helo.decode("ascii", "replace"), protocol, field)


def recorded_sender(head: bytes, hop: Hop | None) -> str | None:
    """The envelope sender as the mail server noted it in the header, or None if it did not."""
    if hop and (noted := _ENVELOPE_FROM.search(hop.field)):
        return noted[1].decode("utf-8", "replace")
    for name in (b"Return-Path", b"X-Envelope-From"):
        if value := headers.value(head, name):
            return headers.address(value)[1]
    return None


def is_forwarded(sender: str) -> bool:
    """Whether a forwarder made up this envelope sender, so that SPF passes for anyone's mail."""
    return _FORWARDED.search(sender) is not None
