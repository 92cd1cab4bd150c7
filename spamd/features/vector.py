"""Features hashed to the slots of a table. Every process and host hashes alike."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from spamd.features.facts.origin import Origin
from spamd.text import Hashes, Words

Slots = NDArray[np.intp]

# Twice as many slots lowered (1-ROCA)% by 1%, for twice the memory and more cache misses.
_BITS = 20
SLOTS = 1 << _BITS
# These are arrays, since numpy would make one of a scalar at each use.
_SLOT_MASK, _SPARE_BITS = np.array(SLOTS - 1, np.uint32), np.array(32 - _BITS, np.uint32)
_GOLDEN = np.array(0x9E3779B1, np.uint32)  # multiplying by it carries every bit into the top ones


class Group(IntEnum):
    """Each group is scaled by itself, so that a long text does not drown a short subject.

    Beside each is what leaving it out cost the SVM over shuffles of the sets in docs/accuracy.md:
    the rise in (1-ROCA)%, or in spam missed at 0.1% false positives.
    """

    WORDS = 0  # 18%
    PAIRS = 1  # of neighbouring words: 2%; kept for the starter, where they catch more spam
    SUBJECT = 2  # its words again: a fifth more missed on `spamassassin` and `modern`
    TEXT = 3  # runs of four bytes, which survive misspelling and wrong segmentation: 8%
    OPENING = 4  # the first of those runs again: a fifth more missed on `modern`
    SHAPE = 5  # runs of capitals, digits and punctuation, whatever the letters: 8%
    TRAITS = 6  # links, attachments, length and damage: 9%
    # These two come from header fields, which only `spamassassin` has in full.
    SENDER = 7  # 6% there
    HEADER = 8  # 90% there


_GROUP_STARTS = np.arange(len(Group) + 1, dtype=np.uint32) << _BITS
# Added to a hash, so that the same bytes fall into different slots in different groups.
_SALTS = np.arange(len(Group), dtype=np.uint32) * np.uint32(0x2545F491)


def keys_of(groups: Sequence[Hashes]) -> Hashes:
    """The key of each hash, in order: its group and its slot. The last groups may be left out."""
    count = len(groups)
    sizes = np.fromiter(map(len, groups), np.intp, count)
    keys = np.concatenate(groups)
    keys += _SALTS[:count].repeat(sizes)
    keys *= _GOLDEN
    keys >>= _SPARE_BITS
    keys |= _GROUP_STARTS[:count].repeat(sizes)
    return keys


def distinct(numbers: Hashes) -> Hashes:
    """As `np.unique`, in a fraction of its time. The argument is sorted in place."""
    numbers.sort()  # numpy sorts 32-bit numbers with SIMD, in a few microseconds
    fresh = np.empty(len(numbers), np.bool_)
    fresh[:1] = True
    np.not_equal(numbers[1:], numbers[:-1], out=fresh[1:])
    return numbers.compress(fresh)


class Vector:
    """The slots that are set, group after group. It never changes."""

    __slots__ = ("bounds", "keys", "sizes", "slots")

    def __init__(self, keys: Hashes) -> None:
        """From keys that are ascending and distinct."""
        self.keys = keys
        self.slots: Slots = (keys & _SLOT_MASK).astype(np.intp)
        self.bounds: Slots = keys.searchsorted(_GROUP_STARTS)  # of the groups, among the slots
        self.sizes: Slots = self.bounds[1:] - self.bounds[:-1]

    def span(self, group: Group) -> slice:
        return slice(self.bounds.item(group), self.bounds.item(group + 1))


class Features(Struct, frozen=True):
    vector: Vector
    words: Words  # of the subject and then the body
    traits: list[str]  # of Group.TRAITS and then Group.SENDER, readable
    word_keys: Hashes  # in the order of `words`
    chinese: bool
    origin: Origin
    text: str  # the subject and the body, folded, in which `models.evidence` finds phrases
    facts: dict[str, str]  # a sentence for each, under the name of its signal


def four_grams(data: bytes) -> Hashes:
    """Every run of four bytes, as a number. It is a view, and copies nothing."""
    return np.ndarray(max(len(data) - 3, 0), "<u4", data, strides=(1,))


def pairs(hashes: Hashes, distance: int = 1) -> Hashes:
    """One hash for each two that are `distance` apart."""
    return hashes[:-distance] * _GOLDEN + hashes[distance:]
