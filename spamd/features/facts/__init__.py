"""Facts about who sent a message and how it is built, which need no network.

Each is found once, and serves both as a feature and as a signal of `checks.construction`. It comes
as the signal's name and one sentence, and is the same at the filter and after delivery. Nothing
rests on a field that a receiving server adds, or on the mere absence of one.
"""

from spamd.arrival import Arrival
from spamd.features.facts import layout, links, sender, wording
from spamd.features.facts.origin import Origin
from spamd.message import Message

Facts = dict[str, str]


def of_body(message: Message, hosts: list[str]) -> Facts:
    """`hosts` are those of its links, each once."""
    found = dict(links.of_targets(message, hosts))
    found.update(layout.of_body(message))
    found.update(wording.of_text(message.text))
    return found


def of_head(message: Message, hosts: list[str], origin: Origin, arrival: Arrival | None) -> Facts:
    """Those that rest on a header field."""
    found = dict(wording.of_name_and_subject(origin.name, message.subject))
    if origin.domain:
        found.update(sender.of_author(origin, message.subject))
        found.update(sender.of_recipients(message, origin))
        found.update(sender.of_fields(message, origin))
        found.update(links.beside_sender(message, hosts, origin, arrival))
    return found
