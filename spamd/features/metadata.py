"""Facts about a message other than its text, each as a short phrase that can be shown as evidence.

They use no sizes of attachments, which a stored lesson does not keep.
"""

from spamd import domains
from spamd.arrival import Arrival
from spamd.features.facts.origin import Origin
from spamd.message import Message

_MOST_HOSTS = 20


def of_body(message: Message, hosts: list[str]) -> list[str]:
    traits = [
        f"length: under {1 << len(message.text).bit_length()}",
        f"links: under {1 << len(message.links).bit_length()}",
    ]
    for host in hosts[:_MOST_HOSTS]:
        traits += f"link: {domains.registered(host)}", f"link: .{host.rpartition('.')[2]}"
    if message.html:
        traits.append("format: HTML")
    if message.hidden:
        traits.append(f"hidden text: under {4 ** (len(message.hidden).bit_length() // 2 + 1)}")
    for name, content_type, _ in message.attachments:
        traits.append(f"attachment: {content_type[:60]}")
        if "." in name:
            traits.append(f"attachment: .{name.rpartition('.')[2][:10].lower()}")
    return traits + [f"damage: {name}" for name in message.damage]


def of_sender(origin: Origin, arrival: Arrival | None) -> list[str]:
    if not origin.address:
        return []
    owner = origin.owner
    traits = [f"from: {origin.address}", f"from: {owner}", f"from: .{owner.rpartition('.')[2]}"]
    if origin.name and not origin.name_is_like_domain:
        traits.append("from: name unlike domain")
    if origin.reply_to and not origin.reply_to.endswith(owner):
        traits.append("reply-to: another domain")
    for result in arrival.authentication if arrival else ():
        aligned = "" if domains.aligned(result.domain, owner) else " for another domain"
        traits.append(f"{result.method}: {result.outcome}{aligned}")
    return traits
