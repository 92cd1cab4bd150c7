"""Who a message is from and for, as the mail server gave it.

Addresses and parameters are kept as written, so that the next hop gets what the client sent.
Bytes that are not UTF-8 are carried as surrogates; `printable` makes any such text fit to store.
"""

import re
from collections.abc import Iterable
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address

from msgspec import Struct

from spamd import domains

# Controls, line separators, bidirectional overrides and surrogates.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Addressee(Struct, frozen=True):
    """The names under which a recipient's policy and mail are kept. They differ for an alias."""

    address: str  # as it was sent, in the form that `mailbox` gives
    mailbox: str

    @property
    def alias(self) -> str | None:
        return self.address if self.address != self.mailbox else None

    def scopes(self) -> tuple[str, ...]:
        """Whose settings apply, from the narrowest to the site's, which is ""."""
        address, mailbox = self.address, self.mailbox
        names = address, mailbox, address.rpartition("@")[2], mailbox.rpartition("@")[2], ""
        return tuple(dict.fromkeys(names))


class Recipient(Struct, frozen=True):
    address: str  # without its angle brackets
    parameters: str = ""  # such as "NOTIFY=NEVER ORCPT=rfc822;a@example.com"
    mailbox: str = ""  # the one that it leads to, if the address is known to be an alias
    group: "Recipient | None" = None  # the alias that was written to, if this is one of its members

    def addressee(self, delimiters: str) -> Addressee:
        name = mailbox((self.group or self).address, delimiters)
        return Addressee(name, self.mailbox or name)


class Envelope(Struct):
    sender: str = ""  # empty for the null sender
    parameters: str = ""  # such as "BODY=8BITMIME SMTPUTF8"
    recipients: list[Recipient] = []
    client: str = ""  # the IP address that handed the message to the mail server
    queue_id: str = ""
    queued: bool = False  # the mail server has accepted the message, so a refusal would bounce
    authenticated: bool = False  # the sender logged in to the mail server
    forwarded: dict[str, str] = {}  # XFORWARD attributes, as received
    helo: str = ""  # the name that the client gave
    headers_only: bool = False  # it came by spamc, so only its header tells of the client
    outgoing: bool = False  # it came to the listener for the site's own users
    login: str = ""  # the name under which the sender logged in, if the mail server tells it


def printable(text: str) -> str:
    """The text on one line, with nothing that a terminal, a log or a database would act on."""
    return text if text.isprintable() else _UNPRINTABLE.sub(" ", text)


def mailbox(address: str, delimiters: str = "+") -> str:
    """The name under which a person's policy and mail are kept: no case, quotes or extension."""
    local, at, domain = printable(address).lower().rpartition("@")
    if not at:
        local, domain = domain, ""
    local = local.strip('"')
    for delimiter in delimiters:
        local = local.partition(delimiter)[0] or local
    return local + at + domains.to_ascii(domain)


def with_ascii_domain(address: str) -> str:
    if address.isascii():
        return address
    local, at, domain = address.rpartition("@")
    return local + at + domains.to_ascii(domain) if at else address


def party_name(party: str, delimiters: str) -> str:
    """An address or a domain in the form under which lists and preferences are kept."""
    party = party.strip().removeprefix("*").removeprefix("@")
    return mailbox(party, delimiters) if "@" in party else domains.to_ascii(party)


def in_networks(client: str, networks: Iterable[IPv4Network | IPv6Network]) -> bool:
    try:
        address = ip_address(client)
    except ValueError:
        return False
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    return any(address in network for network in networks)
