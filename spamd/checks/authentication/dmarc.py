"""DMARC (RFC 9989): a domain's policy, and which domains are its own, by the DNS tree walk."""

from functools import lru_cache
from typing import NamedTuple

from spamd import dns, domains

_POLICIES = ("none", "quarantine", "reject")
_MOST_LABELS = 8

Record = dict[str, str]


class Unreachable(Exception):
    """DNS failed for a name that the result depends on."""


class Policy(NamedTuple):
    action: str  # what the owner asks for mail that fails
    record: Record

    def is_strict(self, method: str) -> bool:
        return self.record.get(f"a{method}") == "s"


def policy(domain: str) -> dns.Lookup[Policy | None]:
    """The policy that covers mail from this domain. Raises Unreachable."""
    if record := (yield from _record(domain, needed=True)):
        return _policy(record, "p")
    found = yield from _walk(domain)
    record = found.get(_organisation(domain, found)) or next(reversed(found.values()), None)
    if record is None:
        return None
    if "np" in record and not (yield domain, "A").exists:
        return _policy(record, "np", "sp", "p")
    return _policy(record, "sp", "p")


def aligned(identifier: str, domain: str) -> dns.Lookup[bool]:
    """Relaxed alignment. Raises Unreachable."""
    if identifier == domain:
        return True
    # The suffix list must agree, or a host that forgets psd=y would align all its customers.
    if not domains.aligned(identifier, domain):
        return False
    own = _organisation(domain, (yield from _walk(domain)))
    return own == _organisation(identifier, (yield from _walk(identifier)))


def _record(name: str, needed: bool) -> dns.Lookup[Record | None]:
    answer = yield f"_dmarc.{name}", "TXT"
    if answer.error and needed:
        raise Unreachable
    records = [record for text in answer.records if (record := _parsed(text[:2048]))]
    return records[0] if len(records) == 1 else None


def _walk(domain: str) -> dns.Lookup[dict[str, Record]]:
    """The records at a name and above it, the longest name first."""
    found = {}
    owner = domains.registered(domain)
    parents = domain.split(".")[1:][1 - _MOST_LABELS :]
    for name in (domain, *(".".join(parents[start:]) for start in range(len(parents)))):
        # A registry's broken name server must not switch DMARC off for all its domains.
        if record := (yield from _record(name, needed=len(name) >= len(owner))):
            found[name] = record
            if record.get("psd") in ("y", "n"):
                break
    return found


def _organisation(domain: str, found: dict[str, Record]) -> str:
    highest = next(reversed(found), domain)
    if highest != domain and found[highest].get("psd") == "y":
        return ".".join(domain.split(".")[-highest.count(".") - 2 :])
    return highest


@lru_cache(maxsize=1024)
def _parsed(text: str) -> Record | None:
    """Unlike DKIM's, a DMARC record stays in force when a later tag is malformed."""
    pairs = [[part.strip() for part in spec.partition("=")[::2]] for spec in text.split(";")]
    if pairs[0] not in (["v", "DMARC1"], ["V", "DMARC1"]):
        return None
    return {name.lower(): value.lower() for name, value in reversed(pairs)}


def _policy(record: Record, *tags: str) -> Policy | None:
    if any(record.get(tag, "none") not in _POLICIES for tag in ("p", "sp", "np")):
        return Policy("none", record) if record.get("rua") else None
    action = next((record[tag] for tag in tags if tag in record), "none")
    if record.get("t") == "y":  # the owner is testing, and asks for one step less
        action = _POLICIES[max(_POLICIES.index(action) - 1, 0)]
    return Policy(action, record)
