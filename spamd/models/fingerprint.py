"""Telling whether a message is a near copy of a lesson.

A text is the set of its pairs of neighbouring words, hashed and sorted. The smallest hashes are a
fair sample of it, which is what a lesson keeps, and they also give the keys under which it is
found. Numbers, links and addresses are already placeholders among the words.
"""

import re
import zlib
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spamd.features import Features, vector
from spamd.message import Message, headers
from spamd.text import Hashes, hash_words

VERSION = 6  # raised when fingerprints change, which makes sites rebuild from their lessons

SHORT_PAIRS = 1 << 16  # a row keeps 16 bits of each pair
_SAMPLE = 48
_OPENING = 12
_LEAD = 4
_FEWEST_PAIRS = 8  # a shorter text matches only itself, from the same sender
_KEYS = 18  # under which a lesson is found
_LOOKUPS = 28  # more, since added text brings keys of its own
_OF_LESSON = 0.6  # the share of a lesson's pairs that a copy has
_OF_COPY = 0.4  # the share of a copy's pairs that the lesson has
_ALL = np.arange(SHORT_PAIRS, dtype=np.uint16) > 0
_FOOTER = re.compile(r"(?<=\s)--\s|[-_=*~]{8}")

FIELDS: list[Any] = [
    ("exact", "<u4"),
    ("size", "<u4"),
    ("sample", "<u2", _SAMPLE),  # odd numbers, and then zeros
    # Short mail is mostly its footer or disclaimer, so what the author wrote must agree as well.
    ("opening", "<u2", _OPENING),  # the first pairs, as far as a line that starts a footer
    ("lead", "<u2", 2 * _LEAD),  # the very first, of the subject and of the text
]


def _short(pairs: Hashes) -> NDArray[np.uint16]:
    return pairs.astype(np.uint16) | np.uint16(1)


def _shared(
    samples: NDArray[np.uint16], present: NDArray[np.bool_], telling: NDArray[np.bool_]
) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    """For each row, the share of its telling pairs that are present, and their number."""
    counted = telling.take(samples)
    count = counted.sum(1)
    return (present.take(samples) & counted).sum(1) / np.maximum(count, 1), count


class Fingerprint:
    """Making one is quick; the costly steps wait until a lesson shares a key with it."""

    __slots__ = ("_pairs", "_text", "exact", "keys")

    def __init__(self, features: Features, message: Message) -> None:
        words = features.words.hashes
        self._pairs = pairs = vector.distinct(vector.pairs(words))
        self._text = features.text
        self.exact = zlib.crc32(words.data)
        # A key is made of two pairs, since most single ones are common to much unrelated mail.
        # The hash of the whole text is a key too, and counts twice.
        if len(pairs) < _FEWEST_PAIRS:
            author = headers.address(headers.value(message.head, b"from"))[1]
            self.exact = zlib.crc32(author.encode(errors="replace"), self.exact)
            self.keys = np.full(2, self.exact, np.uint32)
        else:
            self.keys = vector.pairs(pairs[: _LOOKUPS + 3])
            self.keys[-2:] = self.exact

    def lesson_keys(self) -> Hashes:
        return np.array(list({*self.keys[:_KEYS].tolist(), self.exact}), np.uint32)

    def short_pairs(self) -> NDArray[np.uint16]:
        return _short(self._pairs)

    def fill(self, row: Any, words_of: Callable[[str], list[str]]) -> None:
        """Set the FIELDS of a lesson's row."""
        row["exact"], row["size"] = self.exact, len(self._pairs)
        heading, _, body = self._text.partition("\n")
        own = _FOOTER.split(body[:200], 1)[0]
        text, subject = words_of(own)[: _OPENING + 1], words_of(heading[:100])
        both = vector.pairs(hash_words(subject + text))
        written = both[len(subject) :]
        samples = {
            "sample": self._pairs[:_SAMPLE],
            "opening": written if len(written) == _OPENING else both[:_OPENING],
            "lead": np.concatenate((both[: min(_LEAD, len(subject))], written[:_LEAD])),
        }
        for name, pairs in samples.items():
            row[name][: len(pairs)] = _short(pairs)

    def resembles(self, rows: NDArray[Any], telling: NDArray[np.bool_] = _ALL) -> NDArray[np.bool_]:
        """Which lessons this is a copy of. Pairs that are not `telling` count neither way, and 0,
        which pads a row, must be one of those."""
        present = np.zeros(SHORT_PAIRS, bool)
        present.put(self.short_pairs(), True)
        share, _ = _shared(rows["sample"], present, telling)
        alike = (share >= _OF_LESSON) & (share * rows["size"] >= _OF_COPY * len(self._pairs))
        if np.count_nonzero(alike):
            # Under a banner, a lesson's opening is all common text, and so cannot be compared.
            share, count = _shared(rows["opening"], present, telling)
            alike &= (count == 0) | ((share >= 0.4) & present.take(rows["lead"]).any(1))
        copies: NDArray[np.bool_] = alike | (rows["exact"] == self.exact)
        return copies
