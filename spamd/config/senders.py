"""The settings of DNS, of SPF, DKIM, DMARC and ARC, and of DNS lists."""

import re
from ipaddress import ip_address, ip_network
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, structs

from spamd import domains
from spamd.config.address import Address
from spamd.config.base import Conflict, Network, Positive, Section, doc
from spamd.config.known_lists import KNOWN_LISTS

_DOMAIN = re.compile(r"(?:[\w-]{1,63}\.)+[\w-]{1,63}", re.ASCII)
_WITH_KEY = re.compile(r"(?:([^.]+)\.)?([\w-]+)\.dq\.spamhaus\.net")
Points = Annotated[float, Meta(ge=-1000, le=1000)]


class Dns(Section, frozen=True):
    resolver: Annotated[Address | None, doc("HOST:PORT. null: the system's resolver.")] = None
    timeout: Annotated[Positive, doc("Seconds for all of one message's queries.")] = 3.0

    def __post_init__(self) -> None:
        if self.resolver is not None and self.resolver.host != "localhost":
            try:
                ip_address(self.resolver.host)
            except ValueError:
                raise Conflict("resolver", "expected an IP address, as in 127.0.0.1:53") from None


class Authentication(Section, frozen=True):
    verify: Annotated[bool, doc("Check SPF, DKIM, DMARC and ARC in the filter itself.")] = True
    name: Annotated[
        Annotated[str, Meta(pattern=r"^[A-Za-z0-9._-]{1,200}\Z", title="a host name")],
        doc("The name on our Authentication-Results header. It must not be in auth_hosts."),
    ] = "spamd-filter"
    gateways: Annotated[
        tuple[Network, ...],
        doc("Your own servers that pass mail on. The client is the first host outside them."),
    ] = ()
    forwarders: Annotated[
        tuple[str, ...],
        doc("The domains (d= in ARC-Seal) of lists and forwarders whose results you believe."),
    ] = ()

    def __post_init__(self) -> None:
        for name in self.forwarders:
            if not _DOMAIN.fullmatch(domains.to_ascii(name)):
                raise Conflict("forwarders", f"{name!r} is not a domain")


class DnsList(Section, frozen=True):
    """What is left out comes from `KNOWN_LISTS`, if the zone is there."""

    SHORTHAND: ClassVar[str] = "zone"
    zone: str
    key: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,63}\Z", title="a key")] | None = None
    name: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_]{1,40}\Z", title="one word")] | None = None
    checks: tuple[Literal["client", "sender", "links"], ...] = ()
    points: Points | None = None  # for any listing; below zero for an allow list
    codes: dict[str, Points] = {}  # by the address or network of the answer

    def __post_init__(self) -> None:
        zone = domains.to_ascii(self.zone)
        if keyed := _WITH_KEY.fullmatch(zone):
            zone = f"{keyed[2]}.spamhaus.org"
            structs.force_setattr(self, "key", keyed[1] or self.key)
            if not self.key:
                raise Conflict("zone", "this zone needs your Spamhaus key")
        structs.force_setattr(self, "zone", zone)
        if not _DOMAIN.fullmatch(zone):
            raise Conflict("zone", "expected a DNS zone, such as zen.spamhaus.org")
        if zone not in KNOWN_LISTS and self.points is None and not self.codes:
            zones = ", ".join(KNOWN_LISTS)
            raise Conflict("zone", f"{zone} needs points or codes, as it is not one of {zones}")
        if self.points is not None and self.codes:
            raise Conflict("codes", "give either points, for any listing, or codes")
        known = KNOWN_LISTS.get(zone)
        checks = set(self.checks or (known.checks if known else ()))
        if checks - {"client"} and min(self.points or 0, *self.codes.values(), 0) < 0:
            raise Conflict(
                "checks",
                "an allow list can check only the client, since any mail can name a good domain",
            )
        for code in self.codes:
            try:
                listing = ip_network(code, strict=False).is_loopback
            except ValueError:
                listing = False
            if not listing:
                raise Conflict("codes", f"{code!r} is not an answer such as 127.0.0.2")
