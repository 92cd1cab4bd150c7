"""What `setup` asks about the settings, where its options leave them open."""

import re
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from spamd.install.machine import Machine
    from spamd.install.postfix import Postfix


def first_answers(mode: str | None, keep_days: str | None, yes: bool) -> dict[str, object]:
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


def _days(text: str) -> int | None:
    if text.strip().lower() == "never":
        return None
    if not re.fullmatch(r"\d{1,5}", text.strip()) or int(text) == 0:
        raise click.BadParameter(f"{text[:40]!r} is neither a number of days nor 'never'")
    return int(text)


def offer_dns_lists(machine: "Machine", wanted: bool | None, ask: bool) -> None:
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


def offer_outgoing(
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
