"""aiosmtpd's session, with its input and output mended for a relay.

Stock aiosmtpd reads DATA line by line and bounces long lines, answers its own faults with 500,
writes each reply by itself, and times out in the middle of an upload without a word.
"""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

import aiosmtpd.smtp
from aiosmtpd.smtp import SMTP

from spamd.frontends.smtp.framing import DataReader
from spamd.intake.intake import Intake
from spamd.intake.spool import Spool

_LONGEST_COMMAND = 4096  # twice what Postfix takes

# Twice for each command, it would mask passwords for a log that is switched off.
aiosmtpd.smtp.sanitized_log = lambda *_, **__: None


class BaseSession(SMTP):
    command_size_limit = _LONGEST_COMMAND
    command_size_limits = defaultdict(lambda: _LONGEST_COMMAND)  # noqa: RUF012
    line_length_limit = 64 * 1024  # here only the size of the buffer for commands
    _commands: ClassVar[list[str]]

    def __init_subclass__(cls) -> None:
        verbs = {name for name in dir(cls) if name.startswith("smtp_")}
        cls._commands = sorted(verbs - {"smtp_AUTH", "smtp_STARTTLS"})

    def __dir__(self) -> list[str]:
        # aiosmtpd finds its commands by looking through every attribute, for each connection.
        return self._commands

    def __init__(self, intake: Intake, hostname: str) -> None:
        super().__init__(
            None,
            hostname=hostname,
            ident="ESMTP spamd-filter",
            enable_SMTPUTF8=True,
            loop=asyncio.get_running_loop(),
        )
        self.intake = intake
        self._working = False
        self._unsent = ""
        self._heard = self.loop.time()
        self._upload: tuple[DataReader, Spool, asyncio.Future[None]] | None = None

    @property
    def _unread(self) -> bytearray:
        buffer: bytearray = self._reader._buffer  # type: ignore[attr-defined]
        return buffer

    async def push(self, status: str | bytes) -> None:
        assert isinstance(status, str)
        self._unsent += status + "\r\n"
        # Pipelined commands get their replies in one packet.
        if not status.startswith("250") or b"\n" not in self._unread:
            self.flush()
            if self._paused:  # type: ignore[attr-defined]
                await self._writer.drain()

    def flush(self) -> None:
        if self._unsent and not self._writer.is_closing():
            self._writer.write(self._unsent.encode("utf-8", "replace"))
        self._unsent = ""

    def hang_up(self, reply: str) -> None:
        if self._writer.is_closing():
            return
        self._unsent += reply + "\r\n"
        self.flush()
        transport = self._writer.transport
        # A client that does not read would keep a closing connection open for ever.
        if transport.get_write_buffer_size():
            transport.abort()
        else:
            transport.close()

    @contextmanager
    def working(self) -> Iterator[None]:
        """While the client waits for us, its silence is not idleness."""
        self._working = True
        try:
            yield
        finally:
            self._working, self._heard = False, self.loop.time()

    async def receive(self, spool: Spool) -> None:
        """Read up to the final dot into the spool."""
        done = self.loop.create_future()
        self._upload = (DataReader(), spool, done)
        try:
            if self._unread:
                self.data_received(await self._reader.read(len(self._unread)))
            await done
        finally:
            self._upload = None

    def data_received(self, data: bytes) -> None:
        self._heard = self.loop.time()
        if self._upload is None:
            super().data_received(data)
            return
        reader, spool, done = self._upload
        content, rest = reader.feed(data)
        spool.add(content)
        if rest is not None:
            self._upload = None
            if not done.done():
                done.set_result(None)
            super().data_received(rest)

    def _reset_timeout(self, duration: float | None = None) -> None:
        # One timer that looks at when we last heard is much cheaper than one for each command.
        if self._timeout_handle is None:
            idle = self.intake.settings.limits.idle_seconds
            self._timeout_handle = self.loop.call_later(duration or idle, self._timeout_cb)

    def _timeout_cb(self) -> None:
        if self._working:
            self._heard = self.loop.time()
        left = self._heard + self.intake.settings.limits.idle_seconds - self.loop.time()
        if left <= 0:
            self.hang_up("421 4.4.2 Idle for too long")
        else:
            self._timeout_handle = None
            self._reset_timeout(left)
