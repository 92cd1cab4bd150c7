"""`train` and `forget`: giving lessons and taking them back."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import click

from spamd.cli import common
from spamd.cli.mail import Reader

if TYPE_CHECKING:
    from spamd.config import Settings
    from spamd.store import Database
    from spamd.store.lessons import Lesson

_REPLAYED_AT_ONCE = 2000  # lessons, or about a second; `forget` does not wait for more

since_option = click.option(
    "--since",
    callback=common.moment,
    metavar="WHEN",
    help="Only lessons from this time on: a date, a date and time, or an age such as 2h.",
)
person_option = click.option(
    "--person",
    default="",
    metavar="MAILBOX",
    help="This person's lessons, or with @DOMAIN a domain's, and not the site's.",
)
attached_option = click.option(
    "--attached", is_flag=True, help="Take the messages that were forwarded as attachments."
)
ca_option = click.option(
    "--ca-file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Certificates to verify an IMAP server against, in place of the system's.",
)


class _Train(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Let each option for mail take all the paths that follow, as a wildcard gives them."""
        spelled: list[str] = []
        for word in args:
            if spelled[-2:-1] in (["--spam"], ["--ham"], ["--sent"]) and not word.startswith("-"):
                spelled.append(spelled[-2])
            spelled.append(word)
        return super().parse_args(ctx, spelled)


@click.command(cls=_Train)
@click.option("--spam", multiple=True, metavar="PATH", help="Mail to learn as spam.")
@click.option("--ham", multiple=True, metavar="PATH", help="Mail to learn as good.")
@click.option(
    "--sent",
    multiple=True,
    metavar="PATH",
    help="Your own people's sent mail, to learn whom they write to.",
)
@click.option(
    "--index",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Lines of `spam PATH` or `ham PATH`.",
)
@click.option("--by", metavar="WHO", help="Who is teaching, for the record. [default: you]")
@person_option
@attached_option
@ca_option
@click.option("--tune", is_flag=True, help="Choose C and sigma for the svm-rbf model.")
def train(
    spam: tuple[str, ...],
    ham: tuple[str, ...],
    sent: tuple[str, ...],
    index: Path | None,
    by: str | None,
    person: str,
    attached: bool,
    ca_file: Path | None,
    tune: bool,
) -> None:
    """Learn from mail. A running daemon takes it up at once.

    A PATH is a message, a folder, a Maildir, an mbox, - for standard input, or an IMAP folder
    written imaps://USER@HOST/FOLDER. The IMAP password is asked for, unless it is in
    SPAMD_FILTER_IMAP_PASSWORD, or an OAuth token is in SPAMD_FILTER_IMAP_TOKEN.
    """
    if not (spam or ham or sent or index or tune):
        raise click.UsageError("Give --spam, --ham, --sent or --index.")
    if (spam + ham + sent).count("-") > 1:
        raise click.UsageError("Standard input can be read only once.")
    from spamd.learning import fitting, sources
    from spamd.models import rbf
    from spamd.operations.teaching import Lessons

    settings = common.settings()
    if tune and settings.model != rbf.KIND:
        raise click.UsageError(f"--tune is for `model: {rbf.KIND}`, not {settings.model}.")
    entries = sources.read_index(index) if index else []
    database = common.database(settings)
    with Reader(attached=attached, ca_file=ca_file) as reader:
        if sent:
            from spamd.cli.correspondents import learn_sent

            learn_sent(database, settings, reader, sent)
            if not (spam or ham or index or tune):
                return
        indexed = (
            pair for label, path in entries for pair in reader.labelled(reader.entry(path), label)
        )
        named = chain(
            reader.labelled(reader.messages(spam), True),
            reader.labelled(reader.messages(ham), False),
        )
        teacher = Lessons(database, settings, common.actor(by), person)
        counts: Counter[str] = Counter()
        if entries:
            shown = common.progress(indexed, "Reading", len(entries))
            counts += teacher.teach_all(shown)
        if spam or ham:
            shown = common.progress(named, "Reading")
            counts += teacher.teach_all(shown, mix=bool(spam and ham))
        update_model(database, settings)
        if counts or not reader.has_failed:
            click.echo(
                f"Learned {counts['new']} new, {counts['relabelled']} relabelled; "
                f"{counts['known']} known already."
            )
        if counts["test"]:
            click.echo(f"Skipped {counts['test']} with the GTUBE test string.")
        if tune:
            found = fitting.tune(database, settings)
            update_model(database, settings)
            click.echo(
                f"Chose C = {found.c:g} and sigma = {found.sigma:g}, "
                f"with a validation error of {found.error:.2%}."
            )


def update_model(database: "Database", settings: "Settings") -> None:
    from spamd.learning.trainer import catch_up

    catch_up(database, settings, _watch)


def _watch(lessons: Iterator["Lesson"], total: int) -> Iterator["Lesson"]:
    return common.progress(lessons, "Learning", total)


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--by", metavar="WHO", help="Forget what this user or mailbox taught.")
@since_option
@person_option
@attached_option
@ca_option
def forget(
    paths: tuple[str, ...],
    by: str | None,
    since: float | None,
    person: str,
    attached: bool,
    ca_file: Path | None,
) -> None:
    """Take lessons back, as if they had never been given.

    Name the mail as for `train`, or choose lessons with --by and --since. `lessons` takes the
    same two options, and shows what would go.
    """
    if bool(paths) == (by is not None or since is not None) or (person and not paths):
        raise click.UsageError("Give either PATHs, or --by and --since.")
    from spamd.learning.trainer import catch_up
    from spamd.operations.teaching import Lessons

    settings = common.settings()
    database = common.database(settings)
    with Reader(attached=attached, ca_file=ca_file) as reader:
        teacher = Lessons(database, settings, common.actor(), person)
        if paths:
            raws = (raw for _, raw in common.progress(reader.messages(paths), "Reading"))
            count = teacher.forget_all(raws)
        else:
            count = teacher.forget_given(by, since)
        forgotten = f"{count} {'lesson' if count == 1 else 'lessons'}"
        complete = catch_up(database, settings, _watch, most_replayed=_REPLAYED_AT_ONCE)
        if count or not reader.has_failed:
            click.echo(f"Forgot {forgotten}.")
        if not complete:
            click.echo(
                "Near copies are released. The daemon, or else the next command that needs the "
                "model, replays the other lessons.",
                err=True,
            )
