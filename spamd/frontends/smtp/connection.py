"""One SMTP client's socket: command lines and message data in, replies out.

Replies to pipelined commands leave in one packet, and message data goes straight to its spool.
A client that goes away cancels the dialogue, and will try again with whatever got no reply.
"""

import asyncio
from abc import ABC, abstractmethod
from typing import cast

from spamd.frontends.smtp.framing import DataReader
from spamd.intake.intake import Intake
from spamd.intake.spool import Spool

LONGEST_COMMAND = 4096  # twice what Postfix takes
_MOST_UNREAD = 128 * 1024  # bytes of commands that may wait for their turn


class ClientConnection(asyncio.Protocol, ABC):
    def __init__(self, intake: Intake) -> None:
        self.intake = intake
        self.loop = asyncio.get_running_loop()
        self.transport: asyncio.Transport
        self._idle_seconds = intake.settings.limits.idle_seconds
        self._unread = bytearray()
        self._unsent = ""
        self._overlong = False  # the line that is being received has been given up on
        self._reading_paused = self._writing_paused = False
        self._waiter: asyncio.Future[None] | None = None  # set only while we wait for the client
        self._heard = 0.0
        self._upload: tuple[DataReader, Spool] | None = None

    @abstractmethod
    async def converse(self) -> None: ...

    @abstractmethod
    def wind_down(self) -> None: ...

    @property
    def has_unread(self) -> bool:
        return bool(self._unread)

    def next_line(self) -> bytes | None:
        """A command that has come already. One that was too long is longer than LONGEST_COMMAND."""
        end = self._unread.find(b"\n") + 1
        if not end or self._writing_paused:
            if not end and len(self._unread) > LONGEST_COMMAND:
                self._overlong = True
                self._unread.clear()
            return None
        line = bytes(self._unread[:end].rstrip(b"\r\n"))
        del self._unread[:end]
        if self._overlong:
            self._overlong = False
            return line.ljust(LONGEST_COMMAND + 1)
        return line

    def wait_for_client(self) -> "asyncio.Future[None]":
        """Send the replies so far, and wait until there may be more to do."""
        self.flush()
        if self._reading_paused and len(self._unread) <= _MOST_UNREAD:
            self._reading_paused = False
            self.transport.resume_reading()
        self._heard = self.loop.time()
        self._waiter = self.loop.create_future()
        return self._waiter

    async def receive(self, spool: Spool) -> None:
        """Read up to the final dot into the spool."""
        self._upload = DataReader(), spool
        try:
            if early := bytes(self._unread):
                self._unread.clear()
                self.data_received(early)
            while self._upload is not None:
                await self.wait_for_client()
        finally:
            self._upload = None

    def reply(self, text: str) -> None:
        self._unsent += text + "\r\n"

    def flush(self) -> None:
        if self._unsent and not self.transport.is_closing():
            self.transport.write(self._unsent.encode("utf-8", "replace"))
        self._unsent = ""

    def hang_up(self, reply: str) -> None:
        self.reply(reply)
        self.flush()
        # A client that does not read would keep a closing connection open for ever.
        if self.transport.get_write_buffer_size():
            self.transport.abort()
        else:
            self.transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.intake.opened(self)
        self._timer = self.loop.call_later(self._idle_seconds, self._check_idle)
        self._dialogue = self.loop.create_task(self.converse())
        self._dialogue.add_done_callback(self._ended)

    def _ended(self, _: object) -> None:
        self.transport.close()
        self.intake.closed(self)

    def connection_lost(self, error: Exception | None) -> None:
        self._timer.cancel()
        self._dialogue.cancel()

    def data_received(self, data: bytes) -> None:
        if self._upload is not None:
            self._heard = self.loop.time()
            reader, spool = self._upload
            content, rest = reader.feed(data)
            spool.add(content)
            if rest is None:
                return
            self._upload, data = None, rest
        self._unread += data
        if len(self._unread) > _MOST_UNREAD and not self._reading_paused:
            self._reading_paused = True
            self.transport.pause_reading()
        self._wake()

    def pause_writing(self) -> None:
        self._writing_paused = True

    def resume_writing(self) -> None:
        self._writing_paused = False
        self._wake()

    def _wake(self) -> None:
        waiter, self._waiter = self._waiter, None
        if waiter is not None and not waiter.done():
            waiter.set_result(None)

    def _check_idle(self) -> None:
        # One timer that looks at when we last heard is much cheaper than one for each command.
        # While the client waits for us, its silence is not idleness.
        silence = 0.0 if self._waiter is None else self.loop.time() - self._heard
        if silence >= self._idle_seconds:
            self.hang_up("421 4.4.2 Idle for too long")
        else:
            self._timer = self.loop.call_later(self._idle_seconds - silence, self._check_idle)
