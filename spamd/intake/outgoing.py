"""Mail from the site's own users. It passes unmarked, unless its login seems to be stolen.

The counts are in the database, so that all workers and hosts share them. While that is away or
slow, the mail passes.
"""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from msgspec import structs

from spamd import domains
from spamd.config import Settings
from spamd.decision import Reason
from spamd.envelope import mailbox
from spamd.errors import StoreError
from spamd.intake.delivery import Delivery
from spamd.received import arrival_time
from spamd.signals import Signal
from spamd.store import Database, outgoing

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 2.0
_REST_SECONDS = 10.0  # after the database has failed, before it is asked again
_TIMES_USUAL = 3


class OutgoingGuard:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._own_domains = {domains.to_ascii(name.strip("@")) for name in settings.local_domains}
        self._thread = ThreadPoolExecutor(1, "outgoing")
        self._resting_until = 0.0

    async def decide(self, delivery: Delivery) -> None:
        """Replace the decisions, which were made as for incoming mail."""
        cause = await self._cause(delivery)
        burst = [Signal("OUTGOING_BURST", 0.0, cause)] if cause else []
        decision = delivery.scan.decision if delivery.scan else delivery.copies[0].decision
        decision = structs.replace(
            decision,
            action="quarantine" if cause else "deliver",
            reason=Reason.OUTGOING if cause else Reason.OWN_MAIL,
            signals=burst + decision.signals,
        )
        for copy in delivery.copies:
            copy.decision = decision

    async def _cause(self, delivery: Delivery) -> str:
        loop = asyncio.get_running_loop()
        if loop.time() < self._resting_until:
            return ""
        # In observe mode a login's habits are learned, but no hold may begin.
        judge = self._judge if self._settings.mode == "filter" else lambda _hour: ""
        counting = self._database, self._sending(delivery), judge
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return await loop.run_in_executor(self._thread, outgoing.count, *counting)
        except (StoreError, TimeoutError) as error:
            self._resting_until = loop.time() + _REST_SECONDS
            log.error("outgoing mail passes uncounted: %s", str(error) or "the database is slow")
            return ""

    def _sending(self, delivery: Delivery) -> outgoing.Sending:
        envelope, summary = delivery.envelope, delivery.summary
        sender = mailbox(summary.sender, self._settings.recipient_delimiter)
        login = mailbox(envelope.login[:300], "") or sender or summary.client
        # A thief can name any sender, so nobody outside the site is told on their word.
        own_sender = "@" not in login and domains.of_address(sender) in self._own_domains
        return outgoing.Sending(
            login,
            sender if own_sender else login,
            summary.id,
            delivery.copies[0].addressee.address[:300],
            arrival_time(delivery.raw, summary.at),
            len(delivery.copies),
            delivery.scan is not None and delivery.scan.decision.verdict == "spam",
        )

    def _judge(self, hour: outgoing.LastHour) -> str:
        limits = self._settings.outgoing
        if hour.spam >= limits.hourly_spam and 2 * hour.spam >= hour.messages:
            return f"Its login sent {hour.spam} messages that look like spam within an hour."
        allowed = max(limits.hourly_recipients, _TIMES_USUAL * hour.busiest)
        if hour.recipients > allowed and hour.messages >= limits.hourly_spam:
            return (
                f"Its login wrote to {hour.recipients} recipients within an hour, "
                f"and never before to more than {hour.busiest}."
            )
        return ""
