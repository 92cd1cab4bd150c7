"""What a message's attachments hold."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import suppress
from typing import ClassVar

from spamd.attachments import judging
from spamd.attachments.extracted import Extracted, Finding, What
from spamd.attachments.reader import Reader, Reading
from spamd.checks.base import Check, Mail
from spamd.config import Settings
from spamd.domains import aligned
from spamd.envelope import party_name
from spamd.signals import PARTLY_READ, Kind, Signal

DANGEROUS_FILE = "DANGEROUS_FILE"
QR_CODE = "QR_CODE_LITTLE_TEXT"

# For each finding: its signal, how that counts, and what is said of the file.
_SIGNALS: dict[What, tuple[str, Kind, str]] = {
    "password-form": ("ATTACHED_PASSWORD_FORM", "decisive", "is a page that asks for a password"),
    "script": ("ATTACHED_SCRIPT", "weak", "is a page that runs a script"),
    "disguised": ("DISGUISED_FILE", "evidence", "is {type}, made to look like something else"),
    "encrypted": ("ENCRYPTED_ARCHIVE", "weak", "is encrypted, so no filter can look inside"),
    "macros": ("OFFICE_MACROS", "weak", "has macros"),
    "unread": (PARTLY_READ, "weak", "was not read in full: {detail}"),
}
_LITTLE_TEXT = 500  # characters, in the message and its attachments together
# Contact cards, which many people have in the signature under a short reply.
_CONTACT_HOSTS = ("weixin.qq.com", "work.weixin.qq.com", "u.wechat.com")
_MOST_NAMED = 3
_CLOCK_TICK = 0.02  # seconds by which a timer may be early


class AttachmentCheck(Check):
    POINTS: ClassVar = {
        DANGEROUS_FILE: 0.0,
        "ATTACHED_PASSWORD_FORM": 6.0,
        "ATTACHED_SCRIPT": 2.5,
        "DISGUISED_FILE": 3.0,
        "ENCRYPTED_ARCHIVE": 2.0,
        "OFFICE_MACROS": 1.5,
        QR_CODE: 3.0,
        PARTLY_READ: 0.0,
    }

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._dangerous = settings.attachments.held_types
        self._reader = Reader(self._dangerous, settings.attachments.decoders)
        delimiters = settings.recipient_delimiter
        self._exempt = {party_name(party, delimiters) for party in settings.attachments.exempt}

    def gather(self, mail: Mail) -> Awaitable[None] | None:
        reading = self._reader.start(mail.message, mail.raw)
        if reading.unopened:
            return self._finish(mail, reading)
        _keep(mail, reading)
        return None

    async def _finish(self, mail: Mail, reading: Reading) -> None:
        """The search of archives outlasts the deadline, or load would let a program through."""
        task = asyncio.ensure_future(self._read(mail, reading))
        try:
            await asyncio.shield(task)
        except asyncio.CancelledError:
            if asyncio.get_running_loop().time() < mail.deadline - _CLOCK_TICK:
                task.cancel()  # it is not the deadline, so nobody wants the result
            await task
            raise

    async def _read(self, mail: Mail, reading: Reading) -> None:
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(mail.deadline):
                    await self._reader.finish(reading)
            await self._reader.search(reading)
        finally:  # whatever happens, what was found by then counts
            _keep(mail, reading)

    def failed(self, mail: Mail) -> None:
        record = mail.arrival.extracted = mail.arrival.extracted or Extracted()
        if not any(finding.what == "unread" for finding in record.findings):
            record.findings.append(Finding("unread", "", "the filter failed on it"))

    def close(self) -> None:
        self._reader.close()

    def signals(self, mail: Mail) -> Iterator[Signal]:
        if not mail.arrival.extracted:
            return
        found: dict[What, list[Finding]] = {}
        for finding in mail.arrival.extracted.findings:
            found.setdefault(finding.what, []).append(finding)
        yield from self._dangerous_files(mail, found)
        for what, (name, kind, words) in _SIGNALS.items():
            for first in found.get(what, [])[:1]:
                said = words.format(type=judging.described(first.detail), detail=first.detail)
                yield self.signal(name, f"{_subject(first)} {said}.", kind)
        codes = [code for code in found.get("qr-link", []) if not _is_expected(code.detail, mail)]
        if codes and len(mail.message.text) < _LITTLE_TEXT:
            said = (
                f"has a QR code that leads to {codes[0].detail}, and there is little else to read"
            )
            yield self.signal(QR_CODE, f"{_subject(codes[0])} {said}.", "weak")

    def _dangerous_files(self, mail: Mail, found: dict[What, list[Finding]]) -> Iterator[Signal]:
        files: dict[str, str] = {}
        for each in found.get("dangerous", []):
            if each.detail in self._dangerous:
                files.setdefault(_subject(each), f"is {judging.described(each.detail)}")
        for each in found.get("unsearched", []) if self._dangerous else ():
            files.setdefault(_subject(each), f"could not be searched for programs: {each.detail}")
        if not files:
            return
        detail = " ".join(f"{name} {said}." for name, said in list(files.items())[:_MOST_NAMED])
        yield self.signal(DANGEROUS_FILE, detail, least_action="quarantine")
        scopes = {scope for addressee in mail.addressees for scope in addressee.scopes()}
        for scope in sorted(scopes & self._exempt):
            yield Signal(DANGEROUS_FILE, 0.0, f"{detail} {scope} may receive it.", scope=scope)


def _keep(mail: Mail, reading: Reading) -> None:
    if record := reading.record():
        mail.arrival.extracted = record
        record.add_to(mail.message)


def _subject(finding: Finding) -> str:
    if finding.name and finding.inside:
        return f'The file "{finding.name}" in "{finding.inside}"'
    if finding.inside:
        return f'A file in "{finding.inside}"'
    return f'The file "{finding.name}"' if finding.name else "An unnamed file"


def _is_expected(host: str, mail: Mail) -> bool:
    """A ticket's code, say, leads to the site of the firm that is proven to have sent it."""
    own = aligned(host, mail.author.rpartition("@")[2]) and mail.arrival.passed(mail.author)
    return own or host in _CONTACT_HOSTS
