"""Telling someone who asks about a message from someone who passes it on.

Spam that is attached to a question is not the sender's own text, and must not be scored as such.
Any other enclosed message is read, since spammers also send theirs inside a wrapper. They can
write a question too, so a stranger is believed less than a colleague.
"""

import re
from collections.abc import Sequence

from spamd import domains, providers
from spamd.message import headers
from spamd.message.parts import SUBJECT, Part, decoded_body

# A spammer who warns of the message loses its reader, but may well say that it is not spam.
_WARNS = re.compile(
    r"(?<!\bno )(?<!\bnot )(?<!\bnot a )(?<!n't )(?<!n't a )"
    r"(?:scam|\bspam|phish|\bjunk|fraud|\bfake|legit\w*+\?|suspicio|suspect|sospech|dodgy|betrug"
    r"|verdächtig|arnaque|estafa|truffa|诈骗|詐騙|詐欺|垃圾|钓鱼|釣魚|可疑|迷惑)",
    re.I,
)
_ASKS = re.compile(r"[?\uff1f]|legit", re.I)
_URL = re.compile(r"://\S*+")
_MOST_FORWARDS = 20
_OPENING = 64 * 1024  # bytes of an enclosed message in which its header is looked for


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


def is_from_colleague(head: bytes, recipients: Sequence[str]) -> bool:
    """The sender can write anything in the To field, so it only stands in for `recipients`."""
    author = _address(head, b"From")
    domain = domains.of_address(author)
    others = [address for address in recipients or [_address(head, b"To")] if address != author]
    shared = domain != "" and domain in map(domains.of_address, others)
    return shared and not providers.gives_mailboxes(domain)


def is_enquiry(head: bytes, subject: str, note: str, forwards: list[Part], colleague: bool) -> bool:
    """Tell whether a note is a colleague's, or warns, or asks about mail that its author got."""
    # A bounce of spam is backscatter, whatever it says.
    if len(forwards) > _MOST_FORWARDS or b"report" in headers.value(head, b"Content-Type")[:20]:
        return False
    enclosed = decoded_body(forwards[0], _OPENING)[0]
    enclosed = enclosed[: headers.head_end(enclosed)]
    # A forward's subject is usually that of the enclosed message, and so proves nothing.
    subject = subject.replace(headers.decode(headers.value(enclosed, b"Subject")), "")
    words = f"{subject}\n{_URL.sub('', note[:1000])}"
    if _WARNS.search(words) or (colleague and note):
        return True
    return bool(_ASKS.search(words)) and (colleague or _was_received(enclosed, head))


def _was_received(enclosed: bytes, head: bytes) -> bool:
    """Tell whether an enclosed message came by mail to the author of the note, from another."""
    author, sender = _address(head, b"From"), _address(enclosed, b"From")
    if not (author and sender) or sender == author:
        return False
    return bool(headers.value(enclosed, b"Received")) or author.encode() in enclosed.lower()


def _address(head: bytes, name: bytes) -> str:
    return headers.address(headers.value(head, name))[1]
