"""The SMTP and LMTP dialogue of the proxy.

Each recipient is offered to the next hop before it is answered. The sender goes with the first,
so a refusal of the sender is the reply to RCPT, as it is from Postfix by default.
"""

from contextlib import closing

from spamd.envelope import Envelope, Recipient
from spamd.frontends.smtp import arguments, proxy
from spamd.frontends.smtp.connection import LONGEST_COMMAND, ClientConnection
from spamd.intake.intake import Intake
from spamd.intake.spool import Spool
from spamd.relay import Relay, Transaction, wire

_OK = "250 2.0.0 Ok"
_GOING_DOWN = "421 4.3.2 Restarting, please connect again"
_GRACE_SECONDS = 1.0  # for a client that has just connected to start its message
_MOST_UNKNOWN = 5  # commands, after which the client is taken for something other than SMTP


class SmtpSession(ClientConnection):
    """With `outgoing`, the mail is that of the site's own users."""

    def __init__(
        self,
        intake: Intake,
        relay: Relay,
        hostname: str,
        *,
        lmtp: bool = False,
        outgoing: bool = False,
    ) -> None:
        super().__init__(intake)
        self._relay = relay
        self._hostname = hostname
        self._lmtp = lmtp
        self._outgoing = outgoing
        self._mail = Envelope()
        self._onward: Transaction | None = None  # from MAIL on
        self._greeted = False
        self._winding_down = False
        self._unknown = 0

    def wind_down(self) -> None:
        self._winding_down = True
        self.loop.call_later(_GRACE_SECONDS, self._leave_if_idle)

    def _leave_if_idle(self) -> None:
        if self.transport.is_closing():
            return
        if self._onward is None:
            self.hang_up(_GOING_DOWN)
        else:
            self.wind_down()

    async def converse(self) -> None:
        self.reply(f"220 {self._hostname} ESMTP spamd-filter")
        try:
            while not self.transport.is_closing():
                if (line := self.next_line()) is None:
                    await self.wait_for_client()
                    continue
                try:
                    await self._obey(line)
                except Exception as error:
                    self.reply(self.intake.refuse(self._mail, error))
        finally:
            self._reset()

    async def _obey(self, line: bytes) -> None:
        if len(line) > LONGEST_COMMAND:
            return self.reply("500 5.5.2 Command line too long")
        verb, _, argument = line.decode("utf-8", "surrogateescape").partition(" ")
        argument = argument.strip()
        match verb.upper(), self._lmtp:
            case "XFORWARD", _:
                self.reply(self._xforward(argument))
            case "MAIL", _:
                self.reply(self._start_mail(argument))
            case "RCPT", _:
                self.reply(await self._add_recipient(argument))
            case "DATA", _:
                await self._take_message()
            case "RSET", _:
                self._reset()
                self.reply(_OK)
            case ("EHLO", False) | ("LHLO", True):
                self.reply(self._greet(argument, await self._offers()))
            case "HELO", False:
                self.reply(self._greet(argument, []))
            case "QUIT", _:
                self.hang_up("221 2.0.0 Bye")
            case "NOOP", _:
                self.reply(_OK)
            case "VRFY", _:
                self.reply("252 2.0.0 Send a message to find out")
            case _:
                self._refuse_unknown()
        return None

    def _refuse_unknown(self) -> None:
        self._unknown += 1
        if self._unknown < _MOST_UNKNOWN:
            self.reply("500 5.5.2 Unknown command")
        else:
            self.hang_up("421 4.7.0 Too many unknown commands")

    def _reset(self) -> None:
        if self._onward is not None:
            self._onward.close()
        self._mail, self._onward = Envelope(), None

    async def _offers(self) -> list[str]:
        size = f"SIZE {self.intake.memory.largest_message}"
        xforward = " ".join(("XFORWARD", *arguments.XFORWARD_NAMES))
        # A client that is offered DSN leaves the reports to us, so the next hop must take them on.
        reports = ["DSN"] if await self._relay.may_offer("DSN") else []
        return [
            "PIPELINING",
            size,
            "8BITMIME",
            "SMTPUTF8",
            *reports,
            xforward,
            "ENHANCEDSTATUSCODES",
        ]

    def _greet(self, client: str, offers: list[str]) -> str:
        if not client:
            return "501 5.5.4 A host name is required"
        self._reset()
        self._greeted = True
        *lines, last = self._hostname, *offers
        return "".join(f"250-{line}\r\n" for line in lines) + f"250 {last}"

    def _xforward(self, argument: str) -> str:
        if self._onward is not None:
            return "503 5.5.1 XFORWARD must come before MAIL"
        arguments.apply_xforward(argument, self._mail)
        return _OK

    def _start_mail(self, argument: str) -> str:
        if not self._greeted:
            return "503 5.5.1 Say hello first"
        if self._onward is not None:
            return "503 5.5.1 Nested MAIL command"
        self._mail.sender, self._mail.parameters = arguments.path("FROM", argument)
        if arguments.declared_size(self._mail.parameters) > self.intake.memory.largest_message:
            raise self.intake.memory.too_large()
        self._onward = self._relay.transaction(self._mail)
        return "250 2.1.0 Ok"

    async def _add_recipient(self, argument: str) -> str:
        if self._onward is None:
            return "503 5.5.1 Need MAIL first"
        recipient = Recipient(*arguments.path("TO", argument))
        if len(self._mail.recipients) >= self.intake.settings.limits.recipients:
            return "452 4.5.3 Too many recipients"
        reply = await self._onward.offer(recipient)
        if reply.startswith("2"):
            self._mail.recipients.append(recipient)
        return reply

    async def _take_message(self) -> None:
        if self._onward is None or not self._mail.recipients:
            return self.reply("503 5.5.1 No valid recipients")
        self.reply("354 End data with <CR><LF>.<CR><LF>")
        with closing(Spool(self.intake.memory)) as spool:
            await self.receive(spool)
            replies = await self._dispose(spool, self._onward)
        self._reset()
        self.reply("\r\n".join(replies))
        self.flush()
        if self._winding_down and not self.has_unread:
            self.hang_up(_GOING_DOWN)
        return None

    async def _dispose(self, spool: Spool, onward: Transaction) -> list[str]:
        mail = self._mail
        try:
            raw = wire.with_crlf(spool.take())
            mail.authenticated = arguments.logged_in(raw, mail)
            mail.queued |= self._lmtp  # LMTP is only ever spoken from a queue
            if self._outgoing:
                mail.outgoing = True
                mail.login, raw = arguments.without_login(raw)
            delivery = await self.intake.receive(raw, mail)
            return await proxy.dispose(self.intake, delivery, onward, one_reply=not self._lmtp)
        except Exception as error:
            return [self.intake.refuse(mail, error)] * (len(mail.recipients) if self._lmtp else 1)
