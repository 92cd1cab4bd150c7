"""Where a message's links lead, beside where they and the sender claim to."""

import re
from collections.abc import Iterator

from spamd import domains, providers
from spamd.arrival import Arrival
from spamd.attachments.extracted import AttachedLink
from spamd.features.facts import brands
from spamd.features.facts.hosts import Kind, kind_of
from spamd.features.facts.origin import Origin, words_of
from spamd.message import Message

_NAMED_HOST = re.compile(r"(?:https?://|www\.)([a-z0-9-]++\.[a-z0-9.-]{2,})", re.I)
_MANY_LINKS = 12
# Among more sites than this, as in a newsletter, one odd link says nothing.
_FEW_SITES = 5
_OF_KIND = {
    Kind.ADDRESS: ("LINK_TO_IP", "A link leads to the bare address {}."),
    Kind.ABUSED_ENDING: ("ABUSED_TLD", "A link leads to {}, whose ending is much abused."),
    Kind.SHORTENER: ("LINK_SHORTENED", "A link hides its target behind {}."),
    Kind.FREE_HOSTING: ("LINK_FREE_HOSTING", "A link leads to {}, where anyone can put a page."),
}


def of_targets(message: Message, hosts: list[str]) -> Iterator[tuple[str, str]]:
    if len(hosts) > _FEW_SITES:
        return
    for host in hosts:
        if fact := _OF_KIND.get(kind_of(host)):
            yield fact[0], fact[1].format(host)
    for host, text in message.links:
        named = "." in text and _NAMED_HOST.match(text)
        if named and kind_of(host) is not Kind.TRACKER and not domains.aligned(named[1], host):
            yield "LINK_MISLEADING", f"A link shows {named[1]} but leads to {host}."
            break


def beside_sender(
    message: Message, hosts: list[str], origin: Origin, arrival: Arrival | None
) -> Iterator[tuple[str, str]]:
    if message.html and not origin.list_domain and _has_many_links(message):
        yield "MANY_LINKS", "It has many links, as a shop's mail or a newsletter has."
        return
    if origin.list_domain:  # its footer says nothing about the author
        footer = origin.list_domain, "groups.google.com"
        hosts = [host for host in hosts if not host.endswith(footer)]
    if not hosts or origin.is_reply or kind_of(hosts[0]) is Kind.TRACKER:
        return
    first = hosts[0]
    brand = brands.owner_of(origin.domain)
    if brand and not brand.owns(first) and not (arrival and arrival.passed(origin.address)):
        yield "BRAND_LINKS_ELSEWHERE", f"It claims to be from {brand.name}, but leads to {first}."
    if message.html and origin.name and not origin.names_itself:
        if origin.is_bulk and _could_fit_a_domain(origin.name):
            yield "BULK_UNNAMED", f"It is bulk mail from {origin.owner}, which it never names."
        if _leads_to_one_obscure_site(message, hosts, origin):
            yield "LINKS_ONE_SITE", f"All links lead to {first}, and it does not name its sender."


def _has_many_links(message: Message) -> bool:
    """An attachment's links come last, and earn nothing."""
    links = message.links
    return len(links) >= _MANY_LINKS and not isinstance(links[_MANY_LINKS - 1], AttachedLink)


def _could_fit_a_domain(name: str) -> bool:
    """A firm whose name is in kanji or Cyrillic must not be taken for nameless."""
    return any(map(str.isascii, words_of(name)))


def _leads_to_one_obscure_site(message: Message, hosts: list[str], origin: Origin) -> bool:
    site, *others = set(map(domains.registered, hosts))
    if others or brands.owner_of(site) or providers.carries_strangers_text(site):
        return False
    if site == origin.owner:  # a signature has a link or two to the writer's firm
        return (origin.is_bulk or len(message.links) > 2) and _could_fit_a_domain(origin.name)
    return not providers.gives_mailboxes(origin.domain)  # people send each other links
