"""The verdict on a message that an admin gives, for recipients that are theirs."""

from spamd.config import Settings
from spamd.decision import Decision
from spamd.envelope import Envelope, mailbox
from spamd.operations.actor import Actor
from spamd.operations.scoring import Scorer
from spamd.pipeline import Scan


def check(
    scorer: Scorer, settings: Settings, actor: Actor, raw: bytes, envelope: Envelope
) -> tuple[Scan, dict[str, Decision]]:
    """Also gives the decision for each address, or for each member if it is a group's.

    A decision tells of a person's lists, thresholds and lessons, so the actor must cover them.
    """
    delimiters = settings.recipient_delimiter
    for recipient in envelope.recipients:
        actor.require(mailbox(recipient.address, delimiters))
    scan = scorer.scan(raw, envelope)
    decided = {}
    for recipient, decision in zip(scan.mail.envelope.recipients, scan.decisions, strict=True):
        if recipient.group is None or actor.covers(recipient.addressee(delimiters).mailbox):
            decided[recipient.address] = decision
    return scan, decided
