"""RAR, cabinet and tar archives, and single compressed files."""

import bz2
import io
import lzma
import struct
import tarfile
import zlib
from functools import partial

import rarfile

from spamd.attachments import kinds, limits
from spamd.attachments.contents import Contents, Member
from spamd.message import charsets

_GZIP_EXTRA, _GZIP_NAME = 0x4, 0x8


def read_rar(data: bytes, contents: Contents) -> None:
    """RAR's compression is proprietary, so only stored files can be looked into."""
    archive = rarfile.RarFile(io.BytesIO(data), crc_check=False, part_only=True)
    if archive.needs_password():
        contents.notes.append("encrypted")

    def load(entry: rarfile.RarInfo, size: int) -> bytes:
        with archive.open(entry) as file:
            return bytes(file.read(size))

    for entry in archive.infolist():
        # For any other, the library would start an outside program.
        stored = entry.compress_type == rarfile.RAR_M0 and not entry.file_redir
        if not entry.is_dir():
            readable = stored and not entry.needs_password()
            loader = partial(load, entry) if readable else None
            contents.members.append(Member(entry.filename, loader, is_empty=not entry.file_size))
    if archive.strerror():
        raise ValueError(archive.strerror())


def read_cab(data: bytes, contents: Contents) -> None:
    position, files = struct.unpack_from("<16xI8xH", data)
    for _ in range(files):
        start = position + 16
        position = data.index(b"\0", start, start + 1024) + 1
        contents.members.append(Member(charsets.decode(data[start : position - 1])[0]))


def read_tar(data: bytes, contents: Contents) -> None:
    def load(entry: tarfile.TarInfo, size: int) -> bytes:
        return data[entry.offset_data : entry.offset_data + min(size, entry.size)]

    with tarfile.open(fileobj=io.BytesIO(data), mode="r:", errors="replace") as archive:
        for entry in archive:
            if entry.isfile():
                member = Member(entry.name, partial(load, entry), is_empty=not entry.size)
                contents.members.append(member)


def read_compressed(data: bytes, contents: Contents) -> None:
    def load(size: int) -> bytes:
        if contents.kind == "gz":
            return zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(data, size)
        unpacker = bz2.BZ2Decompressor() if contents.kind == "bz2" else lzma.LZMADecompressor()
        return unpacker.decompress(data, size)

    if contents.search_only and kinds.of_head(load(limits.HEAD), "") == "tar":
        _search_compressed_tar(data, contents)
        return
    contents.members.append(Member("", load))  # it is named after the compressed file
    if contents.kind == "gz" and data[3] & _GZIP_NAME:  # unless gzip has kept another name
        start = 12 + int.from_bytes(data[10:12], "little") if data[3] & _GZIP_EXTRA else 10
        name = data[start : start + 1024].partition(b"\0")[0]
        contents.members[0].path = charsets.decode(name)[0]


def _search_compressed_tar(data: bytes, contents: Contents) -> None:
    """It may be too large for memory, so of files that hold no others only the start is kept."""
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:*", errors="replace") as archive:
        for entry in archive:
            if entry.isfile() and (file := archive.extractfile(entry)):
                content = file.read(limits.HEAD)
                if kinds.is_archive(kinds.of_head(content, entry.name), entry.name):
                    content += file.read(limits.SEARCH_FILE)
                contents.add_file(entry.name, content)
