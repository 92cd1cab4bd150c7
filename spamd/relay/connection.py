"""One connection to the next hop: commands out, whole replies in."""

import asyncio
import re
import ssl
from collections.abc import Iterable, Sequence
from typing import Self, cast

from spamd.config import Address, Settings
from spamd.envelope import printable
from spamd.errors import SmtpFailure

_REPLY_LINE = re.compile(rb"[2-5]\d\d(?:[ -]|$)")
_LONGEST_REPLY = 64 * 1024


class NextHopFailure(SmtpFailure):
    def __init__(self, address: Address, cause: str) -> None:
        reply = "451 4.4.1 The next hop is not available, try again later"
        super().__init__(f"next hop {address}: {cause}", reply=reply)


class Connection(asyncio.Protocol):
    """A reply is its lines joined by CRLF. After any failure the connection is closed."""

    def __init__(self, settings: Settings) -> None:
        self._address = settings.next_hop
        self._timeout = settings.relay.timeout
        self._loop = asyncio.get_running_loop()
        self.opened = self._loop.time()
        self._transport: asyncio.Transport
        self._buffer = b""
        self._lines: list[str] = []
        self._replies: list[str] = []
        self._waiter: asyncio.Future[None] | None = None
        self._deadline = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._paused = False
        self._ended: str | None = None  # why
        self.extensions: dict[str, list[str]] = {}
        self.mid_transaction = False

    @classmethod
    async def open(cls, settings: Settings, hostname: str, tls: ssl.SSLContext | None) -> Self:
        address, loop = settings.next_hop, asyncio.get_running_loop()
        connection = cls(settings)
        greeting = "LHLO" if settings.relay.protocol == "lmtp" else "EHLO"
        try:
            async with asyncio.timeout(min(settings.relay.timeout, 30)):
                if address.path is not None:
                    await loop.create_unix_connection(lambda: connection, str(address.path))
                else:
                    await loop.create_connection(lambda: connection, address.host, address.port)
                connection._expect("220", *await connection.replies(1))
                await connection._greet(greeting, hostname)
                if tls is not None:
                    await connection._start_tls(tls)
                    await connection._greet(greeting, hostname)
        except OSError as error:
            raise connection.fail(str(error) or "no answer in time") from error
        except asyncio.CancelledError:
            connection.fail("given up")
            raise
        return connection

    def _expect(self, code: str, reply: str) -> None:
        if not reply.startswith(code):
            raise self.fail(f"answered {reply[:200]!r}")

    async def _greet(self, verb: str, hostname: str) -> None:
        [reply] = await self.ask([f"{verb} {hostname}"])
        if verb == "EHLO" and reply.startswith("5"):
            [reply] = await self.ask([f"HELO {hostname}"])
        self._expect("250", reply)
        offers = (line[4:].upper().split() for line in reply.split("\r\n")[1:])
        self.extensions = {words[0]: words[1:] for words in offers if words}

    async def _start_tls(self, tls: ssl.SSLContext) -> None:
        if "STARTTLS" not in self.extensions:
            raise self.fail("does not offer STARTTLS, which relay.starttls requires")
        self._expect("220", *await self.ask(["STARTTLS"]))
        if self._buffer or self._lines or self._replies:
            raise self.fail("sent text before the TLS handshake")
        secured = await self._loop.start_tls(
            self._transport, self, tls, server_hostname=self._address.host or "localhost"
        )
        self._transport = cast(asyncio.Transport, secured)

    @property
    def is_usable(self) -> bool:
        # Anything said out of turn is a farewell, or would be taken for the next answer.
        return self._ended is None and not self._replies and not self._buffer

    async def ask(self, commands: Sequence[str]) -> list[str]:
        """The replies to the commands, in one round trip where the next hop allows it."""
        if len(commands) > 1 and "PIPELINING" not in self.extensions:
            return [(await self.ask([command]))[0] for command in commands]
        self._write(("\r\n".join(commands) + "\r\n").encode("utf-8", "surrogateescape"))
        return await self.replies(len(commands))

    async def stream(self, pieces: Iterable[bytes]) -> None:
        for number, piece in enumerate(pieces):
            if number:
                await asyncio.sleep(0)  # small mail goes on beside large
            while self._paused:
                await self._wait()
            self._write(piece)

    async def replies(self, count: int) -> list[str]:
        while len(self._replies) < count:
            await self._wait()
        taken, self._replies = self._replies[:count], self._replies[count:]
        return taken

    def close(self) -> None:
        if self._ended is None:
            self._ended = "closed"
            self._transport.write(b"QUIT\r\n")
            self._transport.close()

    def fail(self, cause: str) -> NextHopFailure:
        """Drop the connection, which makes the next hop discard a message that it has half of."""
        self._ended = self._ended or cause
        if hasattr(self, "_transport"):
            self._transport.abort()
        self._wake()
        return NextHopFailure(self._address, cause)

    def _write(self, data: bytes) -> None:
        if self._ended is not None or self._transport.is_closing():
            raise self.fail(self._ended or "closed the connection")
        self._transport.write(data)

    async def _wait(self) -> None:
        if self._ended is not None:
            raise NextHopFailure(self._address, self._ended)
        # One timer that looks at a moving deadline is much cheaper than one for each reply.
        self._deadline = self._loop.time() + self._timeout
        self._timer = self._timer or self._loop.call_at(self._deadline, self._check_deadline)
        self._waiter = self._loop.create_future()
        try:
            await self._waiter
        except asyncio.CancelledError:
            self.fail("given up")
            raise
        finally:
            self._waiter = None

    def _check_deadline(self) -> None:
        self._timer = None
        if self._waiter is None:
            return
        if self._loop.time() >= self._deadline:
            self.fail(f"no answer in {self._timeout:g} s")
        else:
            self._timer = self._loop.call_at(self._deadline, self._check_deadline)

    def _wake(self) -> None:
        if self._waiter is not None and not self._waiter.done():
            self._waiter.set_result(None)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        *lines, self._buffer = (self._buffer + data).split(b"\n")
        for line in lines:
            line = line.rstrip(b"\r")
            if not _REPLY_LINE.match(line):
                self.fail(f"answered {line[:200]!r}, which is not SMTP")
                return
            self._lines.append(printable(line[:900].decode("utf-8", "replace")))
            if line[3:4] == b"-":
                continue
            reply, self._lines = "\r\n".join(self._lines), []
            if reply.startswith("421"):
                self.fail(f"answered {reply[:200]!r}")
                return
            self._replies.append(reply)
        if len(self._buffer) > _LONGEST_REPLY or len(self._lines) > 200:
            self.fail("sent a reply without end")
        self._wake()

    def connection_lost(self, exc: Exception | None) -> None:
        self._ended = self._ended or "closed the connection"
        if self._timer is not None:
            self._timer.cancel()
        self._wake()

    def pause_writing(self) -> None:
        self._paused = True

    def resume_writing(self) -> None:
        self._paused = False
        self._wake()
