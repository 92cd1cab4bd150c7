"""`digest`: the lists of held mail that recipients and postmaster are sent."""

import click

from spamd.cli import common


@click.group()
def digest() -> None:
    """Send digests of held mail, or manage the links in them."""


@digest.command()
def send() -> None:
    """Send digests now, of all that none has listed yet."""
    from spamd.digest.sending import send_now

    settings = common.settings()
    sent = send_now(common.database(settings), settings)
    click.echo(f"Sent {sent} digest{'' if sent == 1 else 's'}.")


@digest.command()
@click.argument("address")
def link(address: str) -> None:
    """Print a link to one recipient's own page."""
    from spamd.aliases.resolver import Resolver
    from spamd.envelope import Recipient
    from spamd.operations import links
    from spamd.operations.policies import address_name

    settings = common.settings()
    name = address_name(address, settings)
    [first, *others] = Resolver(settings).look_up([Recipient(name)])
    if others:
        raise click.UsageError(f"{name} is a group: give the address of one of its members")
    mailbox = first.addressee(settings.recipient_delimiter).mailbox
    click.echo(links.make(common.database(settings), settings, common.actor(), mailbox))


@digest.command()
def revoke() -> None:
    """Void every link that has been given out."""
    from spamd.operations import links

    links.revoke_all(common.database(common.settings()), common.actor())
    click.echo("No earlier link works any longer.")
