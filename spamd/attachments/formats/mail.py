"""Messages inside messages: opaque S/MIME signatures, saved mail, calendars and uuencode."""

import binascii
import re
from contextlib import suppress

from spamd.attachments import kinds, parts
from spamd.attachments.contents import Contents, Member
from spamd.message import Message, body, charsets, headers, read

_FILE_NAME = re.compile(rb"name\*?=\"?([^\";\r\n]{1,1000})", re.I)
_BEGIN = re.compile(rb"^begin [0-7]{3,4} +([^\r\n]{1,1000})\r?\n", re.M)
_UU_LINES = re.compile(rb"(?:[!-M][ -`]{1,64}\r?\n)*+")


def add_rendered(source: bytes, content_type: str, contents: Contents) -> None:
    """Add the text and links that the same bytes would have as a message's body."""
    _add_text(read(b"Content-Type: %b\n\n%b" % (content_type.encode(), source)), contents)


def _add_text(message: Message, contents: Contents) -> None:
    contents.text.append(message.text)
    contents.urls += message.urls


def read_calendar(data: bytes, contents: Contents) -> None:
    add_rendered(data, "text/calendar", contents)


def read_message(data: bytes, contents: Contents) -> None:
    message = read(data)
    contents.is_body = True
    _add_text(message, contents)
    for part, name, kind in parts.files(message):
        content = parts.content(part.data[part.start : part.end], part.encoding)
        if kind == "uu":
            read_uuencoded(content, contents)
        elif kind in (kinds.BODY_PAGE, kinds.BOOKMARK):
            continue
        elif body.is_text(part) and kind in ("txt", "ics", kinds.UNKNOWN):
            contents.members.append(Member(name))  # its text is there already
        else:
            contents.add_file(name, content, content_type=part.content_type)


def read_names(data: bytes, contents: Contents) -> None:
    for encoded in dict.fromkeys(_FILE_NAME.findall(data)):
        contents.members.append(Member(headers.decode(encoded), listed=False))


def read_web_archive(data: bytes, contents: Contents) -> None:
    """An .mht file has the form of a message, but a browser opens its pages."""
    for part in read(data).parts:
        content = parts.content(part.data[part.start : part.end], part.encoding)
        contents.add_file("", content, listed=False, content_type=part.content_type)


def read_signed(data: bytes, contents: Contents) -> None:
    from asn1crypto import cms  # slow to import, and rarely needed

    signed = cms.ContentInfo.load(data)["content"]["encap_content_info"]["content"].native
    if not signed:
        return  # a detached signature
    if kinds.of_head(signed[:16], ""):
        contents.add_file("", signed)  # a signed document, not a message
    else:
        read_message(signed, contents)


def read_uuencoded(data: bytes, contents: Contents) -> None:
    for begin in _BEGIN.finditer(data):
        lines = _UU_LINES.match(data, begin.end())
        decoded = bytearray()
        for line in lines[0].splitlines() if lines else ():
            with suppress(binascii.Error):  # some encoders add a checksum to each line
                decoded += binascii.a2b_uu(line[: 1 + ((line[0] - 32) * 4 + 2) // 3])
        if decoded:
            contents.add_file(charsets.decode(begin[1])[0], bytes(decoded))
