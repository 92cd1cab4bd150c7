"""The page for a wave of spam: expiring rules, and rescoring held mail."""

from typing import Any, get_args

from spamd.errors import Failure
from spamd.operations.policies import number
from spamd.snapshot import RuleKind
from spamd.store import search
from spamd.store.lists import Lists
from spamd.web.context import RequestContext
from spamd.web.forms import form_page
from spamd.wording import messages

_RULE_KINDS: dict[str, RuleKind] = {kind: kind for kind in get_args(RuleKind)}


def _change_rules(visit: RequestContext) -> str:
    action = visit.field("do")
    if action == "remove":
        visit.policies.remove_rule(visit.field("rule"))
        return "Removed the rule."
    if action == "rescore":
        visit.site.rescoring.start(visit.actor)
        return ""
    if action == "release":
        return _release_rescored(visit)
    if visit.field("kind") not in _RULE_KINDS:
        raise Failure(f"a rule's kind is one of {', '.join(_RULE_KINDS)}")
    points, days = (number(visit.field(name), name) for name in ("points", "days"))
    visit.policies.add_rule(_RULE_KINDS[visit.field("kind")], visit.field("value"), points, days)
    return "Added the rule."


def _release_rescored(visit: RequestContext) -> str:
    progress, ids = visit.site.rescoring.progress, set(visit.fields("id"))
    chosen = [r for r in progress.shown if r.listing.id in ids] if progress else []
    if not chosen:
        raise Failure("select at least one message of the latest rescoring")
    for result in chosen:
        for mailbox in result.deliverable:
            visit.actions.release(result.listing.id, mailbox, learn=False)
    return f"Released {messages(len(chosen))}."


def _rules(visit: RequestContext) -> dict[str, Any]:
    progress = visit.site.rescoring.progress
    shown = list(progress.shown) if progress else []
    held = search.listings(visit.database, [result.listing.id for result in shown])
    copies = {(listing.id, copy.mailbox) for listing in held for copy in listing.copies}
    return {
        "rules": Lists(visit.database).snapshot().rules,
        "progress": progress,
        "deliverable": [r for r in shown if (r.listing.id, r.deliverable[0]) in copies],
    }


page = form_page("rules", _change_rules, _rules, "rules")
