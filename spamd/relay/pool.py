"""Connections to the next hop, kept for a moment between messages."""

import asyncio
import socket
import ssl
from collections.abc import Collection, Sequence
from contextlib import closing, suppress

from msgspec import structs

from spamd import tls
from spamd.config import Settings
from spamd.envelope import Envelope
from spamd.errors import ConfigError, SmtpFailure
from spamd.relay.connection import Connection
from spamd.relay.transaction import Transaction

# Each idle connection ties up one of Postfix's smtpd processes.
_IDLE_SECONDS = 2.0
# After `postfix reload` an smtpd keeps its old settings for as long as its client stays.
_REUSE_SECONDS = 5.0
_FIRST_LOOK_SECONDS = 3.0


def tls_context(settings: Settings) -> ssl.SSLContext | None:
    """The context for STARTTLS, if the settings call for it."""
    relay = settings.relay
    if relay.starttls == "never" or (relay.starttls == "auto" and settings.next_hop.is_local):
        return None
    try:
        return tls.client_context(relay.ca_file)
    except OSError as error:
        raise ConfigError(f"relay.ca_file: cannot use {relay.ca_file}: {error}") from error


class Relay:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._hostname = socket.gethostname()
        self._tls = tls_context(settings)
        self._idle: list[Connection] = []  # the most recently used last
        self._unused = 0  # how many at its start have lain there since the last sweep
        self._sweeper: asyncio.TimerHandle | None = None
        self._extensions: Collection[str] | None = None  # what the next hop last offered

    def transaction(self, envelope: Envelope, *, stored: bool = False) -> Transaction:
        """A `stored` envelope has no client left to hear that a parameter was refused."""
        lmtp = self._settings.relay.protocol == "lmtp"
        return Transaction(self, envelope, lmtp=lmtp, only_offered=stored)

    async def open(self) -> Connection:
        connection = await Connection.open(self._settings, self._hostname, self._tls)
        self._extensions = connection.extensions
        return connection

    async def may_offer(self, extension: str) -> bool:
        """False once the next hop is known to lack it. The first call goes and looks."""
        if self._extensions is None:
            with suppress(SmtpFailure, TimeoutError):
                async with asyncio.timeout(_FIRST_LOOK_SECONDS):
                    self.give_back(await self.open())
        return self._extensions is None or extension in self._extensions

    def take(self) -> Connection | None:
        while self._idle:
            connection = self._idle.pop()
            self._unused = min(self._unused, len(self._idle))
            if connection.is_usable:
                return connection
            connection.close()
        return None

    def give_back(self, connection: Connection) -> None:
        if asyncio.get_running_loop().time() - connection.opened > _REUSE_SECONDS:
            connection.close()
            return
        self._idle.append(connection)
        if self._sweeper is None:
            self._sweep()

    def _sweep(self) -> None:
        for connection in self._idle[: self._unused]:
            connection.close()
        del self._idle[: self._unused]
        self._unused = len(self._idle)
        loop = asyncio.get_running_loop()
        self._sweeper = loop.call_later(_IDLE_SECONDS, self._sweep) if self._idle else None

    def close(self) -> None:
        while connection := self.take():
            connection.close()


def send(settings: Settings, envelope: Envelope, parts: Sequence[bytes | memoryview]) -> list[str]:
    """Send one message from outside an event loop. Returns the reply for each recipient."""

    async def run() -> list[str]:
        with (
            closing(Relay(settings)) as relay,
            closing(relay.transaction(envelope, stored=True)) as transaction,
        ):
            return await transaction.send(envelope.recipients, parts)

    return asyncio.run(run())


def probe(settings: Settings, seconds: float = 5.0) -> None:
    """Raise SmtpFailure unless the next hop greets us in that time."""
    hurried = structs.replace(settings, relay=structs.replace(settings.relay, timeout=seconds))

    async def run() -> None:
        (await Relay(hurried).open()).close()

    asyncio.run(run())
