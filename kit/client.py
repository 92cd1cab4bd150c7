"""An SMTP client that sends exactly what it is given, which smtplib does not."""

import socket


class Client:
    def __init__(self, where, hello="EHLO test", timeout=120):
        """`where` is a port on loopback or the path of a Unix socket."""
        if isinstance(where, int):
            self.socket = socket.create_connection(("127.0.0.1", where), timeout)
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        else:
            self.socket = socket.socket(socket.AF_UNIX)
            self.socket.settimeout(timeout)
            self.socket.connect(str(where))
        self._file = self.socket.makefile("rb")
        self.greeting = self.reply()
        self.offers = self.say(hello) if hello else ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._file.close()
        self.socket.close()

    def reply(self):
        lines = []
        while not lines or lines[-1][3:4] == "-":
            line = self._file.readline()
            if not line:
                raise ConnectionResetError("the server closed the connection")
            lines.append(line.decode().rstrip("\r\n"))
        return "\n".join(lines)

    def say(self, command):
        self.socket.sendall(command.encode("utf-8", "surrogateescape") + b"\r\n")
        return self.reply()

    def begin(self, sender="ann@example.org", recipients=("bo@example.com",), xforward=None):
        """Go as far as DATA. Returns its reply, or the first refusal on the way."""
        commands = [f"XFORWARD {xforward}"] if xforward else []
        commands += [f"MAIL FROM:<{sender}>", *(f"RCPT TO:<{to}>" for to in recipients), "DATA"]
        for command in commands:
            reply = self.say(command)
            if reply[0] in "45":
                if not reply.startswith("421"):
                    self.say("RSET")
                break
        return reply

    def finish(self, raw):
        stuffed = (b"\r\n" + raw).replace(b"\r\n.", b"\r\n..")[2:]
        self.socket.sendall(stuffed + (b".\r\n" if raw[-2:] in (b"\r\n", b"") else b"\r\n.\r\n"))
        return self.reply()

    def send(self, raw, *envelope, **options):
        reply = self.begin(*envelope, **options)
        return self.finish(raw) if reply.startswith("354") else reply
