"""The page that rescores held mail, and releases what would now be delivered."""

from starlette.responses import Response

from spamd.errors import Failure
from spamd.operations.held import HeldMail
from spamd.operations.held_sweeps import Sweep
from spamd.operations.rescoring import Rescored, Rescorer, Rescoring
from spamd.web import actions
from spamd.web.context import RequestContext

_WAIT_SECONDS = 2.0  # all that a small site needs


def page(visit: RequestContext) -> Response:
    rescorer = Rescorer(visit.database, visit.settings, visit.site.scorer, visit.actor)
    key, failure, ticked = repr(visit.actor), None, actions.ticked(visit)
    job = visit.site.rescorings.get(key)
    found = list(job.progress.deliverable) if job else []
    if visit.field("do") == "rescore":
        progress = Rescoring()
        started = visit.site.rescorings.start(
            key, progress, lambda stop: progress.run(rescorer, stop)
        )
        started.wait(_WAIT_SECONDS)
        return visit.redirect("rescore")
    if visit.posted:
        try:
            return _release(visit, rescorer, found, ticked)
        except Failure as error:
            failure = error
    listings = visit.held.listings([result.listing.id for result in found])
    held = {(listing.id, copy.mailbox) for listing in listings for copy in listing.copies}
    left = [r for r in found if any((r.listing.id, name) in held for name in r.deliverable)]
    return actions.page(visit, "rescore", failure, job=job, deliverable=left, ticked=set(ticked))


def _release(
    visit: RequestContext, rescorer: Rescorer, found: list[Rescored], ticked: list[str]
) -> Response:
    mailboxes = {result.listing.id: result.deliverable for result in found}
    ids = [held_id for held_id in ticked if held_id in mailboxes]
    if not ids:
        raise Failure("select at least one message of the latest rescoring")
    if actions.must_ask(visit, "release", ids):
        return actions.ask(visit, "release", ids, "", visit.url("rescore"), teaches=False)

    def release(held: HeldMail, held_id: str) -> None:
        rescorer.release(held, held_id, mailboxes[held_id])

    return actions.run(visit, "release", Sweep.one_by_one(ids, release), "rescored", "rescore", {})
