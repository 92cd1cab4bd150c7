"""The labels that lessons give to their near copies, whatever the model makes of them.

Every lesson has a row, since a model may drift from one that it first got right. A lookup
costs the same however many rows there are, and gives the same answer whether or not the rows went
through `arrays` on the way.
"""

from collections import Counter
from itertools import chain, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spamd.models import fingerprint
from spamd.models.file import Arrays
from spamd.models.fingerprint import Fingerprint
from spamd.text import Hashes

ROW = np.dtype(
    [
        ("sequence", "<i8"),
        ("identity", "<u8"),
        *fingerprint.FIELDS,
        ("person", "<u4"),  # a place in `people`, where 0 is the admin
        ("day", "<u4"),
        ("spam", "?"),
        ("correction", "?"),  # a person gave it, or the starter had it wrong or was unsure
        ("shared", "?"),  # it counts for the whole site
    ],
    align=True,
)
_PER_KEY = 3  # of one person's lessons with one label; older ones are found by their other keys
_PENDING = 20_000  # keys that wait in a dict before they are merged into the arrays


class Copy(NamedTuple):
    """A lesson that a message is a copy of. Of two, the greater decides."""

    same_origin: bool
    same_words: bool
    sequence: int
    identity: int
    person: str
    spam: bool
    shared: bool


class Corrections:
    def __init__(self, people: list[str] | None = None, arrays: Arrays | None = None) -> None:
        self.people = list(people or [""])
        self._numbers = {person: number for number, person in enumerate(self.people)}
        self._rows = arrays["rows"].view(ROW) if arrays else np.zeros(0, ROW)
        self._count = len(self._rows)
        # Sorted keys, and beside each the row that it leads to.
        self._keys = arrays["keys"] if arrays else np.zeros(0, np.uint32)
        self._places = arrays["places"] if arrays else np.zeros(0, np.uint32)
        self._pending: dict[int, list[int]] = {}  # overrides the arrays

    def __len__(self) -> int:
        return self._count

    @property
    def rows(self) -> NDArray[Any]:
        return self._rows[: self._count]

    def labels(self, message: Fingerprint) -> dict[str, bool]:
        """Whether the message was called spam: by each person, and under "" for the site."""
        places = self._candidates(message)
        if not places:
            return {}
        labels, by_admin = {}, {}
        for copy in sorted(self._copies_among(places, message)):
            if not copy.person:
                by_admin[""] = copy.spam
            else:
                labels[copy.person] = copy.spam
                if copy.shared:
                    labels[""] = copy.spam
        return labels | by_admin

    def copies(self, message: Fingerprint) -> list[Copy]:
        """The lessons that the message is a copy of. Ham from another sender, or with other
        links, is taken for a forgery and left out."""
        places = self._candidates(message)
        return self._copies_among(places, message) if places else []

    def _copies_among(self, places: list[int], message: Fingerprint) -> list[Copy]:
        rows = self._rows[places]
        rows = rows[message.resembles(rows)]
        if not len(rows):
            return []
        fields = rows[["exact", "sequence", "identity", "person", "spam", "shared"]].tolist()
        return [
            Copy(same, exact == message.exact, sequence, name, self.people[person], spam, shared)
            for same, (exact, sequence, name, person, spam, shared) in zip(
                message.comes_from(rows).tolist(), fields, strict=True
            )
            if spam or same
        ]

    def new_row(self, person: str) -> Any:
        """A blank row, for the caller to fill and then `index`."""
        if self._count == len(self._rows):
            grown = np.zeros(self._count + self._count // 4 + 64, ROW)
            grown[: self._count] = self._rows
            self._rows = grown
        if person not in self._numbers:
            self._numbers[person] = len(self.people)
            self.people.append(person)
        row = self._rows[self._count]
        row["person"] = self._numbers[person]
        self._count += 1
        return row

    def index(self, keys: list[int]) -> None:
        """Let these keys lead to the newest row."""
        newest = self._count - 1
        person, spam = self._rows["person"], self._rows["spam"]
        for key, places in zip(keys, self._postings(np.array(keys, np.uint32)), strict=True):
            alike = [p for p in places if person[p] == person[newest] and spam[p] == spam[newest]]
            if len(alike) >= _PER_KEY:
                places.remove(min(alike))
            self._pending[key] = [*places, newest]
        if len(self._pending) > _PENDING:
            self._merge()

    def given_by_day(self) -> Counter[tuple[str, int]]:
        personal = self.rows[["person", "day"]][self.rows["person"] > 0].tolist()
        return Counter((self.people[person], day) for person, day in personal)

    def arrays(self) -> Arrays:
        self._merge()
        return {"rows": self.rows.view(np.uint8), "keys": self._keys, "places": self._places}

    def _candidates(self, message: Fingerprint) -> list[int]:
        """The rows that two of the message's keys lead to. One is often chance."""
        keys = message.keys
        if len(self._keys) and not self._pending:
            keys = keys[self._keys.take(self._keys.searchsorted(keys), mode="clip") == keys]
            if len(keys) < 2:
                return []
        places = sorted(chain.from_iterable(self._postings(keys)))
        return list({place for place, following in pairwise(places) if place == following})

    def _postings(self, keys: Hashes) -> list[list[int]]:
        starts, stops = self._keys.searchsorted(keys), self._keys.searchsorted(keys, "right")
        return [
            self._pending.get(key) or (self._places[start:stop].tolist() if start < stop else [])
            for key, start, stop in zip(keys.tolist(), starts.tolist(), stops.tolist(), strict=True)
        ]

    def _merge(self) -> None:
        if not self._pending:
            return
        changed = sorted(self._pending)
        keys = np.array(changed, np.uint32)
        starts, stops = self._keys.searchsorted(keys), self._keys.searchsorted(keys, "right")
        stale = [at for span in map(range, starts.tolist(), stops.tolist()) for at in span]
        kept = np.delete(self._keys, stale)
        keys = keys.repeat([len(self._pending[key]) for key in changed])
        places = [place for key in changed for place in self._pending[key]]
        at = kept.searchsorted(keys)
        self._keys = np.insert(kept, at, keys)
        self._places = np.insert(np.delete(self._places, stale), at, places)
        self._pending = {}
