"""Plain text and RTF."""

import re

from striprtf.striprtf import rtf_to_text

from spamd.attachments.contents import Contents
from spamd.message import charsets

_URL = re.compile(r"https?://[^\s<>\"'{}\\\x00-\x1f\ufffd]{1,2000}", re.I)
_HEX_DUMP = re.compile(rb"(?<![0-9a-fA-F\r\n])[0-9a-fA-F\r\n]{512,}+")
_OBJECT = re.compile(rb"\\objdata\s*+([0-9a-fA-F\s]++)")
_PACKAGE = b"\x08\0\0\0Package\0"
_RTF_READ = 512 * 1024  # bytes, once pictures are gone; the library is slow


def read(data: bytes, contents: Contents) -> None:
    contents.text.append(charsets.decode(contents.within_limit(data))[0])


def urls(text: str) -> list[str]:
    """Those that stand anywhere in a file's source."""
    return _URL.findall(text)


def read_rtf(data: bytes, contents: Contents) -> None:
    for dump in _OBJECT.findall(data):
        digits = b"".join(dump.split())
        embedded = bytes.fromhex(digits[: len(digits) // 2 * 2].decode())
        if (start := embedded.find(_PACKAGE, 0, 64)) >= 0:
            read_package(embedded[start + len(_PACKAGE) + 8 :], contents)
    source = _HEX_DUMP.sub(b"", data)
    contents.is_cut = len(source) > _RTF_READ
    rtf = source[:_RTF_READ].decode("latin-1")
    # Outlook keeps a message's HTML in groups that RTF readers skip, so links are sought there too.
    for target in re.findall(r"(?:HYPERLINK|href=)\s*+[\"']?([^\s\"'{}]++)", rtf):
        contents.urls.append(target.replace("&amp;", "&"))
    contents.text.append(rtf_to_text(rtf, errors="replace"))  # type: ignore[no-untyped-call]


def read_package(data: bytes, contents: Contents) -> None:
    """A file that was dropped into a document: the content of an Ole10Native stream."""
    label, _, rest = data[6:].split(b"\0", 2)
    path, rest = rest[8:].split(b"\0", 1)
    size = int.from_bytes(rest[:4], "little")
    contents.add_file(charsets.decode(path or label)[0], rest[4 : 4 + size])
