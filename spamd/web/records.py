"""The pages of what happened: to each message, and at whose hand."""

from starlette.responses import Response

from spamd.store import audit
from spamd.store.tracing import Tracer
from spamd.web import spreadsheet
from spamd.web.context import RequestContext
from spamd.wording import outcome, when

PAGE_SIZE = 50


def history(visit: RequestContext) -> Response:
    tracer = Tracer(visit.database, visit.settings, visit.query("q"))
    traces, before = tracer.page(PAGE_SIZE, visit.number("before"))
    return visit.page("history", traces=traces, before=before)


def export(visit: RequestContext) -> Response:
    tracer = Tracer(visit.database, visit.settings, visit.query("q"))
    rows = (
        (
            *(when(trace.at), trace.id, trace.queue_id, trace.message_id, trace.sender),
            *(fate.mailbox, trace.subject, round(fate.score, 2)),
            *(outcome(fate.action, fate.reply, trace.observed), fate.reason),
        )
        for trace in tracer.each()
        for fate in trace.fates
    )
    headings = (
        *("time", "id", "queue id", "message id", "sender"),
        *("recipient", "subject", "score", "outcome", "reason"),
    )
    return spreadsheet.download("history", headings, rows)


def activity(visit: RequestContext) -> Response:
    skip = int(min(max(visit.number("skip") or 0, 0), 1e9))
    deeds = audit.recent(visit.database, 2 * PAGE_SIZE + 1, skip)
    following = skip + 2 * PAGE_SIZE if len(deeds) > 2 * PAGE_SIZE else None
    return visit.page("activity", deeds=deeds[: 2 * PAGE_SIZE], following=following)
