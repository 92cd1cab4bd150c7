"""The forms of a message that the classifier scores. The highest score counts.

The covering text is always scored alone, so that good filler in an attachment rescues nothing.
"""

from dataclasses import replace

from spamd.message import Message

_OPENING = 2000  # characters of the attachments' text that are scored
_LONG_DOCUMENT = 4000  # characters; a lure is shorter, unless it is padded
_FULL_COVER = 300  # characters; with so many, a message speaks for itself


def views(message: Message) -> list[Message]:
    start = message.attached_at
    if start is None:
        return [message]
    cover = replace(message, text=message.text[:start].rstrip(), attached_at=None)
    if len(message.text) - start > _LONG_DOCUMENT and len(cover.text) >= _FULL_COVER:
        return [cover]
    return [cover, replace(cover, text=message.text[: start + _OPENING])]
