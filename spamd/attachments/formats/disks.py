"""The names inside disk images: ISO 9660 with Joliet, UDF and FAT."""

import re
import struct
from functools import partial

from spamd.attachments.contents import Contents, Member

_SECTOR = 2048
_PRIMARY, _SUPPLEMENTARY = b"\1CD001", b"\2CD001"
_DIRECTORY = 0x2  # among the flags of both ISO 9660 and UDF
_UDF_FILE = re.compile(rb"\x01\x01[\2\3]\0")  # the tag of a file identifier
# A FAT directory entry: a name of eight and three characters, and the attributes of a file.
_FAT_FILE = re.compile(rb"[!-~\x80-\xe4][ -~\x80-\xff]{10}[\x00-\x07\x20-\x27][\0\x08\x10\x18]")
_FAT_ENTRY, _FAT_LONG_NAME = 32, 0x0F


def read_iso(data: bytes, contents: Contents) -> None:
    descriptors = {data[at : at + 6]: at for at in range(24 * _SECTOR, 15 * _SECTOR, -_SECTOR)}
    if any(mark[1:5] == b"NSR0" for mark in descriptors):
        _read_udf(data, contents)
    if volume := descriptors.get(_SUPPLEMENTARY) or descriptors.get(_PRIMARY):
        is_joliet = data.startswith(b"%/", volume + 88)
        _read_tree(data, volume + 156, "utf-16-be" if is_joliet else "latin-1", contents)


def _read_tree(data: bytes, root: int, codec: str, contents: Contents) -> None:
    def load(start: int, length: int, size: int) -> bytes:
        return data[start : start + min(length, size)]

    directories = [struct.unpack_from("<2xI4xI", data, root)]
    seen = set()  # of sectors, since directories may be made to overlap or to form a loop
    while directories:
        first, length = directories.pop()
        for sector in range(first, min(first + -(-length // _SECTOR), len(data) // _SECTOR)):
            if sector in seen:
                break
            seen.add(sector)
            position = sector * _SECTOR
            while position < (sector + 1) * _SECTOR and data[position]:
                extent, size, flags, name_size = struct.unpack_from(
                    "<2xI4xI11xB6xB", data, position
                )
                name = data[position + 33 : position + 33 + name_size]
                position += data[position]
                if not flags & _DIRECTORY:
                    path = name.decode(codec, "replace").partition(";")[0]
                    contents.members.append(Member(path, partial(load, extent * _SECTOR, size)))
                elif name not in (b"\0", b"\1"):  # itself and its parent
                    directories.append((extent, size))


def _read_udf(data: bytes, contents: Contents) -> None:
    """File identifiers have a checksum, so they can be picked out without walking the tree."""
    for tag in _UDF_FILE.finditer(data, 0, len(data) - 38):
        at = tag.start()
        flags, name_size, skipped = struct.unpack_from("<18xBB16xH", data, at)
        start = at + 38 + skipped
        name = data[start : start + name_size]
        checked = (sum(data[at : at + 16]) - data[at + 4]) % 256 == data[at + 4]
        if checked and name and not flags & _DIRECTORY:
            codec = "utf-16-be" if name[0] == 16 else "latin-1"
            contents.members.append(Member(name[1:].decode(codec, "replace")))


def read_fat(data: bytes, contents: Contents) -> None:
    """Entries are picked out by their form, which finds them in a virtual disk's blocks too."""
    for entry in _FAT_FILE.finditer(data):
        at = entry.start()
        size = int.from_bytes(data[at + 28 : at + 32], "little")
        if at % _FAT_ENTRY or not 0 < size <= len(data) or entry[0][:11] != entry[0][:11].upper():
            continue
        long_name = b""
        while at >= _FAT_ENTRY and data[at - _FAT_ENTRY + 11] == _FAT_LONG_NAME:
            at -= _FAT_ENTRY
            long_name += data[at + 1 : at + 11] + data[at + 14 : at + 26] + data[at + 28 : at + 32]
        short_name = (entry[0][:8].rstrip() + b"." + entry[0][8:11].rstrip()).decode("cp437")
        name = long_name.decode("utf-16-le", "replace").partition("\0")[0]
        is_lower = entry[0][-1]
        contents.members.append(Member(name or (short_name.lower() if is_lower else short_name)))
