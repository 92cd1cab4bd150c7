"""Logins whose outgoing mail is held: telling people, and letting the mail go."""

import re
import shlex

from spamd.config import Settings
from spamd.errors import Failure
from spamd.operations import notices
from spamd.operations.actor import Actor
from spamd.store import Database, outgoing
from spamd.store.outgoing import HeldLogin

# No "%", "!" or second "@": the next hop trusts us, and might route such an address elsewhere.
_PLAIN_ADDRESS = re.compile(r"\w[\w.'&=+-]*(@[\w.-]+)?")
_TO_OWNER = """\
Mail that is sent with the login {login} is being held, because its password may have been stolen.
{cause}

Nothing is lost. If you sent this mail, ask {postmaster} to release it. If you did not, change your
password now, and tell {postmaster}.
"""
_TO_ADMIN = """\
Mail that is sent with the login {login} is being held, and stays held until you act.
{cause}

If the mail is genuine, let it all go:

    spamd-filter outgoing release {quoted}

If the password was stolen, change it, and then:

    spamd-filter outgoing delete {quoted}
"""


def held_logins(database: Database, actor: Actor) -> list[HeldLogin]:
    return [each for each in outgoing.held_logins(database) if actor.covers(each.address)]


def held_ids(database: Database, actor: Actor, login: str) -> list[str]:
    """A login's held messages. Once they are all released or deleted, its mail flows again."""
    for each in held_logins(database, actor):
        if login.strip().lower() in (each.login, each.address):
            return each.ids
    raise Failure(f"no outgoing mail is held for the login {login}")


def tell_of_new_holds(database: Database, settings: Settings) -> None:
    """Write once to the admin and to the login's owner. Raises Failure to be called again."""
    for each in outgoing.held_logins(database):
        if each.told or not outgoing.claim_telling(database, each.login):
            continue
        facts = {
            "login": each.login,
            "quoted": shlex.quote(each.login),
            "cause": each.cause.replace("Its login", "It", 1),
            "postmaster": notices.qualified(settings.postmaster, settings),
        }
        subject = f"Outgoing mail of {each.login} is being held"
        try:
            reply = notices.send(settings, settings.postmaster, subject, _TO_ADMIN.format(**facts))
            if reply.startswith("4"):
                raise Failure(f"the next hop did not take a notice for postmaster: {reply}")
            if _PLAIN_ADDRESS.fullmatch(each.address):
                notices.send(settings, each.address, subject, _TO_OWNER.format(**facts))
        except Failure:
            outgoing.claim_telling(database, each.login, told=False)
            raise
