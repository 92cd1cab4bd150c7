"""One message's way to the next hop: recipients offered one by one, then the data."""

from collections.abc import Sequence
from typing import Protocol

from spamd.envelope import Envelope, Recipient
from spamd.errors import SmtpFailure
from spamd.relay import wire
from spamd.relay.connection import Connection

# The extension that each parameter belongs to. Sent without it, a parameter would bounce the mail.
_NEEDS = {
    "SIZE": "SIZE",
    "BODY": "8BITMIME",
    "SMTPUTF8": "SMTPUTF8",
    "RET": "DSN",
    "ENVID": "DSN",
    "NOTIFY": "DSN",
    "ORCPT": "DSN",
}


class Connections(Protocol):
    def take(self) -> Connection | None: ...
    async def open(self) -> Connection: ...
    def give_back(self, connection: Connection) -> None: ...


class Transaction:
    """Always `close` it. Nothing is sent until the first recipient is offered."""

    def __init__(
        self, connections: Connections, envelope: Envelope, *, lmtp: bool, only_offered: bool
    ) -> None:
        self._connections = connections
        self._envelope = envelope
        self._lmtp = lmtp
        self._only_offered = only_offered
        self._connection: Connection | None = None
        self._accepted: list[Recipient] = []

    async def offer(self, recipient: Recipient) -> str:
        """The next hop's reply to this recipient, or its refusal of the sender."""
        connection = self._connection
        if connection is not None and connection.is_usable and self._accepted:
            [reply] = await connection.ask([self._rcpt(recipient, connection)])
        else:
            [reply] = await self._start([recipient])
        if reply.startswith("2"):
            self._accepted.append(recipient)
        return reply

    async def send(
        self, recipients: Sequence[Recipient], parts: Sequence[bytes | memoryview]
    ) -> list[str]:
        """Send the message to just these recipients, and return the final reply for each."""
        replies = ["250"] * len(recipients)
        connection = self._connection
        if (
            connection is None
            or not connection.is_usable
            or _written(self._accepted) != _written(recipients)
        ):
            replies = await self._start(recipients)
        self._accepted = []
        taken = [index for index, reply in enumerate(replies) if reply.startswith("2")]
        if taken:
            for index, reply in zip(taken, await self._data(parts, len(taken)), strict=True):
                replies[index] = reply
        return replies

    def close(self) -> None:
        if self._connection is not None:
            self._connections.give_back(self._connection)
            self._connection = None

    async def _start(self, recipients: Sequence[Recipient]) -> list[str]:
        self.close()
        self._accepted = []
        self._connection = self._connections.take()
        if self._connection is not None:
            try:
                return await self._begin(self._connection, recipients)
            except SmtpFailure:
                pass  # the next hop may close an idle connection at any moment
        self._connection = await self._connections.open()
        return await self._begin(self._connection, recipients)

    async def _begin(self, connection: Connection, recipients: Sequence[Recipient]) -> list[str]:
        envelope = self._envelope
        commands = ["RSET"] if connection.mid_transaction else []
        commands += _xforward(envelope.forwarded, connection)
        commands.append(
            f"MAIL FROM:<{envelope.sender}>{self._known(envelope.parameters, connection)}"
        )
        opening = len(commands)
        commands += [self._rcpt(recipient, connection) for recipient in recipients]
        connection.mid_transaction = True
        replies = await connection.ask(commands)
        if commands[0] == "RSET" and not replies[0].startswith("2"):
            raise connection.fail(f"answered {replies[0]!r} to RSET")
        sender_reply = replies[opening - 1]
        return replies[opening:] if sender_reply[0] == "2" else [sender_reply] * len(recipients)

    async def _data(self, parts: Sequence[bytes | memoryview], count: int) -> list[str]:
        connection = self._connection
        assert connection is not None
        [reply] = await connection.ask(["DATA"])
        if reply[0] in "45":
            return [reply] * count
        if not reply.startswith("354"):
            raise connection.fail(f"answered {reply!r} to DATA")
        try:
            await connection.stream(wire.encoded(parts))
        except BaseException:
            connection.fail("given up")  # half a message must never be followed by a command
            raise
        replies = await connection.replies(count if self._lmtp else 1)
        if any(reply.startswith("3") for reply in replies):
            raise connection.fail(f"answered {replies[0]!r} to the message")
        connection.mid_transaction = False
        return replies if self._lmtp else replies * count

    def _known(self, parameters: str, connection: Connection) -> str:
        kept = ""
        for parameter in filter(None, parameters.split(" ")):
            name = parameter.partition("=")[0].upper()
            passes = name not in _NEEDS and not self._only_offered
            if passes or _NEEDS.get(name, name) in connection.extensions:
                kept += " " + parameter
        return kept

    def _rcpt(self, recipient: Recipient, connection: Connection) -> str:
        return f"RCPT TO:<{recipient.address}>{self._known(recipient.parameters, connection)}"


def _written(recipients: Sequence[Recipient]) -> list[tuple[str, str]]:
    return [(recipient.address, recipient.parameters) for recipient in recipients]


def _xforward(attributes: dict[str, str], connection: Connection) -> list[str]:
    offered = connection.extensions.get("XFORWARD", ())
    commands: list[str] = []
    for name, value in attributes.items():
        if name in offered:
            if not commands or len(commands[-1]) + len(name) + len(value) > 500:
                commands.append("XFORWARD")
            commands[-1] += f" {name}={value}"
    return commands
