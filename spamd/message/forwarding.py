"""Telling someone who asks about a message from someone who passes it on.

Spam that is attached to a question is not the sender's own text, and must not be scored as such.
Any other enclosed message is read, since spammers also send theirs inside a wrapper.
"""

import re

from spamd import domains, providers
from spamd.message import headers
from spamd.message.parts import SUBJECT, Part

_ASKS_OR_WARNS = re.compile(
    r"[?\uff1f]|scam|\bspam|phish|\bjunk|fraud|\bfake|legit|suspicio|suspect|sospech|dodgy|betrug"
    r"|verdächtig|arnaque|estafa|truffa|诈骗|詐騙|詐欺|垃圾|钓鱼|釣魚|可疑|迷惑",
    re.I,
)
_URL = re.compile(r"://\S*+")
_MOST_FORWARDS = 20


def covering_parts(parts: list[Part], forwards: list[Part]) -> list[Part]:
    """Return the parts that come before the first enclosed message."""
    first = forwards[0]
    covering = []
    for part in parts:
        if part.content_type == SUBJECT or (part.data is first.data and part.start >= first.start):
            break
        covering.append(part)
    return covering


def own_parts(parts: list[Part], forwards: list[Part]) -> list[Part]:
    """Return the parts that are outside every enclosed message."""
    data = forwards[0].data
    return [
        part
        for part in parts
        if part.data is data
        and not any(one.data is data and one.start <= part.start <= one.end for one in forwards)
    ]


def is_enquiry(head: bytes, subject: str, note: str, forwards: list[Part]) -> bool:
    """Tell whether the covering note asks or warns, or comes from the recipient's own domain."""
    # A bounce of spam is backscatter, whatever it says.
    if len(forwards) > _MOST_FORWARDS or b"report" in headers.value(head, b"Content-Type")[:20]:
        return False
    if _ASKS_OR_WARNS.search(_URL.sub("", note[:1000])):
        return True
    # A forward's subject is usually that of the enclosed message, and so proves nothing.
    enclosed = forwards[0].data[forwards[0].start : forwards[0].start + 16_384]
    original = headers.decode(headers.value(enclosed, b"Subject"))
    if _ASKS_OR_WARNS.search(subject.replace(original, "")):
        return True
    author, addressee = (headers.address(headers.value(head, name))[1] for name in (b"From", b"To"))
    return bool(note) and author != addressee and _colleagues(author, addressee)


def _colleagues(author: str, addressee: str) -> bool:
    domain = domains.of_address(author)
    return domain == domains.of_address(addressee) != "" and not providers.gives_mailboxes(domain)
