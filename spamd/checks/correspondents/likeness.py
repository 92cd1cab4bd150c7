"""Whether one domain could be taken for another.

A domain's name, here, is the label that its owner chose: `example` in `mail.example.co.uk`.
"""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from spamd import domains
from spamd.checks.correspondents import vocabulary
from spamd.text import fold

_DOUBLED = re.compile(r"(.)\1+")
_UMLAUT = re.compile(r"(?<=[aou])e")
_SAME_SHAPE = str.maketrans("i1|035", "llloes")
_SHORTEST = 4  # shorter names are shared by many unrelated firms
_DISTINCT = 5
_LONG = 8  # from here on, two names seldom differ in one letter by chance
_MOST_WORDS = 6
_FILLERS = vocabulary.LEGAL_FORMS | vocabulary.TRADES | vocabulary.PLACES
_GLUED_FILLER = re.compile(
    f"(?<=.{{{_SHORTEST}}})(?:{'|'.join(sorted(w for w in _FILLERS if len(w) > 3))})$"
)


class Degree(IntEnum):
    SISTER = 1  # as a firm's branch in another country would be named
    POSSIBLE = 2  # as an unrelated firm may be named
    CLEAR = 3


class Likeness(NamedTuple):
    degree: Degree
    how: str  # completes "it differs by ..."


def shape(text: str) -> str:
    """What is left of folded text at a glance."""
    text = _DOUBLED.sub(r"\1", text.replace("rn", "m").replace("vv", "w"))
    return _UMLAUT.sub("", text).translate(_SAME_SHAPE)


class _Parts(NamedTuple):
    name: str  # as it is registered
    words: list[str]
    letters: str  # the words, run together
    ending: str


@lru_cache(maxsize=4096)
def _parts(domain: str) -> _Parts:
    name, _, ending = domains.registered(domain).partition(".")
    # The Latin ending makes `fold` read a name in Cyrillic twins as the Latin one.
    plain = fold(f"{domains.to_unicode(name)}.com").removesuffix(".com")
    words = [word for word in plain.split("-") if word]
    return _Parts(name, words, "".join(words), ending)


@lru_cache(maxsize=4096)
def stem(domain: str) -> str:
    """The part of a name that tells its owner apart: `nordwind` in `nordwind-trading.de`."""
    parts = _parts(domain)
    kept = "".join(word for word in parts.words if word not in _FILLERS)
    return _GLUED_FILLER.sub("", kept) or parts.letters


def firm_words(domain: str) -> list[str]:
    return [word for word in _parts(domain).words if word not in vocabulary.IMPERSONAL]


def _near(letters: str) -> set[str]:
    """Two names that are one slip apart have one of these in common."""
    form = shape(letters)
    if len(letters) < _DISTINCT:
        return {form}
    return {form, *(form[:at] + form[at + 1 :] for at in range(len(form)))}


def index_keys(domain: str) -> set[str]:
    """The keys under which a domain is filed, so that `search_keys` of a look-alike finds it."""
    return _near(_parts(domain).letters) | {shape(stem(domain))}


@lru_cache(maxsize=1024)
def search_keys(domain: str) -> frozenset[str]:
    parts = _parts(domain)
    keys = _near(parts.letters) | {shape(stem(domain))}
    words = fold(domains.to_unicode(domain)).replace("-", ".").split(".")[:-1][-_MOST_WORDS:]
    for start in range(len(words)):
        keys.update(shape("".join(words[start:end])) for end in range(start + 1, len(words) + 1))
    form = shape(parts.letters)
    for length in range(_DISTINCT, len(form) - 1):
        keys.update((form[:length], form[-length:]))
    return frozenset(keys)


def compare(domain: str, real: str) -> Likeness | None:
    """How much a sender's domain looks like the registered domain `real`."""
    if domains.aligned(domain, real):
        return None
    ours, theirs = _parts(real), _parts(domain)
    if theirs.name == ours.name:
        return Likeness(_of_ending(theirs.ending, ours), "its ending")
    front = "." + domain.removesuffix(theirs.ending).replace("-", ".")
    if f".{real.replace('-', '.')}." in front:
        return Likeness(Degree.CLEAR, "what follows that name")
    return _misspelt(theirs, ours) or _reworded(domain, real)


def _of_ending(ending: str, ours: _Parts) -> Degree:
    last = ending.rpartition(".")[2]
    if ending == "com" or (len(last) == 2 and ending not in vocabulary.OPEN_ENDINGS):
        return Degree.SISTER
    near_miss = ending in vocabulary.OPEN_ENDINGS and ours.ending == "com"
    return Degree.CLEAR if near_miss or len(ours.letters) >= _SHORTEST else Degree.POSSIBLE


def _misspelt(theirs: _Parts, ours: _Parts) -> Likeness | None:
    from rapidfuzz.distance import OSA

    one, other, length = theirs.letters, ours.letters, len(ours.letters)
    if one == other and theirs.words != ours.words and theirs.ending != ours.ending:
        return Likeness(_of_ending(theirs.ending, ours), "a hyphen and its ending")
    if shape(one) == shape(other) or one.translate(_SAME_SHAPE) == other.translate(_SAME_SHAPE):
        clear = length >= _DISTINCT or not theirs.name.isalpha()
        return Likeness(Degree.CLEAR if clear else Degree.POSSIBLE, "hardly a stroke")
    if length < _DISTINCT:
        return None
    if OSA.distance(one, other, score_cutoff=1) == 1:
        if sorted(one) == sorted(other):
            return Likeness(Degree.CLEAR, "two swapped letters")
        # In a short stem, one letter makes another firm: abc-trading and abd-trading.
        common = len(other) - len(stem(f"{ours.name}.com"))
        clear = length >= _LONG and length - common >= _DISTINCT
        return Likeness(Degree.CLEAR if clear else Degree.POSSIBLE, "one letter")
    if length >= _LONG and OSA.distance(shape(one), shape(other), score_cutoff=1) == 1:
        return Likeness(Degree.POSSIBLE, "a few letters")
    return None


def _reworded(domain: str, real: str) -> Likeness | None:
    ours, theirs, core = _parts(real), _parts(domain), stem(real)
    if core in vocabulary.IMPERSONAL:
        return None
    before, whole, after = theirs.letters.partition(ours.letters)
    if whole and len(whole) >= _DISTINCT:
        if before + after in vocabulary.PLACES:
            return Likeness(Degree.SISTER, "the name of a place")
        if before + after in vocabulary.ROLES | vocabulary.LEGAL_FORMS and len(whole) >= _LONG:
            return Likeness(Degree.POSSIBLE, "an added word")
    words = domain.replace("-", ".").split(".")
    shown = shape("".join(words).removesuffix(theirs.ending.replace(".", "")))
    if (len(core) >= _SHORTEST and core in words) or (
        len(core) >= _DISTINCT and shape(core) in shown
    ):
        return Likeness(Degree.POSSIBLE, "the words around that name")
    return None
