"""OLE compound files: Word, Excel and PowerPoint before 2007, Outlook's .msg, and installers."""

import io
import re
import struct
from collections.abc import Callable

import olefile

from spamd.attachments import limits
from spamd.attachments.contents import Contents, Unreadable
from spamd.attachments.formats import text

_INSTALLERS = ("000C1084-", "000C1086-")  # how the class ids of .msi and .msp files start
_FIELD_CODE = re.compile("\x13[^\x13-\x15]*+")
_CONTROLS = re.compile("[\x00-\x1f]")
_WIDE_URL = re.compile(rb"h\0t\0t\0p\0(?:[!-~]\0){4,2000}")
_TEXT_CHARS, _TEXT_BYTES, _MAIN_MASTER = 0x0FA0, 0x0FA8, 0x03F8  # records of PowerPoint
_SHEET_ROWS = 2000

Stream = Callable[[str], bytes]


def read(data: bytes, contents: Contents) -> None:
    file = olefile.OleFileIO(io.BytesIO(data))
    paths = ["/".join(path) for path in file.listdir()]

    def stream(path: str) -> bytes:
        return bytes(file.openstream(path).read(limits.MAX_FILE))

    if file.root.clsid.startswith(_INSTALLERS):
        contents.kind = "msi"
    if any(path.endswith("VBA/dir") for path in paths):
        contents.notes.append("macros")
    for path in paths:
        if path.lower().endswith("\x01ole10native"):
            text.read_package(stream(path), contents)
        elif path.endswith("__substg1.0_37010102"):
            name = _outlook_property(path.removesuffix("37010102") + "3707", paths, stream)
            contents.add_file(name, stream(path))
    contents.text.append(_outlook_property("__substg1.0_1000", paths, stream))
    if "EncryptedPackage" in paths:
        raise Unreadable("it needs a password")
    for main, read_text in _DOCUMENTS.items():
        if main in paths:
            for path in {main, "Data"}.intersection(paths):
                wide = _WIDE_URL.findall(stream(path))
                contents.urls += [url.decode("utf-16-le") for url in wide]
            read_text(stream(main), stream, contents)


def _outlook_property(stem: str, paths: list[str], stream: Stream) -> str:
    for suffix, codec in (("001F", "utf-16-le"), ("001E", "cp1252")):
        if stem + suffix in paths:
            return stream(stem + suffix).decode(codec, "replace").rstrip("\0")
    return ""


def _read_word(document: bytes, stream: Stream, contents: Contents) -> None:
    """The text is in pieces, which a table in another stream lists ([MS-DOC] 2.4.1)."""
    flags, start, size = struct.unpack_from("<10xH406xII", document)
    if flags & 0x100:
        raise Unreadable("it needs a password")
    table = stream("1Table" if flags & 0x200 else "0Table")[start : start + size]
    position = 0
    while table[position] == 1:  # formatting comes before the pieces
        position += 3 + int.from_bytes(table[position + 1 : position + 3], "little")
    table = table[position + 5 :]
    pieces = (len(table) - 4) // 12
    found = []
    room = limits.MAX_MARKUP
    for index in range(pieces):
        first, last = struct.unpack_from("<II", table, 4 * index)
        (offset,) = struct.unpack_from("<I", table, 4 * (pieces + 1) + 8 * index + 2)
        length = max(0, min(last - first, room))
        room -= length
        if offset & 0x40000000:
            offset = (offset & 0x3FFFFFFF) // 2
            found.append(document[offset : offset + length].decode("cp1252", "replace"))
        else:
            found.append(document[offset : offset + 2 * length].decode("utf-16-le", "replace"))
    whole = "".join(found)
    contents.urls += text.urls(whole)
    contents.text.append(_CONTROLS.sub(" ", _FIELD_CODE.sub("", whole)))


def _read_slides(records: bytes, _: Stream, contents: Contents) -> None:
    position = 0
    while position + 8 <= len(records):
        version, record, size = struct.unpack_from("<HHI", records, position)
        position += 8
        if record in (_TEXT_CHARS, _TEXT_BYTES):
            codec = "utf-16-le" if record == _TEXT_CHARS else "latin-1"
            contents.text.append(records[position : position + size].decode(codec, "replace"))
        if version & 0xF != 0xF or record == _MAIN_MASTER:  # else step into the container
            position += size


def _read_workbook(records: bytes, _: Stream, contents: Contents) -> None:
    import xlrd  # slow to import, and rarely needed

    book = xlrd.open_workbook(file_contents=records, on_demand=True, logfile=io.StringIO())
    for sheet in book:
        for row in range(min(sheet.nrows, _SHEET_ROWS)):
            contents.text += [cell for cell in sheet.row_values(row) if isinstance(cell, str)]


_DOCUMENTS = {
    "WordDocument": _read_word,
    "PowerPoint Document": _read_slides,
    "Workbook": _read_workbook,
    "Book": _read_workbook,
}
