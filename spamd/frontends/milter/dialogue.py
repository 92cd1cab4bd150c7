"""What a mail server tells a milter, gathered into whole messages. No I/O is done here."""

from collections.abc import Iterator

from msgspec import Struct, field

from spamd.envelope import Envelope, Recipient
from spamd.frontends.conversation import ProtocolError
from spamd.frontends.milter import wire
from spamd.intake.spool import Memory, Spool

_TOO_MANY = wire.refusal("452 4.5.3 Too many recipients")
_ONE_LINE = bytes.maketrans(b"\r\n", b"  ")  # a release repeats the envelope in SMTP commands
_BATCH_BYTES = 65536
_MACROS_USED = (b"i", b"auth_authen", b"client_addr")


class Mail(Struct):
    terms: wire.Terms
    spool: Spool
    envelope: Envelope
    as_given: list[bytes] = []  # the recipients, in the form by which the server deletes them
    has_content: bool = False
    in_body: bool = False
    # Fields go to the spool in batches, since each piece there costs 100 bytes of memory.
    fields: bytearray = field(default_factory=bytearray)

    def add_field(self, data: bytes) -> None:
        if self.in_body:
            raise ProtocolError("it sent a milter a header field after the body")
        self.has_content = True
        self.fields += self.terms.field(data)
        if len(self.fields) > _BATCH_BYTES:
            self.spool.add(bytes(self.fields))
            self.fields.clear()

    def add_body(self, data: bytes) -> None:
        if not self.in_body:
            self.has_content = self.in_body = True
            self.spool.add(bytes(self.fields) + b"\r\n")
        if data:
            self.spool.add(data)


class Dialogue:
    """One connection, which may carry many messages. Always `close` it."""

    def __init__(self, memory: Memory, most_recipients: int) -> None:
        self._memory = memory
        self._most_recipients = most_recipients
        self._packets = wire.PacketReader()
        self._terms: wire.Terms | None = None
        self._client = self._helo = ""
        self._macros: dict[bytes, str] = {}
        self.mail: Mail | None = None
        self.over = False

    def feed(self, chunk: bytes) -> Iterator[bytes | Mail]:
        """Replies to send, and finished messages, each to be answered before asking for more."""
        for command, data in self._packets.feed(chunk):
            if command == wire.HEADER:  # first, since a message may have millions
                mail = self._current()
                mail.add_field(data)
                if mail.terms.awaits_reply[command]:
                    yield wire.CONTINUE
            elif command == wire.OPTIONS:
                self._terms = wire.Terms(data)
                yield self._terms.reply
            elif command == wire.QUIT:
                self.over = True
                return
            elif self._terms is None:
                raise ProtocolError("it did not begin with the milter options")
            elif command == wire.RECIPIENT:
                yield self._add_recipient(data)
            elif command == wire.END_OF_MESSAGE:
                yield self._finished(data)
                self.close()
            else:
                self._note(command, data, self._terms)
                if self._terms.awaits_reply.get(command):
                    yield wire.CONTINUE

    def close(self) -> None:
        """Drop the message in hand."""
        if self.mail is not None:
            self.mail.spool.close()
        self.mail, self._macros = None, {}

    def _note(self, command: bytes, data: bytes, terms: wire.Terms) -> None:
        match command:
            case wire.BODY | wire.END_OF_HEADERS:
                self._current().add_body(data)
            case wire.MACROS:
                self._define(data)
            case wire.MAIL:
                if self.mail is not None:
                    self.mail.spool.close()
                self.mail = Mail(terms, Spool(self._memory), Envelope(*_path(data)))
            case wire.CONNECT:
                self._client = _client_address(data)
            case wire.ABORT:
                self.close()
            case wire.NEXT_CLIENT:
                self.close()
                self._client = self._helo = ""
            case wire.HELO:
                self._helo = _text(data.partition(b"\0")[0][:255])
            case wire.DATA | wire.UNKNOWN:
                pass
            case _:
                raise ProtocolError("it sent an unknown milter command")

    def _current(self) -> Mail:
        if self.mail is None:
            raise ProtocolError("it sent a milter part of a message before the sender")
        return self.mail

    def _define(self, data: bytes) -> None:
        if data.startswith(wire.MAIL):
            self._macros = {}
        words = data[1:].split(b"\0")
        for name, value in zip(words[::2], words[1::2], strict=False):
            if (name := name.strip(b"{}")) in _MACROS_USED:
                self._macros[name] = _text(value)

    def _add_recipient(self, data: bytes) -> bytes:
        mail = self._current()
        if len(mail.as_given) >= self._most_recipients:
            return _TOO_MANY
        mail.as_given.append(data.partition(b"\0")[0])
        mail.envelope.recipients.append(Recipient(*_path(data)))
        return wire.CONTINUE

    def _finished(self, last_of_body: bytes) -> Mail:
        mail, macros = self._current(), self._macros
        if not mail.as_given:
            raise ProtocolError("it sent a milter a message without recipients")
        mail.add_body(last_of_body)
        client = self._client or macros.get(b"client_addr", "")
        mail.envelope.client = client.lower().removeprefix("ipv6:")
        mail.envelope.queue_id = macros.get(b"i", "")
        mail.envelope.helo = self._helo
        mail.envelope.login = macros.get(b"auth_authen", "")
        mail.envelope.authenticated = bool(mail.envelope.login)
        return mail


def _text(data: bytes) -> str:
    return data.translate(_ONE_LINE).decode("utf-8", "surrogateescape")


def _path(data: bytes) -> tuple[str, str]:
    """The address and the parameters of MAIL or RCPT. The mail server has judged their syntax."""
    address, *parameters = _text(data).removesuffix("\0").split("\0")
    if address.startswith("<") and address.endswith(">"):
        address = address[1:-1]
    return address, " ".join(parameters)


def _client_address(data: bytes) -> str:
    """CONNECT holds a host name, a letter for the family, two bytes of port and the address."""
    rest = data.partition(b"\0")[2]
    return _text(rest[3:].partition(b"\0")[0]) if rest[:1] in (b"4", b"6") else ""
