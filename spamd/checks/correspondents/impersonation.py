"""Whether a message poses as the site, one of its people, or one of its correspondents.

A finding is certain, or else it has an innocent reading: a namesake, a sister firm, a list. A
forger can imitate each of those, so an uncertain finding still counts if the message makes one of
the requests in `wording`.
"""

import re
import time
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from spamd import domains, providers
from spamd.checks.correspondents import directory as keys
from spamd.checks.correspondents import likeness, names, vocabulary, wording
from spamd.checks.correspondents.directory import Directory, Entry, OwnDomains
from spamd.checks.correspondents.likeness import Degree, Likeness
from spamd.checks.correspondents.origin import Origin
from spamd.config import Settings
from spamd.envelope import party_name
from spamd.message import headers

OWN_DOMAIN_FORGED = "OWN_DOMAIN_FORGED"
CORRESPONDENT_FORGED = "CORRESPONDENT_FORGED"
LOOKALIKE_DOMAIN = "LOOKALIKE_DOMAIN"
OWN_NAME_IMITATED = "OWN_NAME_IMITATED"
KNOWN_NAME_IMITATED = "KNOWN_NAME_IMITATED"
REPLY_DIVERTED = "REPLY_DIVERTED"
THREAD_HIJACKED = "THREAD_HIJACKED"
SIGNALS = (
    OWN_DOMAIN_FORGED,
    CORRESPONDENT_FORGED,
    LOOKALIKE_DOMAIN,
    OWN_NAME_IMITATED,
    KNOWN_NAME_IMITATED,
    REPLY_DIVERTED,
    THREAD_HIJACKED,
)

_DAY = 86_400
_ESTABLISHED = 30 * _DAY  # a look-alike that has been written to over this long is genuine
_WATCHED = 7 * _DAY
_SHORTEST_FIRM = 5
_SHORTEST_MAILBOX = 9
_FIRM = re.compile(
    r"\b(?:gmbh|ltd|llc|llp|inc|plc|ag|kg|universit\w+|hochschule|kanzlei)\b|有限公司|大学|事务所|集团"
)


class Finding(NamedTuple):
    signal: str
    detail: str
    certain: bool


class Site:
    """What the settings and the sent mail say about the site."""

    def __init__(self, settings: Settings) -> None:
        self.own = OwnDomains(settings)
        self.directory = Directory(settings, self.own)
        self.registered = {domains.registered(name) for name in self.own.names}
        given = settings.correspondents
        genuine = *given.genuine, *(each for person in given.people for each in person.private)
        self._genuine = {party_name(each, settings.recipient_delimiter) for each in genuine}
        self.listed = {
            key: Entry("", "", person.name)
            for person in given.people
            for key in names.keys_of(person.name)
        }
        self._by_key: dict[str, list[str]] = {}
        for domain in sorted(self.registered):
            for key in likeness.index_keys(domain) if "." in domain else ():
                self._by_key.setdefault(key, []).append(domain)
        self.resembling = lru_cache(maxsize=4096)(self._resembling)

    def _resembling(self, domain: str) -> list[tuple[Likeness, str]]:
        """The site's own domains that this one looks like."""
        near = {real for key in likeness.search_keys(domain) for real in self._by_key.get(key, ())}
        return [(alike, real) for real in sorted(near) if (alike := likeness.compare(domain, real))]

    def is_genuine(self, address: str) -> bool:
        parties = address, *domains.with_parents(domains.of_address(address))
        return not self._genuine.isdisjoint(parties)


class Inquiry:
    """One message, as one hosted domain sees it."""

    def __init__(self, site: Site, origin: Origin, hosted: str) -> None:
        self._site = site
        self._origin = origin
        self._hosted = hosted
        self.is_own = self._is_own(origin.domain)
        self.written_to = self.find(keys.SENDER, origin.sender)

    def find(self, kind: str, *wanted: str) -> list[Entry]:
        return self._site.directory.find(self._hosted, kind, *wanted)

    def _is_own(self, domain: str) -> bool:
        if self._site.registered:
            return domains.registered(domain) in self._site.registered
        return domains.aligned(domain, self._hosted) and not providers.gives_mailboxes(domain)

    @cached_property
    def sent_mail(self) -> list[Entry]:
        """Empty while none of the hosted domain's sent mail is known."""
        return self.find(keys.HOSTED, self._hosted)

    @property
    def sees_outgoing_mail(self) -> bool:
        now = self._origin.mail.arrival.at or time.time()
        return any(now - entry.last < _WATCHED for entry in self.sent_mail)

    @cached_property
    def thread(self) -> list[Entry]:
        """Those who were sent the messages of ours that this one answers."""
        return self.find(keys.MESSAGE_ID, *self._origin.answers)

    @cached_property
    def reply_goes_elsewhere(self) -> bool:
        address = self._origin.reply_to
        return bool(address) and not (
            self._is_own(domains.of_address(address))
            or self._site.is_genuine(address)
            or self.find(keys.SENDER, providers.sender_name(address))
        )

    def verdict(self, taught_as_good: bool) -> Finding | None:
        """The finding that counts, if any does. `taught_as_good` is about the sender."""
        findings = list(self._findings(taught_as_good))
        if certain := next((each for each in findings if each.certain), None):
            return certain
        if findings and (request := self._origin.request):
            return findings[0]._replace(detail=f"{findings[0].detail} The message {request}.")
        return None

    def _findings(self, taught_as_good: bool) -> Iterator[Finding]:
        origin = self._origin
        if self.is_own:
            yield from self._own_domain_forged()
        elif not (taught_as_good or origin.is_service or self._site.is_genuine(origin.address)):
            lookalikes = list(self._lookalikes(origin.address, self.written_to))
            yield from (self._lookalike_author(*each) for each in lookalikes)
            if not self.written_to:
                sister = any(alike.degree is Degree.SISTER for alike, _, _ in lookalikes)
                for finding in self._borrowed_names():
                    yield finding._replace(certain=finding.certain and not sister)
                yield from self._hijacked_thread()
        if self.written_to and origin.mail.arrival.failed_dmarc(origin.domain):
            yield from self._correspondent_forged()
        if origin.reply_to and not self._site.is_genuine(origin.reply_to):
            yield from self._diverted_reply()

    # Forged addresses

    def _own_domain_forged(self) -> Iterator[Finding]:
        origin, arrival = self._origin, self._origin.mail.arrival
        if origin.authenticated or not arrival.authentication:
            return
        own_id = headers.message_id(origin.mail.message.head)
        went_to = {
            domains.registered(each.address.rpartition("@")[2])
            for each in self.find(keys.MESSAGE_ID, own_id)
        }
        if went_to & origin.vouching:
            return  # a list or a forwarder hands back what we sent it
        if arrival.failed_dmarc(origin.domain):
            detail = f"It claims to be from our own domain {origin.domain}, but fails its DMARC."
            returning = origin.is_list_post and (bool(went_to) or self._is_from_list())
            yield Finding(OWN_DOMAIN_FORGED, detail, not returning)
        elif not any(result.outcome == "temperror" for result in arrival.authentication):
            detail = f"It claims to be from our own domain {origin.domain}, and nothing shows that."
            if not origin.is_list_post:
                yield Finding(OWN_DOMAIN_FORGED, detail, False)

    def _is_from_list(self) -> bool:
        """Anyone can write a list's header fields, so something else must bear them out."""
        origin = self._origin
        if self.find(keys.SENDER, *origin.list_domains):
            return True
        return bool(origin.vouching) and not self.sees_outgoing_mail

    def _correspondent_forged(self) -> Iterator[Finding]:
        origin = self._origin
        detail = f"It claims to be from our correspondent {origin.sender}, but fails its DMARC."
        diverted = self.reply_goes_elsewhere and not origin.is_list_post
        yield Finding(CORRESPONDENT_FORGED, detail, diverted)

    # Look-alike domains

    def _lookalikes(
        self, address: str, written_to: list[Entry]
    ) -> Iterator[tuple[Likeness, str, bool]]:
        """How the address looks like which sender, and whether that is the site itself."""
        domain, since = domains.of_address(address), float("inf")
        if written_to:
            known = keys.merged(written_to, "")
            if known.last - known.first > _ESTABLISHED:
                return
            since = known.first  # of two look-alikes, the older stands
        found: list[tuple[Likeness, str, bool]] = []
        if not providers.gives_mailboxes(domain):
            found += [(alike, real, True) for alike, real in self._site.resembling(domain)]
            found += [
                (alike, entry.address, False)
                for alike, entry in self._site.directory.resembling(self._hosted, domain)
                if entry.first < since
            ]
        if len(key := keys.mailbox_key(address)) >= _SHORTEST_MAILBOX and not written_to:
            for entry in self.find(keys.LOOKALIKE, key):
                alike = likeness.compare(domain, domains.of_address(entry.address))
                found.append((alike or Likeness(Degree.POSSIBLE, "little"), entry.address, False))
        # Once someone has written to it, only a disguise speaks against a domain.
        yield from (each for each in found if not written_to or each[0].degree is Degree.CLEAR)

    def _lookalike_author(self, alike: Likeness, real: str, own: bool) -> Finding:
        origin = self._origin
        certain = alike.degree is Degree.CLEAR
        if alike.degree is Degree.SISTER:
            # A branch abroad is authenticated, and has people of its own.
            certain = origin.mail.arrival.failed_dmarc(origin.domain) or (
                own and any(self._people(keys.OWN_NAME))
            )
        elif not (certain or origin.is_bulk or origin.is_robot):
            certain = any(entry.address == real for entry in self.thread)
        shown = origin.address if "@" in real else _spelled(origin.domain)
        return Finding(LOOKALIKE_DOMAIN, f"{shown} {_looks_like(alike, real, own)}.", certain)

    # Display names

    def _people(self, kind: str) -> Iterator[tuple[names.Claim, list[Entry]]]:
        listed = self._site.listed if kind == keys.OWN_NAME else {}
        for claim in self._origin.name.people:
            bearers = self.find(kind, claim.key)
            if bearers := bearers or ([listed[claim.key]] if claim.key in listed else []):
                yield claim, bearers

    def _borrowed_names(self) -> Iterator[Finding]:
        origin = self._origin
        stranger = f"it comes from {origin.address}, which nobody here has written to"
        shown = origin.name.address
        if shown and providers.sender_name(shown) != origin.sender:
            own = self._is_own(domains.of_address(shown))
            if own or self.find(keys.SENDER, providers.sender_name(shown)):
                detail = f"The sender's name shows the address {shown}, but {stranger}."
                signal = OWN_NAME_IMITATED if own else KNOWN_NAME_IMITATED
                yield Finding(signal, detail, not self._speaks_for_another())
        recipients = {addressee.mailbox for addressee in origin.mail.addressees}
        for claim, bearers in self._people(keys.OWN_NAME):
            detail = f"{_named(bearers[0])} is one of our people, but {stranger}."
            # Nobody is deceived by their own name, and people do write to themselves from home.
            to_self = bool(recipients) and recipients <= {each.address for each in bearers}
            certain = not (to_self or self._may_be_namesake(claim, self._hosted))
            yield Finding(OWN_NAME_IMITATED, detail, certain)
        for claim, bearers in self._people(keys.CONTACT_NAME):
            detail = f"{_named(bearers[0])} is a correspondent, but {stranger}."
            common = len(claim.key) < 3 or len({each.address for each in bearers}) > 2
            real = domains.of_address(bearers[0].address)
            certain = not (common or self._may_be_namesake(claim, real))
            yield Finding(KNOWN_NAME_IMITATED, detail, certain)
        yield from self._borrowed_firms(stranger)

    def _borrowed_firms(self, stranger: str) -> Iterator[Finding]:
        origin, name = self._origin, self._origin.name
        own_stem = likeness.shape(likeness.stem(self._hosted))
        department = not vocabulary.DEPARTMENTS.isdisjoint(name.words) or any(
            word in name.han for word in vocabulary.HAN_DEPARTMENTS
        )
        for claim in name.firms:
            # One word alone may be somebody's name, but not with "GmbH" or "Accounts" beside it.
            certain = origin.is_free and not claim.rest and len(name.words) > 1
            if claim.key == own_stem and (department or len(claim.key) >= _SHORTEST_FIRM):
                detail = f"The sender's name says {self._hosted}, but {stranger}."
                yield Finding(OWN_NAME_IMITATED, detail, certain)
            elif len(claim.key) >= _SHORTEST_FIRM:
                for entry in self.find(keys.LOOKALIKE, claim.key):
                    if likeness.shape(likeness.stem(entry.address)) == claim.key:
                        detail = f"The sender's name says {entry.address}, but {stranger}."
                        yield Finding(KNOWN_NAME_IMITATED, detail, certain)
        if department and not (name.firms or name.people or origin.is_bulk):
            detail = f"The sender's name is that of a department of ours, but {stranger}."
            if origin.is_free or not (origin.authenticated and self._names_its_firm()):
                yield Finding(OWN_NAME_IMITATED, detail, False)

    def _speaks_for_another(self) -> bool:
        """As a list, a ticket system or "Name via Service" does."""
        origin = self._origin
        if origin.is_list_post:
            return True
        via = not {"via", "uber", "behalf", "auftrag"}.isdisjoint(origin.name.words)
        via = via or any(word in origin.name.han for word in ("通过", "代表"))
        return not origin.is_free and (via or origin.is_robot or origin.is_bulk)

    def _may_be_namesake(self, claim: names.Claim, real_domain: str) -> bool:
        origin, real_firm = self._origin, likeness.stem(real_domain)
        if claim.rest and real_firm in "".join(origin.name.words):
            return self._speaks_for_another()
        return (
            bool(claim.rest)
            or self._speaks_for_another()
            or wording.is_a_strangers(origin.words)
            or (not origin.is_free and self._names_its_firm(real_firm))
        )

    def _names_its_firm(self, real_firm: str = "") -> bool:
        """A namesake signs for the firm that they write from, which an impostor keeps quiet."""
        origin = self._origin
        if real_firm and real_firm in origin.domain.replace("-", ""):
            return False
        text = origin.words.replace(origin.address, "")
        own_words = [word for word in likeness.firm_words(origin.domain) if len(word) > 2]
        if own_words and likeness.shape(own_words[0]) in likeness.shape(text.replace(" ", "")):
            return True
        signature = text[-200:]
        return bool(real_firm and _FIRM.search(signature)) and (
            real_firm not in signature.replace(" ", "")
        )

    # Threads and replies

    def _hijacked_thread(self) -> Iterator[Finding]:
        if went_to := [each.address for each in self.thread if each.address]:
            detail = f"It answers our mail to {went_to[0]}, but comes from {self._origin.address}."
            if not self._origin.is_list_post:
                yield Finding(THREAD_HIJACKED, detail, False)

    def _diverted_reply(self) -> Iterator[Finding]:
        origin, address = self._origin, self._origin.reply_to
        if self._is_own(domains.of_address(address)):
            return
        written_to = self.find(keys.SENDER, providers.sender_name(address))
        for alike, real, own in self._lookalikes(address, written_to):
            detail = f"Replies go to {address}, which {_looks_like(alike, real, own)}."
            if alike.degree is Degree.CLEAR or not origin.is_service:
                yield Finding(REPLY_DIVERTED, detail, alike.degree is Degree.CLEAR)
        known = self.written_to or self.is_own
        if known and not (written_to or origin.is_list_post or origin.is_service):
            detail = f"It is from {origin.address}, but replies go to {address}, which is new here."
            yield Finding(REPLY_DIVERTED, detail, self._poses_as_author(address))

    def _poses_as_author(self, reply_to: str) -> bool:
        """Whether a free mailbox is named after the firm in From, as acme.billing@gmail.com is."""
        firm = likeness.stem(self._origin.domain)
        return (
            providers.gives_mailboxes(domains.of_address(reply_to))
            and not self._origin.is_free
            and len(firm) >= _SHORTEST_FIRM
            and likeness.shape(firm) in keys.mailbox_key(reply_to)
        )


def _named(entry: Entry) -> str:
    return f"{entry.name} <{entry.address}>" if entry.address else entry.name


def _spelled(domain: str) -> str:
    readable = domains.to_unicode(domain)
    return domain if readable == domain else f"{readable} ({domain})"


def _looks_like(alike: Likeness, real: str, own: bool) -> str:
    whose = "our own domain" if own else "our correspondent"
    return f"looks like {whose} {real}, and differs by {alike.how}"
