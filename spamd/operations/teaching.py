"""Giving and taking back lessons. This only changes the store, from any process or thread; the
trainer brings the model into line.
"""

import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import TypeVar

from spamd.arrival import Arrival
from spamd.config import Settings
from spamd.envelope import mailbox
from spamd.errors import Failure
from spamd.message.canonical import canonical
from spamd.message.gtube import has_test_string
from spamd.operations.actor import Actor
from spamd.store import Database, audit, lessons

T = TypeVar("T")

_BATCH = 200  # lessons to a transaction: few commits, yet other writers never wait long


class Lessons:
    """A recipient's lessons are their own. An admin's are the site's, or those of `person`."""

    def __init__(
        self, database: Database, settings: Settings, actor: Actor, person: str | None = None
    ) -> None:
        self._database = database
        self._settings = settings
        self._actor = actor
        self._person = actor.mailbox
        if person:
            self._person = mailbox(person, settings.recipient_delimiter)
            if not self._person:  # it would pass for the admin
                raise Failure(f"{person!r} is not a mailbox")

    def teach(self, raw: bytes, spam: bool, arrival: Arrival | None = None) -> bool:
        """Store one lesson. Returns False if it was known already, or is a test message.

        `arrival` is the stored record of a held message.
        """
        if not raw.strip():
            raise Failure("the message is empty")
        counts = self.teach_all([(raw, spam)])
        return bool(counts["new"] or counts["relabelled"])

    def teach_all(self, labelled: Iterable[tuple[bytes, bool]], mix: bool = False) -> Counter[str]:
        """Store lessons in order, and count them as "new", "known", "relabelled" or "test".

        `mix` shuffles them first: a model that meets all the spam and then all the ham learns less.
        """
        counts: Counter[str] = Counter()
        labels = set()

        def packed() -> Iterator[lessons.Packed]:
            for raw, spam in labelled:
                if has_test_string(raw):  # a test message says nothing of the site's mail
                    counts["test"] += 1
                else:
                    labels.add("spam" if spam else "ham")
                    yield lessons.pack(canonical(raw), spam)

        for batch in _batches(_mixed(packed(), self._settings.state_dir) if mix else packed()):
            counts.update(lessons.add(self._database, batch, self._actor.name, self._person or ""))
        self._record(f"taught {' and '.join(sorted(labels))}", counts["new"] + counts["relabelled"])
        return counts

    def forget(self, raw: bytes) -> bool:
        """Take back one lesson. Returns False if there was none."""
        return self.forget_all([raw]) > 0

    def forget_all(self, raws: Iterable[bytes]) -> int:
        owner, batches = self._person or "", _batches(map(canonical, raws))
        return self._record(
            "forgot", sum(lessons.remove(self._database, b, owner) for b in batches)
        )

    def forget_given(self, by: str | None, since: float | None) -> int:
        self._actor.require("")
        return self._record("forgot", lessons.remove_given(self._database, by, since))

    def _record(self, action: str, count: int) -> int:
        if count:
            detail = f"{count} {'lesson' if count == 1 else 'lessons'}"
            entry = audit.AuditEntry(self._actor.name, action, "", self._person or "", detail)
            audit.note(self._database, entry)
        return count


def _mixed(packed: Iterator[lessons.Packed], folder: Path) -> Iterator[lessons.Packed]:
    """In the order of their hashes, so that no lesson's presence changes the order of the rest."""
    with tempfile.TemporaryFile(dir=folder) as spool:
        places = [(name, spool.tell(), spool.write(data), spam) for name, data, spam in packed]
        for name, start, size, spam in sorted(places):
            spool.seek(start)
            yield lessons.Packed(name, spool.read(size), spam)


def _batches(items: Iterator[T]) -> Iterator[list[T]]:
    while batch := list(islice(items, _BATCH)):
        yield batch
