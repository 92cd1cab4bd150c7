"""From a message's bytes to what its recipient would see."""

import logging
from dataclasses import dataclass, field
from typing import NamedTuple

from spamd.message import body, headers, limits, links, mime
from spamd.message.links import Link
from spamd.message.parts import Part

log = logging.getLogger(__name__)


class Attachment(NamedTuple):
    name: str
    content_type: str
    size: int  # in bytes; for base64, estimated without decoding


@dataclass(slots=True)
class Message:
    head: bytes  # the header block, with LF line ends
    subject: str = ""
    text: str = ""  # what the recipient sees
    hidden: str = ""  # text that HTML hides
    links: list[Link] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    damage: list[str] = field(default_factory=list)  # short fixed names, such as "bad-base64"
    html: str = ""  # the first HTML part, unsanitised
    parts: list[Part] = field(default_factory=list, repr=False, compare=False)  # for attachments


def read(raw: bytes) -> Message:
    """Read any bytes as a message. Never raises, and costs no more than `limits` allow."""
    try:
        return parse(raw)
    except Exception:  # a fault of ours must not let a message pass unscored
        log.exception("a message could not be read, and is scored as plain text")
        start = raw[: limits.MAX_HEAD]
        head = start[: headers.head_end(start)].replace(b"\r\n", b"\n")
        text = raw[: limits.MAX_TEXT].decode("utf-8", "replace")
        return Message(head, text=text, damage=["unreadable"])


def parse(raw: bytes) -> Message:
    """As `read`, but a fault in the reader is raised."""
    structure = mime.Structure(mime.with_line_feeds(raw))
    head = structure.head
    message = Message(head, damage=structure.damage, parts=structure.parts)
    if len(head) > limits.MAX_HEAD:
        message.head = head[: head.rfind(b"\n", 0, limits.MAX_HEAD) + 1 or limits.MAX_HEAD]
    charset = structure.parts[0].charset if structure.parts else b""
    message.subject = headers.decode(headers.value(head, b"Subject"), charset)
    message.attachments = attachments(structure.parts)
    texts = []
    for reading in body.readings(structure.parts, message.damage):
        message.links += reading.anchors
        if reading.text:
            texts.append(reading.text)
            message.links += links.in_text(reading.text)
        if reading.hidden:
            message.hidden = f"{message.hidden} {reading.hidden}"[: limits.MAX_HIDDEN].strip()
        message.html = message.html or reading.html[: limits.MAX_PREVIEW]
    message.text = "\n".join(texts)
    del message.links[limits.MAX_LINKS :]
    if message.damage:
        message.damage = sorted(set(message.damage))
    return message


def attachments(parts: list[Part]) -> list[Attachment]:
    files = [part for part in parts if part.attached or part.name or not body.is_text(part)]
    return [
        Attachment(headers.decode(part.name, part.charset), part.content_type, _size(part))
        for part in files[: limits.MAX_ATTACHMENTS]
    ]


def _size(part: Part) -> int:
    size = part.end - part.start
    if part.encoding != b"base64":
        return size
    line = part.data.find(b"\n", part.start, min(part.end, part.start + 1000)) + 1 - part.start
    if line > 0:
        size = size * len(part.data[part.start : part.start + line].rstrip()) // line
    return size * 3 // 4
