"""`correspondents`, and the work of `train --sent`."""

from typing import TYPE_CHECKING

import click

from spamd.cli import common
from spamd.errors import Failure

if TYPE_CHECKING:
    from spamd.cli.mail import Reader
    from spamd.config import Settings
    from spamd.operations.correspondents import Correspondents
    from spamd.store import Database


def learn_sent(
    database: "Database", settings: "Settings", reader: "Reader", paths: tuple[str, ...]
) -> None:
    from spamd.operations.correspondents import NOT_OURS, Correspondents

    known = Correspondents(database, settings, common.actor())
    messages = (raw for raw, _ in reader.labelled(reader.messages(paths), False))
    counts = known.learn(common.progress(messages, "Reading sent mail"))
    if reader.has_failed and not counts:
        return
    if set(counts) == {NOT_OURS}:
        wanted = ", ".join(settings.local_domains) or "any domain"
        raise Failure(f"nothing was learned: none of {counts[NOT_OURS]} messages is from {wanted}")
    people = {each.address for each in known.people()}
    click.echo(
        f"Learned from {counts.pop('', 0)} sent messages. Known now: "
        f"{len(people)} of your own people and {len(known.contacts())} correspondents."
    )
    for reason, count in counts.items():
        click.echo(f"No correspondent from {count} {reason}.")


@click.group()
def correspondents() -> None:
    """See and correct what was learned from sent mail."""


@correspondents.command("list")
@click.argument("text", default="")
@click.option("--own", is_flag=True, help="Your own people, and not those whom they write to.")
@common.json_option
def list_known(text: str, own: bool, as_json: bool) -> None:
    """List correspondents, or those whose name or address has TEXT in it."""
    from spamd.text import fold

    known, wanted = _known(), fold(text)
    entries = known.people() if own else known.contacts()
    found = [each for each in entries if wanted in fold(f"{each.name} {each.address}")]
    if as_json:
        for each in found:
            shown = {"domain": each.hosted, "address": each.address, "name": each.name}
            history = {"first": each.first, "last": each.last, "credit": each.trusted}
            common.print_json(shown if own else shown | history)
    elif not found:
        click.echo("Nobody is known by that." if entries else "Nobody is known yet.", err=True)
    elif own:
        common.table(["Address", "Name"], [(each.address, each.name) for each in found])
    else:
        rows = [
            (e.address, e.name, e.hosted, common.when(e.first), common.when(e.last)) for e in found
        ]
        common.table(["Address", "Name", "Known to", "First written to", "Last"], rows)


@correspondents.command()
@click.argument("parties", nargs=-1, required=True, metavar="ADDRESS_OR_DOMAIN...")
def forget(parties: tuple[str, ...]) -> None:
    """Forget correspondents or people of your own, until their mail is seen again."""
    known = _known()
    for party in parties:
        click.echo(f"Forgot {known.forget(party)}.")


def _known() -> "Correspondents":
    from spamd.operations.correspondents import Correspondents

    settings = common.settings()
    return Correspondents(common.database(settings), settings, common.actor())
