"""A held message, opened for someone to read."""

import re
from typing import Any, Self

from msgspec import Struct

from spamd.envelope import mailbox
from spamd.message import Message, headers, read
from spamd.signals import explained
from spamd.store.quarantine import Original
from spamd.store.search import Details
from spamd.store.views import View

_RECEIVED = re.compile(rb"^Received:%b" % headers.FIELD_VALUE, re.I | re.M)
_FOR_CLAUSE = re.compile(rb"(?<!\s)\s++for\s++<?([^\s<>;]++)>?", re.I)


class Opened(Struct):
    details: Details
    raw: bytes
    message: Message
    author: str  # the address in the From field

    @classmethod
    def of(cls, details: Details, original: Original) -> Self:
        message = read(original.raw)
        author = headers.address(headers.value(message.head, b"From"))[1]
        return cls(details, original.raw, message, author)

    def fields(self) -> list[tuple[str, str]]:
        """The header fields, unfolded and decoded."""
        return [
            (headers.decode(name), headers.decode(b" ".join(value.split())))
            for name, value in headers.fields(self.message.head)
        ]

    def as_json(self) -> dict[str, Any]:
        details = self.details
        return {
            **details.listing.as_json(),
            **{name: getattr(details, name) for name in ("queue_id", "message_id", "client")},
            **explained(details.signals),
            "headers": self.fields(),
            "text": self.message.text,
            "attachments": [
                {"name": part.name, "content_type": part.content_type, "size": part.size}
                for part in self.message.attachments
            ],
        }


def without_other_recipients(raw: bytes, view: View) -> bytes:
    """Mail servers name a recipient in their Received fields, perhaps a blind one out of view."""
    if not view.is_limited:
        return raw

    def clause(found: re.Match[bytes]) -> bytes:
        address = found[1].decode(errors="replace")
        return found[0] if "@" not in address or view.covers(mailbox(address)) else b""

    end = headers.head_end(raw)
    return _RECEIVED.sub(lambda field: _FOR_CLAUSE.sub(clause, field[0]), raw[:end]) + raw[end:]
