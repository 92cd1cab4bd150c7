"""`config`: checking and explaining the settings."""

import click

from spamd.cli import common


@click.group()
def config() -> None:
    """Check the settings, or print a sample file."""


@config.command()
def check() -> None:
    """Name the line and key of any mistake."""
    from spamd.checks.runner import CheckRunner
    from spamd.errors import ConfigError, Failure
    from spamd.policy import list_files, lists
    from spamd.relay.pool import tls_context
    from spamd.text import Tokeniser

    path, settings = common.config_path(), common.settings()
    tls_context(settings)
    try:
        Tokeniser(settings.text.engine, settings.text.stop_words)
    except Failure as error:
        raise ConfigError(f"{path}: text.stop_words: {error}") from error
    try:
        CheckRunner(settings)  # which knows the signals' names, and compiles the rules
    except ConfigError as error:
        raise ConfigError(f"{path}: {error}") from error
    list_files.check(settings)
    doubts = list(lists.doubts(settings))
    for doubt in doubts:
        common.complain(doubt)
    verdict = "can be used, but look at those entries" if doubts else "is in order"
    click.echo(f"{path} {verdict}." if path else "There is no config file; the defaults apply.")


@config.command()
def sample() -> None:
    """Print a config file with every key explained."""
    from spamd.config import reference

    click.echo(reference.sample(), nl=False)
