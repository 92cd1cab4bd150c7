"""`history` and `erase`: what is remembered of messages and people."""

from typing import TYPE_CHECKING, Any

import click

from spamd.cli import common
from spamd.cli.lists import Party

if TYPE_CHECKING:
    from spamd.store.tracing import Trace


_OUTCOMES = "delivered tagged held released confirmed deleted expired rejected refused deferred"


@click.command()
@click.argument("words", metavar="[WHAT]", nargs=-1)
@click.option("--recipient", type=Party(), help="A mailbox, an alias or a domain.")
@click.option("--since", callback=common.moment, metavar="WHEN", help="A time, or an age: 2d.")
@click.option("--until", callback=common.moment, metavar="WHEN", help="The same, for the end.")
@click.option("--outcome", type=click.Choice(_OUTCOMES.split()), help="What has become of it.")
@click.option("--limit", type=click.IntRange(1, 10**9), default=20, show_default=True)
@click.option("--actions", is_flag=True, help="List who did what, in place of messages.")
@common.json_option
def history(
    words: tuple[str, ...], limit: int, actions: bool, as_json: bool, **filters: Any
) -> None:
    """Say what happened to messages and why, the newest first.

    WHAT is an address, a Message-ID, a queue id, the id in X-Spam-Status, or words from the
    subject, the sender's name and the addresses.
    """
    from itertools import islice

    import msgspec

    from spamd.operations.records import Records
    from spamd.store.tracing import HistorySearch

    filters = {name: value for name, value in filters.items() if value is not None}
    if actions and filters:
        raise click.UsageError(f"--actions takes no --{min(filters)}")
    settings, text = common.settings(), " ".join(words)
    records = Records(common.database(settings), settings, common.actor())
    entries = records.actions(text, limit) if actions else []
    found = () if actions else records.history(HistorySearch(text, **filters)).each()
    traces = list(islice(found, limit))
    if as_json:
        for item in (*map(msgspec.to_builtins, entries), *(trace.as_json() for trace in traces)):
            common.print_json(item)
    elif entries:
        rows = (
            (common.when(e.at), e.who, e.action, f"{e.id} {e.detail}".strip(), e.scope)
            for e in entries
        )
        common.table(["Time", "Who", "Did", "What", "For"], rows)
    elif traces:
        click.echo("\n\n".join("\n".join(map(common.plain, _story(trace))) for trace in traces))
    else:
        click.echo("Nothing found.", err=True)


def _story(trace: "Trace") -> list[str]:
    from spamd.signals import as_lines
    from spamd.wording import TAGGED, outcome, reason

    known = {
        "id": trace.id,
        "queue id": trace.queue_id,
        "client": trace.client,
        "Message-ID": trace.message_id,
    }
    lines = [
        f"{common.when(trace.at)}  {trace.sender or '<>'}  {trace.subject}",
        "  " + ", ".join(f"{name} {value}" for name, value in known.items() if value),
    ]
    for copy in trace.recipients:
        what = outcome(copy.action, copy.reply, trace.observed)
        whom = f"{copy.mailbox} (sent to {copy.alias})" if copy.alias else copy.mailbox
        lines.append(f"  {what} for {whom}, score {copy.score:.1f}. {reason(copy.reason)}")
        if copy.outcome == "tagged" and not trace.observed:
            lines.append(f"    {TAGGED}")
        if copy.reply:
            lines.append(f"    Reply: {copy.reply}")
        lines += [f"    {common.when(each.at)} {each.action} by {each.who}" for each in copy.later]
        if copy.outcome in ("held", "expired") and not trace.observed:
            lines.append("    Still held." if copy.outcome == "held" else "    It has expired.")
        lines += [f"    {line}" for line in as_lines(copy.signals)]
    return lines


@click.command()
@click.argument("address")
def erase(address: str) -> None:
    """Remove a person from everything stored, for good.

    That is held mail from or for them, their history, lists, thresholds and lessons, and the
    record of their correspondents or of them as a correspondent.
    """
    from spamd.cli.train import update_model
    from spamd.operations.policies import address_name
    from spamd.operations.records import Records

    settings = common.settings()
    person, database = address_name(address, settings), common.database(settings)
    records = Records(database, settings, common.actor())
    counts = records.erase(person)
    common.table(["Erased", ""], counts.items())
    if counts["lessons"]:
        update_model(database, settings)
    records.flush()
