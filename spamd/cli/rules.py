"""`rule`: the admin's own rules."""

from typing import TYPE_CHECKING, Any, get_args

import click

from spamd.cli import common
from spamd.cli.lists import SITE, print_items, scope_option
from spamd.snapshot import Rule, RuleKind

if TYPE_CHECKING:
    from spamd.operations.rules import Rules


class _Kind(click.Choice[str]):
    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return str(choice).lower().replace("-", "_")


@click.group()
def rule() -> None:
    """Give points or a least action to mail that you describe."""


@rule.command("add")
@click.argument("kind", type=_Kind(get_args(RuleKind)), metavar="KIND")
@click.argument("value")
@click.option("--name", default="", help="Its signal's name, by which other rules can combine it.")
@click.option("--points", type=float, help="May be negative. [default: 5, or 0 with --action]")
@click.option(
    "--action", type=click.Choice(["tag", "hold", "quarantine", "reject"]), help="At least."
)
@scope_option
@click.option("--days", type=float, help="Until it expires. [default: 7, or never with --name]")
@click.option("--permanent", is_flag=True, help="It never expires.")
@click.option("--description", default="", help="A sentence, shown beside its points.")
@click.option("--dry-run", is_flag=True, help="Show what it would have matched, and save nothing.")
def add_rule(kind: RuleKind, value: str, dry_run: bool, permanent: bool, **given: Any) -> None:
    """Add a rule, and print its id. A VALUE may also be a /regular expression/i.

    \b
    KIND              VALUE
    text, phrase      whole words in the subject or the text: 'gift card'
    body              the same, without the subject
    header            'Reply-To: gmail.com', or a field's name alone
    display_name      words in the sender's name
    link              a host, with its subdomains: prizes.example
    attachment        an extension, a type or a name: iso, 'invoice*.zip'
    sender, recipient an address or a domain in the envelope
    client            a network: 192.0.2.0/24
    helo              the name that the client gave
    when              other rules and signals: 'NEW_BANK and not DMARC_PASS'
    """
    from spamd.checks.rules.validation import ACTIONS, usual_points
    from spamd.operations.rules import USUAL_DAYS, expiry

    name, points, days = given["name"], given["points"], given["days"]
    if permanent and days is not None:
        raise click.UsageError("give --days or --permanent, not both")
    draft = Rule(
        "",
        kind,
        value,
        usual_points(name, given["action"]) if points is None else points,
        expiry(USUAL_DAYS if days is None and not (name or permanent) else days),
        name,
        given["scope"],
        ACTIONS.get(given["action"]),
        given["description"],
    )
    if dry_run:
        _preview(draft)
    else:
        click.echo(_rules().add(draft).id)


def _preview(draft: Rule) -> None:
    from spamd.operations.rule_preview import preview

    settings = common.settings()
    for group in preview(common.database(settings), settings, common.actor(), draft):
        click.echo(f"{group.matched:,} of {group.tried:,} {group.label}")
        for example in group.examples:
            click.echo(f"  {example.author}  {example.subject}")


@rule.command("remove")
@click.argument("key", metavar="ID|NAME")
@scope_option
def remove_rule(key: str, scope: str) -> None:
    """End a rule now."""
    _rules().remove(key, scope)
    click.echo(f"Removed {key}")


@rule.command("show")
@click.argument("key", metavar="[ID|NAME]", required=False)
@scope_option
@common.json_option
def show_rules(key: str | None, scope: str, as_json: bool) -> None:
    """Print the rules and how many copies each has caught, or one rule and its latest catches."""
    from msgspec import to_builtins

    from spamd import wording
    from spamd.checks.rules.ruleset import summary
    from spamd.operations.policies import own_scope
    from spamd.operations.rules import effect

    rules = _rules()
    listed = [rules.find(key, scope)] if key else rules.visible()
    if scope:
        scope = own_scope(scope, common.settings(), common.actor())
        listed = [each for each in listed if each.scope == scope]
    caught = list(zip(listed, rules.catches(listed), strict=True))
    rows = [
        (
            each.id or "(config)",
            each.kind,
            effect(each) or "-",
            common.when(each.expires) if each.expires else "never",
            each.name or "-",
            each.scope or SITE,
            catch.actions.total(),
            summary(each),
        )
        for each, catch in caught
    ]
    items = [to_builtins(each) | {"caught": catch.actions.total()} for each, catch in caught]
    headings = ["ID", "Kind", "Gives", "Expires", "Name", "For", "Caught", "Value"]
    print_items(as_json, items, headings, rows)
    if key and not as_json and (latest := caught[0][1].latest):
        click.echo()
        copies = [
            (common.when(c.at), c.id, wording.outcome(c.action), c.author, c.mailbox, c.subject)
            for c in latest
        ]
        common.table(["When", "ID", "On arrival", "From", "To", "Subject"], copies)


def _rules() -> "Rules":
    from spamd.operations.rules import Rules

    settings = common.settings()
    return Rules(common.database(settings), settings, common.actor())
