"""Scoring held mail once more, with today's lessons and rules and what was found on arrival."""

import threading
from collections.abc import Collection, Iterator

from msgspec import Struct

from spamd.config import Settings
from spamd.decision import Decision, Reason
from spamd.envelope import Recipient
from spamd.errors import Failure
from spamd.operations.actor import Actor, Forbidden
from spamd.operations.held import HeldMail, view_of
from spamd.operations.scoring import Scorer
from spamd.signals import ACTIONS
from spamd.store import Database, audit
from spamd.store.quarantine import NotHeld, Original, Quarantine
from spamd.store.search import Listing, Search

MOST_KEPT = 1000


class Rescored(Struct):
    listing: Listing  # with the old score
    score: float
    deliverable: list[str]  # the mailboxes that would now get it untagged


class Rescorer:
    def __init__(
        self, database: Database, settings: Settings, scorer: Scorer, actor: Actor
    ) -> None:
        if actor.mailbox is not None:
            raise Forbidden("only an admin can rescore held mail")
        self._database = database
        self._settings = settings
        self._scorer = scorer
        self._actor = actor
        self._view = view_of(actor)

    def rescore(self) -> Iterator[Rescored]:
        """Score the actor's held mail afresh, and store the scores. Nothing is released."""
        for scope in self._actor.domains or [""]:
            entry = audit.AuditEntry(self._actor.name, "rescored held mail", scope=scope)
            audit.note(self._database, entry)
        held = HeldMail(self._database, self._settings, self._actor)
        quarantine, after = Quarantine(self._database, self._settings), None
        # In order of arrival, which rescoring does not change.
        while listings := held.page(Search(order="oldest"), 200, after):
            after = listings[-1].position("oldest")
            results, decided = [], {}
            for listing in listings:
                try:
                    copies = self._decided(quarantine.original(listing.id, self._view))
                except NotHeld:
                    continue
                if copies:
                    decided[listing.id] = copies
                    free = {self._name(to) for to, now in copies if now.action == "deliver"}
                    score = max(decision.score for _, decision in copies)
                    results.append(Rescored(listing, score, sorted(free)))
            quarantine.store_scores(decided)
            yield from results

    def release(self, held: HeldMail, held_id: str, mailboxes: Collection[str]) -> list[str]:
        """Release those of these mailboxes' copies that would be delivered at this very moment.

        Lists and rules may have changed since the rescoring. Nobody has said that the message is
        ham, so it is not learned.
        """

        def deliverable(original: Original) -> list[Recipient]:
            shown = [
                (to, now) for to, now in self._decided(original) if self._name(to) in mailboxes
            ]
            if not shown:
                raise NotHeld(f"{held_id} and a copy for {', '.join(mailboxes)}")
            if free := [to for to, now in shown if now.action == "deliver"]:
                return free
            cause = (
                "its sender is blocked"
                if shown[0][1].reason is Reason.BLOCKED
                else "it scores as spam"
            )
            raise Failure(f"{held_id} stays held: since it was rescored, {cause}")

        return held.release(held_id, learn=False, only=deliverable)

    def _decided(self, original: Original) -> list[tuple[Recipient, Decision]]:
        """Outgoing mail is held for its login's other mail, so no score can free it."""
        if Reason.OUTGOING in original.reasons.values():
            return []
        scan = self._scorer.scan(original.raw, original.envelope, arrival=original.arrival)
        # Release 1.0.0 held one copy for a whole group, which the strictest member decides on.
        stored = {to.address: to for to in original.envelope.recipients}
        scanned = zip(scan.mail.envelope.recipients, scan.decisions, strict=True)
        decided = {}
        for to, decision in sorted(scanned, key=lambda each: ACTIONS.index(each[1].action)):
            decided[to.group if to.group in original.reasons else stored[to.address]] = decision
        return list(decided.items())

    def _name(self, recipient: Recipient) -> str:
        names = recipient.addressee(self._settings.recipient_delimiter)
        hidden = self._view.hides_mailbox(names.mailbox, names.alias)
        return names.address if hidden else names.mailbox


class Rescoring(Struct):
    """The state of one run, which another thread may read."""

    done: int = 0
    deliverable_count: int = 0
    deliverable: list[Rescored] = []  # the first of those

    def run(self, rescorer: Rescorer, stop: threading.Event) -> None:
        for result in rescorer.rescore():
            self.done += 1
            self.deliverable_count += bool(result.deliverable)
            if result.deliverable and len(self.deliverable) < MOST_KEPT:
                self.deliverable.append(result)
            if stop.is_set():
                return
