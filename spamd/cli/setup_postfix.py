"""`setup postfix` and `setup bypass`, and the part of `setup` that wires Postfix."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from spamd.cli import common
from spamd.errors import Failure

if TYPE_CHECKING:
    from spamd.config import Settings
    from spamd.install.changes import Changes
    from spamd.install.installed import Choice
    from spamd.install.postfix import Postfix
    from spamd.install.wiring import Mode

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
WAYS = click.Choice(["after-queue", "before-queue", "milter"])
postfix_option = click.option(
    "--postfix-config", type=FOLDER, help="The folder of main.cf, if it is not the system's."
)
service_option = click.option(
    "--service", metavar="NAME", help="A service in master.cf to filter.  [default: port 25]"
)
outgoing_option = click.option(
    "--outgoing/--no-outgoing",
    default=None,
    help="Pass submission and smtps to outgoing.listen.  [default: as it is]",
)
outgoing_service_option = click.option(
    "--outgoing-service", metavar="NAME", help="Another service that takes your users' mail."
)


@click.command("postfix")
@click.option("--mode", type=WAYS, help="[default: print all; apply the present or after-queue]")
@click.option("--apply", is_flag=True, help="Make the change, if the filter answers.")
@service_option
@outgoing_option
@outgoing_service_option
@postfix_option
def wire(
    mode: "Mode | None",
    apply: bool,
    service: str | None,
    outgoing: bool | None,
    outgoing_service: str | None,
    postfix_config: Path | None,
) -> None:
    """Print the master.cf lines for the current settings. Services that are wired stay so."""
    from spamd import programs
    from spamd.install import wiring
    from spamd.install.installed import Choice
    from spamd.install.postfix import Postfix
    from spamd.install.services import Service, Smtpd

    settings, postfix = common.settings(), Postfix.find(postfix_config)
    choice = Choice(mode, service, outgoing, outgoing_service)
    if apply:
        programs.require_root("change Postfix")
        tell(changes_to(postfix, settings).apply(settings, choice, _held_addresses(settings)))
    else:
        if postfix:
            entrances, submissions = changes_to(postfix, settings).services(settings, choice)
        else:
            submission = Service(outgoing_service or "submission", "inet", "n - n - -", "smtpd")
            entrances = [Smtpd()]
            submissions = [Smtpd(submission)] if outgoing or outgoing_service else []
        click.echo(wiring.describe(settings, mode, entrances, submissions), nl=False)
    warn_of_forgery(postfix, settings, choice)


@click.command()
@postfix_option
def bypass(postfix_config: Path | None) -> None:
    """Send new and queued mail past the filter at once.

    Works while the filter is down. `setup postfix --apply` ends it.
    """
    from spamd import programs
    from spamd.config import Settings
    from spamd.install.postfix import Postfix

    programs.require_root("change Postfix")
    try:
        settings = common.settings()
    except Failure as error:  # which may be the very emergency
        common.complain(error)
        settings = Settings(listen=None)
    tell(changes_to(Postfix.find(postfix_config), settings).bypass())
    click.echo("Clients that are connected now may still queue mail for it: run this again soon.")


def offer_wiring(
    postfix: "Postfix | None", settings: "Settings", choice: "Choice", apply: bool | None, ask: bool
) -> None:
    from spamd.install.wiring import plan

    changes = changes_to(postfix, settings)
    mode = changes.mode_for(choice)
    wiring = plan(settings, mode, *changes.services(settings, choice))
    if changes.has(wiring):
        click.echo(f"Postfix is wired to it already ({mode}).")
        return
    click.echo(f"\n{wiring}")
    if apply is None and ask:
        apply = click.confirm("Make these changes now? `setup undo` takes them back")
    if apply:
        tell(changes.apply(settings, choice, _held_addresses(settings)))
    else:
        again = f"--mode {mode}" + (f" --service {choice.service}" if choice.service else "")
        again += {True: " --outgoing", False: " --no-outgoing", None: ""}[choice.outgoing]
        again += f" --outgoing-service {choice.outgoing_service}" if choice.outgoing_service else ""
        click.echo(f"Postfix is unchanged. When ready: spamd-filter setup postfix {again} --apply")


def warn_of_forgery(postfix: "Postfix | None", settings: "Settings", choice: "Choice") -> None:
    from spamd.install import forgery

    if postfix is None or not settings.auth_hosts:
        return
    changes, hosts = (
        changes_to(postfix, settings),
        forgery.written_here(postfix, settings.auth_hosts),
    )
    entrances, _ = changes.services(settings, choice)
    before_queue = changes.mode_for(choice) == "before-queue"
    for finding in forgery.findings(postfix, hosts, entrances, before_queue):
        common.complain(finding)


def changes_to(postfix: "Postfix | None", settings: "Settings") -> "Changes":
    from spamd.install.changes import Changes
    from spamd.install.postfix import NO_POSTFIX

    if postfix is None:
        raise Failure(NO_POSTFIX)
    return Changes(postfix, list(settings.listeners().values()))


def _held_addresses(settings: "Settings") -> Iterator[str]:
    from spamd.store import search

    if settings.state_dir.exists():
        for listing in search.each(common.database(settings), search.Search()):
            yield from (copy.address for copy in listing.copies)


def tell(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(line)
