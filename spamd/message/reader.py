"""From a message's bytes to what its recipient would see."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from spamd.message import body, forwarding, headers, limits, mime
from spamd.message.links import Link, Links
from spamd.message.parts import Part

log = logging.getLogger(__name__)

_LONGEST_NAME = 255  # characters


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
    # Those of `parts` that belong to an enclosed message which a colleague is asking about.
    quoted_parts: list[Part] = field(default_factory=list, repr=False, compare=False)
    urls: list[str] = field(default_factory=list, repr=False)  # whole, wrappers and targets alike
    attached_at: int | None = None  # where in `text` that of attached files begins
    # Where in `text` a screenful of blank space follows. Spammers put harmless words below one.
    gaps: list[int] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # the keys of `limits.REACHED` that apply


def read(raw: bytes, recipients: Sequence[str] = (), forged: bool = False) -> Message:
    """Read any bytes as a message. Never raises, and costs no more than `limits` allow.

    The envelope's `recipients`, if known, tell a colleague from a stranger. If the From field is
    `forged`, its question about an enclosed message is not believed.
    """
    try:
        return parse(raw, recipients, forged)
    except Exception:  # a fault of ours must not let a message pass unscored
        log.exception("a message could not be read, and is scored as plain text")
        start = raw[: limits.MAX_HEAD]
        head = start[: headers.head_end(start)].replace(b"\r\n", b"\n")
        text = raw[: limits.MAX_TEXT].decode("utf-8", "replace")
        return Message(head, text=text, damage=["unreadable"], unread=["fault"])


def parse(raw: bytes, recipients: Sequence[str] = (), forged: bool = False) -> Message:
    """As `read`, but a fault in the reader is raised."""
    structure = mime.Structure(mime.with_line_feeds(raw))
    head = structure.head
    message = Message(head, damage=structure.damage, parts=structure.parts)
    if len(head) > limits.MAX_HEAD:
        message.head = head[: head.rfind(b"\n", 0, limits.MAX_HEAD) + 1 or limits.MAX_HEAD]
    charset = structure.parts[0].charset if structure.parts else b""
    subject, unread = headers.value(head, b"Subject"), structure.unread
    if len(subject) > limits.MAX_FIELD:
        unread.add("subject")
    message.subject = headers.decode(subject, charset)
    message.attachments = attachments(structure.parts, unread)
    if structure.forwards and not forged:
        _add_with_enclosed(message, structure, recipients)
    else:
        _add(message, body.readings(structure.parts, message.damage, unread), unread)
    if message.damage:
        message.damage = sorted(set(message.damage))
    if unread:
        message.unread = sorted(unread)
    return message


def _add_with_enclosed(
    message: Message, structure: mime.Structure, recipients: Sequence[str]
) -> None:
    parts, forwards, unread = structure.parts, structure.forwards, structure.unread
    covering = body.readings(forwarding.covering_parts(parts, forwards), [], set())
    note = "".join(reading.text for reading in covering)
    colleague = forwarding.is_from_colleague(message.head, recipients)
    links_only = []
    if forwarding.is_enquiry(message.head, message.subject, note, forwards, colleague):
        parts = forwarding.own_parts(parts, forwards)
        own = set(map(id, parts))
        quoted = [part for part in structure.parts if id(part) not in own]
        if colleague:
            message.quoted_parts = quoted
        else:
            links_only = body.readings(quoted, [], unread)
    _add(message, body.readings(parts, message.damage, unread), unread, links_only)


def _add(
    message: Message,
    readings: list[body.Reading],
    unread: set[str],
    links_only: Sequence[body.Reading] = (),
) -> None:
    links = Links()
    for reading in (*readings, *links_only):
        for target, label in reading.anchors:
            links.add(target, label)
        links.add_from_text(reading.text)
    for reading in readings:
        if reading.text:
            if reading.attached and message.attached_at is None:
                message.attached_at = len(message.text)
            start = len(message.text) + bool(message.text)
            message.text += "\n" + reading.text if start else reading.text
            if reading.gaps and not message.gaps:
                message.gaps = [start + gap for gap in reading.gaps if 0 < gap < len(reading.text)]
        if reading.hidden:
            message.hidden = f"{message.hidden} {reading.hidden}"[: limits.MAX_HIDDEN].strip()
        message.html = message.html or reading.html[: limits.MAX_PREVIEW]
    if links.urls:
        message.links = links.within_limit(unread)
        message.urls = list(dict.fromkeys(links.urls))[: 2 * limits.MAX_LINKS]


def attachments(parts: list[Part], unread: set[str]) -> list[Attachment]:
    files = [part for part in parts if part.attached or part.name or not body.is_text(part)]
    if len(files) > limits.MAX_ATTACHMENTS:
        unread.add("attachments")
    return [
        Attachment(_name(part), part.content_type, _size(part))
        for part in files[: limits.MAX_ATTACHMENTS]
    ]


def _name(part: Part) -> str:
    """A long name keeps its end, which says what opens the file."""
    name = headers.decode(part.name, part.charset)
    if len(name) > _LONGEST_NAME:
        return name[: _LONGEST_NAME - 55] + name[-55:]
    return name


def _size(part: Part) -> int:
    size = part.end - part.start
    if part.encoding != b"base64":
        return size
    line = part.data.find(b"\n", part.start, min(part.end, part.start + 1000)) + 1 - part.start
    if line > 0:
        size = size * len(part.data[part.start : part.start + line].rstrip()) // line
    return size * 3 // 4
