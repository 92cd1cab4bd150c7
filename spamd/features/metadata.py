"""Facts about a message other than its text, each as a short phrase that can be shown as evidence.

They use no sizes of attachments, which a stored lesson does not keep.
"""

import re
from collections.abc import Sequence

from spamd import domains
from spamd.arrival import AuthResult
from spamd.message import Message, headers

_NAMED_HOST = re.compile(r"(?:https?://|www\.)([a-z0-9.-]{4,})", re.I)
_MOST_HOSTS = 20


def of_body(message: Message) -> list[str]:
    traits = [
        f"length: under {1 << len(message.text).bit_length()}",
        f"links: under {1 << len(message.links).bit_length()}",
    ]
    for host in list(dict.fromkeys([link.host for link in message.links]))[:_MOST_HOSTS]:
        ending = host.rpartition(".")[2]
        if ending.isdigit() or ending.endswith("]"):
            traits.append("link: to an IP address")
        else:
            traits += f"link: {domains.registered(host)}", f"link: .{ending}"
    if message.html:
        traits.append("format: HTML")
        if any(_misleads(host, text) for host, text in message.links if "." in text):
            traits.append("link: names another site")
    if message.hidden:
        traits.append(f"hidden text: under {4 ** (len(message.hidden).bit_length() // 2 + 1)}")
    for name, content_type, _ in message.attachments:
        traits.append(f"attachment: {content_type[:60]}")
        if "." in name:
            traits.append(f"attachment: .{name.rpartition('.')[2][:10].lower()}")
    return traits + [f"damage: {name}" for name in message.damage]


def of_sender(head: bytes, results: Sequence[AuthResult]) -> list[str]:
    name, address = headers.address(headers.value(head, b"From"))
    if not address:
        return []
    domain = domains.registered(address.rpartition("@")[2])
    traits = [f"from: {address}", f"from: {domain}", f"from: .{domain.rpartition('.')[2]}"]
    if name:
        related = domain.partition(".")[0] in name.lower().replace(" ", "")
        traits.append(f"from: name {'like' if related else 'unlike'} domain")
    if (reply_to := headers.value(head, b"Reply-To")) and domain.encode() not in reply_to.lower():
        traits.append("reply-to: another domain")
    for result in results:
        aligned = "" if domains.aligned(result.domain, domain) else " for another domain"
        traits.append(f"{result.method}: {result.outcome}{aligned}")
    return traits


def _misleads(host: str, text: str) -> bool:
    named = _NAMED_HOST.match(text)
    return named is not None and domains.registered(
        named[1].lower().rstrip(".")
    ) != domains.registered(host)
