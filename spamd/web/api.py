"""The JSON API. docs/api.md describes each call."""

from starlette.responses import Response

from spamd.envelope import Envelope, Recipient
from spamd.errors import Failure
from spamd.operations import checking
from spamd.operations.held import Undelivered
from spamd.web import finding
from spamd.web.context import RequestContext, json_response, status_of

MOST_LISTED = 1000
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def check(visit: RequestContext) -> Response:
    addresses = visit.request.query_params.getlist("recipient")
    recipients = [Recipient(address) for address in addresses]
    envelope = Envelope(visit.query("sender"), "", recipients, visit.query("client"))
    scan, decided = checking.check(
        visit.site.scorer, visit.settings, visit.actor, _message(visit), envelope
    )
    each = {address: decision.as_json() for address, decision in decided.items()}
    return json_response(scan.decision.as_json() | {"recipients": each})


def train(visit: RequestContext) -> Response:
    label = visit.query("label")
    if label not in ("ham", "spam"):
        raise Failure("label must be ham or spam")
    new = visit.lessons.teach(_message(visit), label == "spam")
    return json_response({"label": label, "new": new})


def listing(visit: RequestContext) -> Response:
    limit = visit.number("limit")
    if limit is not None and not 1 <= limit <= MOST_LISTED:
        raise Failure(f"limit must be from 1 to {MOST_LISTED}")
    found, following = finding.page(visit, int(limit or 100))
    return json_response({"messages": [listing.as_json() for listing in found], "next": following})


def message(visit: RequestContext) -> Response:
    if visit.request.method == "DELETE":
        visit.held.delete(visit.held_id, _recipient(visit))
        return json_response({"deleted": visit.held_id})
    return json_response(visit.held.open(visit.held_id).as_json())


def release(visit: RequestContext) -> Response:
    learn = _TRUTHS.get(visit.query("learn").lower() or "true")
    if learn is None:
        raise Failure("learn must be true or false")
    try:
        recipients = visit.held.release(visit.held_id, _recipient(visit, "learn"), learn)
    except Undelivered as failure:
        answer = {"error": str(failure), "recipients": failure.delivered}
        return json_response(answer, status_of(failure))
    return json_response({"released": visit.held_id, "recipients": recipients})


def confirm(visit: RequestContext) -> Response:
    visit.held.confirm(visit.held_id, _recipient(visit))
    return json_response({"confirmed": visit.held_id})


def undo(visit: RequestContext) -> Response:
    visit.held.undo(held_id=visit.held_id, recipient=_recipient(visit))
    return json_response({"restored": visit.held_id})


def _message(visit: RequestContext) -> bytes:
    """A form or JSON around a message would be judged, or learned, as if it were the mail."""
    kind = visit.request.headers.get("content-type", "")
    if kind.startswith("multipart/form-data") or visit.body.startswith(b"{"):
        raise Failure("send the message itself as the body, not in a form or in JSON")
    if not visit.body.strip():
        raise Failure("the message is empty")
    return visit.body


def _recipient(visit: RequestContext, *others: str) -> str:
    """One that is blank, misspelt or misplaced is refused, lest a script's slip mean everyone."""
    given = visit.request.query_params
    if unknown := given.keys() - {"recipient", *others}:
        raise Failure(f"this call has no parameter {min(unknown)!r}")
    if visit.body.strip() not in (b"", b"{}"):
        raise Failure("parameters go in the query string, not in the body")
    if len(given.getlist("recipient")) != bool(visit.query("recipient")):
        raise Failure("recipient must be one mailbox or domain")
    return visit.query("recipient")
