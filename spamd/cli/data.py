"""`backup`, `restore`, `move` and `export`."""

import os
from pathlib import Path

import click

from spamd.cli import common
from spamd.errors import Failure

PATH = click.Path(path_type=Path)


def _described(counts: dict[str, int]) -> str:
    return f"{counts['held']} held messages and {counts['lessons']} lessons"


@click.command()
@click.argument("file", type=PATH)
def backup(file: Path) -> None:
    """Save all stored data to a new FILE. The daemon may be running."""
    from spamd.store import transfer

    counts = transfer.backup(common.database(common.settings()), file)
    click.echo(f"Saved {_described(counts)}, with the lists, history and logins, to {file}.")


@click.command()
@click.argument("file", type=PATH)
@click.option("--replace", is_flag=True, help="Restore over stored data, saving it first.")
def restore(file: Path, replace: bool) -> None:
    """Fill the database from a backup, and rebuild the model."""
    from spamd.cli.train import update_model
    from spamd.store import transfer

    settings = common.settings()
    database = common.database(settings)
    counts, saved = transfer.restore(database, file, replace=replace)
    click.echo(f"Restored {_described(counts)}.")
    if saved:
        click.echo(f"What was there before is in {saved}.")
    update_model(database, settings)


@click.command()
@click.argument("url")
def move(url: str) -> None:
    """Move the site from SQLite to the empty PostgreSQL database at URL.

    Copies everything and sets `database` in the config file. Until it is reloaded, a running
    daemon relays ham and defers spam.
    """
    from spamd.config.editing import with_setting
    from spamd.store import Database, transfer

    settings, path = common.settings(), common.config_path()
    if settings.database is not None:
        raise Failure("this site is on PostgreSQL already; use `backup` and `restore` to move it")
    if path is None or not os.access(path, os.W_OK):
        raise Failure("this needs a config file that it may change, to set `database` there")
    changed = with_setting(path, "database", url)
    with Database(url, settings.state_dir) as destination:
        if destination.has_password and path.stat().st_mode & 0o004:
            raise Failure(f"anyone could read the password in {path}: run chmod o-r on it first")
        counts = transfer.move(common.database(settings), destination)
    path.write_text(changed, encoding="utf-8")
    click.echo(f"Moved {_described(counts)}, and set `database` in {path}.")
    click.echo("Now run: systemctl reload spamd-filter")


@click.command()
@click.argument("folder", type=PATH)
def export(folder: Path) -> None:
    """Write held mail, lessons, lists and correspondents to FOLDER as plain files."""
    from spamd.store import export

    settings = common.settings()
    counts = export.export(common.database(settings), settings, folder)
    click.echo(f"Wrote to {folder}: " + ", ".join(f"{n} {what}" for what, n in counts.items()))
