"""A row for each lesson, found by the near copies of its message and by its sender.

Every lesson has a row, since a model may drift from one that it first got right. A row is filed
under a scope: SITE, a mailbox, or "@" and a domain. The scope is mixed into the keys, so that a
lookup never meets other people's lessons, however many of them taught the same message.
"""

import zlib
from collections import Counter
from collections.abc import Sequence
from itertools import compress, pairwise
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from spamd.durations import DAY
from spamd.envelope import Addressee
from spamd.models import fingerprint, origin
from spamd.models.file import Arrays
from spamd.models.fingerprint import Fingerprint
from spamd.models.origin import Origin
from spamd.models.postings import Postings
from spamd.text import Hashes

SITE = ""
ROW = np.dtype(
    [
        ("sequence", "<i8"),
        ("standing", "<u8"),  # as `Origin.identity`
        *origin.FIELDS,
        *fingerprint.FIELDS,
        ("scope", "<u4"),  # this and the next are numbers in `names`
        ("teacher", "<u4"),
        ("at", "<u4"),
        ("kind", "u1"),  # as `Origin.kind`
        ("spam", "?"),
        ("correction", "?"),  # a person gave it, or the starter had it wrong or was unsure
        ("vote", "?"),  # a person gave it, within their daily cap
        ("site", "?"),  # it counts for the whole site
        ("forgotten", "?"),  # it is no longer stored, and a replay will remove the row
    ],
    align=True,
)
_PER_KEY = 3  # lessons with one label; older ones are found by their other keys
_PEOPLE_PER_KEY = 8  # with one label, among a domain's votes
_SPREAD = np.uint32(0x9E3779B1)
_FEWEST_SHARING = 3  # lessons that have a pair of words, for it to be common text
_COVER_NOTE = 80  # pairs of words
_RECENT = 200  # lessons, after which the counts of pairs are halved
_ONE_IN = 8  # lessons is counted, once there have been many


class Taught(NamedTuple):
    """A lesson's row, as far as deciding needs it."""

    sequence: int
    standing: int
    sender: int
    targets: origin.Bloom
    brands: origin.Bloom
    authenticated: bool
    checked: bool
    self_named: bool
    exact: int
    scope: int
    teacher: int
    at: int
    spam: bool
    vote: bool
    site: bool
    forgotten: bool


_TAUGHT = ROW[list(Taught._fields)]


class Found(Struct):
    """The lessons under one scope that bear on a message, each list the oldest first."""

    copies: list[Taught] = []  # of which it is a near copy
    of_sender: list[Taught] = []


def domain_scope(mailbox: str) -> str:
    """A system user has no domain, and gets the scope "@", under which nothing is filed."""
    return "@" + (mailbox.rpartition("@")[2] if "@" in mailbox else "")


def votes_scope(mailbox: str) -> str:
    """Where the lessons of all the people in this mailbox's domain are filed a second time."""
    return "@" + domain_scope(mailbox)


def is_votes(scope: str) -> bool:
    return scope.startswith("@@")


def is_person(scope: str) -> bool:
    return scope[:1] not in ("", "@")


def scopes_of(addressee: Addressee, login: str = "") -> tuple[str, ...]:
    """Whose lessons count for a recipient, from the narrowest scope to the site's.

    `login` is the name without a domain by which Dovecot knows this person, if there is one.
    """
    address, mailbox = addressee.address, addressee.mailbox
    people = filter(is_person, (address, mailbox, login))
    domains = domain_scope(address), domain_scope(mailbox), votes_scope(mailbox)
    return tuple(dict.fromkeys((*people, *domains, SITE)))


class Corrections:
    def __init__(self, names: list[str] | None = None, arrays: Arrays | None = None) -> None:
        self.names = list(names or [SITE])  # of scopes and teachers
        self.numbers = {name: number for number, name in enumerate(self.names)}
        self._rows = arrays["rows"].view(ROW) if arrays else np.zeros(0, ROW)
        self._count = len(self._rows)
        self._postings = Postings(arrays)
        # For each pair of words, how many of the site's recent lessons have it. The first entry,
        # which stands for no pair, counts those lessons.
        self._usage = arrays["usage"].copy() if arrays else np.zeros(fingerprint.SHORT_PAIRS, "u1")
        self._telling: NDArray[np.bool_] | None = None
        self._ham_by_kind: NDArray[np.intp] | None = None

    def __len__(self) -> int:
        return self._count

    @property
    def rows(self) -> NDArray[Any]:
        return self._rows[: self._count]

    def number(self, name: str) -> int:
        if name not in self.numbers:
            self.numbers[name] = len(self.names)
            self.names.append(name)
        return self.numbers[name]

    def find(self, text: Fingerprint, source: Origin, scopes: Sequence[str]) -> dict[str, Found]:
        """Scopes under which nothing bears on the message are left out."""
        scopes = [scope for scope in scopes if scope in self.numbers]
        if not scopes:
            return {}
        wanted = np.empty(width := len(text.keys) + 1, np.uint32)
        wanted[:-1], wanted[-1] = text.keys, _sender_key(source.identity)
        found: dict[str, Found] = {}
        by_text: dict[str, list[int]] = {}
        for hit, rows in self._postings.hits(self._filed(wanted, scopes)):
            scope = scopes[hit // width]
            if hit % width < width - 1:
                by_text.setdefault(scope, []).extend(rows)
            else:
                taught = [each for each in self._taught(rows) if not each.forgotten]
                found[scope] = Found([], [t for t in taught if t.standing == source.identity])
        candidates: list[tuple[str, int]] = []
        for scope, rows in by_text.items():
            # One shared key is often chance.
            twice = {row for row, following in pairwise(sorted(rows)) if row == following}
            candidates += [(scope, row) for row in sorted(twice)]
        if candidates:
            lessons = self._rows.take([row for _, row in candidates])
            alike = text.resembles(lessons, self._telling_pairs())
            # A few words over a file may be all banner, even if no other lesson shows that yet.
            if np.count_nonzero(with_files := lessons["has_files"]):
                cover = with_files & (lessons["size"] < _COVER_NOTE)
                same = (lessons["sender"] == source.sender) | (lessons["exact"] == text.exact)
                alike &= ~cover | same
            copies = list(compress(candidates, alike.tolist()))
            taught = self._taught([row for _, row in copies]) if copies else []
            for (scope, _), copy in zip(copies, taught, strict=True):
                found.setdefault(scope, Found()).copies.append(copy)
        return found

    def knows(self, sender: str) -> bool:
        """Whether anyone has taught ham from this sender, named as `Arrival.sender` names it."""
        rows = self.rows
        return bool((rows["standing"] == origin.digest(sender)).any(where=~rows["spam"]))

    def filed_under(self, names: Sequence[int], scopes: Sequence[str]) -> list[Taught]:
        """The lessons that `file_sender` filed under any of these."""
        keys = self._filed(np.array(list(map(_sender_key, names)), np.uint32), scopes)
        return self._taught([row for _, rows in self._postings.hits(keys) for row in rows])

    def ham_of_kind(self, scope: str, kind: int) -> int:
        if self._ham_by_kind is None:
            rows = self.rows
            cells = np.where(rows["site"], 0, rows["scope"]) * origin.KINDS + rows["kind"]
            size = len(self.names) * origin.KINDS
            self._ham_by_kind = np.bincount(cells[~rows["spam"]], minlength=size)
        return int(self._ham_by_kind[self.numbers[scope] * origin.KINDS + kind])

    def new_row(self) -> Any:
        """A blank row, for the caller to fill and then file."""
        if self._count == len(self._rows):
            grown = np.zeros(self._count + self._count // 4 + 64, ROW)
            grown[: self._count] = self._rows
            self._rows = grown
        self._count += 1
        self._ham_by_kind = None
        return self._rows[self._count - 1]

    def file_text(self, text: Fingerprint, scope: str) -> None:
        """Let near copies find the newest row."""
        self._file(text.lesson_keys(), scope)

    def file_sender(self, identity: int, scope: str) -> None:
        """Let more mail from its sender find the newest row."""
        self._file(np.array([_sender_key(identity)], np.uint32), scope)

    def count_usage(self, text: Fingerprint, source: Origin, spam: bool) -> None:
        """Note the text of a lesson of the site's, before that is filed.

        A campaign, or one sender's template, counts once, so as not to pass for common text.
        """
        if self._usage[0] >= _RECENT // 2 and zlib.crc32(text.keys.data) % _ONE_IN:
            return
        copies = self.find(text, source, [SITE]).get(SITE, Found()).copies
        if not any(spam or copy.sender == source.sender for copy in copies):
            self._telling = None
            self._usage[0] += 1
            self._usage[text.short_pairs()] += 1
            if self._usage[0] == _RECENT:
                self._usage //= 2

    def forget_all_but(self, stored: Sequence[int]) -> bool:
        """Mark the rows whose sequences are not among these. Returns whether any were new."""
        gone = ~np.isin(self.rows["sequence"], stored) & ~self.rows["forgotten"]
        if gone.any():
            self._rows = self._rows.copy()
            self.rows["forgotten"] |= gone
        return bool(gone.any())

    def given_by_day(self) -> Counter[tuple[str, int]]:
        personal = self.rows[["scope", "at"]][self.rows["scope"] > 0].tolist()
        return Counter((self.names[scope], at // DAY) for scope, at in personal)

    def arrays(self) -> Arrays:
        return {"rows": self.rows.view(np.uint8), "usage": self._usage} | self._postings.arrays()

    def _telling_pairs(self) -> NDArray[np.bool_]:
        """All pairs of words but those that most of the site's mail has, such as a banner's."""
        if self._telling is None:
            self._telling = self._usage < max(self._usage[0] // 2 + 1, _FEWEST_SHARING)
            self._telling[0] = False
        return self._telling

    def _filed(self, keys: Hashes, scopes: Sequence[str]) -> Hashes:
        """The keys as they are under each scope, one scope after another."""
        numbers = [self.numbers[scope] for scope in scopes]
        if numbers == [0]:  # the site's alone, as for most mail
            return keys
        return (keys + (np.array(numbers, np.uint32) * _SPREAD)[:, None]).ravel()

    def _file(self, keys: Hashes, scope: str) -> None:
        self.number(scope)
        keys, newest = self._filed(keys, [scope]), self._count - 1
        owner_of, is_spam = self._rows["scope"].item, self._rows["spam"].item
        owner, spam, votes = owner_of(newest), is_spam(newest), is_votes(scope)
        postings = self._postings.get(keys)
        for rows in postings:
            alike = [row for row in rows if is_spam(row) == spam]
            if votes:  # each person has one place among the votes
                own = [row for row in alike if owner_of(row) == owner]
                surplus = own[1:] or alike[: 1 - _PEOPLE_PER_KEY]
            else:
                surplus = alike[: 1 - _PER_KEY]
            for row in surplus:
                rows.remove(row)
            rows.append(newest)
        self._postings.set(keys, postings)

    def _taught(self, rows: list[int]) -> list[Taught]:
        return list(map(Taught._make, map(self._rows.view(_TAUGHT).item, rows)))


def _sender_key(identity: int | None) -> int:
    return (identity or 0) & 0xFFFFFFFF
