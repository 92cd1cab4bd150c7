"""What was found out when a message arrived.

It is stored with held mail, history and lessons, so that rescoring and replay need no network and
give the same result. Stored records must stay readable, so fields may only be added.
"""

import xxhash
from msgspec import Struct, json

from spamd import domains, providers
from spamd.attachments.extracted import Extracted
from spamd.message import Message, headers
from spamd.signals import Signal


class AuthResult(Struct, frozen=True, omit_defaults=True):
    method: str  # "spf", "dkim", "dmarc" or "arc"
    outcome: str  # as in RFC 8601, such as "pass"
    domain: str  # what was checked, or ""
    note: str = ""  # why it did not pass; for DMARC, the published policy
    # It passed, but does not show who wrote the message, as with SPF for an SRS address.
    weak: bool = False
    source: str = ""  # the host in `auth_hosts` or the forwarder that reported it; "" is us


class Arrival(Struct, omit_defaults=True):
    at: float = 0.0
    client: str = ""  # the IP address that handed the message to the site, if it is known
    helo: str = ""
    authentication: list[AuthResult] = []
    verified: bool = False  # the results are the filter's own, and not those of `auth_hosts`
    signals: list[Signal] = []  # of checks that cannot be repeated, such as DNS lists
    extracted: Extracted | None = None  # not kept in the history
    digest: str = ""  # see `content_digest`
    logged_in: bool = False  # one of the site's own users sent it, so nothing was verified

    def passed(self, address: str) -> bool:
        """Whether SPF, DKIM or DMARC passed for a domain that is aligned with the address's."""
        domain = domains.of_address(address)
        if self.failed_dmarc(domain):
            return False
        return any(
            result.outcome == "pass"
            and not result.weak
            and result.method in ("spf", "dkim", "dmarc")
            and domains.aligned(result.domain, domain)
            for result in self.authentication
        )

    def failed_dmarc(self, domain: str) -> bool:
        return any(
            (result.method, result.outcome, result.domain) == ("dmarc", "fail", domain)
            for result in self.authentication
        )

    def sender(self, author: str) -> str:
        """Who sent a message with this From address, or "" if nothing authenticates the claim."""
        return providers.sender_name(author) if self.passed(author) else ""

    def encoded(self) -> str:
        return json.encode(self).decode()


_DECODER = json.Decoder(Arrival)


def decoded(text: str | None) -> Arrival | None:
    """None stands for mail of which there is no record."""
    return _DECODER.decode(text) if text else None


def content_digest(message: Message) -> str:
    """Tells whether mail from a mailbox is the message that a record is about, whatever header
    fields were added on the way. Take it before `Extracted.add_to`."""
    parts = [message.text.strip(), *(link.host for link in message.links)]
    parts += [attachment.name for attachment in message.attachments]
    digest = xxhash.xxh3_64("\n".join(parts).encode(errors="replace"))
    digest.update(headers.value(message.head, b"From"))
    return digest.hexdigest()
