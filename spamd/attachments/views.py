"""The forms of a message that the classifier scores. The highest score counts.

The covering text is always scored alone, so that good filler in an attachment rescues nothing.
So is the text above a screenful of blank space, for the same reason.
"""

import re
from dataclasses import replace

from spamd.attachments.extracted import AttachedLink
from spamd.message import Message

_OPENING = 2000  # characters of the attachments' text that are scored
_LONG_DOCUMENT = 4000  # characters; a lure is shorter, unless it is padded
_FULL_COVER = 300  # characters; with so many, a message speaks for itself
_UUENCODED = re.compile(r"^begin [0-7]{3,4} .*+\n(?:[ -`]++(?:\n|\Z))++(?:end$)?", re.M)


def views(message: Message) -> list[Message]:
    above_gaps = [_cut(message, end) for end in message.gaps]
    start = message.attached_at
    if start is None:
        return [message, *above_gaps]
    cover = _cut(message, start)
    cover.links = [link for link in message.links if not isinstance(link, AttachedLink)]
    if len(message.text) - start > _LONG_DOCUMENT and len(cover.text) >= _FULL_COVER:
        return [cover, *above_gaps]
    return [cover, _cut(message, start + _OPENING), *above_gaps]


def _cut(message: Message, end: int) -> Message:
    text = _UUENCODED.sub("", message.text[:end]).rstrip()  # a file, which has been read as one
    return replace(message, text=text, attached_at=None, gaps=[])
