"""Addresses whose domain, or whose free mailbox, looks like the site's or a correspondent's."""

import math
from typing import NamedTuple

from spamd import domains, providers
from spamd.checks.correspondents import directory, likeness, wording
from spamd.checks.correspondents.findings import LOOKALIKE_DOMAIN, Degree, Finding
from spamd.checks.correspondents.likeness import Difference, Likeness
from spamd.checks.correspondents.site import View
from spamd.features.facts import brands

_ESTABLISHED = 30 * 86_400  # a look-alike that has been written to over this long is genuine
_SHORTEST_MAILBOX = 9
_DISTINCT = 5  # letters


class Lookalike(NamedTuple):
    likeness: Likeness
    real: str  # a domain, or an address at a mailbox provider
    is_own: bool

    @property
    def sentence(self) -> str:
        whose = "our own domain" if self.is_own else "our correspondent"
        return f"looks like {whose} {self.real}, and differs by {self.likeness.difference}"


def of_address(view: View, address: str) -> list[Lookalike]:
    domain, since = domains.of_address(address), math.inf
    written_to = view.written_to if address == view.origin.address else view.correspondent(address)
    if written_to:
        known = directory.merged(written_to, "")
        if known.last - known.first > _ESTABLISHED:
            return []
        since = known.first  # of two look-alikes, the older stands
    found = []
    if not (providers.gives_mailboxes(domain) or brands.sole_writer_at(domain)):
        found += [Lookalike(alike, real, True) for alike, real in view.site.resembling(domain)]
        found += [
            Lookalike(alike, entry.address, False)
            for alike, entry in view.site.directory.resembling(view.hosted, domain)
            if entry.first < since
        ]
    if any(each.likeness.may_be_related for each in found):
        # A branch of one correspondent is no imitation of another, such as a mistyped address.
        found = [each for each in found if each.is_own or each.likeness.may_be_related]
    if written_to:  # then only a disguise speaks against it
        return [each for each in found if each.likeness.degree is Degree.CLEAR]
    return found if view.site.directory.is_empty else found + _of_mailbox(view, address, domain)


def _of_mailbox(view: View, address: str, domain: str) -> list[Lookalike]:
    key, found = directory.mailbox_key(address), []
    for entry in view.find(directory.LOOKALIKE, key) if len(key) >= _SHORTEST_MAILBOX else ():
        if providers.gives_mailboxes(domain):
            found.append(
                Lookalike(Likeness(Degree.LIKELY, Difference.LITTLE), entry.address, False)
            )
        elif alike := likeness.compare(domain, domains.of_address(entry.address)):
            found.append(Lookalike(alike, entry.address, False))
    return found


def as_author(view: View, alike: Lookalike) -> Finding:
    origin = view.origin
    readable = domains.to_unicode(origin.domain)
    shown = origin.domain if readable == origin.domain else f"{readable} ({origin.domain})"
    detail = f"{origin.address if '@' in alike.real else shown} {alike.sentence}."
    return Finding(LOOKALIKE_DOMAIN, detail, _weighed(view, alike))


def _weighed(view: View, alike: Lookalike) -> Degree:
    origin, (degree, difference, related) = view.origin, alike.likeness
    if origin.is_list_post and difference in (Difference.ENDING, Difference.WORDS):
        return Degree.POSSIBLE
    poses = _poses_as(view, alike)
    # The site's own branches are in `local_domains`, so a seeming one gets no benefit of the doubt.
    as_branch = difference is Difference.ENDING or (
        difference is Difference.WORDS and degree is Degree.LIKELY and not origin.is_robot
    )
    if alike.is_own and as_branch and len(likeness.stem(alike.real)) >= _DISTINCT:
        return Degree.CLEAR
    if related:
        if origin.mail.arrival.failed_dmarc(origin.domain):
            return Degree.CLEAR
        return Degree.LIKELY if poses and not origin.is_robot else degree
    if poses and not (origin.is_bulk or origin.is_robot):
        return Degree.CLEAR
    if difference is Difference.LETTER and _is_another_firm(view, alike.real):
        return Degree.POSSIBLE
    return degree


def _poses_as(view: View, alike: Lookalike) -> bool:
    """Whether it also has the name of someone at the real domain, or answers mail to them."""
    if alike.is_own:
        return bool(view.own_people)
    named = (each.address for _, bearers in view.contacts for each in bearers)
    senders = *map(providers.sender_name, named), *(each.address for each in view.thread)
    return alike.real in senders


def _is_another_firm(view: View, real: str) -> bool:
    """An impostor signs with the real firm's spelling, and does not introduce themselves."""
    origin = view.origin
    text = f"{' '.join(origin.name.words)} {origin.words}".replace(origin.domain, "")
    text = text.replace(" ", "").replace("-", "")
    own_name = likeness.stem(origin.domain) in text and likeness.stem(real) not in text
    return origin.authenticated and (own_name or wording.is_a_strangers(origin.words))
