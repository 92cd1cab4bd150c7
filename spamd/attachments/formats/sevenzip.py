"""7z archives, after 7-Zip's 7zFormat.txt.

A folder, in that format's words, is a run of files that are compressed together.
"""

import io
import lzma
import struct
from dataclasses import dataclass, field
from functools import partial

from spamd.attachments import limits
from spamd.attachments.contents import Contents, Member, Unreadable

_START_HEADER = 32
# Properties
_END, _HEADER, _MAIN_STREAMS, _FILES, _PACK_INFO, _UNPACK_INFO, _SUBSTREAMS = 0, 1, 4, 5, 6, 7, 8
_SIZES, _DIGESTS, _FILE_COUNTS, _EMPTY_STREAM, _EMPTY_FILE, _NAMES = 9, 10, 13, 14, 15, 17
_ENCODED_HEADER = 23
# Coders
_COPY, _LZMA, _LZMA2, _X86, _AES = b"\0", b"\3\1\1", b"\x21", b"\3\3\1\3", b"\6\xf1\7\1"


@dataclass
class _Folder:
    coders: dict[bytes, bytes]  # each method, with its properties
    inputs: int
    outputs: list[bool]  # for each, whether it is the folder's result
    packed: bytes = b""
    size: int = 0
    has_digest: bool = False
    file_sizes: list[int] = field(default_factory=list)
    _unpacked: bytearray = field(default_factory=bytearray)
    _unpacker: lzma.LZMADecompressor | None = None

    @property
    def readable(self) -> bool:
        return self.coders.keys() <= {_COPY, _LZMA, _LZMA2, _X86}

    def load(self, start: int, length: int, most: int) -> bytes:
        end = start + min(length, most)
        if self.coders.keys() == {_COPY}:
            return self.packed[start:end]
        if end > limits.MAX_UNPACKED:
            raise Unreadable("it is too large")
        more = b"" if self._unpacker else self.packed
        self._unpacker = self._unpacker or lzma.LZMADecompressor(
            lzma.FORMAT_RAW, None, self._chain()
        )
        if end > len(self._unpacked):
            self._unpacked += self._unpacker.decompress(more, end - len(self._unpacked))
        elif more:
            self._unpacker = None
        return bytes(self._unpacked[start:end])

    def _chain(self) -> list[dict[str, int]]:
        chain = [{"id": lzma.FILTER_X86}] if _X86 in self.coders else []
        # A dictionary as large as the result always suffices, whatever the header claims.
        window = {"dict_size": max(4096, min(self.size, limits.MAX_UNPACKED))}
        if _LZMA2 in self.coders:
            return [*chain, {"id": lzma.FILTER_LZMA2, **window}]
        rest, lc = divmod(self.coders[_LZMA][0], 9)
        pb, lp = divmod(rest, 5)
        return [*chain, {"id": lzma.FILTER_LZMA1, "lc": lc, "lp": lp, "pb": pb, **window}]


class _Header(io.BytesIO):
    def byte(self) -> int:
        return self.read(1)[0]

    def number(self) -> int:
        """Each leading one bit of the first byte stands for a further byte."""
        first = self.byte()
        extra = 8 - (first ^ 0xFF).bit_length()
        return int.from_bytes(self.read(extra), "little") | (first & 0x7F >> extra) << 8 * extra

    def count(self) -> int:
        count = self.number()
        if count > len(self.getbuffer()):
            raise ValueError("more items than the header has bytes")
        return count

    def bits(self, count: int) -> list[bool]:
        packed = self.read((count + 7) // 8)
        return [bool(packed[index // 8] & 0x80 >> index % 8) for index in range(count)]

    def skip_digests(self, count: int) -> list[bool]:
        defined = [True] * count if self.byte() else self.bits(count)
        self.read(4 * sum(defined))
        return defined

    def folders(self, archive: bytes) -> list[_Folder]:
        position, packed_sizes, folders = _START_HEADER, [], []
        while (section := self.byte()) != _END:
            if section == _PACK_INFO:
                position += self.number()
                packed_sizes = self._packed_sizes()
            elif section == _UNPACK_INFO:
                folders = self._unpack_info()
            elif section == _SUBSTREAMS:
                self._substreams(folders)
            else:
                raise ValueError("an unknown section")
        sizes = iter(packed_sizes)
        for folder in folders:
            size = sum(next(sizes) for _ in range(folder.inputs))
            folder.packed = archive[position : position + size]
            position += size
        return folders

    def _packed_sizes(self) -> list[int]:
        count, sizes = self.count(), []
        while (section := self.byte()) != _END:
            if section == _SIZES:
                sizes = [self.number() for _ in range(count)]
            else:
                self.skip_digests(count)
        return sizes

    def _unpack_info(self) -> list[_Folder]:
        self.byte()  # the mark of the list of folders
        count = self.count()
        self.byte()  # whether the list is kept elsewhere, which no archiver does
        folders = [self._folder() for _ in range(count)]
        self.byte()  # the mark of their sizes
        for folder in folders:
            folder.size = sum(self.number() * is_result for is_result in folder.outputs)
            folder.file_sizes = [folder.size]
        while self.byte() == _DIGESTS:
            for folder, defined in zip(folders, self.skip_digests(count), strict=True):
                folder.has_digest = defined
        return folders

    def _folder(self) -> _Folder:
        coders, inputs, outputs = {}, 0, 0
        for _ in range(self.count()):
            flags = self.byte()
            method = self.read(flags & 0xF)
            inputs += self.count() if flags & 0x10 else 1
            outputs += self.count() if flags & 0x10 else 1
            coders[method] = self.read(self.count()) if flags & 0x20 else b""
        bound = {(self.number(), self.number())[1] for _ in range(outputs - 1)}
        inputs -= outputs - 1
        for _ in range(inputs if inputs > 1 else 0):
            self.number()
        return _Folder(coders, inputs, [index not in bound for index in range(outputs)])

    def _substreams(self, folders: list[_Folder]) -> None:
        counts = [1] * len(folders)
        while (section := self.byte()) != _END:
            if section == _FILE_COUNTS:
                counts = [self.count() for _ in folders]
            elif section == _SIZES:
                for folder, count in zip(folders, counts, strict=True):
                    sizes = [self.number() for _ in range(count - 1)]
                    folder.file_sizes = [*sizes, max(0, folder.size - sum(sizes))][:count]
            else:
                pairs = zip(folders, counts, strict=True)
                total = sum(n for folder, n in pairs if n != 1 or not folder.has_digest)
                self.skip_digests(min(total, len(self.getbuffer())))

    def files(self) -> list[tuple[str, bool]]:
        """Each file's name, and whether it has content. Directories are left out."""
        count = self.count()
        names, empty, empty_files = [], [False] * count, []
        while (section := self.number()) != _END:
            value = _Header(self.read(self.count()))
            if section == _NAMES:
                names = value.read()[1:].decode("utf-16-le", "replace").split("\0")
            elif section == _EMPTY_STREAM:
                empty = value.bits(count)
            elif section == _EMPTY_FILE:
                empty_files = value.bits(sum(empty))
        is_file = iter(empty_files)
        listed = zip(names or [""] * count, empty, strict=False)
        return [(name, not blank) for name, blank in listed if not blank or next(is_file, False)]


def read(data: bytes, contents: Contents) -> None:
    offset, size = struct.unpack_from("<12xQQ", data)
    if not size:
        return
    header = _Header(data[_START_HEADER + offset : _START_HEADER + offset + size])
    if header.byte() == _ENCODED_HEADER:
        folder = header.folders(data)[0]
        if _AES in folder.coders:
            contents.notes.append("encrypted")
            return
        header = _Header(folder.load(0, folder.size, limits.MAX_FILE))
        header.byte()
    section = header.byte()
    folders = []
    if section == _MAIN_STREAMS:
        folders = header.folders(data)
        section = header.byte()
    loaders = []
    for folder in folders:
        if _AES in folder.coders:
            contents.notes.append("encrypted")
        start = 0
        for length in folder.file_sizes:
            loaders.append(partial(folder.load, start, length) if folder.readable else None)
            start += length
    remaining = iter(loaders)
    for name, has_content in header.files() if section == _FILES else ():
        load = next(remaining, None) if has_content else None
        contents.members.append(Member(name, load, is_empty=not has_content))
