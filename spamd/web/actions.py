"""The buttons that act on held mail: asking first, doing the work, and saying how it went.

A form names the messages that it acts on, so an action never touches more than a page had counted.
"""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

from msgspec import structs
from starlette.responses import Response

from spamd.decision import Reason
from spamd.errors import Failure, StoreError
from spamd.operations.held import NOT_TAUGHT, AdminOnly, HeldMail
from spamd.operations.held_sweeps import Sweep
from spamd.operations.policies import number
from spamd.store.quarantine import BeingReleased
from spamd.store.search import Listing
from spamd.web import finding
from spamd.web.context import RequestContext, UserError
from spamd.web.jobs import Job
from spamd.wording import Messages, labels

MOST_UNASKED = 5  # messages that are released without a question
MOST_AT_ONCE = 100_000
WAIT_SECONDS = 8.0  # after which a page shows the progress instead
_MOST_TOLD = 200  # failures


class NotAllDone(Failure):
    """The form should come back as it was sent, with `report` and this failure's status."""

    def __init__(self, cause: Failure, report: dict[str, Any]) -> None:
        super().__init__(str(cause))
        self.cause = cause
        self.report = report


def ticked(visit: RequestContext) -> list[str]:
    """One box may stand for many messages."""
    return list(dict.fromkeys(" ".join(visit.fields("id")).split()))


def act(
    visit: RequestContext, ids: Sequence[str], recipient: str, path: str, back: Mapping[str, str]
) -> Response:
    """Do the form's action, or ask whether to, and go back to the page at `path`."""
    action = visit.field("do")
    if action == "undo":
        count = visit.held.undo(at=number(visit.field("at"), "at"))
        return visit.redirect(path, visit.say("Held again: {count}.", count=Messages(count)), back)
    if visit.field("matching"):
        ids = _matching(visit)
    if action not in ("release", "confirm", "delete") or not ids:
        raise UserError(visit.say("Select at least one message first."))
    if must_ask(visit, action, ids) or (action == "release" and _is_unseen_danger(visit, ids)):
        return ask(visit, action, ids, recipient, visit.url(path, back))
    return run(visit, action, sweep_for(action, ids, recipient), recipient, path, back)


def must_ask(visit: RequestContext, action: str, ids: Sequence[str]) -> bool:
    """A release cannot be undone, and "all that match" has yet to be counted."""
    many = action == "release" and len(ids) > (1 if visit.field("by_key") else MOST_UNASKED)
    return bool(many or visit.field("matching")) and not visit.field("sure")


def _is_unseen_danger(visit: RequestContext, ids: Sequence[str]) -> bool:
    """A dangerous file often has the lowest score, and so is the first row of the list.

    It goes unasked only by a click on its own page, which names the file.
    """
    on_its_page = "id" in visit.request.path_params and not visit.field("by_key")
    if visit.person is not None or visit.field("sure") or on_its_page:
        return False
    return any(map(_is_enforced, visit.held.listings(ids)))


def _is_enforced(listing: Listing) -> bool:
    return any(copy.reason == Reason.ENFORCED for copy in listing.copies)


def sweep_for(action: str, ids: Sequence[str], recipient: str) -> Sweep:
    if action == "delete":
        return Sweep.deleting(ids, recipient)
    step = HeldMail.release if action == "release" else HeldMail.confirm
    return Sweep.one_by_one(ids, lambda held, held_id: step(held, held_id, recipient))


def run(
    visit: RequestContext,
    action: str,
    sweep: Sweep,
    recipient: str,
    path: str,
    back: Mapping[str, str],
    also: str = "",
) -> Response:
    """`also` is said with the outcome. Raises NotAllDone."""
    held = HeldMail(visit.database, visit.settings, visit.actor, sweep.at)
    name = f"{action}-{visit.signer.seal('job', json.dumps([recipient, *sweep.ids]))}"
    job = visit.site.sweeps.start(_key(visit, name), sweep, lambda stop: sweep.run(held, stop))
    job.wait(WAIT_SECONDS)
    if job.running:
        return visit.redirect(path, also, {**back, "job": name})
    report, failures = _report(visit, action, job), list(job.progress.failures.values())
    if "notice" in report:
        said = f"{report['notice']} {also}".strip()
        return visit.redirect(path, said, {**back, "undo": report["undo"]})
    if also and "problem" in report:  # that part has been done
        report["problem"] = f"{also} {report['problem']}"
    cause = failures[0] if failures else Failure(job.error)
    if isinstance(cause, StoreError) and not job.progress.done:
        raise cause
    raise NotAllDone(cause, report)


def page(visit: RequestContext, template: str, failure: Failure | None, **context: Any) -> Response:
    """Render a page with the outcome of the action that was sent to it, or that led back to it."""
    name = visit.query("job")
    report: dict[str, Any] = {}
    if isinstance(failure, NotAllDone):
        report, failure = failure.report, failure.cause
    elif not failure and (job := visit.site.sweeps.get(_key(visit, name))):
        report = _report(visit, name.partition("-")[0], job)
    elif not failure:
        report = {"undo": visit.query("undo")}
    return visit.page(template, failure, **report, **context)


def _key(visit: RequestContext, name: str) -> str:
    return f"{visit.actor.name} {visit.person is None} {name}"


def _matching(visit: RequestContext) -> list[str]:
    wanted = finding.wanted(visit)
    shown = number(visit.field("shown_at"), "shown_at")  # later mail has not been counted
    wanted = structs.replace(wanted, until=min(wanted.until or shown, shown))
    return [listing.id for listing in islice(visit.held.each(wanted), MOST_AT_ONCE)]


def ask(
    visit: RequestContext,
    action: str,
    ids: Sequence[str],
    recipient: str,
    back: str,
    teaches: bool = True,
) -> Response:
    listings = list(visit.held.listings(ids, recipient))
    if not listings:
        raise UserError(visit.say("These messages are not held any longer."))
    labelled = Counter(label for each in listings for label in labels(each))
    enforced = any(map(_is_enforced, listings))
    if visit.person is None:
        teaches &= any(c.reason not in NOT_TAUGHT for each in listings for c in each.copies)
    elif action == "release":
        listings = [each for each in listings if not _is_enforced(each)]
        if not listings:
            raise AdminOnly("only an admin can release these")
    return visit.page(
        "ask",
        action=action,
        listings=listings,
        labelled=labelled,
        enforced=enforced,
        only=recipient,
        back=back,
        teaches=teaches,
    )


def _report(visit: RequestContext, action: str, job: Job[Sweep]) -> dict[str, Any]:
    running, sweep = job.running, job.progress
    if running:
        counts = {"done": sweep.tried, "total": len(sweep.ids)}
        return {"working": visit.say("Working: {done} of {total} done.", **counts)}
    count = Messages(sweep.done + sweep.already)
    if action == "release":
        said = visit.say("Released {count}.", count=count)
    elif action == "confirm":
        said = visit.say("Confirmed {count} as spam.", count=count)
    else:
        said = visit.say("Deleted {count}.", count=count)
    report: dict[str, Any] = {"undo": repr(sweep.at) if sweep.done and action != "release" else ""}
    left = len(sweep.ids) - count
    if not left:
        return report | {"notice": said}
    failures = dict(islice(sweep.failures.items(), _MOST_TOLD))
    if len(sweep.ids) == 1 and failures:
        [failure] = failures.values()
        if isinstance(failure, BeingReleased):  # by another host or person: nothing has failed
            return report | {"notice": visit.say("This message is being released already.")}
        return report | {"problem": visit.explained(failure)}
    subjects = {each.id: each.subject for each in visit.held.listings(list(failures))}
    lines = [(subjects.get(i, ""), visit.explained(failure)) for i, failure in failures.items()]
    if untried := len(sweep.ids) - sweep.tried:
        lines.append(
            ("", visit.say("Not tried, and still held: {count}.", count=Messages(untried)))
        )
    problem = visit.say("Not done for {count}:", count=Messages(left))
    return report | {"problem": f"{said} {problem}" if count else problem, "failures": lines}
