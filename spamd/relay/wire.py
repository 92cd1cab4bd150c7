"""Message bytes as they travel after DATA."""

from collections.abc import Iterable, Iterator

import numpy as np
import stringzilla

_PIECE = 256 * 1024  # what stays in the processor's cache, and bounds the copies of large mail
_LF, _CR = np.uint8(10), np.uint8(13)


def _has_bare_line_end(piece: bytes | memoryview) -> bool:
    # Three times faster than bytes.count, which stops at every line.
    data = np.frombuffer(piece, np.uint8)
    unpaired = (data[1:] == _LF).tobytes() != (data[:-1] == _CR).tobytes()
    return unpaired or piece[0] == 10 or piece[-1] == 13


def _with_crlf(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n").replace(b"\n", b"\r\n")


def with_crlf(raw: bytes) -> bytes:
    """The message with each bare CR or LF made a CRLF, as `encoded` will send it.

    Read that form, or a header field or an attachment could hide behind a bare CR.
    """
    return _with_crlf(raw) if any(map(_has_bare_line_end, _pieces([raw]))) else raw


def _pieces(parts: Iterable[bytes | memoryview]) -> Iterator[bytes]:
    """The same bytes, never cut between a CR and its LF."""
    pending = b""
    for part in parts:
        for start in range(0, len(part), _PIECE):
            if len(pending) > _PIECE:
                kept = b"\r" if pending.endswith(b"\r") else b""
                yield pending.removesuffix(kept)
                pending = kept
            pending += part[start : start + _PIECE]
    if pending:
        yield pending


def replaced(data: bytes, old: bytes, new: bytes) -> bytes:
    """As `bytes.replace`, which takes thirty times as long to look for what is rare."""
    return new.join(stringzilla.split(data, old)) if stringzilla.contains(data, old) else data


def encoded(parts: Iterable[bytes | memoryview]) -> Iterator[bytes]:
    """The message made of `parts`, dot-stuffed and with the final dot, in pieces to write.

    A bare CR or LF becomes CRLF. Some servers end a line there, and one that did so could be made
    to see a final dot, and then a second message, inside the first.
    """
    starts_line = True
    ready = b""
    for piece in _pieces(parts):
        if ready:
            yield ready
        ready = replaced(_with_crlf(piece) if _has_bare_line_end(piece) else piece, b"\n.", b"\n..")
        if starts_line and ready.startswith(b"."):
            ready = b"." + ready
        starts_line = ready.endswith(b"\n")
    yield ready + (b".\r\n" if starts_line else b"\r\n.\r\n")
