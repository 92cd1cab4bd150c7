"""`import`: rules and lists from another filter."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from spamd.cli import common
from spamd.cli.lists import scope_option

if TYPE_CHECKING:
    from spamd.operations.importing.found import Found

dry_run_option = click.option("--dry-run", is_flag=True, help="Print the same, and store nothing.")


@click.group("import")
def import_() -> None:
    """Take over the rules and lists of SpamAssassin or Rspamd."""


@import_.command("spamassassin")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@scope_option
@dry_run_option
def from_spamassassin(file: Path, scope: str, dry_run: bool) -> None:
    """Take the lists and the header, body, uri and meta rules of a file such as local.cf."""
    from spamd.operations.importing import spamassassin

    _take(spamassassin.read(file), file, scope, dry_run)


@import_.command("rspamd")
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
@scope_option
@dry_run_option
def from_rspamd(folder: Path, scope: str, dry_run: bool) -> None:
    """Take the maps that multimap.conf names, from a folder such as /etc/rspamd."""
    from spamd.operations.importing import rspamd

    _take(rspamd.read(folder), folder, scope, dry_run)


def _take(found: "Found", source: Path, scope: str, dry_run: bool) -> None:
    from spamd.operations.importing import Import

    settings = common.settings()
    importing = Import(common.database(settings), settings, common.actor(), scope)
    report = importing.run(found, common.plain(source.name), dry_run)
    lines = [f"{change:<9} {text}" for change, text in report.taken]
    for line, reason in report.refused:
        lines.append(f"not taken {line.path}, line {line.number}: {line.text[:200]}  ({reason})")
    counts = Counter(change for change, _ in report.taken)
    lines.append(
        f"{counts['added']:,} added, {counts['changed']:,} changed, "
        f"{counts['unchanged']:,} unchanged, {len(report.refused):,} not taken."
        + " This was a dry run, so nothing is stored."
        * dry_run
    )
    click.echo("\n".join(map(common.plain, lines)))
