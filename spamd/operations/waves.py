"""Grouping held mail into waves of near copies, so that each wave is one decision.

Nothing is done for this when mail is held. Each message is read the first time that someone asks
for waves, and the process remembers the group that it fell into.
"""

import threading
import time
from collections import defaultdict
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct

from spamd import arrival as arrivals
from spamd import signals
from spamd.config import Settings
from spamd.envelope import with_ascii_domain
from spamd.errors import Failure
from spamd.features import Extractor
from spamd.message import headers, read
from spamd.models import fingerprint
from spamd.models.site import SiteModel
from spamd.operations.held import HeldMail
from spamd.store import Database, waves
from spamd.store.search import Listing, Search
from spamd.text import Tokeniser

MOST_GROUPED = 10_000  # of a search's matches, at one time
_MOST_REMEMBERED = 100_000
_GROUPS_TO_A_KEY = 8  # a key that more groups share is boilerplate, and would slow every look-up


class Wave(Struct):
    listings: list[Listing]
    known_sender: bool  # it is one such sender's mail, and authenticated as theirs


class Waves(Struct):
    waves: list[Wave]  # the largest first
    pending: int  # matches that there was no time to read yet
    has_more: bool  # the search has more matches than are grouped at one time


class _Seen(NamedTuple):
    group: int
    author: str
    sender: str  # as `Arrival.sender` names them; "" if nothing authenticates the author
    vouched_for: bool  # by the signals that the message's copies share


class WaveFinder:
    """For any thread."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._lock = threading.Lock()
        self._seen: dict[str, _Seen] = {}
        self._groups = _Groups()

    @cached_property
    def _tokeniser(self) -> Tokeniser:
        return Tokeniser(self._settings.text.engine, self._settings.text.stop_words)

    def find(self, held: HeldMail, wanted: Search, seconds: float = float("inf")) -> Waves:
        """Group the matches of a search, reading new messages for no longer than `seconds`."""
        listings = list(islice(held.each(wanted), MOST_GROUPED + 1))
        has_more, listings = len(listings) > MOST_GROUPED, listings[:MOST_GROUPED]
        with self._lock:
            pending = self._read_new([each.id for each in listings], time.monotonic() + seconds)
            seen = [(each, self._seen[each.id]) for each in listings if each.id in self._seen]
        authors = {about.author for _, about in seen}
        delivered = waves.delivered_before(self._database, authors, held.view)
        taught = self._taught_senders({about.sender for _, about in seen} - {""})
        found: dict[object, Wave] = {}
        for listing, about in seen:
            known = (
                about.author in delivered
                or about.sender in taught
                or any(
                    _vouches(copy.own_signals) if copy.own_signals else about.vouched_for
                    for copy in listing.copies
                )
            )
            # A forgery has the known sender's address too, but not their authentication. And a
            # dangerous file must not be released because the text beside it is like other mail's.
            sender = (about.author, about.sender) if known else None
            key = about.group, sender, frozenset(copy.reason for copy in listing.copies)
            wave = found.setdefault(key, Wave([], known and bool(about.sender)))
            wave.listings.append(listing)
        return Waves(sorted(found.values(), key=lambda w: -len(w.listings)), pending, has_more)

    def _taught_senders(self, senders: set[str]) -> set[str]:
        """Those that the site's lessons know, which they may not have when the mail arrived."""
        try:
            taught = SiteModel.load(self._settings).taught if senders else None
        except Failure:  # it is being rebuilt
            return senders
        return {sender for sender in senders if taught and taught.knows(sender)}

    def _read_new(self, ids: list[str], deadline: float) -> int:
        """Returns how many are left."""
        if len(self._seen) > _MOST_REMEMBERED:
            self._seen, self._groups = {}, _Groups()
        new = [held_id for held_id in ids if held_id not in self._seen]
        for start in range(0, len(new), 50):
            if start and time.monotonic() > deadline:
                return len(new) - start
            for row in waves.openings(self._database, new[start : start + 50]):
                self._seen[row.id] = self._read(row)
        return 0

    def _read(self, row: Any) -> _Seen:
        message, arrival = read(row.raw), arrivals.decoded(row.arrival)
        features = Extractor(self._tokeniser, headers=False).extract(message)
        group = self._groups.of(fingerprint.Fingerprint(features, message), self._tokeniser)
        author = with_ascii_domain(headers.address(headers.value(message.head, b"From"))[1])
        return _Seen(
            group, author, arrival.sender(author) if arrival else "", _vouches(row.signals)
        )


class _Groups:
    """A message joins the first group whose first message it is a near copy of.

    Comparing with the first alone keeps a chain of small differences from joining unlike mail.
    """

    def __init__(self) -> None:
        self._firsts = np.zeros(64, fingerprint.FIELDS)
        self._count = 0
        self._by_key: dict[int, list[int]] = defaultdict(list)

    def of(self, message: fingerprint.Fingerprint, tokeniser: Tokeniser) -> int:
        near = sorted({g for key in message.keys.tolist() for g in self._by_key.get(key, ())})
        if near and (alike := message.resembles(self._firsts[near])).any():
            return near[int(alike.argmax())]
        if (group := self._count) == len(self._firsts):
            self._firsts = np.concatenate((self._firsts, np.zeros_like(self._firsts)))
        self._count += 1
        message.fill(self._firsts[group], tokeniser.words)
        for key in message.lesson_keys():
            if len(self._by_key[key]) < _GROUPS_TO_A_KEY:
                self._by_key[key].append(group)
        return group


def _vouches(stored: str) -> bool:
    return any(s.kind == "credit" or s.name == "ALLOWED" for s in signals.decoded(stored))
