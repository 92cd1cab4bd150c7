"""One message's SPF, DKIM, ARC and DMARC, as lookups that run side by side.

None of them waits for another. A forger controls the DNS of the envelope's domain, and must not
be able to make DMARC late by making SPF late.
"""

from collections.abc import Collection
from contextlib import suppress

from spamd import dns, domains, received
from spamd.arrival import AuthResult
from spamd.checks.authentication import arc, client, dkim, dmarc, spf
from spamd.checks.authentication.canonical import SignedMessage
from spamd.checks.authentication.signature import Signature
from spamd.checks.base import Mail
from spamd.envelope import printable

_DEFINITE = ("pass", "fail", "softfail")


class Verification:
    def __init__(self, mail: Mail, author_domains: list[str]) -> None:
        self.lookups = [self._find_policy(domain) for domain in author_domains]
        self._mail = mail
        self._authors = author_domains
        self._spf: AuthResult | None = None
        self._dkim: dict[int, AuthResult] = {}
        self._arc: AuthResult | None = None
        self._policies: dict[str, dmarc.Policy | None] = {}  # missing where DNS failed
        self._aligned: dict[tuple[str, str], bool] = {}  # likewise

    def add_spf(self, address: client.IpAddress, sender: str, helo: str) -> None:
        self.lookups.append(self._check_spf(address, sender, helo))

    def add_signatures(self, forwarders: Collection[str]) -> None:
        message = SignedMessage(self._mail.raw)
        author_domain = domains.of_address(self._mail.author)
        for place, found in enumerate(dkim.signatures(message, author_domain)):
            if isinstance(found, AuthResult):
                self._dkim[place] = found
            else:
                self.lookups.append(self._check_dkim(place, found, message))
        if forwarders:
            self.lookups.append(self._check_arc(message, forwarders))

    def _check_spf(self, address: client.IpAddress, sender: str, helo: str) -> dns.Lookup[None]:
        helo = domains.to_ascii(helo)
        domain = domains.of_address(sender) if sender else helo
        mailbox = f"{sender.rpartition('@')[0]}@{domain}" if sender else ""
        result = yield from spf.check(address, mailbox, helo)
        note = result.note
        if result.outcome == "pass" and result.for_anyone:
            note = "the record lets anyone pass"
        elif result.outcome == "pass" and client.is_forwarded(sender):
            note = "it only forwarded the message"
        weak = result.outcome == "pass" and bool(note)
        self._spf = AuthResult("spf", result.outcome, printable(domain[:253]), note, weak)
        yield from self._align(self._spf)

    def _check_dkim(
        self, place: int, signature: Signature, message: SignedMessage
    ) -> dns.Lookup[None]:
        self._dkim[place] = yield from dkim.verify(signature, message, self._received_at)
        yield from self._align(self._dkim[place])

    def _check_arc(self, message: SignedMessage, forwarders: Collection[str]) -> dns.Lookup[None]:
        self._arc = yield from arc.check(message, forwarders, self._mail.author)

    def _find_policy(self, domain: str) -> dns.Lookup[None]:
        with suppress(dmarc.Unreachable):
            self._policies[domain] = yield from dmarc.policy(domain)

    def _align(self, result: AuthResult) -> dns.Lookup[None]:
        for domain in self._authors if result.outcome == "pass" else ():
            with suppress(dmarc.Unreachable):
                aligned = yield from dmarc.aligned(result.domain, domain)
                self._aligned[result.domain, domain] = aligned

    def _received_at(self) -> float:
        """Mail can wait in the queue for days, and a signature must not expire there."""
        mail, now = self._mail, self._mail.arrival.at
        return received.arrival_time(mail.raw, now) if mail.envelope.queued else now

    def results(self, reported: list[AuthResult], may_fail: bool) -> list[AuthResult]:
        """Ours, with those of `auth_hosts`. These prevail, as they saw the message first.

        `may_fail` is False if SPF could not be tried, so that DMARC lacks one of its two ways.
        """
        reported = [result for result in reported if result.outcome in _DEFINITE]
        own = [self._spf] if self._spf else []
        own += [self._dkim[place] for place in sorted(self._dkim)]
        found = _merged(reported, own)
        proofs = [result for result in found if result.method in ("spf", "dkim")]
        found = _merged(found, [self._dmarc(each, proofs, may_fail) for each in self._authors])
        return [*found, self._arc] if self._arc else found

    def _dmarc(self, domain: str, proofs: list[AuthResult], may_fail: bool) -> AuthResult:
        if domain not in self._policies:
            return AuthResult("dmarc", "temperror", domain, "DNS failed")
        if (policy := self._policies[domain]) is None:
            return AuthResult("dmarc", "none", domain)
        passes, in_doubt = [], False
        for proof in proofs:
            if proof.domain != domain and policy.is_strict(proof.method):
                continue
            if proof.outcome in ("pass", "temperror") and domains.aligned(proof.domain, domain):
                aligned = bool(proof.source) or self._aligned.get((proof.domain, domain))
                if aligned is None or proof.outcome == "temperror":
                    in_doubt = True
                elif aligned:
                    passes.append(proof)
        if passes:
            return AuthResult("dmarc", "pass", domain, policy.action, all(p.weak for p in passes))
        if self._arc and self._arc.outcome == "pass" and domain == self._authors[0]:
            return AuthResult("dmarc", "pass", domain, policy.action, source=self._arc.domain)
        if in_doubt:
            return AuthResult("dmarc", "temperror", domain, "DNS failed")
        if not may_fail:
            return AuthResult("dmarc", "none", domain, "SPF could not be checked")
        return AuthResult("dmarc", "fail", domain, policy.action)


def _merged(reported: list[AuthResult], own: list[AuthResult]) -> list[AuthResult]:
    if not reported:
        return own
    return reported + [
        result for result in own if not any(_settles(each, result) for each in reported)
    ]


def _settles(reported: AuthResult, own: AuthResult) -> bool:
    if reported.method != own.method or not reported.source:
        return False
    if own.method == "dkim" and own.outcome == "pass" and reported.outcome != "pass":
        return False  # a domain may sign twice
    return own.method == "spf" or reported.domain == own.domain
