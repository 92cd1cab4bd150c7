"""Giving out and revoking the links to recipients' own pages."""

from spamd.config import Settings
from spamd.errors import Failure
from spamd.operations import signing, urls
from spamd.operations.actor import Actor
from spamd.store import Database, accounts, audit


def make(database: Database, settings: Settings, actor: Actor, mailbox: str) -> str:
    actor.require(mailbox)
    if urls.pages_url(settings) is None:
        raise Failure(
            "the pages have no address that a browser will open: set review.public_url, "
            "or give review.listen a port"
        )
    audit.note(database, audit.AuditEntry(actor.name, "made a link", scope=mailbox))
    return urls.for_recipient(signing.Signer(database), settings, mailbox)


def revoke_all(database: Database, actor: Actor) -> None:
    actor.require("")
    accounts.drop_signing_key(database)
    audit.note(database, audit.AuditEntry(actor.name, "revoked every link"))
