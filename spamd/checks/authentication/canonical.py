"""A message in DKIM's canonical forms (RFC 6376, section 3.4), in linear time on any input.

A line may end in LF or CRLF, since mail from a file or from spamc has lost its CRs.
"""

import hashlib
import re
from collections.abc import Iterable

import numpy as np
import stringzilla

from spamd.message import headers

LONGEST_HEAD = 1 << 19
_CHUNK = 1 << 18
_CHUNK_END = re.compile(rb"[^ \t\r]")  # so that no run of spaces and no CRLF is cut in two
_FIELD = re.compile(rb"\n((%b)[ \t]*+:%b)" % (headers.FIELD_NAME, headers.FIELD_VALUE))
_SPACES = re.compile(rb"   *+")  # two plain spaces let the engine skip ahead
_SPACE, _CR, _LF = np.frombuffer(b" \r\n", np.uint8)


class SignedMessage:
    """The body is hashed at most once for each form, however many signatures there are."""

    def __init__(self, raw: bytes) -> None:
        end = headers.head_end(raw)
        self._raw = raw
        self._body = raw.find(b"\n", end) + 1 or len(raw)
        self._hashes: dict[bool, tuple[bytes, int]] = {}
        self.fields: dict[bytes, list[bytes]] = {}  # whole, with LF folds, by name, top first
        if end <= LONGEST_HEAD:
            for field, name in _FIELD.findall(b"\n" + _with_lf(raw[:end])):
                self.fields.setdefault(name.lower(), []).append(field)

    def select(self, names: Iterable[bytes]) -> list[bytes]:
        """The fields that an h= tag stands for: of each name, from the bottom up."""
        taken: dict[bytes, int] = {}
        selected = []
        for name in names:
            if found := self.fields.get(name):
                taken[name] = count = taken.get(name, 0) + 1
                if count <= len(found):
                    selected.append(found[-count])
        return selected

    def body_hash(self, relaxed: bool) -> tuple[bytes, int]:
        """The SHA-256 of the canonical body, and its length."""
        if relaxed not in self._hashes:
            self._hashes[relaxed] = _body_hash(self._raw, self._body, relaxed)
        return self._hashes[relaxed]


def header_block(fields: list[bytes], relaxed: bool) -> bytes:
    """The fields as they are signed, without a line end after the last."""
    if not relaxed:
        return b"\n".join(fields).replace(b"\n", b"\r\n")
    lines = []
    for field in fields:
        name, _, value = field.replace(b"\n", b"").replace(b"\t", b" ").partition(b":")
        lines.append(name.rstrip().lower() + b":" + value.strip(b" "))
    return _SPACES.sub(b" ", b"\r\n".join(lines))


def _with_lf(data: bytes) -> bytes:
    """Replacing one byte is several times faster than replacing two, and a lone CR is rare."""
    stripped = data.replace(b"\r", b"")
    if len(data) - len(stripped) == stringzilla.count(data, b"\r\n"):
        return stripped
    return data.replace(b"\r\n", b"\n")


def _with_crlf(data: bytes) -> bytes:
    if stringzilla.count(data, b"\n") == stringzilla.count(data, b"\r\n"):
        return data
    return _with_lf(data).replace(b"\n", b"\r\n")


def _relaxed(lines: bytes) -> bytes:
    """Each run of white space becomes one space, or nothing at the end of a line.

    Indented HTML has thousands of runs, and an expression takes three times as long over them.
    """
    data = np.frombuffer(lines.replace(b"\t", b" ") + b"\r\n", np.uint8)
    byte, second, third = data[:-2], data[1:-1], data[2:]
    needless = (byte == _SPACE) & ((second == _SPACE) | ((second == _CR) & (third == _LF)))
    return bytes(byte[~needless])


def _content_end(lines: bytes) -> int:
    """Where the last line ends begin. A lone CR among them is content."""
    if lines.endswith(b"\r"):
        return len(lines)
    end = len(lines.rstrip(b"\r\n"))
    return max(end, lines.rfind(b"\r\r", end) + 1)


def _body_hash(raw: bytes, start: int, relaxed: bool) -> tuple[bytes, int]:
    digest = hashlib.sha256()
    length = line_ends = 0  # these are held back, since empty lines at the end do not count
    while start < len(raw):
        cut = _CHUNK_END.search(raw, start + _CHUNK)
        end = cut.end() if cut else len(raw)
        lines, start = _with_crlf(raw[start:end]), end
        if relaxed:
            lines = _relaxed(lines)
        if size := _content_end(lines):
            digest.update(b"\r\n" * line_ends + lines[:size])
            length, line_ends = length + 2 * line_ends + size, 0
        line_ends += (len(lines) - size) // 2
    if length or not relaxed:
        digest.update(b"\r\n")
        length += 2
    return digest.digest(), length
