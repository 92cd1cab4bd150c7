"""`list` and `policy`: the policy that is set while the filter runs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from spamd.cli import common

if TYPE_CHECKING:
    from spamd.config.policy import ListKind
    from spamd.operations.policies import Policies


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
SITE = "(site)"


@click.group("list")
def lists() -> None:
    """Allow and block senders, by address, domain or network."""


@lists.command()
@senders_argument
@scope_option
def allow(senders: tuple[str, ...], scope: str) -> None:
    """Never hold these senders' mail.

    It is also never tagged, if SPF or DKIM shows that it is theirs, or if the entry is a network.
    """
    _add("allow", senders, scope)


@lists.command()
@senders_argument
@scope_option
def block(senders: tuple[str, ...], scope: str) -> None:
    """Hold these senders' mail, whatever its score."""
    _add("block", senders, scope)


def _add(kind: "ListKind", senders: tuple[str, ...], scope: str) -> None:
    from spamd.operations.policies import described_for_each

    policies = _policies()
    for entry in policies.add_entries(scope, kind, senders):
        standings = policies.standings(scope, entry.sender)
        if all(standing.is_simply(kind) for standing in standings.values()):
            click.echo(f"{kind.title()}ed {entry.sender}")
        else:
            click.echo("Saved. " + "\n".join(described_for_each(standings)))


@lists.command("check")
@click.argument("sender")
@scope_option
def check_sender(sender: str, scope: str) -> None:
    """Say which entry decides for a sender or an IP address."""
    from spamd.operations.policies import described_for_each

    click.echo("\n".join(described_for_each(_policies().standings(scope, sender))))


@lists.command("remove")
@senders_argument
@scope_option
def remove_entry(senders: tuple[str, ...], scope: str) -> None:
    """Take senders off the lists."""
    policies = _policies()
    for sender in senders:
        click.echo(f"Removed {policies.remove_entry(scope, sender).sender}")


@lists.command("show")
@common.json_option
def show_entries(as_json: bool) -> None:
    """Print the entries, apart from those in the config file and in list files."""
    entries = _policies().entries()
    rows = [(entry.scope or SITE, entry.kind, entry.sender) for entry in entries]
    print_items(as_json, entries, ["For", "List", "Sender"], rows)


@click.group()
def policy() -> None:
    """Set thresholds, or opt out, for a mailbox, a domain or the site."""


@policy.command("set")
@scope_option
@click.option("--tag", metavar="SCORE", help="A number, `off` or `inherit`.")
@click.option("--quarantine", "--hold", metavar="SCORE", help="Likewise.")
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
    click.echo(f"{new.scope or SITE}: {describe(new, {})}")


@policy.command()
@scope_option
def clear(scope: str) -> None:
    """Go back to the config file's and the wider scope's settings."""
    click.echo(f"Cleared {_policies().set_preference(scope, {}, None).scope or SITE}")


@policy.command("show")
@common.json_option
def show_policies(as_json: bool) -> None:
    """Print what has been set, apart from what is in the config file."""
    from spamd.operations.policies import describe

    preferences = _policies().preferences()
    rows = [(preference.scope or SITE, describe(preference, {})) for preference in preferences]
    print_items(as_json, preferences, ["For", "Policy"], rows)


def _policies() -> "Policies":
    from spamd.operations.policies import Policies

    settings = common.settings()
    return Policies(common.database(settings), settings, common.actor())


def print_items(
    as_json: bool, items: Sequence[object], headings: list[str], rows: Sequence[Sequence[object]]
) -> None:
    import msgspec

    if not as_json:
        common.table(headings, rows)
        return
    for item in items:
        common.print_json(msgspec.to_builtins(item))
