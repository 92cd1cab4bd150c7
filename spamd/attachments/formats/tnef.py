"""winmail.dat, in which Outlook wraps a message's text and attachments ([MS-OXTNEF])."""

import codecs
import struct
from collections.abc import Iterator
from contextlib import suppress

import compressed_rtf

from spamd.attachments.contents import Contents
from spamd.attachments.formats import mail, text
from spamd.message import charsets

# Attributes
_BODY, _FILE_DATA, _FILE_NAME, _FILE_START = 0x800C, 0x800F, 0x8010, 0x9002
_MESSAGE_PROPERTIES, _FILE_PROPERTIES, _CODE_PAGE = 0x9003, 0x9005, 0x9007
# Properties
_PLAIN, _RTF, _HTML, _ATTACHED_DATA, _LONG_NAME = 0x1000, 0x1009, 0x1013, 0x3701, 0x3707
# Types of property
_OBJECT, _STRING, _UNICODE, _BINARY, _MULTIPLE = 0x0D, 0x1E, 0x1F, 0x102, 0x1000
_SIZES = {0x05: 8, 0x06: 8, 0x07: 8, 0x14: 8, 0x40: 8, 0x48: 16}  # any other takes four bytes
_GUID = 16


def read(data: bytes, contents: Contents) -> None:
    contents.is_body = True
    message: dict[int, bytes] = {}
    files: list[dict[int, bytes]] = []
    try:
        for attribute, value in _attributes(data):
            if attribute == _FILE_START or (attribute in (_FILE_NAME, _FILE_DATA) and not files):
                files.append({})
            if attribute == _MESSAGE_PROPERTIES:
                message.update(_properties(value))
            elif attribute == _FILE_PROPERTIES and files:
                files[-1].update(_properties(value))
            elif attribute in (_FILE_NAME, _FILE_DATA):
                files[-1][attribute] = value
            else:
                message[attribute] = value
    finally:  # what came before any damage is still read
        charset = _charset(message.get(_CODE_PAGE, b""))
        for file in files:
            name = _string(file.get(_LONG_NAME) or file.get(_FILE_NAME, b""), charset)
            contents.add_file(name, file.get(_FILE_DATA) or file.get(_ATTACHED_DATA, b""))
        _read_body(message, charset, contents)


def _read_body(message: dict[int, bytes], charset: bytes, contents: Contents) -> None:
    if _HTML in message:
        mail.add_rendered(message[_HTML].rstrip(b"\0"), "text/html", contents)
    elif _RTF in message:
        with suppress(Exception):  # the library raises nothing narrower; the plain text is next
            text.read_rtf(compressed_rtf.decompress(message[_RTF]), contents)
    if not any(piece.strip() for piece in contents.text):
        contents.text.append(_string(message.get(_PLAIN) or message.get(_BODY, b""), charset))


def _charset(code_page: bytes) -> bytes:
    number = int.from_bytes(code_page[:4], "little")
    return {932: b"shift_jis", 936: b"gbk", 949: b"euc-kr", 950: b"big5"}.get(
        number, b"windows-%d" % number
    )


def _string(value: bytes, charset: bytes) -> str:
    return charsets.decode(value.rstrip(b"\0"), charset)[0].lstrip("\ufeff")


def _attributes(data: bytes) -> Iterator[tuple[int, bytes]]:
    position = 6
    while position + 9 <= len(data):
        attribute, size = struct.unpack_from("<xH2xI", data, position)
        yield attribute, data[position + 9 : position + 9 + size]
        position += 9 + size + 2


def _properties(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Those that hold text or bytes. Unicode is given as UTF-8 with a byte order mark."""
    position = 0

    def number() -> int:
        nonlocal position
        position += 4
        return int(struct.unpack_from("<I", data, position - 4)[0])

    def sized() -> bytes:
        nonlocal position
        size = number()
        start, position = position, position + size + -size % 4
        return data[start : start + size]

    for _ in range(number()):
        identifier, value_type = divmod(number(), 0x10000)
        is_named = identifier >= 0x8000
        if is_named:
            position += _GUID
            _ = sized() if number() else number()
        single = value_type & ~_MULTIPLE
        if single not in (_OBJECT, _STRING, _UNICODE, _BINARY):
            values = number() if value_type & _MULTIPLE else 1
            position += values * _SIZES.get(single, 4)
            continue
        for _ in range(number()):
            value = sized()
            if single == _UNICODE:
                value = codecs.BOM_UTF8 + value.decode("utf-16-le", "replace").encode()
            if not is_named:
                yield identifier, value[_GUID:] if single == _OBJECT else value
