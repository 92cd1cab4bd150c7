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
    from spamd.errors import Failure
    from spamd.operations import signing, urls
    from spamd.operations.policies import address_name
    from spamd.store import audit

    settings = common.settings()
    if urls.pages_url(settings) is None:
        raise Failure(
            "the pages have no address that a browser will open: set review.public_url, "
            "or give review.listen a port"
        )
    mailbox, database = address_name(address, settings), common.database(settings)
    audit.note(database, audit.AuditEntry(common.whoami(), "made a link", scope=mailbox))
    click.echo(urls.for_recipient(signing.Signer(database), settings, mailbox))


@digest.command()
def revoke() -> None:
    """Void every link that has been given out."""
    from spamd.store import accounts, audit

    database = common.database(common.settings())
    accounts.drop_signing_key(database)
    audit.note(database, audit.AuditEntry(common.whoami(), "revoked every link"))
    click.echo("No earlier link works any longer.")
