"""DNS blocklists and allow lists, for the client, the sender's domains and those of links."""

import importlib
import logging
import time
from collections.abc import Awaitable, Collection, Iterable
from itertools import starmap
from typing import ClassVar, NamedTuple

from spamd import dns, domains, providers
from spamd.checks.authentication import client
from spamd.checks.base import Check, Mail
from spamd.checks.dns_lists.zones import Family, Zone, entry_for
from spamd.config import Settings
from spamd.config.known_lists import KNOWN_LISTS, Code
from spamd.signals import Signal

log = logging.getLogger(__name__)

MOST_LINK_DOMAINS = 20
_PROBE_SECONDS = 300.0
_RETRY_SECONDS = 30.0


class _State:
    """Whether a list may be used for one family of entries. It is probed as mail needs it."""

    def __init__(self, zone: Zone, family: Family, resolver: dns.Resolver) -> None:
        self.zone, self._family, self._resolver = zone, family, resolver
        self._suspended = False
        self._next_probe = 0.0

    def listings(self, entry: str) -> dns.Lookup[list[Code]]:
        if time.monotonic() >= self._next_probe:
            yield from self._probe()
        if self._suspended:
            return []
        answer = yield from self.zone.ask(entry)
        codes = self.zone.meanings(answer)
        if answer.error:
            self._next_probe = 0.0
        elif codes:
            # A list that is shut down may list everything from one minute to the next.
            yield from self._probe()
        return [] if self._suspended else codes

    def _probe(self) -> dns.Lookup[None]:
        if self._suspended:  # only this message need wait for a list that may be silent
            self._next_probe = time.monotonic() + _RETRY_SECONDS
        fault = yield from self.zone.probe(self._family)
        if self._resolver.down and fault:
            self._suspended, self._next_probe = True, 0.0
            return
        if fault and not self._suspended:
            log.warning("not using the DNS list %s for %s: %s", self.zone.name, self._family, fault)
        elif self._suspended and not fault:
            log.info("using the DNS list %s again for %s", self.zone.name, self._family)
        self._suspended = bool(fault)
        self._next_probe = time.monotonic() + (_RETRY_SECONDS if fault else _PROBE_SECONDS)


class _Query(NamedTuple):
    state: _State
    entry: str
    subject: str  # what the entry stands for, as a sentence would begin


class DnsListCheck(Check):
    POINTS: ClassVar = {
        code.signal: code.points for known in KNOWN_LISTS.values() for code in known.codes
    }
    AFTER_ATTACHMENTS = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._resolver = dns.shared_resolver(settings.dns)
        self._zones = [Zone(each) for each in settings.dns_lists]
        self._states: dict[Family, list[_State]] = {"IPv4": [], "IPv6": [], "domains": []}
        for zone in self._zones:
            for family in zone.families():
                self._states[family].append(_State(zone, family, self._resolver))
        self._own = {domains.registered(name) for name in settings.local_domains if self._zones}

    def names(self) -> Collection[str]:
        return {*self.POINTS, *(code.signal for zone in self._zones for code in zone.codes)}

    def preload(self) -> None:
        if self._zones:
            importlib.import_module("spamd.dns.channel")

    def gather(self, mail: Mail) -> Awaitable[None] | None:
        if not (self._zones and mail.network):
            return None
        queries = self._queries(mail)
        found: list[list[Code]] = [[] for _ in queries]

        def look_up(place: int, query: _Query) -> dns.Lookup[None]:
            found[place] = yield from query.state.listings(query.entry)

        def record() -> None:
            by_name: dict[str, Signal] = {}
            for query, codes in zip(queries, found, strict=True):
                for code in codes:
                    by_name.setdefault(code.signal, self._listed(code, query))
            mail.arrival.signals += by_name.values()

        return self._resolver.run(
            starmap(look_up, enumerate(queries)), record, lambda: mail.deadline
        )

    def _queries(self, mail: Mail) -> list[_Query]:
        queries = []
        address = client.stranger(mail.arrival.client, self.settings)
        if address and not mail.arrival.logged_in:
            states = self._states["IPv4" if address.version == 4 else "IPv6"]
            queries += [_Query(s, entry_for(address), f"The client {address}") for s in states]
        if self._states["domains"]:
            senders, links = self._sender_domains(mail), self._link_domains(mail)
        for state in self._states["domains"]:
            names = dict.fromkeys(links if "links" in state.zone.checks else (), "linked")
            names |= dict.fromkeys(senders if "sender" in state.zone.checks else (), "sender's")
            queries += [_Query(state, n, f"The {kind} domain {n}") for n, kind in names.items()]
        return queries

    def _listed(self, code: Code, query: _Query) -> Signal:
        points = self.settings.points.get(code.signal, code.points)
        detail = f"{query.subject} is listed by {query.state.zone.name} {code.meaning}".rstrip()
        return Signal(
            code.signal, points, f"{detail}.", "decisive" if code.decisive else "evidence"
        )

    def _sender_domains(self, mail: Mail) -> list[str]:
        return self._worth_asking(map(domains.of_address, (mail.author, mail.envelope.sender)))

    def _link_domains(self, mail: Mail) -> list[str]:
        """Spammers pad mail with harmless links, so those to click on come first."""
        links = mail.message.links
        names = self._worth_asking(
            link.host for link in sorted(links, key=lambda each: not each.text)
        )
        half = MOST_LINK_DOMAINS // 2
        return names if len(names) <= MOST_LINK_DOMAINS else names[:half] + names[-half:]

    def _worth_asking(self, hosts: Iterable[str]) -> list[str]:
        return [
            name
            for name in dict.fromkeys(map(domains.registered, dict.fromkeys(hosts)))
            if "." in name
            and not name[-1].isdigit()
            and name not in self._own
            and not providers.gives_mailboxes(name)
        ]
