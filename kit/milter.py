"""A mail server's side of the milter protocol, for what real ones cannot be made to do."""

import socket
import struct

EVERY_ACTION, EVERY_STEP = 0x1FF, 0x1FFFFF


def packet(command, data=b""):
    return struct.pack("!I", len(data) + 1) + command + data


def options(version=6, actions=EVERY_ACTION, steps=EVERY_STEP):
    return packet(b"O", struct.pack("!III", version, actions, steps))


def envelope(recipients=("bo@example.com",)):
    packets = [packet(b"R", b"<%b>\0" % to.encode()) for to in recipients]
    return packet(b"M", b"<ann@example.org>\0") + b"".join(packets)


def content(raw):
    """The packets of a message with no folded fields, up to its end."""
    head, _, body = raw.partition(b"\r\n\r\n")
    packets = [packet(b"L", line.replace(b":", b"\0", 1) + b"\0") for line in head.split(b"\r\n")]
    packets.append(packet(b"N"))
    packets += [packet(b"B", body[at : at + 65535]) for at in range(0, len(body), 65535)]
    return b"".join(packets)


class MilterClient:
    """Offers every option, so that only RCPT and the end of a message are answered."""

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), 60)
        self._file = self.socket.makefile("rb")
        self.socket.sendall(options())
        assert self.reply()[0] == b"O"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._file.close()
        self.socket.close()

    def reply(self):
        """The next packet's letter and data, or None once the filter has closed."""
        length = self._file.read(4)
        body = self._file.read(int.from_bytes(length))
        return (body[:1], body[1:]) if length else None

    def begin(self, recipients=("bo@example.com",)):
        self.socket.sendall(envelope(recipients))
        return [self.reply() for _ in recipients]

    def finish(self, raw):
        """Every packet that answers the message. The last one decides."""
        self.socket.sendall(content(raw) + packet(b"E"))
        answer = [self.reply()]
        while answer[-1][0] in b"im-":
            answer.append(self.reply())
        return answer

    def send(self, raw):
        self.begin()
        return self.finish(raw)
