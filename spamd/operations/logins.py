"""Whose lesson it is, when a mail store names its user without a domain."""

import pwd

from spamd.aliases.book import postfix_folder
from spamd.aliases.logins import LoginDomains
from spamd.config import Settings
from spamd.errors import Failure
from spamd.store import Database, history


class AmbiguousLogin(Failure):
    """The login could be more than one person."""


def person_of(database: Database, settings: Settings, login: str) -> str:
    """The login itself, which counts at the `LoginDomains`, or else the one mailbox it can be."""
    if "@" in login or settings.learning.login_domains:
        return login
    namesakes, own = history.mailboxes_named(database, login), LoginDomains(settings)
    if any(own.has(each.rpartition("@")[2]) for each in namesakes):
        return login
    has_postfix = postfix_folder(settings) is not None
    if not namesakes and (has_postfix or len(settings.local_domains) < 2):
        return login
    # Postfix would give a system user's mail to mydestination, so this mailbox may be another's.
    if len(namesakes) == 1 and not (has_postfix and _is_system_user(login)):
        return namesakes[0]
    raise AmbiguousLogin("The login could be several people; set learning.login_domains")


def _is_system_user(login: str) -> bool:
    try:
        pwd.getpwnam(login)
    except KeyError:
        return False
    return True
