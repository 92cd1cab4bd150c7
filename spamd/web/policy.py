"""The pages that change policy: the admin's lists and thresholds, and a recipient's own."""

from typing import Any

from msgspec import structs

from spamd.config import RecipientPolicy, Settings
from spamd.errors import Failure, StoreError
from spamd.operations.policies import describe, with_levels
from spamd.policy.deciding import Policy
from spamd.snapshot import Preference
from spamd.store.lists import Lists
from spamd.web.context import RequestContext, UserError
from spamd.web.forms import form_page

MOST_ENTRIES_SHOWN = 500
_FILTERING = {"on": False, "off": True}


def change_list(visit: RequestContext, scope: str) -> str:
    sender = visit.field("sender")
    if visit.field("do") == "unlist":
        visit.policies.remove_entry(scope, sender)
        return visit.say("Removed {sender}.", sender=sender)
    if visit.field("do") == "allow":
        entry = visit.policies.add_entry(scope, "allow", sender)
        said = "Allowed {sender}. Mail that is held already stays held."
        return visit.say(said, sender=entry.sender)
    if visit.field("do") == "block":
        entry = visit.policies.add_entry(scope, "block", sender)
        return visit.say("Blocked {sender}. Their mail will be held.", sender=entry.sender)
    raise Failure("unknown action")


def _change_policy(visit: RequestContext) -> str:
    scope = visit.field("scope")
    if visit.field("do") != "set":
        return change_list(visit, scope)
    levels = with_levels(
        {}, **{name: visit.field(name) for name in ("tag", "quarantine", "reject")}
    )
    stored = visit.policies.set_preference(scope, levels, _FILTERING.get(visit.field("filtering")))
    return f"Saved for {stored.scope or 'the whole site'}: {describe(stored)}."


def _policy(visit: RequestContext) -> dict[str, Any]:
    snapshot, wanted = Lists(visit.database).snapshot(), visit.query("q").lower()
    entries = [e for e in snapshot.entries if wanted in e.sender or wanted in e.scope]
    editing = "edit" in visit.request.query_params
    return {
        "entries": entries[:MOST_ENTRIES_SHOWN],
        "entry_count": len(entries),
        "preferences": [(preference, describe(preference)) for preference in snapshot.preferences],
        "configured": _configured(visit.settings),
        "edited": visit.policies.preference(visit.query("edit")) if editing else None,
    }


def _configured(settings: Settings) -> list[tuple[str, str]]:
    """What the config file sets, by scope."""
    levels: Any = structs.asdict(settings.thresholds)
    site = RecipientPolicy(thresholds=levels, allow=settings.allow, block=settings.block)
    described = []
    for scope, given in {"": site, **settings.recipients}.items():
        preference = Preference(scope, given.thresholds, given.opt_out)
        parts = [describe(preference)] if preference != Preference(scope) else []
        for kind, senders in (("allow", given.allow), ("block", given.block)):
            parts += [f"{kind} {', '.join(senders)}"] if senders else []
        described.append((scope, "; ".join(parts)))
    return described


def _change_own(visit: RequestContext) -> str:
    assert visit.person
    setting = visit.field("do") == "set"
    try:
        if not setting:
            return change_list(visit, visit.person)
        # Rejecting loses mail for good, so only an admin may set that threshold.
        kept = visit.policies.preference(visit.person).thresholds
        levels = with_levels(kept, tag=visit.field("tag"), quarantine=visit.field("quarantine"))
        visit.policies.set_preference(
            visit.person, levels, _FILTERING.get(visit.field("filtering"))
        )
        return visit.say("Saved.")
    except StoreError:
        raise
    except Failure as error:
        problem = (
            "Each score must be a number or “off”, and holding cannot start below marking."
            if setting
            else "That is not a mail address or a domain, or your lists are full."
        )
        raise UserError(visit.say(problem)) from error


def _own(visit: RequestContext) -> dict[str, Any]:
    assert visit.person
    snapshot = Lists(visit.database).snapshot()
    others = [p for p in snapshot.preferences if p.scope != visit.person]
    without_theirs = Policy(visit.settings, structs.replace(snapshot, preferences=others))
    usual, usually_off = without_theirs.preferences(visit.person)
    return {
        "entries": [entry for entry in snapshot.entries if entry.scope == visit.person],
        "edited": visit.policies.preference(visit.person),
        "usual": usual,
        "usually_off": usually_off,
    }


admin_page = form_page("policy", _change_policy, _policy, "policy")
own_page = form_page("own", _change_own, _own, "settings")
