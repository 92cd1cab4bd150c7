"""The list of held mail and the page of one message, for admins and recipients alike."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice

from msgspec import structs
from starlette.responses import HTMLResponse, Response

from spamd.errors import Failure, StoreError
from spamd.message import headers
from spamd.operations.held import HeldMail, Unreachable
from spamd.operations.policies import address_name, number
from spamd.operations.reading import open_held
from spamd.signals import evidence
from spamd.store import search
from spamd.store.quarantine import WARNING_SHARE, Quarantine
from spamd.web import finding, preview, spreadsheet
from spamd.web.context import RequestContext, UserError
from spamd.web.policy import change_list
from spamd.wording import Messages, when

PAGE_SIZE = 50
MOST_COUNTED = 1000  # matches of a search; counting them all would cost more than finding them
_ACTIONS: dict[str, tuple[Callable[[HeldMail, str, str], object], str]] = {
    "release": (HeldMail.release, "Released {count}."),
    "confirm": (HeldMail.confirm, "Confirmed {count} as spam."),
    "delete": (HeldMail.delete, "Deleted {count}."),
}


def listing(visit: RequestContext) -> Response:
    back, failure = finding.parameters(visit), None
    if visit.posted:
        try:
            if visit.field("do") == "delete-matching":
                return visit.redirect("", _delete_matching(visit), {**back, "after": ""})
            return visit.redirect("", _act(visit, visit.fields("id")), back)
        except Failure as error:
            failure = error
    found, following = finding.page(visit, PAGE_SIZE)
    wanted = finding.wanted(visit)
    for each in found:  # a row names only its first recipient
        each.copies.sort(key=lambda copy: not copy.mailbox.endswith(wanted.recipient))
    filtered = any(name in back for name in finding.FILTERS)
    limit = MOST_COUNTED + 1 if filtered or visit.person else None
    if following or "after" in back:
        count = search.count(visit.database, wanted, limit)
    else:
        count = len(found)
    quarantine = Quarantine(visit.database, visit.settings)
    fullness = quarantine.size() / quarantine.capacity
    return visit.page(
        "held",
        failure,
        listings=found,
        following=following,
        back=back,
        filtered=filtered,
        count=count,
        uncounted=count == limit,
        fullness=fullness if fullness >= WARNING_SHARE else None,
        now=time.time(),
    )


def message(visit: RequestContext) -> Response:
    back, failure = finding.parameters(visit), None
    opened = open_held(visit.database, visit.settings, visit.held_id, visit.person)
    author = (
        headers.address(headers.value(opened.message.head, b"From"))[1]
        or opened.details.listing.sender
    )
    sender = ""
    with suppress(Failure):
        sender = address_name(author, visit.settings)
    if visit.posted:
        try:
            if visit.field("do") in ("allow", "block"):
                said = change_list(visit, visit.person or "")
                return visit.redirect(f"held/{visit.held_id}", said, back)
            return visit.redirect("", _act(visit, [visit.held_id]), back)
        except Failure as error:
            failure = error
    # Evidence can quote the header, which may name other recipients.
    signals = opened.details.signals if visit.person is None else []
    phrases = evidence(signals)
    return visit.page(
        "message",
        failure,
        opened=opened,
        sender=sender,
        back=back,
        signals=signals,
        subject=visit.site.highlighter.marked(opened.details.listing.subject, phrases),
        text=visit.site.highlighter.marked(opened.message.text, phrases),
    )


def html_preview(visit: RequestContext) -> Response:
    opened = open_held(visit.database, visit.settings, visit.held_id, visit.person)
    return HTMLResponse(preview.document(opened.message.html), headers=preview.HEADERS)


def original(visit: RequestContext) -> Response:
    raw = Quarantine(visit.database, visit.settings).original(visit.held_id).raw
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
        for found in search.each(visit.database, finding.wanted(visit))
    )
    headings = ("id", "held", "score", "sender", "from", "recipients", "subject")
    return spreadsheet.download("held", headings, rows)


def _act(visit: RequestContext, ids: Sequence[str]) -> str:
    """Do the form's action to each message. Returns what to say, or raises if any failed."""
    if visit.field("do") not in _ACTIONS or not ids:
        raise UserError(visit.say("Select at least one message first."))
    action, done = _ACTIONS[visit.field("do")]
    # A list narrowed to a recipient or a domain leaves everyone else's copies alone.
    recipient = (
        visit.field("recipient") if "id" in visit.request.path_params else visit.query("recipient")
    )
    count, failures = 0, []
    ids = list(dict.fromkeys(ids))
    for held_id in ids:
        try:
            action(visit.actions, held_id, recipient)
            count += 1
        except StoreError:
            raise
        except Failure as failure:
            failures.append(failure)
            if isinstance(failure, Unreachable):
                break  # each of the rest might wait for a time-out
    if not count:
        raise failures[0]
    said = visit.say(done, count=Messages(count))
    if failures:
        left = visit.say("Not done for {count}:", count=Messages(len(ids) - count))
        raise UserError(f"{said} {left} {visit.explained(failures[0])}")
    return said


def _delete_matching(visit: RequestContext) -> str:
    chosen = finding.wanted(visit)
    shown = number(visit.field("shown_at"), "shown_at")  # later mail has not been seen
    chosen = structs.replace(chosen, until=min(chosen.until or shown, shown))
    deleted, matches = 0, search.each(visit.database, chosen)
    while ids := [found.id for found in islice(matches, 200)]:
        deleted += len(ids) - len(visit.actions.delete_all(ids, chosen.recipient))
    return visit.say("Deleted {count}.", count=Messages(deleted))
