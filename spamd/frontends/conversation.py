"""A connection served by one coroutine, which the worker counts, times out and can wind down."""

import asyncio
import logging
from abc import ABC, abstractmethod

from spamd.intake.intake import Intake

log = logging.getLogger(__name__)

_CHUNK = 256 * 1024
_GRACE_SECONDS = 3.0  # while winding down, for a client to start the message that it came with


class ProtocolError(Exception):
    """The client's bytes make no sense. The text says why, and quotes none of them."""


class Conversation(asyncio.StreamReaderProtocol, ABC):
    """The connection closes when `converse` ends. A client that goes away does not cancel it."""

    def __init__(self, intake: Intake) -> None:
        self._incoming = asyncio.StreamReader(_CHUNK)
        super().__init__(self._incoming, self._run)
        self.intake = intake
        self.writer: asyncio.StreamWriter
        self._listening: asyncio.Timeout | None = None
        self._winding_down = False

    @abstractmethod
    async def converse(self) -> None: ...

    @abstractmethod
    def has_message(self) -> bool:
        """Whether closing now would make the client try a message again."""

    def patience(self) -> float:
        """For how many seconds the client may now be silent."""
        idle = self.intake.settings.limits.idle_seconds
        return min(idle, _GRACE_SECONDS) if self._winding_down and not self.has_message() else idle

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.intake.opened(self)
        super().connection_made(transport)

    def wind_down(self) -> None:
        self._winding_down = True
        if self._listening is not None and not self._listening.expired():
            self._listening.reschedule(asyncio.get_running_loop().time() + self.patience())

    async def receive(self) -> bytes:
        """The next bytes, or b"" once the client has no more to say."""
        try:
            async with asyncio.timeout(self.patience()) as self._listening:
                return await self._incoming.read(_CHUNK)
        finally:
            self._listening = None

    async def send(self, *pieces: bytes | memoryview) -> None:
        """Returns once the kernel has all of it."""
        if self.writer.is_closing():
            raise ConnectionResetError
        self.writer.writelines(pieces)
        if self.writer.transport.get_write_buffer_size():
            self.writer.transport.set_write_buffer_limits(0)
            async with asyncio.timeout(self.patience()):
                await self.writer.drain()

    async def _run(self, _: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.writer = writer
        try:
            await self.converse()
        except OSError:
            pass  # the client has gone or fallen silent, and still has whatever got no reply
        except ProtocolError as error:
            log.warning("hung up on a client: %s", error)
        finally:
            writer.transport.abort()
            self.intake.closed(self)
