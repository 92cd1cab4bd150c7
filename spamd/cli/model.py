"""`model`: looking into the site's model, and building it again."""

from itertools import zip_longest

import click

from spamd.cli import common
from spamd.cli.train import update_model


@click.group()
def model() -> None:
    """Show the strongest words, or rebuild the model."""


@model.command()
@click.option("--limit", "-n", type=click.IntRange(1), default=20, help="Words of each kind.")
@common.json_option
def top(limit: int, as_json: bool) -> None:
    """The words that count most for spam and for ham."""
    from spamd.operations.vocabulary import strongest_words

    settings = common.settings()
    spam, ham = strongest_words(common.database(settings), settings, limit)
    if as_json:
        common.print_json({"spam": spam, "ham": ham})
        return
    columns = ([(word, f"{weight:+.2f}") for word, weight in side] for side in (spam, ham))
    rows = (left + right for left, right in zip_longest(*columns, fillvalue=("", "")))
    common.table(["Spam", "Weight", "Ham", "Weight"], rows)


@model.command()
def rebuild() -> None:
    """Build the model again from the starter and the lessons. Mail keeps flowing meanwhile."""
    from spamd.store import lessons

    settings = common.settings()
    database = common.database(settings)
    lessons.request_replay(database)
    update_model(database, settings)
    counts = lessons.statistics(database)
    click.echo(f"Rebuilt {settings.model} from {counts.ham} ham and {counts.spam} spam.")
