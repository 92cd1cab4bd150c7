"""Expiring rules that add points to a wave of spam."""

from collections.abc import Iterable
from functools import lru_cache
from ipaddress import ip_network

from spamd.domains import to_ascii, with_parents
from spamd.envelope import in_networks
from spamd.message import Message
from spamd.snapshot import Rule
from spamd.text import fold

_network = lru_cache(maxsize=1024)(ip_network)


def _squeezed(text: str) -> str:
    """The text without what a sender varies to slip past a phrase: case, disguise and spacing."""
    return "".join(fold(text).split())


def matching(rules: Iterable[Rule], message: Message, client: str, now: float) -> list[Rule]:
    found = []
    text = None
    for rule in rules:
        if rule.expires <= now:
            continue
        if rule.kind == "phrase":
            text = text or _squeezed(f"{message.subject} {message.text}")
            matches = _squeezed(rule.value) in text
        elif rule.kind == "link":
            matches = any(to_ascii(rule.value) in with_parents(link.host) for link in message.links)
        elif rule.kind == "attachment":
            matches = any(
                part.content_type == rule.value or part.name.lower().endswith(f".{rule.value}")
                for part in message.attachments
            )
        else:
            matches = in_networks(client, [_network(rule.value)])
        if matches:
            found.append(rule)
    return found
