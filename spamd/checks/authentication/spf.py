"""SPF (RFC 7208): whether a domain lets this client send its mail."""

import re
from typing import NamedTuple, TypeVar
from urllib.parse import quote

from spamd import dns
from spamd.checks.authentication import spf_record
from spamd.checks.authentication.client import IpAddress
from spamd.checks.authentication.spf_record import Mechanism, SpfError

_Record = TypeVar("_Record")

_MOST_TERMS = 10  # that ask DNS
_MOST_VOID = 2
_MOST_HOSTS = 10
_SHORTEST_PREFIX = {4: 8, 6: 16}
_MACRO = re.compile(r"%(?:\{(\w)(\d*)(r?)([^}]*)\}|(.))", re.I)
_ESCAPES = {"%": "%", "_": " ", "-": "%20"}


class Result(NamedTuple):
    outcome: str
    note: str = ""
    for_anyone: bool = False  # the record lets much of the Internet pass


def check(client: IpAddress, sender: str, helo: str) -> dns.Lookup[Result]:
    """For the null sender, the HELO name is checked. Domains must be in ASCII."""
    local, _, domain = (sender or f"@{helo}").rpartition("@")
    domain = domain.removesuffix(".")
    if "." not in domain or domain.startswith("["):
        return Result("none")
    try:
        return (yield from _Evaluation(client, local or "postmaster", domain, helo).of(domain))
    except SpfError as error:
        return Result(error.outcome, str(error))


class _Evaluation:
    def __init__(self, client: IpAddress, local: str, domain: str, helo: str) -> None:
        self._client = client
        self._number, self._version = int(client), client.version
        self._local, self._domain, self._helo = local, domain, helo
        self._terms = self._void = 0
        self._for_anyone = False

    def of(self, domain: str) -> dns.Lookup[Result]:
        record = spf_record.among((yield from self._ask(domain, "TXT")))
        if record is None:
            return Result("none")
        for mechanism in record.mechanisms:
            if mechanism.name == "ip":
                if mechanism.version != self._version:
                    continue
                matched = self._within(mechanism.network, mechanism)
            elif mechanism.name == "all":
                matched = self._for_anyone = True
            else:
                matched = yield from self._matches(mechanism, domain)
            if matched:
                self._for_anyone &= mechanism.outcome == "pass"
                return Result(mechanism.outcome, for_anyone=self._for_anyone)
        if not record.redirect:
            return Result("neutral")
        return (yield from self._delegated((yield from self._target(record.redirect, domain))))

    def _delegated(self, domain: str) -> dns.Lookup[Result]:
        result = yield from self.of(domain)
        if result.outcome == "none":
            raise SpfError("it refers to a domain that has no record")
        return result

    def _within(self, network: int, mechanism: Mechanism) -> bool:
        prefix = mechanism.prefix4 if self._version == 4 else mechanism.prefix6
        if (network ^ self._number) >> (self._client.max_prefixlen - prefix):
            return False
        self._for_anyone = prefix < _SHORTEST_PREFIX[self._version]
        return True

    def _matches(self, mechanism: Mechanism, domain: str) -> dns.Lookup[bool]:
        target = yield from self._target(mechanism.target, domain)
        if mechanism.name == "include":
            return (yield from self._delegated(target)).outcome == "pass"
        if mechanism.name == "exists":
            return bool(self._counted((yield from self._ask(target, "A"))))
        if mechanism.name == "ptr":
            return bool((yield from self._confirmed_names(target)))
        if mechanism.name == "a":
            addresses = self._counted((yield from self._addresses(target)))
            return any(self._within(address, mechanism) for address in addresses)
        hosts = self._counted((yield from self._ask(target, "MX")))
        if len(hosts) > _MOST_HOSTS:
            raise SpfError("it has too many MX hosts")
        for host in hosts:
            addresses = yield from self._addresses(host)
            if any(self._within(address, mechanism) for address in addresses):
                return True
        return False

    def _ask(self, name: str, kind: dns.RecordType) -> dns.Lookup[tuple[str, ...]]:
        answer = yield name.lower().removesuffix("."), kind
        if answer.error:
            raise SpfError("DNS failed", "temperror")
        return answer.records

    def _addresses(self, host: str) -> dns.Lookup[tuple[int, ...]]:
        records = yield from self._ask(host, "A" if self._version == 4 else "AAAA")
        return tuple(map(spf_record.as_number, records))

    def _counted(self, records: tuple[_Record, ...]) -> tuple[_Record, ...]:
        self._void += not records
        if self._void > _MOST_VOID:
            raise SpfError("it names too many hosts that do not exist")
        return records

    def _confirmed_names(self, within: str = "") -> dns.Lookup[list[str]]:
        """The client's host names that lead back to its address. DNS errors are no matter here."""
        answer = yield self._client.reverse_pointer, "PTR"
        confirmed = []
        for name in answer.records[:_MOST_HOSTS]:
            if not within or _is_under(name, within):
                try:
                    if self._number in (yield from self._addresses(name)):
                        confirmed.append(name)
                except SpfError:
                    continue
        return confirmed

    def _target(self, spec: str, domain: str) -> dns.Lookup[str]:
        """Count a term that asks DNS, and expand the macros in its domain."""
        self._terms += 1
        if self._terms > _MOST_TERMS:
            raise SpfError("it needs too many DNS lookups")
        if "%" not in spec:
            return spec.removesuffix(".") or domain
        client = self._client
        values = {
            "s": f"{self._local}@{self._domain}",
            "l": self._local,
            "o": self._domain,
            "d": domain,
            "i": str(client) if self._version == 4 else ".".join(f"{self._number:032x}"),
            "v": "in-addr" if self._version == 4 else "ip6",
            "h": self._helo,
        }
        if "%{p" in spec.lower():
            names = yield from self._confirmed_names()
            names.sort(key=lambda name: (name != domain, not _is_under(name, domain)))
            values["p"] = names[0] if names else "unknown"
        name = _MACRO.sub(lambda macro: _expanded(macro, values), spec).removesuffix(".")
        return name if len(name) <= 253 else name[-254:].partition(".")[2]


def _expanded(macro: re.Match[str], values: dict[str, str]) -> str:
    letter, count, reverse, delimiters, escape = macro.groups()
    if escape:
        return _ESCAPES[escape]
    parts = re.split(f"[{re.escape(delimiters or '.')}]", values[letter.lower()][:320])
    text = ".".join((parts[::-1] if reverse else parts)[-int(count or 0) :])
    return quote(text, safe="", errors="replace") if letter.isupper() else text


def _is_under(name: str, domain: str) -> bool:
    return f".{name}".lower().removesuffix(".").endswith(f".{domain}".lower())
