"""The verdict on a message that an admin gives, for recipients that are theirs."""

from msgspec import structs

from spamd.config import Settings
from spamd.decision import Decision
from spamd.envelope import Addressee, Envelope, Recipient, mailbox
from spamd.operations.actor import Actor
from spamd.operations.held import view_of
from spamd.operations.scoring import Scorer
from spamd.pipeline import Scan


def check(
    scorer: Scorer, settings: Settings, actor: Actor, raw: bytes, envelope: Envelope
) -> tuple[Scan, dict[str, Decision]]:
    """Also gives the decision for each address, or for each member if it is a group's.

    A decision tells of a person's lists, thresholds and lessons, so the actor must cover them.
    With no recipient, a domain admin gets the verdict for anyone at the first of their domains.
    """
    if actor.domains and not envelope.recipients:
        anyone = structs.replace(envelope, recipients=[Recipient(f"anyone@{min(actor.domains)}")])
        scan, decided = check(scorer, settings, actor, raw, anyone)
        return structs.replace(scan, decision=next(iter(decided.values()), scan.decision)), {}
    delimiters, view = settings.recipient_delimiter, view_of(actor)

    def shown(decision: Decision, to: Addressee) -> Decision:
        return structs.replace(
            decision, signals=view.signals(decision.signals, to.mailbox, to.alias)
        )

    for recipient in envelope.recipients:
        actor.require(mailbox(recipient.address, delimiters))
    scan = scorer.scan(raw, envelope)
    decided = {}
    for recipient, decision in zip(scan.mail.envelope.recipients, scan.decisions, strict=True):
        addressee = recipient.addressee(delimiters)
        scan.decision = shown(scan.decision, addressee)
        if recipient.group is None or actor.covers(addressee.mailbox):
            decided[recipient.address] = shown(decision, addressee)
    return scan, decided
