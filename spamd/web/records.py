"""The pages of what happened: to each message, and at whose hand."""

from typing import get_args

from starlette.responses import Response

from spamd.errors import Failure
from spamd.operations.records import Records
from spamd.store.tracing import HistorySearch, Outcome, Tracer
from spamd.web import finding, spreadsheet
from spamd.web.context import RequestContext
from spamd.web.held import list_scopes
from spamd.web.policy import change_list
from spamd.wording import current_outcome, when

PAGE_SIZE = 50
_FILTERS = ("q", "recipient", "since", "until", "outcome")
_OUTCOMES: dict[str, Outcome] = {name: name for name in get_args(Outcome)}


def _tracer(visit: RequestContext) -> Tracer:
    outcome = visit.query("outcome")
    if outcome and outcome not in _OUTCOMES:
        raise Failure(f"outcome is one of {', '.join(_OUTCOMES)}")
    period = finding.period(visit)
    wanted = HistorySearch(
        visit.query("q"), visit.query("recipient"), *period, _OUTCOMES.get(outcome)
    )
    return Records(visit.database, visit.settings, visit.actor).history(wanted)


def history(visit: RequestContext) -> Response:
    filters = {name: visit.query(name) for name in _FILTERS if visit.query(name)}
    failure = None
    if visit.posted:
        about = {name: visit.field(name) for name in ("envelope_sender", "client")}
        try:
            said = change_list(visit, visit.field("scope"), **about)
            return visit.redirect("history", said, filters | {"before": visit.query("before")})
        except Failure as error:
            failure = error
    traces, before = _tracer(visit).page(PAGE_SIZE, visit.number("before"))
    return visit.page(
        "history",
        failure,
        traces=traces,
        before=before,
        filters=filters,
        outcomes=_OUTCOMES,
        scopes_of=lambda trace: list_scopes(
            visit, [(c.mailbox, c.alias) for c in trace.recipients]
        ),
    )


def export(visit: RequestContext) -> Response:
    rows = (
        (
            *(when(trace.at), trace.id, trace.queue_id, trace.message_id, trace.sender),
            *(copy.mailbox, trace.subject, round(copy.score, 2)),
            *(current_outcome(copy.outcome, trace.observed), copy.reason, copy.alias or ""),
        )
        for trace in _tracer(visit).each()
        for copy in trace.recipients
    )
    headings = (
        *("time", "id", "queue id", "message id", "sender"),
        *("recipient", "subject", "score", "outcome", "reason", "alias"),
    )
    return spreadsheet.download("history", headings, rows)


def activity(visit: RequestContext) -> Response:
    records = Records(visit.database, visit.settings, visit.actor)
    sweeps = records.sweeps(visit.query("q"), 2 * PAGE_SIZE, visit.number("before"))
    before = sweeps[-1].entries[0].at if len(sweeps) >= 2 * PAGE_SIZE else None
    return visit.page("activity", sweeps=sweeps, before=before)
