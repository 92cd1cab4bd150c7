"""What every front end does with a message: `receive`, `withhold`, pass on with `edits`, `record`.

One Intake serves one worker, on its event loop. A fault is an SmtpFailure with a temporary reply.
"""

import logging
from collections.abc import Sequence
from typing import Protocol

from spamd.checks import upstream
from spamd.decision import Decision, Reason
from spamd.envelope import Envelope, Recipient, printable
from spamd.errors import SmtpFailure
from spamd.intake import events
from spamd.intake.aliases import AliasResolver
from spamd.intake.correspondents import CorrespondentRecorder
from spamd.intake.delivery import Abilities, Copy, Delivery, identity, summarise
from spamd.intake.logs import Log
from spamd.intake.outgoing import OutgoingGuard
from spamd.intake.scanning import Scanner
from spamd.intake.scoreboard import Counter, Scoreboard
from spamd.intake.spool import Memory
from spamd.intake.writers import HistoryWriter, QuarantineWriter
from spamd.pipeline import Pipeline
from spamd.policy import header_edits
from spamd.policy.header_edits import HeaderEdits
from spamd.store import Database, history
from spamd.store.quarantine import HoldRequest, Quarantine

log = logging.getLogger(__name__)

REJECTED = "550 5.7.1 Rejected as spam"
_COUNTERS = {
    "deliver": Counter.DELIVER,
    "tag": Counter.TAG,
    "quarantine": Counter.QUARANTINE,
    "reject": Counter.REJECT,
}


class Session(Protocol):
    def wind_down(self) -> None:
        """Finish the message in hand, if there is one, and then close the connection."""


class Intake:
    def __init__(
        self, pipeline: Pipeline, database: Database, scoreboard: Scoreboard, row: int
    ) -> None:
        self.settings = pipeline.settings
        self.database = database
        self.memory = Memory(self.settings.limits)
        self.sessions: set[Session] = set()
        self.observing = self.settings.mode == "observe"
        self._pipeline = pipeline
        self._log = Log(self.settings.log.format)
        self._row = scoreboard.row(row)
        self._scanner = Scanner(pipeline, scoreboard, self._row)
        self._aliases = AliasResolver(self.settings)
        self._quarantine = QuarantineWriter(Quarantine(database, self.settings), self._row)
        self._history = HistoryWriter(database, self._row)
        self._outgoing = OutgoingGuard(database, self.settings)
        self._correspondents = CorrespondentRecorder(database, self.settings)

    def close(self) -> None:
        self._history.close()
        self._correspondents.close()
        self._aliases.close()
        self._pipeline.close()

    def opened(self, session: Session) -> None:
        self.sessions.add(session)
        self._row[Counter.CONNECTIONS] = len(self.sessions)

    def closed(self, session: Session) -> None:
        self.sessions.discard(session)
        self._row[Counter.CONNECTIONS] = len(self.sessions)

    async def receive(self, raw: bytes, envelope: Envelope) -> Delivery:
        """Score a message, and decide for each of its recipients."""
        delivery_id = identity(raw, envelope)
        if not envelope.outgoing:
            envelope.recipients = await self._aliases.resolved(envelope.recipients)
        scan = await self._scanner.scan(raw, envelope, delivery_id)
        summary = summarise(delivery_id, raw, envelope, scan)
        recipients = envelope.recipients or [Recipient("")]
        if scan is None:
            self._row[Counter.UNSCORED] += 1
            log.critical("ALERT: message %s cannot be scored, and passes unscored", delivery_id)
            decisions = [Decision.unscored(self.settings.thresholds)] * len(recipients)
        else:
            decisions = scan.decisions or [scan.decision]
            self._row[Counter.UNREADABLE] += "unreadable" in scan.mail.message.damage
            if self.observing:
                summary.upstream_spam = upstream.says_spam(scan.mail.message.head)
        delimiters = self.settings.recipient_delimiter
        copies = [
            Copy(recipient, recipient.addressee(delimiters), decision)
            for recipient, decision in zip(recipients, decisions, strict=True)
        ]
        delivery = Delivery(raw, envelope, summary, copies, scan)
        if envelope.outgoing:
            await self._outgoing.decide(delivery)
        return delivery

    async def withhold(self, delivery: Delivery, abilities: Abilities) -> list[Copy]:
        """Adapt the decisions to the front end, hold what is to be held, and return what passes.

        Afterwards the decisions are final, and either all of them reject or none does.
        """
        copies = delivery.copies
        withheld = [copy for copy in copies if copy.decision.withholds]
        if not abilities.holds:
            for copy in withheld:
                copy.change("tag")
        elif withheld and not self.observing:
            may_reject = abilities.rejects and not delivery.envelope.queued
            if may_reject and all(copy.decision.action == "reject" for copy in copies):
                return []
            await self._hold_or_tag(delivery, withheld)
        passing = [copy for copy in copies if self.observing or not copy.decision.withholds]
        if passing and not abilities.separate_headers:
            # Whoever loses a tag by sharing the mildest headers is recorded as having had none.
            mildest = mildest_of(passing).decision.action
            for copy in passing:
                if copy.decision.action == "tag":
                    copy.change(mildest)
        return passing

    async def _hold_or_tag(self, delivery: Delivery, copies: list[Copy]) -> None:
        if await self._hold(delivery, copies, past_cap=False):
            for copy in copies:
                copy.change("quarantine")
        elif any(copy.decision.reason in (Reason.ENFORCED, Reason.OUTGOING) for copy in copies):
            reply = "452 4.3.1 Insufficient system storage"
            raise SmtpFailure("the quarantine is full, and this mail may not pass", reply=reply)
        else:
            for copy in copies:
                copy.change("tag", reason=Reason.QUARANTINE_FULL)

    async def hold_refused(self, delivery: Delivery, copies: Sequence[Copy]) -> None:
        """Keep copies that the next hop refused, where the client cannot be told of just those."""
        for copy in copies:
            copy.change("quarantine", reason=Reason.REFUSED)
        await self._hold(delivery, copies, past_cap=True)

    async def _hold(self, delivery: Delivery, copies: Sequence[Copy], *, past_cap: bool) -> bool:
        held = [(copy.recipient, copy.decision) for copy in copies]
        request = HoldRequest(delivery.summary, delivery.envelope, held, delivery.raw, past_cap)
        return await self._quarantine.hold(request)

    def edits(self, delivery: Delivery, copy: Copy) -> HeaderEdits:
        if delivery.envelope.outgoing:
            return header_edits.for_outgoing(self.settings)
        if delivery.scan is None:
            return header_edits.for_error(self.settings)
        summary = delivery.summary
        return header_edits.for_decision(copy.decision, self.settings, summary.id, summary.arrival)

    def record(self, delivery: Delivery, problem: str = "") -> None:
        """Log, count and remember a message, once its copies have their replies."""
        entries = []
        for copy in delivery.copies:
            deferred = copy.reply.startswith("4")
            self._row[Counter.DEFERRED if deferred else _COUNTERS[copy.decision.action]] += 1
            entries.append(
                history.Entry(copy.addressee, copy.decision, printable(copy.reply[:300]))
            )
        event = history.Event(delivery.summary, entries, self.observing)
        events.filtered(self._log, event, problem)
        self._history.add(event)
        self._correspondents.note(delivery)

    def refuse(self, envelope: Envelope, error: Exception) -> str:
        """Log and count a message that failed before it had a verdict; return the reply to give."""
        if not isinstance(error, SmtpFailure):
            log.error("unexpected fault", exc_info=error)
            error = SmtpFailure(f"unexpected fault: {type(error).__name__}")
        self._row[Counter.DEFERRED] += error.reply.startswith("4")
        events.refused(self._log, envelope, error.reply, str(error))
        return error.reply


def mildest_of(copies: Sequence[Copy]) -> Copy:
    """The copy whose headers everyone gets, where there can be only one set."""

    def severity(copy: Copy) -> tuple[bool, bool, float]:
        decision = copy.decision
        return decision.action != "deliver", decision.withholds, header_edits.shown_score(decision)

    return min(copies, key=severity)
