"""The log line of each message. One id traces it through the headers, history and quarantine."""

from spamd.envelope import Envelope, printable
from spamd.intake.logs import Log
from spamd.store.history import Event

_LISTED_RECIPIENTS = 20


def filtered(log: Log, event: Event, problem: str) -> None:
    summary, entries = event.summary, event.entries
    first = entries[0]
    fields: dict[str, object] = {
        "queue_id": summary.queue_id or "NOQUEUE",
        "id": summary.id,
        "action": first.decision.action,
        "score": round(first.decision.score, 1),
        "verdict": first.decision.verdict,
        "reason": first.decision.reason.value,
        "from": summary.sender,
        "to": first.addressee.address[:300],
        "client": summary.client,
        "size": summary.size,
        "message_id": summary.message_id,
        "reply": first.reply,
    }
    if len(entries) > 1:
        fields["action"] = ",".join(dict.fromkeys(each.decision.action for each in entries))
        fields["to"] = ",".join(
            each.addressee.address[:300] for each in entries[:_LISTED_RECIPIENTS]
        )
        fields["recipients"] = len(entries)
    if event.observed:
        fields["mode"] = "observe"
    if problem:
        fields["problem"] = problem
    log.write("warning" if problem else "info", "message", fields)


def refused(log: Log, envelope: Envelope, reply: str, problem: str) -> None:
    """For a message that got no verdict."""
    fields = {
        "queue_id": printable(envelope.queue_id) or "NOQUEUE",
        "from": printable(envelope.sender),
        "reply": reply,
        "problem": problem,
    }
    log.write("warning", "refused", fields)
