"""`setup` and `doctor`: installing the filter, checking it, and taking it out again."""

import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from spamd.cli import common
from spamd.errors import Failure

if TYPE_CHECKING:
    from spamd.config import Settings
    from spamd.install.changes import Changes, Choice
    from spamd.install.machine import Machine
    from spamd.install.postfix import Postfix
    from spamd.install.wiring import Mode

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_WAYS = click.Choice(["after-queue", "before-queue", "milter"])

postfix_option = click.option(
    "--postfix-config", type=_FOLDER, help="The folder of main.cf, if it is not the system's."
)
root_option = click.option(
    "--root", type=_FOLDER, default="/", help="Work on the files under this folder, not the system."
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


def _days(text: str) -> int | None:
    if text.strip().lower() == "never":
        return None
    if not re.fullmatch(r"\d{1,5}", text.strip()) or int(text) == 0:
        raise click.BadParameter(f"{text[:40]!r} is neither a number of days nor 'never'")
    return int(text)


@click.group(invoke_without_command=True)
@click.option("--mode", type=click.Choice(["observe", "filter"]), help="[default: observe]")
@click.option(
    "--keep-days", metavar="DAYS|never", help="When to delete unreviewed mail.  [default: never]"
)
@click.option("--postfix-mode", type=_WAYS, help="[default: after-queue]")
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
    from spamd.install.changes import Choice
    from spamd.install.machine import NAME, SHARED
    from spamd.operations import urls

    programs.require_root("install the service")
    machine, postfix = _places(root, postfix_config)
    command = (command or machine.usual_command()).absolute()
    machine.check_command(command)
    if not machine.config_path.exists():
        values = first_config.values(postfix, postfix_mode or "after-queue")
        machine.write_config(values | _answers(mode, keep_days, yes), machine.add_account())
        click.echo(f"Wrote {machine.config_path}.")
    else:
        unused = " --mode and --keep-days do not change it." if mode or keep_days else ""
        click.echo(f"Keeping {machine.config_path}.{unused}")
    # These two questions come only at a terminal, so that a script's answers keep their places.
    ask = not yes and sys.stdin.isatty()
    _offer_dns_lists(machine, dns_lists, ask)
    if postfix:
        outgoing = _offer_outgoing(machine, postfix, outgoing, outgoing_service, ask)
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
        _offer_wiring(postfix, settings, choice, apply, ask=started and not yes)
        _warn_of_forgery(postfix, settings, choice)
    if dovecot.version():
        click.echo("To file spam into Junk and learn from moves: spamd-filter setup dovecot")
    click.echo("Check everything with: spamd-filter doctor")
    if url := urls.pages_url(settings):
        click.echo(f"To log in at {url}: spamd-filter user add NAME")


def _offer_dns_lists(machine: "Machine", wanted: bool | None, ask: bool) -> None:
    """A list's terms bind the site, so none is used until the admin says yes."""
    from spamd.config.known_lists import KNOWN_LISTS
    from spamd.install import senders

    settings = machine.settings()
    if settings.dns_lists or wanted is False:
        return
    if wanted is None and not ask:
        click.echo("DNS lists are off. To choose some, run `spamd-filter setup` at a terminal.")
        return
    click.echo("DNS lists catch much spam. They learn which servers write to you, and which")
    click.echo("domains your mail links to. Their terms bind your site:")
    troubles = senders.probe_known_lists(settings)
    for zone, known in KNOWN_LISTS.items():
        terms = f"Not usable from here: {troubles[zone]}." if troubles[zone] else known.terms
        click.echo(f"  {zone} ({known.about})")
        click.echo(click.wrap_text(terms, initial_indent="    ", subsequent_indent="    "))
    usable = [zone for zone, trouble in troubles.items() if not trouble]
    if not usable:
        click.echo(
            "None works, so they stay off. Most need a resolver of your own, such as unbound."
        )
    elif wanted or click.confirm(f"Accept the terms, and use the {len(usable)} that work?"):
        machine.change_setting("dns_lists", usable)
        click.echo(f"Set dns_lists to {', '.join(usable)}.")


def _offer_outgoing(
    machine: "Machine", postfix: "Postfix", wanted: bool | None, service: str | None, ask: bool
) -> bool | None:
    """Whether to wire submission. If so, the config file gets a listener for it."""
    from spamd.install import first_config

    settings = machine.settings()
    submissions = [each for each in postfix.services().values() if each.is_submission]
    unwired = [each.name for each in submissions if not each.is_wired_outgoing]
    if wanted is None and ask and unwired and settings.relay.protocol == "smtp":
        click.echo("If your own users' mail passes the filter, it learns whom they write to, and")
        click.echo("holds the mail of a stolen login.")
        wanted = click.confirm(f"Filter outgoing mail ({', '.join(unwired)})?") or None
    if (wanted or service) and not settings.outgoing.listen:
        address = first_config.outgoing_address(postfix, settings)
        machine.change_setting("outgoing.listen", str(address))
        click.echo(f"Set outgoing.listen to {address}.")
    return wanted


def _offer_wiring(
    postfix: "Postfix | None", settings: "Settings", choice: "Choice", apply: bool | None, ask: bool
) -> None:
    from spamd.install.wiring import plan

    changes = _changes(postfix, settings)
    mode = changes.mode_for(choice)
    wiring = plan(settings, mode, *changes.services(settings, choice))
    if changes.has(wiring):
        click.echo(f"Postfix is wired to it already ({mode}).")
        return
    click.echo(f"\n{wiring}")
    if apply is None and ask:
        apply = click.confirm("Make these changes now? `setup undo` takes them back")
    if apply:
        _tell(changes.apply(settings, choice, _held_addresses(settings)))
    else:
        again = f"--mode {mode}" + (f" --service {choice.service}" if choice.service else "")
        again += {True: " --outgoing", False: " --no-outgoing", None: ""}[choice.outgoing]
        again += f" --outgoing-service {choice.outgoing_service}" if choice.outgoing_service else ""
        click.echo(f"Postfix is unchanged. When ready: spamd-filter setup postfix {again} --apply")


def _answers(mode: str | None, keep_days: str | None, yes: bool) -> dict[str, object]:
    if mode is None and not yes:
        click.echo("In observe mode all mail is delivered as before, and `report` shows what the")
        click.echo("filter would have done.")
        mode = "observe" if click.confirm("Start in observe mode?", default=True) else "filter"
    if keep_days is None and not yes:
        question = "Delete held mail that nobody has reviewed after how many days?"
        days = click.prompt(question, default="never", value_proc=_days)
    else:
        days = _days(keep_days or "never")
    return {"mode": mode or "observe", "quarantine.keep_days": days}


def _completion_scripts(context: click.Context) -> dict[str, str]:
    from click.shell_completion import BashComplete, FishComplete, ZshComplete

    cli, shells = context.find_root().command, (BashComplete, FishComplete, ZshComplete)
    return {s.name: s(cli, {}, "spamd-filter", "_SPAMD_FILTER_COMPLETE").source() for s in shells}


@setup.command("postfix")
@click.option("--mode", type=_WAYS, help="[default: print all; apply the present or after-queue]")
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
    from spamd.install.changes import Choice
    from spamd.install.postfix import Postfix

    settings, postfix = common.settings(), Postfix.find(postfix_config)
    choice = Choice(mode, service, outgoing, outgoing_service)
    if apply:
        programs.require_root("change Postfix")
        _tell(_changes(postfix, settings).apply(settings, choice, _held_addresses(settings)))
    else:
        if postfix:
            entrances, submissions = _changes(postfix, settings).services(settings, choice)
        else:
            submission = wiring.Service(
                outgoing_service or "submission", "inet", "n - n - -", "smtpd"
            )
            entrances = [wiring.Smtpd()]
            submissions = [wiring.Smtpd(submission)] if outgoing or outgoing_service else []
        click.echo(wiring.describe(settings, mode, entrances, submissions), nl=False)
    _warn_of_forgery(postfix, settings, choice)


def _warn_of_forgery(postfix: "Postfix | None", settings: "Settings", choice: "Choice") -> None:
    from spamd.install import forgery

    if postfix is None or not settings.auth_hosts:
        return
    changes, hosts = _changes(postfix, settings), forgery.written_here(postfix, settings.auth_hosts)
    entrances, _ = changes.services(settings, choice)
    before_queue = changes.mode_for(choice) == "before-queue"
    for finding in forgery.findings(postfix, hosts, entrances, before_queue):
        common.complain(finding)


@setup.command("dovecot")
@root_option
def equip_dovecot(root: Path) -> None:
    """Have Dovecot 2.3 or 2.4 file tagged mail into Junk, and teach the filter by moves."""
    from spamd import programs
    from spamd.install import dovecot
    from spamd.install.machine import Machine

    programs.require_root("change Dovecot")
    _tell(dovecot.install(Machine(root, None)))


@setup.command()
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
    _tell(_changes(Postfix.find(postfix_config), settings).bypass())
    click.echo("Clients that are connected now may still queue mail for it: run this again soon.")


@setup.command()
@click.option("--force", is_flag=True, help="Finish although mail is still held.")
@postfix_option
@root_option
def undo(force: bool, postfix_config: Path | None, root: Path) -> None:
    """Restore Postfix and remove the service. The settings and all data stay."""
    from spamd import programs

    programs.require_root("remove the service")
    machine, postfix = _places(root, postfix_config)
    settings = machine.settings()
    if postfix:
        _tell(_changes(postfix, settings).bypass())
    held = 0 if force else _held(settings)
    if held:
        raise Failure(
            f"mail is still held ({held}), so the service and the listener for releases stay.\n"
            "Release or delete it and run this again, or `export` it and add --force."
        )
    if postfix:
        _tell(_changes(postfix, settings).remove_services())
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


def _changes(postfix: "Postfix | None", settings: "Settings") -> "Changes":
    from spamd.install.changes import Changes
    from spamd.install.postfix import NO_POSTFIX

    if postfix is None:
        raise Failure(NO_POSTFIX)
    return Changes(postfix, list(settings.listeners().values()))


def _held(settings: "Settings") -> int:
    from spamd.store import search

    if not settings.state_dir.exists():
        return 0
    return search.count(common.database(settings), search.Search())


def _held_addresses(settings: "Settings") -> Iterator[str]:
    from spamd.store import search

    if settings.state_dir.exists():
        for listing in search.each(common.database(settings), search.Search()):
            yield from (copy.address for copy in listing.copies)


def _tell(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(line)
