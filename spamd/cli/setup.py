"""`setup` and `doctor`: installing the filter, checking it, and taking it out again."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from spamd.cli import common
from spamd.cli.setup_postfix import (
    FOLDER,
    WAYS,
    bypass,
    changes_to,
    offer_wiring,
    outgoing_option,
    outgoing_service_option,
    postfix_option,
    service_option,
    tell,
    warn_of_forgery,
    wire,
)
from spamd.cli.setup_questions import first_answers, offer_dns_lists, offer_outgoing
from spamd.errors import Failure

if TYPE_CHECKING:
    from spamd.config import Settings
    from spamd.install.machine import Machine
    from spamd.install.postfix import Postfix
    from spamd.install.wiring import Mode


root_option = click.option(
    "--root", type=FOLDER, default="/", help="Work on the files under this folder, not the system."
)


@click.group(invoke_without_command=True)
@click.option("--mode", type=click.Choice(["observe", "filter"]), help="[default: observe]")
@click.option(
    "--keep-days", metavar="DAYS|never", help="When to delete unreviewed mail.  [default: never]"
)
@click.option("--postfix-mode", type=WAYS, help="[default: after-queue]")
@click.option("--apply/--no-apply", default=None, help="Change Postfix.  [default: no]")
@click.option("--yes", "-y", is_flag=True, help="Ask nothing, and take the defaults.")
@click.option(
    "--command", type=click.Path(path_type=Path), help="For the unit to run.  [default: this one]"
)
@click.option(
    "--dns-lists/--no-dns-lists",
    default=None,
    help="Use the public DNS lists that answer here, under their terms.  [default: no]",
)
@service_option
@outgoing_option
@outgoing_service_option
@postfix_option
@root_option
@click.pass_context
def setup(
    context: click.Context,
    mode: str | None,
    keep_days: str | None,
    postfix_mode: "Mode | None",
    apply: bool | None,
    yes: bool,
    command: Path | None,
    dns_lists: bool | None,
    service: str | None,
    outgoing: bool | None,
    outgoing_service: str | None,
    postfix_config: Path | None,
    root: Path,
) -> None:
    """Install the service, and show or make the changes to Postfix.

    Asks for what the options leave open. It is safe to run again, as after an upgrade.
    """
    if context.invoked_subcommand:
        sources = {context.get_parameter_source(name) for name in context.params}
        if click.core.ParameterSource.COMMANDLINE in sources:
            raise click.UsageError(f"options go after {context.invoked_subcommand!r}")
        return
    from spamd import programs
    from spamd.aliases import book
    from spamd.install import alias_tables, dovecot, first_config
    from spamd.install.installed import Choice
    from spamd.install.machine import NAME, SHARED
    from spamd.operations import urls

    programs.require_root("install the service")
    machine, postfix = _places(root, postfix_config)
    command = (command or machine.usual_command()).absolute()
    machine.check_command(command)
    if not machine.config_path.exists():
        values = first_config.values(postfix, postfix_mode or "after-queue")
        machine.write_config(values | first_answers(mode, keep_days, yes), machine.add_account())
        click.echo(f"Wrote {machine.config_path}.")
    else:
        unused = " --mode and --keep-days do not change it." if mode or keep_days else ""
        click.echo(f"Keeping {machine.config_path}.{unused}")
    # These two questions come only at a terminal, so that a script's answers keep their places.
    ask = not yes and sys.stdin.isatty()
    offer_dns_lists(machine, dns_lists, ask)
    if postfix:
        outgoing = offer_outgoing(machine, postfix, outgoing, outgoing_service, ask)
    choice = Choice(postfix_mode, service, outgoing, outgoing_service)
    settings, started = machine.service_settings(), machine.has_systemd()
    if started:
        machine.check_paths(settings)
    account = machine.add_account()
    machine.make_state_dir(settings, account)
    if postfix and settings.relay.protocol == "smtp":
        book.link(settings, postfix.folder)
    groups = alias_tables.groups_to_join(postfix, settings, account) if postfix else []
    machine.install_files(settings, command, _completion_scripts(context), groups)
    for name, content in dovecot.files(dovecot.version()).items():
        machine.put(SHARED / "config/dovecot" / name, content)
    click.echo(f"Installed {machine.unit_path}, shell completion, and {machine.at(SHARED)}.")
    if started:
        machine.start()
        click.echo(f"The filter is running, in {settings.mode} mode.")
    else:
        serve = f"runuser -u {NAME} -- {machine.command_line(command)} serve"
        click.echo(f"systemd is not running here, so the filter was not started. Run: {serve}")

    if postfix is None and not apply:
        click.echo("Postfix is not set up here. Once it is: spamd-filter setup postfix --apply")
        return
    if apply or settings.relay.protocol == "smtp":  # by LMTP, mail does not come back to Postfix
        offer_wiring(postfix, settings, choice, apply, ask=started and not yes)
        warn_of_forgery(postfix, settings, choice)
    if dovecot.version():
        click.echo("To file spam into Junk and learn from moves: spamd-filter setup dovecot")
    click.echo("Check everything with: spamd-filter doctor")
    if url := urls.pages_url(settings):
        click.echo(f"To log in at {url}: spamd-filter user add NAME")


def _completion_scripts(context: click.Context) -> dict[str, str]:
    from click.shell_completion import BashComplete, FishComplete, ZshComplete

    cli, shells = context.find_root().command, (BashComplete, FishComplete, ZshComplete)
    return {s.name: s(cli, {}, "spamd-filter", "_SPAMD_FILTER_COMPLETE").source() for s in shells}


setup.add_command(wire)
setup.add_command(bypass)


@setup.command("dovecot")
@root_option
def equip_dovecot(root: Path) -> None:
    """Have Dovecot 2.3 or 2.4 file tagged mail into Junk, and teach the filter by moves."""
    from spamd import programs
    from spamd.install import dovecot
    from spamd.install.machine import Machine

    programs.require_root("change Dovecot")
    tell(dovecot.install(Machine(root, None)))


@setup.command()
@click.option("--force", is_flag=True, help="Finish although mail is still held.")
@postfix_option
@root_option
def undo(force: bool, postfix_config: Path | None, root: Path) -> None:
    """Restore Postfix and Dovecot, and remove the service. The settings and all data stay."""
    from spamd import programs
    from spamd.install import dovecot

    programs.require_root("remove the service")
    machine, postfix = _places(root, postfix_config)
    settings = machine.settings()
    if postfix:
        tell(changes_to(postfix, settings).bypass())
    held = 0 if force else _held(settings)
    if held:
        raise Failure(
            f"mail is still held ({held}), so the service and the listener for releases stay.\n"
            "Release or delete it and run this again, or `export` it and add --force."
        )
    if postfix:
        tell(changes_to(postfix, settings).remove_services())
    tell(dovecot.remove(machine))
    machine.remove_files()
    click.echo(f"The service is removed. {machine.config_path} and {settings.state_dir} remain.")


@click.command()
@postfix_option
@root_option
@common.json_option
def doctor(postfix_config: Path | None, root: Path, as_json: bool) -> None:
    """Check the installation and Postfix's wiring. Exits with 1 on any finding."""
    from spamd import programs
    from spamd.install.doctor import examine

    programs.require_root("check the installation")
    machine, postfix = _places(root, postfix_config)
    healthy = True
    for check in examine(machine, machine.settings(), postfix):
        healthy &= not check.findings
        if as_json:
            common.print_json(vars(check))
            continue
        state = "PROBLEM" if check.findings else "ok" if check.made else "skipped"
        click.echo(f"{state:8} {check.name}")
        for line in "\n".join(check.findings).splitlines():
            click.echo(f"         {common.plain(line)}")
    click.get_current_context().exit(0 if healthy else 1)


def _places(root: Path, postfix_config: Path | None) -> tuple["Machine", "Postfix | None"]:
    from spamd.install.machine import Machine
    from spamd.install.postfix import Postfix

    machine = Machine(root, click.get_current_context().find_root().params["config"])
    return machine, Postfix.find(postfix_config) if machine.is_host or postfix_config else None


def _held(settings: "Settings") -> int:
    from spamd.store import search

    if not settings.state_dir.exists():
        return 0
    return search.count(common.database(settings), search.Search())
