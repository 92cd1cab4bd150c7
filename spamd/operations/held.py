"""What can be done with a held message, for the pages, the API and the command line alike.

Every action is recorded with who took it. One that fails raises Failure and leaves the copies
that it could not deal with held. Lessons are only appended here; a trainer applies them.
"""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from msgspec import structs
from sqlalchemy import ColumnElement, Connection, exists, select

from spamd import relay
from spamd.config import Settings
from spamd.envelope import Recipient, mailbox, party_name, printable
from spamd.errors import Failure, SmtpFailure, StoreError
from spamd.operations import leases
from spamd.operations.actor import Actor
from spamd.operations.teaching import Lessons
from spamd.policy import header_edits
from spamd.store import Database, audit, search
from spamd.store.quarantine import (
    NotHeld,
    Original,
    Quarantine,
    copies_for,
    held_recipients,
    lock_quarantine,
    remove_copies,
)

log = logging.getLogger(__name__)

_LONGEST_RELEASE = 3600.0  # seconds; the holder of a lease that lapsed before that is gone


class Undelivered(Failure):
    """The next hop did not take some copies, and they are still held."""


class Unreachable(Undelivered):
    """Nor is it likely to take any other message just now."""


class HeldMail:
    """A recipient reaches only their own copies, and their lessons are personal.

    An admin narrows an action to the copies of one mailbox or domain with `recipient`.
    """

    def __init__(self, database: Database, settings: Settings, actor: Actor) -> None:
        self._database = database
        self._settings = settings
        self._who = actor.name
        self._person = actor.mailbox
        self._lessons = Lessons(database, settings, actor)
        self._quarantine = Quarantine(database, settings)

    def release(self, held_id: str, recipient: str | None = None, learn: bool = True) -> list[str]:
        """Send the message on, once, and learn it as ham. Returns the addresses that got it."""
        with self._claimed(held_id, recipient) as original:
            answers = zip(original.envelope.recipients, self._send(held_id, original), strict=True)
            refused = {to: reply for to, reply in answers if not reply.startswith("2")}
            taken = [to for to in original.envelope.recipients if to not in refused]
            try:
                if taken:
                    leases.retry_until_stored(lambda: self._finish("released", held_id, taken))
            except StoreError as error:
                addresses = ", ".join(to.address for to in taken)
                raise Failure(
                    f"{held_id} was delivered to {addresses}, but is still listed; "
                    f"delete it for them: {error}"
                ) from error
        if refused:
            self._unclaim(held_id, list(refused))
        if taken and learn:
            self._teach_released(held_id, original)
        if refused:
            causes = "; ".join(f"{to.address} ({reply})" for to, reply in refused.items())
            raise Undelivered(f"{held_id} is still held, because the next hop refused {causes}")
        return [to.address for to in taken]

    def confirm(self, held_id: str, recipient: str | None = None) -> None:
        """Learn the message as spam, and delete it."""
        with self._claimed(held_id, recipient) as original:
            self._lessons.teach(original.raw, True, original.arrival)
            self._finish("confirmed as spam", held_id, original.envelope.recipients)

    def delete(self, held_id: str, recipient: str | None = None) -> None:
        """Delete the message without learning from it."""
        for failure in self.delete_all([held_id], recipient):
            raise failure

    def delete_all(self, ids: Sequence[str], recipient: str | None = None) -> list[Failure]:
        """Delete up to some hundreds in one commit. Returns a failure for each that stays."""
        ids = [printable(held_id) for held_id in dict.fromkeys(ids)]
        chosen: ColumnElement[bool] = held_recipients.c.id.in_(ids)
        if self._person is not None:
            chosen &= held_recipients.c.mailbox == self._person
        elif recipient:
            chosen &= search.copies_of(party_name(recipient, self._settings.recipient_delimiter))
        with self._database.writing() as connection:
            # A release may yet fail, and whoever started it expects the copy to be held then.
            free = held_recipients.c.leased_until < time.time()
            deleted = self._remove(connection, "deleted", chosen & free)
            busy = set(connection.scalars(select(held_recipients.c.id).where(chosen)))
        return [
            Failure(f"{held_id} is being released; try again in {leases.SECONDS:g} seconds")
            if held_id in busy
            else _not_held(held_id, recipient)
            for held_id in ids
            if held_id in busy or held_id not in deleted
        ]

    @contextmanager
    def _claimed(self, held_id: str, recipient: str | None) -> Iterator[Original]:
        """Nobody else acts on these copies during the block. If it fails they are free at once."""
        if self._has_lapsed_lease(held_id):
            leases.wait_for_renewal()
        try:
            original = self._claim(held_id, recipient)
        except NotHeld:
            raise _not_held(held_id, recipient) from None
        copies = original.envelope.recipients
        try:
            with leases.renewing(lambda: self._quarantine.renew(held_id, copies, leases.SECONDS)):
                yield original
        except BaseException:
            self._unclaim(held_id, copies)
            raise

    def _has_lapsed_lease(self, held_id: str) -> bool:
        with self._database.writing() as connection:
            lock_quarantine(connection)  # waits for the lock that a renewal needs too
            now, c = time.time(), held_recipients.c
            lapsed = c.leased_until.between(now - _LONGEST_RELEASE, now)
            return bool(
                connection.scalar(select(exists().where(c.id == printable(held_id), lapsed)))
            )

    def _unclaim(self, held_id: str, copies: Sequence[Recipient]) -> None:
        with suppress(StoreError):  # the lease soon ends by itself, and this would hide the cause
            self._quarantine.unclaim(held_id, copies)

    def _claim(self, held_id: str, recipient: str | None) -> Original:
        if self._person is not None or not recipient:
            return self._quarantine.claim(held_id, self._person, leases.SECONDS)
        delimiters = self._settings.recipient_delimiter
        party = party_name(recipient, delimiters)
        if "@" in party:
            return self._quarantine.claim(held_id, party, leases.SECONDS)
        original = self._quarantine.claim(held_id, None, leases.SECONDS)
        every = original.envelope.recipients
        theirs = [r for r in every if mailbox(r.address, delimiters).rpartition("@")[2] == party]
        self._unclaim(held_id, [r for r in every if r not in theirs])
        if not theirs:
            raise NotHeld(held_id)
        original.envelope.recipients = theirs
        return original

    def _send(self, held_id: str, original: Original) -> list[str]:
        # The headers have changed, so the size that the client declared no longer holds.
        kept = [p for p in original.envelope.parameters.split() if p[:5].upper() != "SIZE="]
        envelope = structs.replace(original.envelope, parameters=" ".join(kept))
        cleared = header_edits.for_release(
            original.score, self._settings, held_id, original.arrival
        )
        try:
            return relay.send(self._settings, envelope, header_edits.applied(cleared, original.raw))
        except SmtpFailure as error:
            raise Unreachable(f"{held_id} is still held: {error}") from error

    def _finish(self, action: str, held_id: str, recipients: Sequence[Recipient]) -> None:
        with self._database.writing() as connection:
            self._remove(connection, action, copies_for(held_id, recipients))

    def _remove(self, connection: Connection, action: str, chosen: ColumnElement[bool]) -> set[str]:
        """Remove and record these copies. Returns the ids of their messages."""
        lock_quarantine(connection)  # so that the next two agree
        listed = select(held_recipients.c.id, held_recipients.c.mailbox).where(chosen).distinct()
        copies = connection.execute(listed).all()
        remove_copies(connection, chosen)
        audit.record(connection, (audit.AuditEntry(self._who, action, *copy) for copy in copies))
        return {copy.id for copy in copies}

    def _teach_released(self, held_id: str, original: Original) -> None:
        try:
            self._lessons.teach(original.raw, False, original.arrival)
        except Exception as error:
            # The mail has gone, and a failure now would invite a second release.
            log.warning("%s was released but not learned: %s", held_id, error)


def _not_held(held_id: str, recipient: str | None) -> NotHeld:
    return NotHeld(f"{held_id} and a copy for {recipient}" if recipient else held_id)
