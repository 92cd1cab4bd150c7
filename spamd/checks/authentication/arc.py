"""ARC (RFC 8617): what forwarders found out before they changed a message."""

import re
from collections.abc import Collection
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from spamd import dns
from spamd.arrival import Arrival, AuthResult
from spamd.checks.authentication import results_header
from spamd.checks.authentication.canonical import SignedMessage
from spamd.checks.authentication.signature import Invalid, Signature

_MOST_SETS = 10  # the RFC allows 50, but no real mail is forwarded so often
_NAMES = (b"arc-authentication-results", b"arc-message-signature", b"arc-seal")
_INSTANCE = re.compile(rb"[^:]*+:\s*+i\s*+=\s*+(\d{1,2})\s*+;")


class ArcSet(NamedTuple):
    results: bytes  # the whole field
    signature: Signature
    seal: Signature


def chain(message: SignedMessage) -> list[ArcSet]:
    """The sets, oldest first. Raises Invalid unless each is there exactly once."""
    results, signatures, seals = (message.fields.get(name, []) for name in _NAMES)
    if not len(results) == len(signatures) == len(seals) <= _MOST_SETS:
        raise Invalid("the chain is incomplete or too long")
    reports = {int(found[1]): found.string for found in map(_INSTANCE.match, results) if found}
    signed, sealed = (
        {each.number("i"): each for each in map(Signature, fields)}
        for fields in (signatures, seals)
    )
    try:
        return [ArcSet(reports[i], signed[i], sealed[i]) for i in range(1, len(seals) + 1)]
    except KeyError:
        raise Invalid("the chain is misnumbered") from None


def validate(sets: list[ArcSet], message: SignedMessage) -> dns.Lookup[None]:
    """Raises Invalid unless the chain holds."""
    for number, each in enumerate(sets):
        if each.seal.tag("cv").lower() != ("pass" if number else "none") or "h" in each.seal.tags:
            raise Invalid("the chain was already broken")
    newest = sets[-1].signature
    if b"arc-seal" in newest.signed_names():
        raise Invalid("its signature covers a seal")
    yield from newest.verify_message(message, "relaxed/relaxed")
    sealed: list[bytes] = []
    for each in sets:
        sealed += each.results, each.signature.field
        yield from each.seal.verify(sealed, relaxed=True)
        sealed.append(each.seal.field)


def check(
    message: SignedMessage, forwarders: Collection[str], author: str
) -> dns.Lookup[AuthResult | None]:
    """A pass only if a named forwarder sealed the message last, and had authenticated its author.

    Anyone can seal a message, and an honest forwarder seals forgeries too.
    """
    with suppress(Invalid):
        sets = chain(message)
        if named := list(takewhile(lambda each: each.seal.domain in forwarders, reversed(sets))):
            return (yield from _result(sets, named, message, author))
    return None


def _result(
    sets: list[ArcSet], named: list[ArcSet], message: SignedMessage, author: str
) -> dns.Lookup[AuthResult]:
    forwarder = named[0].seal.domain
    try:
        yield from validate(sets, message)
    except Invalid as error:
        outcome = "none" if error.outcome == "temperror" else "fail"
        return AuthResult("arc", outcome, forwarder, str(error))
    reports = (results_header.parsed(each.results.partition(b";")[2]) for each in named)
    vouched = any(Arrival(authentication=report).passed(author) for report in reports)
    if vouched and b"from" in named[0].signature.signed_names():
        return AuthResult("arc", "pass", forwarder)
    return AuthResult("arc", "none", forwarder, "the forwarder did not authenticate the author")
