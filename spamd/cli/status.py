"""`status`."""

import click

from spamd.cli import common


@click.command()
@common.json_option
def status(as_json: bool) -> None:
    """Show the model, the quarantine, and whether mail can flow."""
    from msgspec import structs

    from spamd.daemon.status import gather

    settings = common.settings()
    found = gather(settings, common.database(settings))
    if as_json:
        common.print_json(structs.asdict(found))
        return
    answers = {True: "answers", False: "does not answer"}
    first_listener = next(iter(settings.listeners().values()), "no address")
    model = "the starter"
    if found.model_lessons and found.model_built:
        model += f" and {found.model_lessons} lessons, built {common.when(found.model_built)}"
    lines = {
        "Daemon": f"{answers[found.daemon_answers]} at {first_listener}, mode {found.mode}",
        "Next hop": f"{answers[found.next_hop_answers]} at {settings.next_hop}",
        "Model": f"{found.model}: {model}",
    }
    if found.quarantine_bytes is not None:
        last = f", the last at {common.when(found.last_lesson)}" if found.last_lesson else ""
        lines["Lessons"] = f"{found.ham_lessons} ham and {found.spam_lessons} spam{last}"
        size = f"{found.quarantine_bytes / 2**20:.1f} of {settings.quarantine.max_size_mb:g} MB"
        lines["Quarantine"] = f"{found.held} held, {size}"
    if found.resolver_answers is not None:
        lines["DNS"] = f"the resolver {answers[found.resolver_answers]}"
    if found.dns_lists:
        names = (zone if works else f"{zone} (failing)" for zone, works in found.dns_lists.items())
        lines["DNS lists"] = ", ".join(names)
    lines |= {"State": found.state_dir, "Database": found.database}
    remarks = [("Warning", problem) for problem in found.problems]
    remarks += [("Advice", warning) for warning in found.warnings]
    for name, text in [*lines.items(), *remarks]:
        click.echo(f"{name + ':':12}{common.plain(text)}")
