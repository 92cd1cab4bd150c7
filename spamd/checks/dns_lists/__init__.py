"""DNS blocklists and allow lists, for the client, the sender's domains and those of links."""

import importlib
from collections.abc import Awaitable, Collection, Iterable
from typing import ClassVar

from msgspec import Struct

from spamd import dns, domains, providers
from spamd.checks.authentication import client
from spamd.checks.base import Check, Mail
from spamd.checks.dns_lists.health import Watch
from spamd.checks.dns_lists.zones import Family, Zone, entry_for
from spamd.config import Settings
from spamd.config.known_lists import KNOWN_LISTS, Code
from spamd.signals import Signal

MOST_LINK_DOMAINS = 20


class _Query(Struct):
    watch: Watch
    entry: str
    subject: str  # what the entry stands for, as a sentence would begin
    codes: list[Code] = []  # the answer

    def look_up(self) -> dns.Lookup[None]:
        self.codes = yield from self.watch.listings(self.entry)


class DnsListCheck(Check):
    POINTS: ClassVar = {
        code.signal: code.points for known in KNOWN_LISTS.values() for code in known.codes
    }
    AFTER_ATTACHMENTS = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._resolver = dns.shared_resolver(settings.dns)
        self._zones = [Zone(each) for each in settings.dns_lists]
        self._watches: dict[Family, list[Watch]] = {"IPv4": [], "IPv6": [], "domains": []}
        for zone in self._zones:
            for family in zone.families():
                self._watches[family].append(Watch(zone, family, self._resolver))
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

        def record() -> None:
            by_name: dict[str, Signal] = {}
            for query in queries:
                for code in query.codes:
                    by_name.setdefault(code.signal, self._listed(code, query))
            mail.arrival.signals += by_name.values()

        return self._resolver.run(map(_Query.look_up, queries), record, lambda: mail.deadline)

    def _queries(self, mail: Mail) -> list[_Query]:
        queries = []
        address = client.stranger(mail.arrival.client, self.settings)
        if address and not mail.arrival.logged_in:
            watches = self._watches["IPv4" if address.version == 4 else "IPv6"]
            queries += [_Query(w, entry_for(address), f"The client {address}") for w in watches]
        if self._watches["domains"]:
            senders, links = self._sender_domains(mail), self._link_domains(mail)
        for watch in self._watches["domains"]:
            names = dict.fromkeys(links if "links" in watch.zone.checks else (), "linked")
            names |= dict.fromkeys(senders if "sender" in watch.zone.checks else (), "sender's")
            queries += [_Query(watch, n, f"The {kind} domain {n}") for n, kind in names.items()]
        return queries

    def _listed(self, code: Code, query: _Query) -> Signal:
        points = self.settings.points.get(code.signal, code.points)
        detail = f"{query.subject} is listed by {query.watch.zone.name} {code.meaning}".rstrip()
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
