"""The alias book with a cache, kept up to date. A table that fails only leaves aliases unknown."""

import logging
import time
from collections.abc import Sequence

from spamd import files
from spamd.aliases.book import LINK_FILE, AliasBook, Target, postfix_folder, with_targets
from spamd.config import Settings
from spamd.envelope import Recipient

log = logging.getLogger(__name__)

_FILE_SECONDS = 1.0  # between looks at the files' times
_ANSWER_SECONDS = 60.0  # for which a server's answer, or a failure, stands
_MOST_CACHED = 50_000


class Resolver:
    """`look_up` is for one thread at a time, while another may call `cached`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._link = settings.state_dir / LINK_FILE
        self._link_stamp: tuple[int, int, int] | None = None
        self._book: AliasBook | None = None
        self._targets: dict[str, list[Target]] = {}
        self._is_idle = False  # there is no Postfix, it has no aliases, or they cannot be read
        self._next_look = self._expiry = 0.0

    def cached(self, recipients: list[Recipient]) -> list[Recipient] | None:
        """The result of `look_up`, if that takes no waiting."""
        now = time.monotonic()
        if now >= self._next_look:
            if now >= self._expiry or self._files_changed():
                return None
            self._next_look = now + _FILE_SECONDS
        if self._is_idle:
            return recipients
        targets = [self._targets.get(each.address) for each in recipients]
        known = [each for each in targets if each is not None]
        return self._applied(recipients, known) if len(known) == len(targets) else None

    def look_up(self, recipients: list[Recipient]) -> list[Recipient]:
        """The recipients in order, each alias with its mailbox and each group as its members."""
        try:
            self._refresh()
            if self._book is None or self._is_idle:
                return recipients
            for address in {each.address for each in recipients} - self._targets.keys():
                self._targets[address] = self._book.targets(address)
        except Exception as error:
            log.warning("aliases are unknown, so the address as sent decides: %s", error)
            self._is_idle, self._expiry = True, time.monotonic() + _ANSWER_SECONDS
            return recipients
        return self._applied(recipients, [self._targets[each.address] for each in recipients])

    def _files_changed(self) -> bool:
        try:
            relinked = files.stamp(self._link) != self._link_stamp
            return relinked or (self._book is not None and self._book.is_stale())
        except OSError:
            return False  # `look_up` meets the fault, and logs it, when the answers expire

    def _refresh(self) -> None:
        now, changed = time.monotonic(), self._files_changed()
        if not changed and now < self._expiry and len(self._targets) < _MOST_CACHED:
            return
        self._is_idle, self._targets = False, {}
        if changed or self._book is None:
            self._link_stamp, self._book = files.stamp(self._link), None
            if folder := postfix_folder(self._settings):
                self._book = AliasBook(folder, self._settings)
        for table in self._book.tables if self._book else ():
            table.forget()
        self._is_idle = self._book is None or not self._book.alias_tables
        self._expiry = now + _ANSWER_SECONDS

    def _applied(
        self, recipients: list[Recipient], targets: Sequence[Sequence[Target]]
    ) -> list[Recipient]:
        """A group stays whole if its members would take the message past `limits.recipients`."""
        room = self._settings.limits.recipients - len(recipients)
        found = []
        for recipient, each in zip(recipients, targets, strict=True):
            resolved = with_targets(recipient, each if len(each) - 1 <= room else ())
            room -= len(resolved) - 1
            found += resolved
        return found
