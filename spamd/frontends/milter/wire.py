"""The packets of Sendmail's milter protocol, versions 2 to 6: a length, a letter and its data."""

import struct
from collections.abc import Iterator

from spamd.frontends.conversation import ProtocolError

# From the mail server.
ABORT, BODY, CONNECT, MACROS, END_OF_MESSAGE = b"A", b"B", b"C", b"D", b"E"
HELO, NEXT_CLIENT, HEADER, MAIL, END_OF_HEADERS = b"H", b"K", b"L", b"M", b"N"
OPTIONS, QUIT, RECIPIENT, DATA, UNKNOWN = b"O", b"Q", b"R", b"T", b"U"

_LONGEST_PACKET = 2**20 + 1  # libmilter's largest
_WORD = struct.Struct("!I")
_OFFER = struct.Struct("!III")

_VERSIONS = range(2, 7)
_ACTIONS = 0x01 | 0x04 | 0x08 | 0x10  # add headers, add and delete recipients, change headers
_CHOOSE_MACROS = 0x100
_MACROS_WANTED = {2: b"i {auth_authen} {client_addr}", 5: b"i"}  # at MAIL, and at the end
_SKIPPED = 0x100 | 0x200  # unknown commands, and DATA
_LEADING_SPACE = 0x100000
# The flag that spares each step its reply. RCPT keeps its own, since one may be refused.
_NO_REPLY = {
    HEADER: 0x80,
    CONNECT: 0x1000,
    HELO: 0x2000,
    MAIL: 0x4000,
    DATA: 0x10000,
    UNKNOWN: 0x20000,
    END_OF_HEADERS: 0x40000,
    BODY: 0x80000,
}


class PacketReader:
    """How the bytes are cut into chunks never changes the packets."""

    def __init__(self) -> None:
        self._rest = b""

    def feed(self, chunk: bytes) -> Iterator[tuple[bytes, bytes]]:
        """The command and the data of each packet that is now complete."""
        buffer, start = self._rest + chunk, 0
        while start + 4 <= len(buffer):
            [length] = _WORD.unpack_from(buffer, start)
            if not 0 < length <= _LONGEST_PACKET:
                raise ProtocolError("it does not speak the milter protocol")
            if (end := start + 4 + length) > len(buffer):
                break
            yield buffer[start + 4 : start + 5], buffer[start + 5 : end]
            start = end
        self._rest = buffer[start:]


def packet(command: bytes, data: bytes = b"") -> bytes:
    return _WORD.pack(len(data) + 1) + command + data


CONTINUE = packet(b"c")
DISCARD = packet(b"d")


def refusal(reply: str) -> bytes:
    """Makes the mail server give this 4xx or 5xx reply."""
    return packet(b"y", reply.encode() + b"\0")


def delete_recipient(as_given: bytes) -> bytes:
    return packet(b"-", as_given + b"\0")


def add_recipient(address: str) -> bytes:
    return packet(b"+", f"<{address}>\0".encode())


class Terms:
    """What is agreed from the mail server's offer. `reply` tells it."""

    def __init__(self, offer: bytes) -> None:
        if len(offer) < _OFFER.size:
            raise ProtocolError("its milter options are cut short")
        version, actions, steps = _OFFER.unpack_from(offer)
        if version < _VERSIONS[0] or actions & _ACTIONS != _ACTIONS:
            raise ProtocolError("it does not let a milter change headers and recipients")
        actions &= _ACTIONS | _CHOOSE_MACROS
        steps &= _SKIPPED | _LEADING_SPACE | sum(_NO_REPLY.values())
        self.awaits_reply = {command: not steps & flag for command, flag in _NO_REPLY.items()}
        # Without this the server takes a space from each value, and puts one before ours.
        self._leading_space = bool(steps & _LEADING_SPACE)
        data = _OFFER.pack(min(version, _VERSIONS[-1]), actions, steps)
        if actions & _CHOOSE_MACROS:
            data += b"".join(_WORD.pack(at) + names + b"\0" for at, names in _MACROS_WANTED.items())
        self.reply = packet(OPTIONS, data)

    def field(self, data: bytes) -> bytes:
        """A HEADER packet's field as it stood in the message, with CRLF line ends."""
        name, _, value = data.removesuffix(b"\0").partition(b"\0")
        value = value.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")
        return b"%b:%b%b\r\n" % (name, b"" if self._leading_space else b" ", value)

    def insert_on_top(self, name: bytes, value: bytes) -> bytes:
        """`value` is all that follows the colon."""
        return self._edit(b"i", 0, name, value)

    def change(self, name: bytes, number: int, value: bytes) -> bytes:
        """Replaces the value of that name's field `number`, from 1. An empty one deletes it."""
        return self._edit(b"m", number, name, value)

    def _edit(self, command: bytes, place: int, name: bytes, value: bytes) -> bytes:
        value = value.replace(b"\r\n", b"\n").replace(b"\0", b"")
        if not self._leading_space:
            value = value.removeprefix(b" ")
        return packet(command, b"%b%b\0%b\0" % (_WORD.pack(place), name, value))
