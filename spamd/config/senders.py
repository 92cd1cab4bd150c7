"""The settings of DNS, of SPF, DKIM, DMARC and ARC, and of DNS lists."""

from typing import Annotated, ClassVar

from msgspec import Meta

from spamd.config.address import Address
from spamd.config.base import Network, Positive, Section, doc


class Dns(Section, frozen=True):
    resolver: Annotated[Address | None, doc("HOST:PORT. null: the system's resolver.")] = None
    timeout: Annotated[Positive, doc("Seconds for all of one message's queries.")] = 3.0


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


class DnsList(Section, frozen=True):
    SHORTHAND: ClassVar[str] = "zone"
    zone: str
