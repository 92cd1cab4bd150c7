"""The milter: the mail server keeps the message, and is told what to do with it.

A recipient is taken off a message only once that copy is on disk in our quarantine. The server
has one copy for all who remain, so it carries the mildest of their headers.
"""

import asyncio
import logging
import re
import socket
from collections import Counter
from contextlib import closing
from itertools import islice

from spamd.errors import SmtpFailure
from spamd.frontends.conversation import Conversation
from spamd.frontends.milter import wire
from spamd.frontends.milter.dialogue import Dialogue, Mail
from spamd.intake import aliases
from spamd.intake.delivery import Abilities, Copy
from spamd.intake.intake import REJECTED, Intake, mildest_of
from spamd.message import headers
from spamd.policy import header_edits
from spamd.policy.header_edits import HeaderEdits

log = logging.getLogger(__name__)

# Postfix is silent for as long as its client takes to upload. This is libmilter's own timeout.
_UPLOAD_SECONDS = 7210.0
# Postfix reads the header block again for each field that it deletes.
_MOST_DELETIONS = 500
_MOST_EDITABLE = _MOST_DELETIONS + 1  # with the subject
_FIELD = rb"\n(%b)[ \t]*+:(%b)"
_SUBJECT = re.compile(_FIELD % (b"subject", headers.FIELD_VALUE), re.I)
_OURS = re.compile(
    _FIELD % (rb"x-spam[!-9;-~]*+|authentication-results", headers.FIELD_VALUE), re.I
)

ABILITIES = Abilities(holds=True, rejects=True, separate_headers=False)

Fields = list[tuple[bytes, bytes]]


def protocol_for(intake: Intake) -> asyncio.Protocol:
    return _Milter(intake)


class _Milter(Conversation):
    def __init__(self, intake: Intake) -> None:
        super().__init__(intake)
        self._dialogue = Dialogue(intake.memory, intake.settings.limits.recipients)

    def has_message(self) -> bool:
        return self._dialogue.mail is not None

    def patience(self) -> float:
        mail = self._dialogue.mail
        uploading = mail is not None and not mail.has_content
        return max(super().patience(), _UPLOAD_SECONDS if uploading else 0)

    async def converse(self) -> None:
        with closing(self._dialogue) as dialogue:
            while not dialogue.over and (chunk := await self.receive()):
                for step in dialogue.feed(chunk):
                    reply = await _answer(self.intake, step) if isinstance(step, Mail) else step
                    await self.send(reply)
                if self.has_message():
                    self._acknowledge()

    def _acknowledge(self) -> None:
        """Postfix keeps back its next packets until TCP acknowledges the last. With no reply to
        carry that, the kernel would wait 40 ms for one."""
        connection = self.writer.get_extra_info("socket")
        if not self.writer.is_closing() and connection.family != socket.AF_UNIX:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)


async def _answer(intake: Intake, mail: Mail) -> bytes:
    try:
        return await _dispose(intake, mail)
    except Exception as error:
        if not intake.observing:
            return wire.refusal(intake.refuse(mail.envelope, error))
        log.warning("a message passes unscored: %s", error)
        return _requests(header_edits.for_error(intake.settings), [], mail.terms) + wire.CONTINUE


async def _dispose(intake: Intake, mail: Mail) -> bytes:
    raw = mail.spool.take()
    fields = _editable_fields(raw)
    if not intake.observing and len(fields) > _MOST_EDITABLE:
        reply = f"552 5.3.4 More than {_MOST_DELETIONS} X-Spam or Authentication-Results fields"
        raise SmtpFailure("too many header fields to delete", reply=reply)
    delivery = await intake.receive(raw, mail.envelope)
    try:
        passing = await intake.withhold(delivery, ABILITIES)
    except SmtpFailure as failure:
        delivery.answer_all(failure.reply)
        intake.record(delivery, str(failure))
        return wire.refusal(failure.reply)
    if passing:
        edits = intake.edits(delivery, mildest_of(passing))
        answer = b"" if intake.observing else _recipient_changes(mail, delivery.copies)
        answer += _requests(edits, fields, mail.terms) + wire.CONTINUE
    elif delivery.copies[0].decision.action == "reject":
        delivery.answer_all(REJECTED)
        answer = wire.refusal(REJECTED)
    else:
        answer = wire.DISCARD
    intake.record(delivery)
    return answer


def _recipient_changes(mail: Mail, copies: list[Copy]) -> bytes:
    """Take off whoever's copy is withheld. A group makes way for those members who get theirs."""
    deleted, added = [], []
    for name, members in zip(mail.as_given, aliases.by_address_as_sent(copies), strict=True):
        passing = [copy.recipient.address for copy in members if not copy.decision.withholds]
        if len(passing) < len(members):
            deleted.append(name)
            added += passing
    return b"".join([*map(wire.delete_recipient, deleted), *map(wire.add_recipient, added)])


def _editable_fields(raw: bytes) -> Fields:
    """The first Subject, and the fields that may have to be deleted, but not many more of those
    than can be. The other fields may number millions, so they are never listed."""
    head = b"\n" + raw[: headers.head_end(raw)]
    found = [*islice(_SUBJECT.finditer(head), 1), *islice(_OURS.finditer(head), _MOST_EDITABLE + 1)]
    return [(field[1], field[2].removesuffix(b"\r")) for field in found]


def _requests(edits: HeaderEdits, fields: Fields, terms: wire.Terms) -> bytes:
    """The requests that do to the server's copy what `header_edits.applied` does to ours."""
    requests = []
    numbers: Counter[bytes] = Counter()
    for name, value in fields:
        numbers[name.lower()] += 1
        if edits.removes(name, value):
            requests.append(terms.change(name.lower(), numbers[name.lower()], b""))
    # From the last, since Postfix numbers them afresh after each and Sendmail does not.
    requests.reverse()
    # The subject is the only field that is altered, so it stands in for the whole message.
    subject = next((b"%b:%b\r\n" % f for f in fields[:1] if f[0].lower() == b"subject"), b"")
    edited = headers.fields(header_edits.applied(edits, subject)[0])
    if subject:
        name, value = edited.pop()
        if edits.subject_prefix:
            requests.append(terms.change(name, 1, value))
    requests += [terms.insert_on_top(name, value) for name, value in reversed(edited)]
    return b"".join(requests)
