"""The pages that change policy: the admin's lists and thresholds, and a recipient's own."""

from typing import Any, get_args

from spamd.config.policy import Level, ListKind
from spamd.errors import Failure, StoreError
from spamd.operations.actor import Forbidden
from spamd.operations.policies import (
    ListsFull,
    OutOfOrder,
    describe,
    described_for_each,
    with_levels,
)
from spamd.snapshot import Preference
from spamd.web.context import RequestContext, UserError
from spamd.web.forms import form_page

MOST_ENTRIES_SHOWN = 500
_OPT_OUT = {"on": False, "off": True}  # by the choice under "Filtering"


def change_list(
    visit: RequestContext,
    scope: str,
    *,
    do: str = "",
    sender: str = "",
    envelope_sender: str = "",
    client: str = "",
) -> str:
    """Allow, block or unlist a sender, and say where they then stand. What is not given comes
    from the form. `envelope_sender` and `client` are those of the message in view, if any."""
    do, sender = do or visit.field("do"), sender or visit.field("sender")
    if do == "unlist":
        entry = visit.policies.remove_entry(scope, sender)
        said = visit.say("Removed {sender}.", sender=entry.sender)
        try:
            standing = visit.policies.standing(scope, entry.sender, envelope_sender, client)
        except StoreError:
            raise
        except Failure:  # release 1.0.0 stored entries that name no sender
            return said
        return f"{said} {standing.described(visit.say)}" if standing.entry else said
    if do not in ("allow", "block"):
        raise Failure("unknown action")
    kind: ListKind = "allow" if do == "allow" else "block"
    try:
        entry = visit.policies.add_entry(scope, kind, sender)
    except Failure as error:
        if visit.person is None or isinstance(error, StoreError | Forbidden):
            raise
        if isinstance(error, ListsFull):
            raise UserError(visit.say("Your lists are full. Remove a sender first.")) from error
        problem = (
            "Give one mail address, such as ann@example.org, or one domain, such as example.org."
        )
        raise UserError(visit.say(problem)) from error
    standing = visit.policies.standing(scope, entry.sender, envelope_sender, client)
    if not standing.is_simply(kind):
        return f"{visit.say('Saved.')} {standing.described(visit.say)}"
    if kind == "allow":
        return visit.say("Allowed {sender}. This applies to new mail.", sender=entry.sender)
    if visit.settings.mode == "observe":
        said = "Blocked {sender}. The filter is only observing, so it holds no mail yet."
        return visit.say(said, sender=entry.sender)
    return visit.say("Blocked {sender}. Their mail will be held.", sender=entry.sender)


def _save(visit: RequestContext, scope: str, names: tuple[str, ...], prefilled: bool) -> Preference:
    """Change what the form names. An empty box unsets a value only if the form had shown it."""

    def typed(name: str) -> str | None:
        text = visit.field(name).strip()
        return text if text or (prefilled and name in visit.form) else None

    old = visit.policies.preference(scope)
    levels = with_levels(old.thresholds, **{name: typed(name) for name in names})
    filtering = typed("filtering")
    opt_out = old.opt_out if filtering is None else _OPT_OUT.get(filtering)
    return visit.policies.set_preference(scope, levels, opt_out)


def _change_policy(visit: RequestContext) -> str:
    scope = visit.field("scope")
    if visit.field("do") == "clear":
        cleared = visit.policies.set_preference(scope, {}, None)
        return f"Removed the settings for {cleared.scope or 'the whole site'}."
    if visit.field("do") != "set":
        return change_list(visit, scope)
    prefilled = "edited" in visit.form and visit.field("edited") == scope
    stored = _save(visit, scope, get_args(Level), prefilled)
    return f"Saved for {stored.scope or 'the whole site'}: {describe(stored)}."


def _policy(visit: RequestContext) -> dict[str, Any]:
    policies, wanted = visit.policies, visit.query("q").lower()
    entries = [e for e in policies.entries() if wanted in e.sender or wanted in e.scope]
    edited, standing = None, ""
    if "edit" in visit.request.query_params:
        edited = policies.preference(visit.query("edit"))
    if visit.query("about"):
        try:
            standings = policies.standings(visit.query("for"), visit.query("about"))
            standing = " ".join(described_for_each(standings))
        except StoreError:
            raise
        except Failure as error:
            standing = visit.explained(error)
    return {
        "entries": entries[:MOST_ENTRIES_SHOWN],
        "entry_count": len(entries),
        "preferences": [(each, describe(each)) for each in policies.preferences()],
        "configured": policies.configured(),
        "edited": edited,
        "standing": standing,
    }


def _change_own(visit: RequestContext) -> str:
    assert visit.person
    if visit.field("do") != "set":
        return change_list(visit, visit.person)
    try:
        # Rejecting loses mail for good, so only an admin may set that threshold.
        _save(visit, visit.person, ("tag", "quarantine"), prefilled=True)
    except StoreError:
        raise
    except OutOfOrder as error:
        problem = "Holding cannot start below tagging, or above the score that is rejected."
        raise UserError(visit.say(problem)) from error
    except Failure as error:
        raise UserError(visit.say("Each score must be a number or “off”.")) from error
    return visit.say("Saved.")


def _own(visit: RequestContext) -> dict[str, Any]:
    assert visit.person
    usual, usually_off = visit.policies.inherited(visit.person)
    thresholds, opted_out = visit.policies.in_force(visit.person)
    return {
        "entries": visit.policies.entries(),
        "edited": visit.policies.preference(visit.person),
        "usual": usual,
        "usually_off": usually_off,
        "opted_out": opted_out,
        "rejected_from": None if opted_out else thresholds.reject,
    }


admin_page = form_page("policy", _change_policy, _policy, "policy")
own_page = form_page("own", _change_own, _own, "settings")
