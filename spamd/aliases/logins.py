"""The domains at which a login without one, such as `bo`, owns the address of that name.

At any other domain, `bo@` may be somebody else, whose mail that login's lessons must not change.
"""

import logging

from spamd import domains, files
from spamd.aliases.book import LINK_FILE, AliasBook, postfix_folder
from spamd.config import Settings
from spamd.errors import Failure

log = logging.getLogger(__name__)


class LoginDomains:
    """`learning.login_domains`; else Postfix's mydestination; else the only one of `local_domains`.

    Postfix is asked at the first question, and again when its files change.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._given = _names(settings.learning.login_domains)
        self._local = _names(settings.local_domains)
        self._book: AliasBook | None = None
        self._link_stamp: object = object()  # unlike any stamp, until the link has been read
        self._has_failed = False

    def has(self, domain: str) -> bool | None:
        """None if nothing tells which domains the site has."""
        if self._given:
            return domain in self._given
        try:
            if book := self._postfix():
                return book.is_local(domain)
        except (Failure, OSError) as error:
            if not self._has_failed:
                log.warning("Postfix's mydestination is unknown: %s", error)
            self._has_failed = True
        if self._has_failed:
            return False
        return self._local == {domain} if self._local else None

    def _postfix(self) -> AliasBook | None:
        stamp = files.stamp(self._settings.state_dir / LINK_FILE)
        if stamp != self._link_stamp or (self._book and self._book.is_stale()):
            self._link_stamp, self._book, self._has_failed = stamp, None, False
            if folder := postfix_folder(self._settings):
                self._book = AliasBook(folder, self._settings)
        return self._book


def _names(given: tuple[str, ...]) -> set[str]:
    return {domains.to_ascii(name.lstrip("*@")) for name in given}
