"""Giving and taking back lessons. This only changes the store, from any process or thread; the
trainer brings the model into line.
"""

import re
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import TypeVar

from msgspec import msgpack

from spamd.arrival import Arrival
from spamd.config import Settings
from spamd.envelope import mailbox
from spamd.errors import Failure
from spamd.message import why_not_a_message
from spamd.message.canonical import canonical
from spamd.message.gtube import has_test_string
from spamd.models.corrections import domain_scope
from spamd.operations.actor import Actor
from spamd.operations.lessons_arrival import Arrivals
from spamd.store import Database, audit, lessons

T = TypeVar("T")

_DOMAIN = re.compile(r"@[^@\s]+")
_BATCH = 200  # lessons to a transaction: few commits, yet other writers never wait long


class Lessons:
    """A recipient's lessons are their own, a domain admin's are those of each of their domains,
    and an admin's are the site's. `person` narrows them to a mailbox, or to "@" and a domain."""

    def __init__(
        self, database: Database, settings: Settings, actor: Actor, person: str | None = None
    ) -> None:
        self._database = database
        self._settings = settings
        self._actor = actor
        if person or actor.mailbox is not None:
            scope = mailbox(person, settings.recipient_delimiter) if person else actor.mailbox
            # Neither may pass for an admin's.
            if not scope or (scope[0] == "@" and (actor.mailbox or not _DOMAIN.fullmatch(scope))):
                raise Failure(f"{person or scope!r} is not a mailbox")
            actor.require(scope)
            self._scopes = [scope]
        elif actor.domains is None:
            self._scopes = [""]
        else:
            self._scopes = [f"@{domain}" for domain in sorted(actor.domains)]

    def teach(
        self,
        raw: bytes,
        spam: bool,
        arrival: Arrival | None = None,
        recipients: Sequence[str] = (),
        *,
        recorded: bool = True,
    ) -> bool:
        """Store one lesson. Returns False if it was known already, or is a test message.

        For held mail, `arrival` is its stored record, and `recipients` are the mailboxes whose
        copies were acted on. Without `recorded`, the caller makes the audit entry.
        """
        if arrival is None:  # held mail is a message whatever it looks like, since SMTP took it
            if not raw.strip():
                raise Failure("the message is empty")
            if cause := why_not_a_message(raw):
                raise Failure(f"not a message: {cause}")
            with Arrivals(self._database, self._settings) as arrivals:
                arrival = arrivals.of(raw)
        if has_test_string(raw):
            return False
        theirs = [name for name in recipients if self._actor.covers(name)]
        # A domain admin's lesson about held mail is for the domains that it was sent to.
        scopes = [scope for scope in self._scopes if scope in map(domain_scope, theirs)]
        packed = lessons.pack(canonical(raw), spam, arrival, theirs)
        counts = self._store([packed], scopes or self._scopes, recorded)
        return bool(counts["new"] or counts["relabelled"])

    def teach_all(self, labelled: Iterable[tuple[bytes, bool]], mix: bool = False) -> Counter[str]:
        """Store lessons in order, and count them as "new", "known", "relabelled" or "test".

        `mix` shuffles them first: a model that meets all the spam and then all the ham learns less.
        """
        counts: Counter[str] = Counter()

        def packed() -> Iterator[lessons.Packed]:
            with Arrivals(self._database, self._settings) as arrivals:
                for raw, spam in labelled:
                    if has_test_string(raw):  # a test message says nothing of the site's mail
                        counts["test"] += 1
                    else:
                        yield lessons.pack(canonical(raw), spam, arrivals.of(raw))

        ordered = _mixed(packed(), self._settings.state_dir) if mix else packed()
        counts.update(self._store(ordered, self._scopes))
        return counts

    def forget(self, raw: bytes, *, recorded: bool = True) -> bool:
        """Take back one lesson. Returns False if there was none."""
        return self.forget_all([raw], recorded=recorded) > 0

    def forget_all(self, raws: Iterable[bytes], *, recorded: bool = True) -> int:
        counts: Counter[str] = Counter()
        for batch in _batches(map(canonical, raws)):
            for scope in self._scopes:
                counts[scope] += lessons.remove(self._database, batch, scope)
        if recorded:
            self._record("forgot", counts)
        return counts.total()

    def forget_given(self, by: str | None, since: float | None) -> int:
        """Take back the lessons of this `choice`."""
        count = lessons.remove_chosen(self._database, self.choice(by, since))
        self._record("forgot", dict.fromkeys(self._scopes, count))
        return count

    def choice(self, by: str | None = None, since: float | None = None) -> lessons.Choice:
        """The lessons that the actor may see and take back, of one teacher or time if given."""
        return lessons.Choice(by, since, None if self._scopes == [""] else self._scopes)

    def _store(
        self, packed: Iterable[lessons.Packed], scopes: list[str], recorded: bool = True
    ) -> Counter[str]:
        counts: Counter[str] = Counter()
        changed: Counter[str] = Counter()
        labels: set[str] = set()
        for batch in _batches(iter(packed)):
            labels.update("spam" if each.spam else "ham" for each in batch)
            for scope in scopes:
                added = lessons.add(self._database, batch, self._actor.name, scope)
                counts.update(added)
                changed[scope] += added["new"] + added["relabelled"]
        if recorded:
            self._record(f"taught {' and '.join(sorted(labels))}", changed)
        return counts

    def _record(self, action: str, counts: Mapping[str, int]) -> None:
        for scope, count in counts.items():
            if count:
                detail = f"{count} {'lesson' if count == 1 else 'lessons'}"
                entry = audit.AuditEntry(self._actor.name, action, "", scope.lstrip("@"), detail)
                audit.note(self._database, entry)


def _mixed(packed: Iterator[lessons.Packed], folder: Path) -> Iterator[lessons.Packed]:
    """In the order of their hashes, so that no lesson's presence changes the order of the rest."""
    with tempfile.TemporaryFile(dir=folder) as spool:
        places = [(each.id, spool.tell(), spool.write(msgpack.encode(each))) for each in packed]
        for _, start, size in sorted(places):
            spool.seek(start)
            yield msgpack.decode(spool.read(size), type=lessons.Packed)


def _batches(items: Iterator[T]) -> Iterator[list[T]]:
    while batch := list(islice(items, _BATCH)):
        yield batch
