"""The lists of held mail and the page of one message, for admins and recipients alike."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from starlette.responses import HTMLResponse, RedirectResponse, Response

from spamd.decision import Reason
from spamd.envelope import party_name
from spamd.errors import Failure
from spamd.operations.outgoing import held_logins
from spamd.operations.policies import address_name
from spamd.operations.reading import Opened
from spamd.store.quarantine import WARNING_SHARE
from spamd.store.search import Copy
from spamd.web import actions, finding, preview, spreadsheet
from spamd.web.context import RequestContext
from spamd.web.policy import change_list
from spamd.wording import when

PAGE_SIZE = 50
MOST_COUNTED = 1000  # matches of a search; counting them all would cost more than finding them
MOST_WAVES = 100
_GROUPING_SECONDS = 4.0


def _with_actions(
    template: str, path: str, context: Callable[[RequestContext], dict[str, Any]]
) -> Callable[[RequestContext], Response]:
    """A page whose form acts on the ticked messages. After a failure the ticks stay."""

    def handler(visit: RequestContext) -> Response:
        back, failure, ticked = finding.parameters(visit), None, actions.ticked(visit)
        if visit.posted:
            try:
                # A list narrowed to a recipient or a domain leaves everyone else's copies alone.
                return actions.act(visit, ticked, visit.query("recipient"), path, back)
            except Failure as error:
                failure = error
        shown = context(visit)
        if shown.get("listings") == [] and "after" in back and not failure:
            # The last page has been dealt with, and there may be mail before it.
            return RedirectResponse(visit.url(path, visit.request.query_params, after=""), 303)
        return actions.page(visit, template, failure, back=back, ticked=set(ticked), **shown)

    return handler


def _listing(visit: RequestContext) -> dict[str, Any]:
    now, wanted = time.time(), finding.wanted(visit)
    found, following = finding.page(visit, PAGE_SIZE)
    party = party_name(wanted.recipient, visit.settings.recipient_delimiter)
    for each in found:  # a row names only its first recipient
        each.copies.sort(
            key=lambda c: not any((n or "").endswith(party) for n in (c.mailbox, c.alias))
        )
    filtered = any(map(visit.query, finding.FILTERS))
    limit = MOST_COUNTED + 1 if filtered or not visit.actor.runs_the_site else None
    count = visit.held.count(wanted, limit) if following or visit.query("after") else len(found)
    size, capacity = visit.held.size() or (0, 1)
    return {
        "listings": found,
        "following": following,
        "filtered": filtered,
        "count": count,
        "uncounted": count == limit,
        "fullness": size / capacity if size >= WARNING_SHARE * capacity else None,
        "logins": held_logins(visit.database, visit.actor) if visit.person is None else [],
        "now": now,
    }


def _waves(visit: RequestContext) -> dict[str, Any]:
    found = visit.site.waves.find(visit.held, finding.wanted(visit), _GROUPING_SECONDS)
    return {"found": found, "shown": found.waves[:MOST_WAVES]}


listing = _with_actions("held", "", _listing)
waves = _with_actions("waves", "waves", _waves)
deleted = _with_actions(
    "deleted", "deleted", lambda visit: {"deletions": visit.held.deletions(200)}
)


def message(visit: RequestContext) -> Response:
    back, failure = finding.parameters(visit), None
    # Whose copies the buttons are for. It is never widened unasked, whatever the form's outcome.
    only = visit.field("recipient") if "recipient" in visit.form else visit.query("only")
    if "recipient" not in visit.form and "only" not in visit.request.query_params:
        only = visit.query("recipient")
    if visit.posted:
        try:
            return _change(visit, only, back)
        except Failure as error:
            failure = error
    opened = visit.held.open(visit.held_id)
    details, sender = opened.details, _sender(visit, opened)
    copies = details.listing.copies
    party = party_name(only, visit.settings.recipient_delimiter)
    scopes = list_scopes(visit, [(copy.mailbox, copy.alias) for copy in copies])
    scope = visit.field("scope") or visit.query("scope") or party
    scope = scope if scope in scopes else scopes[0]
    standing = None
    if sender and not any(copy.reason == Reason.OUTGOING for copy in copies):
        standing = visit.policies.standing(scope, sender, details.listing.sender, details.client)
    # Phrases can come from the header, which may name other recipients.
    phrases = [p for signal in details.signals for p in signal.phrases if visit.person is None]
    return actions.page(
        visit,
        "message",
        failure,
        opened=opened,
        back=back,
        only=party,
        alike=_alike(copies),
        sender=sender,
        scopes=scopes,
        scope=scope,
        standing=standing,
        subject=visit.site.highlighter.marked(details.listing.subject, phrases),
        text=visit.site.highlighter.marked(opened.message.text, phrases),
    )


def list_scopes(visit: RequestContext, names: list[tuple[str, str | None]]) -> list[str]:
    """Those on whose lists the visitor could put a sender of these copies, the widest first."""
    addresses = sorted({name for both in names for name in both if name and "@" in name})
    wider = ["", *sorted({address.rpartition("@")[2] for address in addresses})]
    return [scope for scope in wider + addresses if visit.actor.covers(scope)] or sorted(
        visit.actor.domains or [visit.actor.name]
    )


def _change(visit: RequestContext, only: str, back: dict[str, str]) -> Response:
    action = visit.field("do")
    if action not in ("allow", "block", "release-allow"):
        return actions.act(visit, [visit.held_id], only, "", back)
    opened = visit.held.open(visit.held_id)
    scope = visit.person or visit.field("scope")
    about = {"envelope_sender": opened.details.listing.sender, "client": opened.details.client}
    if action != "release-allow":
        said = change_list(visit, scope, **about)
        return visit.redirect(f"held/{visit.held_id}", said, back | {"only": only, "scope": scope})
    said = ""
    if any(copy.reason != Reason.ENFORCED for copy in opened.details.listing.copies):
        said = change_list(visit, scope, do="allow", sender=_sender(visit, opened), **about)
    sweep = actions.sweep_for("release", [visit.held_id], only)
    return actions.run(visit, "release", sweep, only, "", back, said)


def _sender(visit: RequestContext, opened: Opened) -> str:
    """The address to allow or block, or "" if the message names none."""
    with suppress(Failure):
        return address_name(opened.author or opened.details.listing.sender, visit.settings)
    return ""


def _alike(copies: list[Copy]) -> list[list[Copy]]:
    """The copies, with those together that were held for the same signals and reason."""
    groups: dict[object, list[Copy]] = {}
    for copy in copies:
        groups.setdefault((copy.reason, copy.own_signals), []).append(copy)
    return list(groups.values())


def html_preview(visit: RequestContext) -> Response:
    html = visit.held.open(visit.held_id).message.html
    return HTMLResponse(preview.document(html), headers=preview.HEADERS)


def original(visit: RequestContext) -> Response:
    raw = visit.held.original(visit.held_id).raw
    disposition = f'attachment; filename="{visit.held_id}.eml"'
    return Response(raw, 200, {"Content-Disposition": disposition}, "application/octet-stream")


def export(visit: RequestContext) -> Response:
    rows = (
        (
            found.id,
            when(found.at),
            round(found.score, 2),
            found.sender,
            found.author,
            " ".join(copy.address for copy in found.copies),
            found.subject,
        )
        for found in visit.held.each(finding.wanted(visit))
    )
    headings = ("id", "held", "score", "sender", "from", "recipients", "subject")
    return spreadsheet.download("held", headings, rows)
