"""Who sent a message: SPF, DKIM, DMARC and ARC.

A pass proves who sent a message and not that it is good, so it earns next to nothing. Lists and
forwarders cause failures, so all of them together stay below the band of unsure mail.
"""

import importlib
from collections.abc import Awaitable, Iterator
from typing import ClassVar

from msgspec import structs

from spamd import dns, domains
from spamd.arrival import AuthResult
from spamd.checks.authentication import authors, client, results_header
from spamd.checks.authentication.verification import Verification
from spamd.checks.base import Check, Mail
from spamd.config import Settings
from spamd.envelope import in_networks
from spamd.signals import Signal

_SENTENCES = {
    "SPF_PASS": "{domain} lets the client send its mail",
    "SPF_FAIL": "{domain} does not let the client send its mail",
    "SPF_SOFTFAIL": "{domain} does not expect the client to send its mail",
    "DKIM_PASS": "It has a valid signature of {domain}",
    "DKIM_FAIL": "The signature of {domain} is not valid",
    "DMARC_PASS": "It comes from {domain}, as its From field says",
    "DMARC_FAIL": "Nothing shows that it comes from {domain}, as its From field says",
    "ARC_PASS": "The forwarder {domain} authenticated the author",
    "DNS_FAILED": "{method} could not be checked for {domain}",
}
_NAMES = {
    ("spf", "pass"): "SPF_PASS",
    ("spf", "fail"): "SPF_FAIL",
    ("spf", "softfail"): "SPF_SOFTFAIL",
    ("dkim", "pass"): "DKIM_PASS",
    **{("dkim", outcome): "DKIM_FAIL" for outcome in ("fail", "permerror", "policy")},
    ("dmarc", "pass"): "DMARC_PASS",
    ("dmarc", "fail"): "DMARC_FAIL",
    ("arc", "pass"): "ARC_PASS",
    **{(method, "temperror"): "DNS_FAILED" for method in ("spf", "dkim", "dmarc")},
}
_SHARE_WITHOUT_POLICY = 0.25  # under p=none, the owner knows of real mail that fails


class AuthenticationCheck(Check):
    POINTS: ClassVar = dict.fromkeys(_SENTENCES, 0.0) | {
        "SPF_FAIL": 0.6,
        "SPF_SOFTFAIL": 0.3,
        "DKIM_FAIL": 0.3,
        "DMARC_PASS": -0.1,
        "DMARC_FAIL": 2.0,
    }

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._resolver = dns.shared_resolver(settings.dns)
        self._forwarders = frozenset(map(domains.to_ascii, settings.authentication.forwarders))

    def preload(self) -> None:
        if self.settings.authentication.verify:
            importlib.import_module("spamd.checks.authentication.keys")
            importlib.import_module("spamd.dns.channel")

    def gather(self, mail: Mail) -> Awaitable[None] | None:
        arrival, head = mail.arrival, mail.message.head
        hop = self._find_client(mail)
        reported = results_header.results(head, self.settings.auth_hosts)
        verifying = mail.network and self.settings.authentication.verify and not arrival.logged_in
        address = client.stranger(arrival.client, self.settings) if verifying else None
        signed = verifying and self._is_signed(head)
        arrival.verified = verifying
        if not (address or signed or reported):
            return None
        author_domains, ambiguous = authors.of(mail.raw, mail.author)
        arrival.authentication = _weakened(reported) if ambiguous else reported
        if not (address or signed):
            return None
        sender = _envelope_sender(mail, hop)
        verification = Verification(mail, author_domains)
        if address:
            verification.add_spf(address, sender or "", arrival.helo)
        if signed:
            verification.add_signatures(self._forwarders)

        def record() -> None:
            results = verification.results(reported, may_fail=bool(address) and sender is not None)
            arrival.authentication = _weakened(results) if ambiguous else results

        return self._resolver.run(verification.lookups, record, lambda: mail.deadline)

    def _is_signed(self, head: bytes) -> bool:
        head = b"\n" + head.lower()
        return b"\ndkim-signature" in head or (bool(self._forwarders) and b"\narc-seal" in head)

    def _find_client(self, mail: Mail) -> client.Hop | None:
        """Note the client on the arrival. Returns the Received field, if it was taken from one."""
        envelope, arrival, head = mail.envelope, mail.arrival, mail.message.head
        gateways = self.settings.authentication.gateways
        arrival.logged_in = envelope.authenticated or envelope.outgoing
        if arrival.logged_in:
            return None
        if envelope.client:
            from_header = bool(gateways) and in_networks(envelope.client, gateways)
        else:
            from_header = envelope.headers_only or (mail.network and not mail.live)
        if from_header and (hop := client.first_outside(head, gateways)):
            arrival.client, arrival.helo, arrival.logged_in = hop.client, hop.helo, hop.logged_in
            return hop
        return None

    def signals(self, mail: Mail) -> Iterator[Signal]:
        results = mail.arrival.authentication
        passed = {(each.method, each.domain) for each in results if each.outcome == "pass"}
        excused = any(method == "dmarc" for method, _ in passed)
        seen = set()
        for result in results:
            name = _NAMES.get((result.method, result.outcome))
            if name is None or name in seen:
                continue
            if name == "DKIM_FAIL" and ("dkim", result.domain) in passed:
                continue
            seen.add(name)
            points, chosen = self._points[name], name in self.settings.points
            if result.weak or (excused and not chosen and result.method != "dmarc"):
                points = 0.0
            elif name == "DMARC_FAIL" and result.note == "none" and not chosen:
                points *= _SHARE_WITHOUT_POLICY
            yield Signal(name, points, _sentence(name, result), "evidence" if chosen else "weak")


def _envelope_sender(mail: Mail, hop: client.Hop | None) -> str | None:
    """None if it is unknown, which differs from the null sender of a bounce."""
    envelope = mail.envelope
    if envelope.sender or (mail.live and not envelope.headers_only):
        return envelope.sender
    recorded = client.recorded_sender(mail.message.head, hop)
    return "" if recorded is None and envelope.client else recorded


def _weakened(results: list[AuthResult]) -> list[AuthResult]:
    return [structs.replace(each, weak=each.outcome == "pass") for each in results]


def _sentence(name: str, result: AuthResult) -> str:
    domain = result.domain or "an unnamed domain"
    text = _SENTENCES[name].format(domain=domain, method=result.method.upper())
    if result.source:
        text += f", according to {result.source}"
    if name == "DMARC_FAIL" and result.note:
        return f"{text} (its policy is {result.note})."
    if result.note and result.method != "dmarc":
        return f"{text}: {result.note}."
    return f"{text}, but anyone could have written it." if result.weak else f"{text}."
