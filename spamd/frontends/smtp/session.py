"""The SMTP and LMTP dialogue of the proxy.

Each recipient is offered to the next hop before it is answered. The sender goes with the first,
so a refusal of the sender is the reply to RCPT, as it is from Postfix by default.
"""

import asyncio
from contextlib import closing

from spamd.envelope import Envelope, Recipient
from spamd.frontends.smtp import arguments, proxy
from spamd.frontends.smtp.base import BaseSession
from spamd.intake.intake import Intake
from spamd.intake.spool import Spool
from spamd.relay import Relay, Transaction

_OK = "250 2.0.0 Ok"
_GOING_DOWN = "421 4.3.2 Restarting, please connect again"
_GRACE_SECONDS = 1.0  # for a client that has just connected to start its message


class SmtpSession(BaseSession):
    lmtp = False

    def __init__(self, intake: Intake, relay: Relay, hostname: str) -> None:
        super().__init__(intake, hostname)
        self._relay = relay
        self._mail = Envelope()
        self._onward: Transaction | None = None  # from MAIL on
        self._greeted = False
        self._winding_down = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.intake.opened(self)

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        self.intake.closed(self)

    async def _handle_client(self) -> None:
        try:
            await super()._handle_client()
        except ConnectionResetError:
            pass  # the client has gone, and will try again with whatever got no reply
        finally:
            self._set_rset_state()

    def wind_down(self) -> None:
        self._winding_down = True
        self.loop.call_later(_GRACE_SECONDS, self._leave_if_idle)

    def _leave_if_idle(self) -> None:
        if self._onward is None:
            self.hang_up(_GOING_DOWN)
        elif self.transport is not None:
            self.wind_down()

    def _set_rset_state(self) -> None:
        if self._onward is not None:
            self._onward.close()
        self._mail, self._onward = Envelope(), None

    async def handle_exception(self, error: Exception) -> str:
        return self.intake.refuse(self._mail, error)

    async def smtp_HELO(self, hostname: str) -> None:
        await self._greet(hostname, [])

    async def smtp_EHLO(self, hostname: str) -> None:
        size = f"SIZE {self.intake.memory.largest_message}"
        xforward = " ".join(("XFORWARD", *arguments.XFORWARD_NAMES))
        offers = ["PIPELINING", size, "8BITMIME", "SMTPUTF8", "DSN", xforward]
        await self._greet(hostname, [*offers, "ENHANCEDSTATUSCODES"])

    async def _greet(self, client: str | None, offers: list[str]) -> None:
        if not client:
            return await self.push("501 5.5.4 A host name is required")
        self._set_rset_state()
        self._greeted = True
        *lines, last = self.hostname, *offers
        return await self.push("".join(f"250-{line}\r\n" for line in lines) + f"250 {last}")

    async def smtp_XFORWARD(self, arg: str | None) -> None:
        if self._onward is not None:
            return await self.push("503 5.5.1 XFORWARD must come before MAIL")
        arguments.apply_xforward(arg, self._mail)
        return await self.push(_OK)

    async def smtp_RSET(self, arg: str | None) -> None:
        self._set_rset_state()
        await self.push(_OK)

    async def smtp_MAIL(self, arg: str | None) -> None:
        if not self._greeted:
            return await self.push("503 5.5.1 Say hello first")
        if self._onward is not None:
            return await self.push("503 5.5.1 Nested MAIL command")
        self._mail.sender, self._mail.parameters = arguments.path("FROM", arg)
        if arguments.declared_size(self._mail.parameters) > self.intake.memory.largest_message:
            raise self.intake.memory.too_large()
        self._onward = self._relay.transaction(self._mail)
        return await self.push("250 2.1.0 Ok")

    async def smtp_RCPT(self, arg: str | None) -> None:
        if self._onward is None:
            return await self.push("503 5.5.1 Need MAIL first")
        recipient = Recipient(*arguments.path("TO", arg))
        if len(self._mail.recipients) >= self.intake.settings.limits.recipients:
            return await self.push("452 4.5.3 Too many recipients")
        with self.working():
            reply = await self._onward.offer(recipient)
        if reply.startswith("2"):
            self._mail.recipients.append(recipient)
        return await self.push(reply)

    async def smtp_DATA(self, arg: str | None) -> None:
        if self._onward is None or not self._mail.recipients:
            return await self.push("503 5.5.1 No valid recipients")
        await self.push("354 End data with <CR><LF>.<CR><LF>")
        with closing(Spool(self.intake.memory)) as spool:
            await self.receive(spool)
            with self.working():
                replies = await self._dispose(spool, self._onward)
        self._set_rset_state()
        await self.push("\r\n".join(replies))
        self.flush()
        if self._winding_down and not self._unread:
            self.hang_up(_GOING_DOWN)
        return None

    async def _dispose(self, spool: Spool, onward: Transaction) -> list[str]:
        mail = self._mail
        try:
            raw = spool.take()
            mail.authenticated = arguments.logged_in(raw, mail)
            mail.queued |= self.lmtp  # LMTP is only ever spoken from a queue
            delivery = await self.intake.receive(raw, mail)
            return await proxy.dispose(self.intake, delivery, onward, one_reply=not self.lmtp)
        except Exception as error:
            return [self.intake.refuse(mail, error)] * (len(mail.recipients) if self.lmtp else 1)


class LmtpSession(SmtpSession):
    lmtp = True

    def __init__(self, intake: Intake, relay: Relay, hostname: str) -> None:
        super().__init__(intake, relay, hostname)
        self._smtp_methods["LHLO"] = self._smtp_methods.pop("EHLO")
        del self._smtp_methods["HELO"]
