"""`list`, `policy` and `rule`: the policy that is set while the filter runs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from spamd.cli import common

if TYPE_CHECKING:
    from spamd.operations.policies import Policies
    from spamd.snapshot import RuleKind, Snapshot


class Party(click.ParamType[str]):
    """A mailbox or a domain. Blank is refused, lest a script's unset variable mean everyone."""

    name = "whom"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if not value.strip().strip("*@."):
            self.fail("expected a mailbox or a domain", param, ctx)
        return str(value)


scope_option = click.option(
    "--for",
    "scope",
    type=Party(),
    callback=lambda _context, _option, party: party or "",
    help="A mailbox or a domain. [default: the site]",
)
senders_argument = click.argument("senders", metavar="SENDER...", nargs=-1, required=True)
_SITE = "(site)"


@click.group("list")
def lists() -> None:
    """Allow and block senders, by address or domain."""


@lists.command()
@senders_argument
@scope_option
def allow(senders: tuple[str, ...], scope: str) -> None:
    """Never hold these senders' mail.

    It is also never tagged, if a server in auth_hosts has authenticated the sender's domain.
    """
    policies = _policies()
    for sender in senders:
        click.echo(f"Allowed {policies.add_entry(scope, 'allow', sender).sender}")


@lists.command()
@senders_argument
@scope_option
def block(senders: tuple[str, ...], scope: str) -> None:
    """Hold these senders' mail, whatever its score."""
    policies = _policies()
    for sender in senders:
        click.echo(f"Blocked {policies.add_entry(scope, 'block', sender).sender}")


@lists.command("remove")
@senders_argument
@scope_option
def remove_entry(senders: tuple[str, ...], scope: str) -> None:
    """Take senders off the lists."""
    policies = _policies()
    for sender in senders:
        policies.remove_entry(scope, sender)
        click.echo(f"Removed {common.plain(sender)}")


@lists.command("show")
@common.json_option
def show_entries(as_json: bool) -> None:
    """Print the entries, apart from those in the config file."""
    entries = _snapshot().entries
    rows = [(entry.scope or _SITE, entry.kind, entry.sender) for entry in entries]
    _print(as_json, entries, ["For", "List", "Sender"], rows)


@click.group()
def policy() -> None:
    """Set thresholds, or opt out, for a mailbox, a domain or the site."""


@policy.command("set")
@scope_option
@click.option("--tag", metavar="SCORE", help="A number, `off` or `inherit`.")
@click.option("--quarantine", metavar="SCORE", help="Likewise.")
@click.option("--reject", metavar="SCORE", help="Likewise.")
@click.option("--opt-out/--opt-in", default=None, help="Deliver all their mail untagged, or not.")
def set_policy(scope: str, opt_out: bool | None, **typed: str | None) -> None:
    """Change what is named, and keep the rest."""
    from spamd.operations.policies import describe, with_levels

    if opt_out is None and all(text is None for text in typed.values()):
        raise click.UsageError("give a threshold, --opt-out or --opt-in")
    policies = _policies()
    old = policies.preference(scope)
    opt_out = old.opt_out if opt_out is None else opt_out
    new = policies.set_preference(scope, with_levels(old.thresholds, **typed), opt_out)
    click.echo(f"{new.scope or _SITE}: {describe(new)}")


@policy.command()
@scope_option
def clear(scope: str) -> None:
    """Go back to the config file's and the wider scope's settings."""
    click.echo(f"Cleared {_policies().set_preference(scope, {}, None).scope or _SITE}")


@policy.command("show")
@common.json_option
def show_policies(as_json: bool) -> None:
    """Print what has been set, apart from what is in the config file."""
    from spamd.operations.policies import describe

    preferences = _snapshot().preferences
    rows = [(preference.scope or _SITE, describe(preference)) for preference in preferences]
    _print(as_json, preferences, ["For", "Policy"], rows)


@click.group()
def rule() -> None:
    """Add points to a wave of spam, for a while."""


@rule.command("add")
@click.argument("kind", type=click.Choice(["phrase", "link", "attachment", "client"]))
@click.argument("value")
@click.option("--points", type=float, default=5.0, show_default=True)
@click.option("--days", type=float, default=7.0, show_default=True, help="Until it expires.")
def add_rule(kind: "RuleKind", value: str, points: float, days: float) -> None:
    """Match a phrase, a link's host, an attachment's extension or type, or a client's network.

    Prints the rule's id.
    """
    click.echo(_policies().add_rule(kind, value, points, days).id)


@rule.command("remove")
@click.argument("rule_id", metavar="ID")
def remove_rule(rule_id: str) -> None:
    """End a rule now."""
    _policies().remove_rule(rule_id)
    click.echo(f"Removed {rule_id}")


@rule.command("show")
@common.json_option
def show_rules(as_json: bool) -> None:
    """Print the rules in force."""
    rules = _snapshot().rules
    rows = [(r.id, r.kind, f"{r.points:+g}", common.when(r.expires), r.value) for r in rules]
    _print(as_json, rules, ["ID", "Kind", "Points", "Expires", "Value"], rows)


def _policies() -> "Policies":
    from spamd.operations.policies import Policies

    settings = common.settings()
    return Policies(common.database(settings), settings, common.actor())


def _snapshot() -> "Snapshot":
    from spamd.store.lists import Lists

    return Lists(common.database(common.settings())).snapshot()


def _print(
    as_json: bool, items: Sequence[object], headings: list[str], rows: Sequence[Sequence[object]]
) -> None:
    import msgspec

    if not as_json:
        common.table(headings, rows)
        return
    for item in items:
        common.print_json(msgspec.to_builtins(item))
