"""The bytes after DATA, read in bulk. How they are cut into chunks never changes the result."""

import stringzilla

from spamd.relay import wire

# Only CRLF starts a line: a dot after a bare LF is content, and can never end the message.
_LEADING_DOT = b"\r\n."
_FINAL_DOT = b"\r\n.\r\n"
_UNFINISHED = [_FINAL_DOT[:length] for length in (4, 3, 2, 1, 0)]


class DataReader:
    def __init__(self) -> None:
        # The end of the last chunk, where it may begin "CRLF dot CRLF". The first CRLF is DATA's.
        self._pending = b"\r\n"
        self._skip = 2

    def feed(self, chunk: bytes) -> tuple[bytes, bytes | None]:
        """Message content, unstuffed; and once the final dot is seen, the bytes after it."""
        data = self._pending + chunk
        if (final := stringzilla.find(data, _FINAL_DOT)) >= 0:
            end, rest = final + 2, data[final + len(_FINAL_DOT) :]
        else:
            self._pending = next(filter(data.endswith, _UNFINISHED))
            end, rest = len(data) - len(self._pending), None
        content = wire.replaced(data[:end], _LEADING_DOT, b"\r\n")
        if self._skip and content:
            content, self._skip = content[self._skip :], 0
        return content, rest
