"""An SMTP server that records exactly what it is sent, and can be told to misbehave."""

import re
import socket
import socketserver
import threading
from contextlib import suppress
from dataclasses import dataclass, field

from kit.ports import free_port, wait_for

OFFERS = [
    "PIPELINING",
    "SIZE 200000000",
    "8BITMIME",
    "SMTPUTF8",
    "DSN",
    "XFORWARD NAME ADDR PORT PROTO HELO IDENT SOURCE",
]


@dataclass
class Received:
    commands: list = field(default_factory=list)  # XFORWARD, MAIL and accepted RCPT, as sent
    sender: str = ""
    recipients: list = field(default_factory=list)
    wire: bytes = b""  # still dot-stuffed

    @property
    def data(self):
        return re.sub(rb"(?m)^\.", b"", self.wire)

    def header(self, name):
        head = self.wire.partition(b"\r\n\r\n")[0].decode("utf-8", "replace")
        found = re.search(rf"(?im)^{name}:(.*(?:\n[ \t].*)*)", head)
        return found and found[1].strip()


class Drop(Exception):
    """Raised by a sink's `answer` to close the connection without a reply."""


class Sink:
    """`answer(stage, text)` may return a reply in place of the usual one, wait, or raise Drop.

    The stages are the verbs; then "." before a message is recorded, and "kept" after.
    """

    def __init__(self, tls=None):
        self.port = free_port()
        self.address = f"127.0.0.1:{self.port}"
        self.messages = []
        self.offers = list(OFFERS)
        self.answer = lambda stage, text: None
        self.tls = tls
        self.connections = 0
        self.open_sockets = set()
        self._server = None

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), _Session)
        self._server.sink = self
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
        for connection in list(self.open_sockets):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def wait(self, count=1, seconds=60):
        wait_for(lambda: len(self.messages) >= count, seconds, f"{count} messages in the sink")
        return self.messages


class _Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    request_queue_size = 256


class _Session(socketserver.StreamRequestHandler):
    disable_nagle_algorithm = True

    def handle(self):
        sink = self.sink = self.server.sink
        sink.connections += 1
        sink.open_sockets.add(self.connection)
        self.message = Received()
        with suppress(Drop, OSError):
            self.reply("220 sink")
            while line := self.rfile.readline():
                self.command(line.rstrip(b"\r\n").decode("utf-8", "surrogateescape"))
        sink.open_sockets.discard(self.connection)

    def reply(self, text):
        self.connection.sendall(text.encode() + b"\r\n")

    def command(self, line):
        verb = line.split(" ")[0].upper()
        if refusal := self.sink.answer(verb, line):
            return self.reply(refusal)
        if verb in ("EHLO", "LHLO"):
            self.lmtp = verb == "LHLO"
            offers = self.sink.offers + ["STARTTLS"] * bool(self.sink.tls)
            return self.reply("".join(f"250-{o}\r\n" for o in ["sink", *offers]) + "250 HELP")
        if verb == "STARTTLS":
            self.reply("220 Go ahead")
            self.connection = self.sink.tls.wrap_socket(self.connection, server_side=True)
            self.rfile = self.connection.makefile("rb")
            return None
        if verb == "DATA":
            return self.data()
        if verb == "QUIT":
            self.reply("221 Bye")
            raise Drop
        if verb == "RSET":
            self.message = Received()
        elif verb in ("XFORWARD", "MAIL", "RCPT"):
            self.message.commands.append(line)
            path = re.search(r"<(.*?)>(?: |$)", line)
            if verb == "MAIL":
                self.message.sender = path[1]
            elif verb == "RCPT":
                self.message.recipients.append(path[1])
        return self.reply("250 Ok")

    def data(self):
        message, self.message = self.message, Received()
        if not message.recipients:
            return self.reply("554 No recipients")
        self.reply("354 Go ahead")
        lines = []
        # Like a careless server, it takes a dot after a bare LF for the end.
        while (line := self.rfile.readline()) not in (b".\r\n", b".\n"):
            if not line:
                raise Drop
            lines.append(line)
        message.wire = b"".join(lines)
        everyone = message.recipients
        refusals = [self.sink.answer(".", to) for to in (everyone if self.lmtp else everyone[:1])]
        if self.lmtp:
            message.recipients = [to for to, no in zip(everyone, refusals, strict=True) if not no]
        if not all(refusals):
            self.sink.messages.append(message)
            self.sink.answer("kept", "")
        return self.reply("\r\n".join(no or "250 2.0.0 Queued by the sink" for no in refusals))
