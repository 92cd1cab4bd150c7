"""A request in the protocol of SpamAssassin's spamd: a verb, fields, a blank line and a message.

How the bytes are cut into chunks never changes the result.
"""

import re

from msgspec import Struct

from spamd.frontends.conversation import ProtocolError
from spamd.message import headers

_LONGEST_HEAD = 8192
_FIRST_LINE = re.compile(rb"([A-Z_]{1,20}) SPAMC/(\d{1,3})\.(\d{1,3})\r?\n")
_LENGTH = re.compile(r"[0-9]{1,18}")


class Request(Struct):
    verb: str
    version: tuple[int, int]
    fields: dict[str, str]  # by lower-case name

    def lists(self, name: str, word: str) -> bool:
        """Whether a field such as "Set: local, remote" has this word."""
        return word in self.fields.get(name, "").lower().replace(",", " ").split()


class RequestReader:
    def __init__(self) -> None:
        self._head = b""
        self._missing: int | None = None  # None: the message runs until the client stops
        self.request: Request | None = None

    @property
    def complete(self) -> bool:
        return self._missing == 0

    def feed(self, chunk: bytes) -> bytes:
        """The part of the chunk that is message. An empty chunk ends the input."""
        if not chunk:
            if self.request is None or self._missing:
                raise ProtocolError("The request is cut short")
            self._missing = 0
        if self.request is None:
            chunk = self._read_head(chunk)
        if self._missing is not None:
            chunk = chunk[: self._missing]
            self._missing -= len(chunk)
        return chunk

    def _read_head(self, chunk: bytes) -> bytes:
        data = self._head = self._head + chunk
        first = _FIRST_LINE.match(data)
        if first is None and b"\n" in data[:_LONGEST_HEAD]:
            raise ProtocolError("Bad first line")
        if first and first[1] in (b"PING", b"SKIP"):  # some clients send no more than this line
            self.request, self._missing = _request(first, b""), 0
            return b""
        end = headers.head_end(data, 0, min(len(data), _LONGEST_HEAD))
        if first is None or end >= min(len(data), _LONGEST_HEAD):
            if len(data) >= _LONGEST_HEAD:
                raise ProtocolError("The request's fields are too long")
            return b""
        request = _request(first, data[first.end() : end])
        if "compress" in request.fields:
            raise ProtocolError("Compression is not supported")
        if (length := request.fields.get("content-length")) is not None:
            if not _LENGTH.fullmatch(length):
                raise ProtocolError("Bad Content-length")
            self._missing = int(length)
        self.request, self._head = request, b""
        return data[data.index(b"\n", end) + 1 :]


def _request(first: re.Match[bytes], head: bytes) -> Request:
    fields = {
        name.decode().lower(): headers.unfold(value).decode("utf-8", "replace")
        for name, value in headers.fields(head)
    }
    return Request(first[1].decode(), (int(first[2]), int(first[3])), fields)
