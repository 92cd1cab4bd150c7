"""Asking ClamAV about a message, over clamd's socket."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from typing import ClassVar

from spamd.checks.base import Check, Mail
from spamd.config import Address, Settings
from spamd.envelope import printable
from spamd.errors import SmtpFailure

log = logging.getLogger(__name__)

VIRUS, VIRUS_SUSPECTED, NOT_SCANNED = "VIRUS", "VIRUS_SUSPECTED", "VIRUS_SCAN_SKIPPED"

_CHUNK = 256 * 1024
_CONNECTIONS = 10  # as many as clamd has threads by default; it drops what overflows its queue
_OVER_LIMIT = "Heuristics.Limits.Exceeded"
# Guesses, such as that a link's text names another site, which are true of much good mail too.
_GUESSES = ("Heuristics.", "PUA.")


class ClamavCheck(Check):
    POINTS: ClassVar = {VIRUS: 10.0, VIRUS_SUSPECTED: 3.0, NOT_SCANNED: 0.0}

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._clamav = settings.clamav
        self._connections = asyncio.Semaphore(_CONNECTIONS)

    def gather(self, mail: Mail) -> Awaitable[None] | None:
        if self._clamav.socket is None or not mail.network:
            return None
        if len(mail.raw) > self._clamav.max_mb * 1024 * 1024:
            self._note_skipped(mail, "it is larger than clamav.max_mb")
            return None
        return self._scan(mail, self._clamav.socket)

    async def _scan(self, mail: Mail, address: Address) -> None:
        try:
            async with self._connections:
                reply = await _ask(address, mail.raw)
        except (OSError, EOFError, asyncio.LimitOverrunError) as error:
            cause = getattr(error, "strerror", None) or "it gave no answer"
            return self._unavailable(mail, cause)
        result = reply.removeprefix("stream: ")
        if result.startswith((_OVER_LIMIT, "INSTREAM size limit")):
            # Deferring would not help, since the message will be as large when it comes again.
            self._note_skipped(mail, "it is beyond clamd's limits")
        elif result.endswith(" FOUND"):
            name = result.removesuffix(" FOUND")
            if name.startswith(_GUESSES):
                signal = self.signal(VIRUS_SUSPECTED, f"ClamAV suspects {name}.", "weak")
            else:
                detail = f"ClamAV found {name}."
                signal = self.signal(VIRUS, detail, "decisive", least_action="quarantine")
            mail.arrival.signals.append(signal)
        elif result != "OK":
            self._unavailable(mail, f"it answered {result!r}")
        return None

    def failed(self, mail: Mail) -> None:
        self._unavailable(mail, "it did not answer within limits.check_seconds")

    def _unavailable(self, mail: Mail, cause: str) -> None:
        problem = f"ClamAV at {self._clamav.socket} did not scan the message: {cause}"
        if self._clamav.when_unavailable == "defer":
            raise SmtpFailure(problem, reply="451 4.7.1 Virus scanner unavailable, try again later")
        log.warning("%s", problem)
        self._note_skipped(mail, "clamd was not available")

    def _note_skipped(self, mail: Mail, why: str) -> None:
        mail.arrival.signals.append(self.signal(NOT_SCANNED, f"ClamAV did not scan it: {why}."))


async def _ask(address: Address, raw: bytes) -> str:
    if address.path is not None:
        reader, writer = await asyncio.open_unix_connection(str(address.path))
    else:
        reader, writer = await asyncio.open_connection(address.host, address.port)
    # Past its limit on size clamd answers and closes, so the answer is awaited while we write.
    answer = asyncio.ensure_future(reader.readuntil(b"\0"))
    try:
        with suppress(ConnectionError):
            writer.write(b"zINSTREAM\0")
            for start in range(0, len(raw) + _CHUNK, _CHUNK):  # the last chunk is empty
                chunk = raw[start : start + _CHUNK]
                writer.write(len(chunk).to_bytes(4) + chunk)
                await writer.drain()
        return printable((await answer)[:-1][:300].decode(errors="replace"))
    finally:
        answer.cancel()
        writer.transport.abort()
