"""Telling a person and the admin that the person's mailbox is being flooded."""

from spamd.config import Settings
from spamd.errors import Failure
from spamd.operations import notices
from spamd.store import Database, floods

_NOTICE = """\
{count} senders who had never written to {mailbox} did so within an hour.
Someone has probably signed that address up to many lists at once.

Such a flood is meant to bury one real message: an order, a payment or a changed password. Check
the bank, card and shop accounts that use this address now, by going to their sites and not through
links in mail. Distrust anyone who calls and offers to stop the flood.

Until it ends, mail from first-time senders is marked as spam, unless filtering is off for this
mailbox. It is not held for being spam, so the real message may be in the Junk folder.
"""


def tell_of_new_floods(database: Database, settings: Settings) -> None:
    """Write once for each flood. Raises Failure to be called again."""
    with database.reading() as connection:
        untold = [flood for flood in floods.current(connection) if not flood.told]
    for flood in untold:
        if not floods.claim_telling(database, flood.mailbox):
            continue
        subject = f"{flood.mailbox} is being flooded with mail"
        text = _NOTICE.format(count=flood.senders, mailbox=flood.mailbox)
        try:
            for to in (settings.postmaster, flood.mailbox):
                if (reply := notices.send(settings, to, subject, text)).startswith("4"):
                    raise Failure(f"the next hop did not take a notice for {to}: {reply}")
        except Failure:
            floods.claim_telling(database, flood.mailbox, told=False)
            raise
