"""DKIM (RFC 6376, 8301 and 8463): which domains have signed a message."""

from collections.abc import Callable

from spamd import dns, domains
from spamd.arrival import AuthResult
from spamd.checks.authentication.canonical import SignedMessage
from spamd.checks.authentication.signature import Invalid, Signature, items

MOST_VERIFIED = 5
_MOST_READ = 50
# Mail readers show the top one of these, and a signature covers the bottom one.
_SINGLE_FIELDS = (b"subject", b"to", b"reply-to", b"content-type")


def signatures(message: SignedMessage, author_domain: str) -> list[Signature | AuthResult]:
    """Those worth verifying, the author's first. One that cannot be read is already a result."""
    found: list[Signature | AuthResult] = []
    for field in message.fields.get(b"dkim-signature", [])[:_MOST_READ]:
        try:
            found.append(Signature(field))
        except Invalid as error:
            found.append(AuthResult("dkim", error.outcome, "", str(error)))
    if len(found) > MOST_VERIFIED:
        found.sort(key=lambda each: not domains.aligned(each.domain, author_domain))
    return found[:MOST_VERIFIED]


def verify(
    signature: Signature, message: SignedMessage, received_at: Callable[[], float]
) -> dns.Lookup[AuthResult]:
    domain = signature.domain
    try:
        names = signature.signed_names()
        identity = domains.of_address(signature.tags.get("i", f"@{domain}"))
        _check_tags(signature, names, identity, received_at)
        key = yield from signature.verify_message(message, "simple/simple")
        if key.no_subdomains and identity != domain:
            raise Invalid("its key is not for subdomains")
        if len(message.fields.get(b"from", ())) > names.count(b"from"):
            raise Invalid("a From field was added", "fail")
    except Invalid as error:
        return AuthResult("dkim", error.outcome, domain, str(error))
    for name in _SINGLE_FIELDS:
        if len(message.fields.get(name, ())) > names.count(name) > 0:
            note = f"a second {name.decode().title()} field is not signed"
            return AuthResult("dkim", "policy", domain, note)
    return AuthResult("dkim", "pass", domain)


def _check_tags(
    signature: Signature, names: list[bytes], identity: str, received_at: Callable[[], float]
) -> None:
    if signature.tag("v") != "1" or "dns/txt" not in items(signature.tags.get("q", "dns/txt")):
        raise Invalid("its version is unknown")
    if b"from" not in names:
        raise Invalid("it does not cover the From field")
    if not f".{identity}".endswith(f".{signature.domain}"):
        raise Invalid("its identity is outside its domain")
    expiry = signature.number("x")
    if expiry is not None and expiry < received_at():
        raise Invalid("it has expired", "fail")
