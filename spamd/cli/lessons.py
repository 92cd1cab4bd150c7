"""`lessons`: listing lessons, and deciding on those of people."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import click

from spamd.cli import common
from spamd.cli.train import since_option, update_model

if TYPE_CHECKING:
    from spamd.operations.lessons_review import Waiting
    from spamd.store.lessons import Lesson


@click.command()
@click.option("--by", metavar="WHO", help="Only what this user or mailbox taught.")
@since_option
@click.option("--waiting", is_flag=True, help="Only people's lessons that wait for a decision.")
@click.option("--approve", type=int, metavar="NUMBER", help="Teach a waiting one for the site.")
@click.option("--dismiss", type=int, metavar="NUMBER", help="Leave a waiting one as it is.")
@common.json_option
def lessons(
    by: str | None,
    since: float | None,
    waiting: bool,
    approve: int | None,
    dismiss: int | None,
    as_json: bool,
) -> None:
    """List who taught what, when and for whom, oldest first.

    A person's lesson counts for their own mail alone until you approve it. Those that wait follow
    the list, with near copies together.
    """
    from spamd.operations.lessons_review import LessonReview
    from spamd.store.lessons import Choice, unreviewed

    if approve is not None and dismiss is not None:
        raise click.UsageError("Give either --approve or --dismiss.")
    settings = common.settings()
    database = common.database(settings)
    if any(unreviewed(database, Choice(), 1)):  # the model tells which of them are near copies
        update_model(database, settings)
    review = LessonReview(database, settings, common.actor())
    if approve is not None:
        label = _described(review.approve(approve).newest)["label"]
        update_model(database, settings)
        click.echo(f"Taught as {label} for the whole site.")
    elif dismiss is not None:
        review.dismiss(dismiss)
        click.echo("Left as it is.")
    elif waiting:
        _list_waiting(review.waiting(by, since), as_json)
    else:
        _list(review.each(by, since), as_json)
        if not as_json and (groups := review.waiting(by, since)):
            click.echo("\nWaiting for `lessons --approve NUMBER` or `--dismiss NUMBER`:")
            _list_waiting(groups, as_json)


def _described(lesson: "Lesson") -> dict[str, Any]:
    author, subject = lesson.heading()
    label = "spam" if lesson.spam else "ham"
    return {"id": lesson.id, "at": lesson.at, "label": label, "from": author, "subject": subject}


def _list(found: Iterable[tuple["Lesson", str]], as_json: bool) -> None:
    rows = []
    for lesson, scope in found:
        shown, by, whom = _described(lesson), lesson.given_by, scope or "the site"
        if as_json:
            common.print_json(shown | {"by": by, "person": lesson.person, "counts_for": whom})
        else:
            message = shown["from"][:40], shown["subject"]
            rows.append([common.when(lesson.at), shown["label"], by, whom, *message])
    if not as_json:
        common.table(["When", "Label", "By", "For", "From", "Subject"], rows)


def _list_waiting(groups: list["Waiting"], as_json: bool) -> None:
    rows = []
    for group in groups:
        shown, people, number = _described(group.newest), group.people, group.newest.sequence
        if as_json:
            more = {"people": people, "opposed": group.opposed, "domains": sorted(group.domains)}
            common.print_json({"number": number} | shown | more)
        else:
            counts = len(people), group.opposed
            rows.append([number, shown["label"], *counts, shown["from"][:40], shown["subject"]])
    if not as_json:
        common.table(["Number", "Label", "People", "Against", "From", "Subject"], rows)
