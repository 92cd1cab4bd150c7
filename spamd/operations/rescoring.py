"""Scoring held mail once more, with today's lessons and rules and what was found on arrival."""

from collections.abc import Iterator

from msgspec import Struct

from spamd.config import Settings
from spamd.operations.actor import Actor
from spamd.operations.scoring import Scorer
from spamd.store import Database, audit, search
from spamd.store.quarantine import NotHeld, Quarantine


class Rescored(Struct):
    listing: search.Listing  # with the old score
    score: float
    deliverable: list[str]  # the mailboxes that would now get it untagged


def rescore(
    database: Database, settings: Settings, scorer: Scorer, actor: Actor
) -> Iterator[Rescored]:
    """Score all held mail afresh, and store the scores. Nothing is released."""
    actor.require("")
    audit.note(database, audit.AuditEntry(actor.name, "rescored held mail"))
    quarantine = Quarantine(database, settings)
    after = None
    # In order of arrival, which rescoring does not change.
    while listings := search.page(database, search.Search(order="oldest"), 200, after):
        after = listings[-1].position("oldest")
        results, decided = [], {}
        for listing in listings:
            try:
                original = quarantine.original(listing.id)
            except NotHeld:
                continue
            scan = scorer.scan(original.raw, original.envelope, arrival=original.arrival)
            free = {
                addressee.mailbox
                for addressee, decision in zip(scan.mail.addressees, scan.decisions, strict=True)
                if decision.action == "deliver"
            }
            score = max(decision.score for decision in scan.decisions)
            results.append(Rescored(listing, score, sorted(free)))
            recipients = original.envelope.recipients
            decided[listing.id] = list(zip(recipients, scan.decisions, strict=True))
        quarantine.store_scores(decided)
        yield from results
