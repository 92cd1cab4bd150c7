"""`import`: rules and lists from another filter."""

import click


@click.group("import")
def import_() -> None:
    """Take over the rules and lists of SpamAssassin or Rspamd."""
