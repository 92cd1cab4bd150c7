"""`quarantine`: finding, reading, releasing and deleting held mail."""

import sys
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import click

from spamd.cli import common
from spamd.cli.lists import Party

if TYPE_CHECKING:
    from spamd.operations.held import HeldMail

ids_argument = click.argument("ids", metavar="ID...", nargs=-1, required=True)
recipient_option = click.option(
    "--recipient",
    type=Party(),
    help="Only the copies for a mailbox, an alias or a domain. [default: all]",
)


@click.group()
def quarantine() -> None:
    """Find, read, release and delete held mail."""


@quarantine.command("list")
@click.argument("words", nargs=-1)
@click.option("--recipient", type=Party(), help="A mailbox, an alias or a domain.")
@click.option("--since", callback=common.moment, metavar="WHEN", help="A time, or an age: 2d.")
@click.option("--until", callback=common.moment, metavar="WHEN", help="The same, for the end.")
@click.option("--min-score", type=float)
@click.option("--max-score", type=float)
@click.option(
    "--order", type=click.Choice(["oldest", "newest", "score"]), default="oldest", show_default=True
)
@click.option("--limit", type=click.IntRange(0, 10**9), help="[default: all]")
@common.json_option
def list_held(
    words: tuple[str, ...],
    recipient: str | None,
    limit: int | None,
    as_json: bool,
    **more: Any,
) -> None:
    """List held mail, or that with all WORDS in its subject or sender."""
    from itertools import islice

    from spamd.store.search import Search

    wanted = Search(text=" ".join(words), recipient=recipient or "", **more)
    found = islice(_held_mail().each(wanted), limit)
    if as_json:
        for listing in found:
            common.print_json(listing.as_json())
        return
    rows = [
        (
            listing.id,
            common.when(listing.at),
            f"{listing.score:.1f}",
            listing.sender or "<>",
            ",".join(copy.address for copy in listing.copies),
            listing.subject,
        )
        for listing in found
    ]
    if rows:
        common.table(["ID", "Held", "Score", "Sender", "Recipients", "Subject"], rows)
    else:
        click.echo("No held mail found.", err=True)


@quarantine.command()
@click.argument("held_id", metavar="ID")
@click.option("--raw", is_flag=True, help="Write the original bytes, for a file or a pipe.")
@common.json_option
def show(held_id: str, raw: bool, as_json: bool) -> None:
    """Print a message's envelope, signals, headers and text."""
    from spamd.signals import as_lines

    opened = _held_mail().open(held_id)
    if raw and sys.stdout.isatty():  # which would act on the message's control codes
        for line in opened.raw.decode(errors="backslashreplace").splitlines():
            click.echo(common.plain(line))
        return
    if raw:
        sys.stdout.buffer.write(opened.raw)
        return
    if as_json:
        common.print_json(opened.as_json())
        return
    details, message = opened.details, opened.message
    listing = details.listing
    facts = [
        ("Held", common.when(listing.at)),
        ("Score", f"{listing.score:.1f}"),
        ("Sender", listing.sender or "<>"),
        *(("Recipient", f"{copy.address} ({copy.reason})") for copy in listing.copies),
        ("Client", details.client),
        ("Queue id", details.queue_id),
        *(
            ("Attachment", f"{a.name} ({a.content_type}, {a.size} bytes)")
            for a in message.attachments
        ),
    ]
    common.table(["ID", listing.id], [fact for fact in facts if fact[1]])
    fields = [f"{name}: {value}" for name, value in opened.fields()]
    for line in ("", *as_lines(details.signals), "", *fields, "", *message.text.splitlines()):
        click.echo(common.plain(line))


@quarantine.command()
@ids_argument
@recipient_option
@click.option("--no-learn", is_flag=True, help="Do not learn it as ham.")
def release(ids: tuple[str, ...], recipient: str | None, no_learn: bool) -> None:
    """Deliver held mail, and learn it as ham."""

    def act(actions: "HeldMail", held_id: str) -> str:
        addresses = actions.release(held_id, recipient, learn=not no_learn)
        return f"Released {held_id} to {', '.join(addresses)}"

    _for_each(ids, act, teaches=not no_learn)


@quarantine.command()
@ids_argument
@recipient_option
def confirm(ids: tuple[str, ...], recipient: str | None) -> None:
    """Learn held mail as spam, and delete it."""

    def act(actions: "HeldMail", held_id: str) -> str:
        actions.confirm(held_id, recipient)
        return f"Confirmed {held_id} as spam"

    _for_each(ids, act, teaches=True)


@quarantine.command()
@ids_argument
@recipient_option
def delete(ids: tuple[str, ...], recipient: str | None) -> None:
    """Delete held mail without learning from it."""

    def act(actions: "HeldMail", held_id: str) -> str:
        actions.delete(held_id, recipient)
        return f"Deleted {held_id}"

    _for_each(ids, act, teaches=False)


@quarantine.command()
@ids_argument
@recipient_option
def undo(ids: tuple[str, ...], recipient: str | None) -> None:
    """Hold again mail that was deleted or confirmed in the last day."""

    def act(actions: "HeldMail", held_id: str) -> str:
        actions.undo(held_id=held_id, recipient=recipient)
        return f"{held_id} is held again"

    _for_each(ids, act, teaches=True)


@quarantine.command()
@click.argument("words", nargs=-1)
@click.option("--recipient", type=Party(), help="A mailbox, an alias or a domain.")
@common.json_option
def waves(words: tuple[str, ...], recipient: str | None, as_json: bool) -> None:
    """Group held mail into waves of near copies, the largest first."""
    from spamd.operations.waves import MOST_GROUPED, WaveFinder
    from spamd.store.search import Search

    settings = common.settings()
    finder = WaveFinder(common.database(settings), settings)
    found = finder.find(_held_mail(), Search(" ".join(words), recipient or ""))
    if as_json:
        for wave in found.waves:
            ids = [listing.id for listing in wave.listings]
            common.print_json({"ids": ids, "first": wave.listings[0].as_json()})
    elif found.waves:
        firsts = ((len(wave.listings), wave.listings[0]) for wave in found.waves)
        rows = ((count, first.id, first.sender or "<>", first.subject) for count, first in firsts)
        common.table(["Messages", "First", "Sender", "Subject"], rows)
    else:
        click.echo("No held mail found.", err=True)
    if found.has_more:
        click.echo(f"Only the first {MOST_GROUPED:,} messages were grouped.", err=True)


@quarantine.command()
@click.option("--release", "releasing", is_flag=True, help="Also release those copies.")
@common.json_option
def rescore(releasing: bool, as_json: bool) -> None:
    """Score held mail again, and list what would now be delivered untagged."""
    from spamd.operations.rescoring import Rescorer
    from spamd.operations.scoring import Scorer

    settings = common.settings()
    rescorer = Rescorer(common.database(settings), settings, Scorer(settings), common.actor())
    count, free = 0, {}
    for result in common.progress(rescorer.rescore(), "Rescoring"):
        count += 1
        if result.deliverable:
            free[result.listing.id] = result
    if as_json:
        for result in free.values():
            news = {"score": result.score, "deliverable": result.deliverable}
            common.print_json(result.listing.as_json() | {"old_score": result.listing.score} | news)
    elif free:
        rows = (
            (
                i,
                f"{r.listing.score:.1f}",
                f"{r.score:.1f}",
                ",".join(r.deliverable),
                r.listing.subject,
            )
            for i, r in free.items()
        )
        common.table(["ID", "Was", "Now", "Would reach", "Subject"], rows)
    click.echo(f"Rescored {count:,}; {len(free):,} would now be delivered.", err=True)

    def act(actions: "HeldMail", held_id: str) -> str:
        addresses = rescorer.release(actions, held_id, free[held_id].deliverable)
        return f"Released {held_id} to {', '.join(addresses)}"

    if releasing:
        _for_each(list(free), act, teaches=False, to_stderr=as_json)


def _held_mail() -> "HeldMail":
    from spamd.operations.held import HeldMail

    settings = common.settings()
    return HeldMail(common.database(settings), settings, common.actor())


def _for_each(
    ids: Sequence[str],
    act: Callable[["HeldMail", str], str],
    teaches: bool,
    to_stderr: bool = False,
) -> None:
    """Act on every id, and exit 1 at the end if any failed."""
    from spamd.cli.train import update_model
    from spamd.errors import Failure
    from spamd.operations.held import HeldMail

    settings = common.settings()
    database = common.database(settings)
    actions = HeldMail(database, settings, common.actor(), time.time())
    failed = 0
    for held_id in ids:
        try:
            click.echo(common.plain(act(actions, held_id)), err=to_stderr)
        except Failure as error:
            common.complain(error)
            failed += 1
    if teaches and failed < len(ids):
        try:
            update_model(database, settings)
        except (Failure, OSError) as error:
            common.complain(f"the model will learn this later: {error}")
    if failed:
        raise SystemExit(1)
