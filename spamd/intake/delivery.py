"""One message in hand: what was found, and what is to happen to each recipient's copy."""

import re
import time

import xxhash
from msgspec import Struct, structs

from spamd.decision import Decision
from spamd.envelope import Addressee, Envelope, Recipient, printable
from spamd.message import headers
from spamd.pipeline import Scan
from spamd.received import top_field
from spamd.signals import Action
from spamd.store.summary import Summary

_FOR_CLAUSE = re.compile(rb"\sfor\s++<[^>]*+>")
_LONGEST_TEXT = 300


class Abilities(Struct, frozen=True):
    """What a front end can do with a message. `Intake.withhold` adapts the decisions to it."""

    holds: bool  # it can keep a copy from its recipient
    rejects: bool  # it can refuse the message, unless the mail server has queued it already
    separate_headers: bool  # each recipient can get headers of their own


class Copy(Struct):
    """One recipient's copy of a message."""

    recipient: Recipient
    addressee: Addressee
    decision: Decision  # while observing, what would have been done
    reply: str = ""  # the SMTP reply for this recipient, once there is one

    def change(self, action: Action, **more: object) -> None:
        self.decision = structs.replace(self.decision, action=action, **more)


class Delivery(Struct):
    raw: bytes
    envelope: Envelope
    summary: Summary
    copies: list[Copy]  # one for nobody in particular, if the envelope names no recipient
    scan: Scan | None  # None for a message that passes unscored

    def answer_all(self, reply: str) -> None:
        for copy in self.copies:
            copy.reply = reply


def identity(raw: bytes, envelope: Envelope) -> str:
    """An id that is the same each time the message is retried."""
    # Before the queue, each attempt has a queue id and a top Received field of its own. That field
    # may name its recipient, and must not be released to the recipient of another transaction.
    received = top_field(raw)
    named = _FOR_CLAUSE.search(received)
    origin = f"{envelope.queue_id if envelope.queued else ''} <{envelope.sender}>"
    digest = xxhash.xxh3_128(origin.encode("utf-8", "surrogateescape"))
    if named and not envelope.queued:
        digest.update(named[0])
    digest.update(memoryview(raw)[len(received) :])
    return digest.hexdigest()[:20]


def _short(text: str) -> str:
    return printable(text[:_LONGEST_TEXT])


def summarise(delivery_id: str, raw: bytes, envelope: Envelope, scan: Scan | None) -> Summary:
    summary = Summary(
        delivery_id,
        time.time(),
        len(raw),
        _short(envelope.sender),
        _short(envelope.client),
        _short(envelope.queue_id),
    )
    if scan is not None:
        mail = scan.mail
        name, address = mail.author_name, mail.author
        summary.client = _short(mail.arrival.client)
        summary.message_id = _short(headers.message_id(mail.message.head))
        summary.author = _short(
            f"{name[:150]} <{address}>" if name and address else name or address
        )
        summary.author_address = _short(address)
        summary.subject = _short(mail.message.subject)
        summary.arrival = mail.arrival
    return summary
