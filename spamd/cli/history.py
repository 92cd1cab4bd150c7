"""`history` and `erase`: what is remembered of messages and people."""

from typing import TYPE_CHECKING

import click

from spamd.cli import common

if TYPE_CHECKING:
    from spamd.store.tracing import Trace


@click.command()
@click.argument("words", metavar="[WHAT]", nargs=-1)
@click.option("--limit", type=click.IntRange(1, 10**9), default=20, show_default=True)
@click.option("--actions", is_flag=True, help="List who did what, in place of messages.")
@common.json_option
def history(words: tuple[str, ...], limit: int, actions: bool, as_json: bool) -> None:
    """Say what happened to messages and why, the newest first.

    WHAT is an address, a domain, a Message-ID, a queue id, the id in X-Spam-Status, or part of
    a subject.
    """
    from itertools import islice

    import msgspec

    from spamd.store import audit, tracing

    if actions and words:
        raise click.UsageError("--actions takes no WHAT")
    settings = common.settings()
    database = common.database(settings)
    tracer = tracing.Tracer(database, settings, " ".join(words))
    deeds = audit.recent(database, limit) if actions else []
    traces = [] if actions else list(islice(tracer.each(), limit))
    if as_json:
        for item in (*deeds, *traces):
            common.print_json(msgspec.to_builtins(item))
    elif deeds:
        rows = ((common.when(d.at), d.who, d.action, d.id or d.detail, d.scope) for d in deeds)
        common.table(["Time", "Who", "Did", "What", "For"], rows)
    elif traces:
        click.echo("\n\n".join("\n".join(map(common.plain, _story(trace))) for trace in traces))
    else:
        click.echo("Nothing found.", err=True)


def _story(trace: "Trace") -> list[str]:
    from spamd.signals import as_lines
    from spamd.wording import outcome, reason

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
    for fate in trace.fates:
        what = outcome(fate.action, fate.reply, trace.observed)
        lines.append(f"  {what} for {fate.mailbox}, score {fate.score:.1f}. {reason(fate.reason)}")
        if fate.reply:
            lines.append(f"    Reply: {fate.reply}")
        lines += [f"    {common.when(deed.at)} {deed.action} by {deed.who}" for deed in fate.later]
        if fate.still_held:
            lines.append("    Still held.")
        lines += [f"    {line}" for line in as_lines(fate.signals)]
    return lines


@click.command()
@click.argument("address")
def erase(address: str) -> None:
    """Remove a person from everything stored, for good.

    That is held mail from or for them, their history, lists, thresholds and lessons.
    """
    from spamd.cli.train import update_model
    from spamd.operations.policies import address_name
    from spamd.store import erasure

    settings = common.settings()
    person, database = address_name(address, settings), common.database(settings)
    counts = erasure.erase(database, settings, person, common.whoami())
    common.table(["Erased", ""], counts.items())
    if counts["lessons"]:
        update_model(database, settings)
    erasure.flush(database)
