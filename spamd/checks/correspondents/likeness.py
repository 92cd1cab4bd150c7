"""Whether one domain could be taken for another.

A domain's name, here, is the label that its owner chose: `example` in `mail.example.co.uk`.
"""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from spamd import domains
from spamd.checks.correspondents import vocabulary
from spamd.checks.correspondents.findings import Degree
from spamd.text import fold

_DOUBLED = re.compile(r"(.)\1+")
_UMLAUT = re.compile(r"(?<=[aou])e")
_SAME_SHAPE = str.maketrans("i1|035", "llloes")
_SHORTEST = 4  # shorter names are shared by many unrelated firms
_DISTINCT = 5
_RARE = 7
_LONG = 8  # from here on, two names seldom differ in one letter by chance
_MOST_WORDS = 6
_FILLERS = vocabulary.LEGAL_FORMS | vocabulary.TRADES | vocabulary.PLACES
_GLUED_FILLER = re.compile(
    f"(?<=.{{{_SHORTEST}}})(?:{'|'.join(sorted(w for w in _FILLERS if len(w) > 3))})$"
)


class Difference(StrEnum):
    """Each completes "it differs by"."""

    ENDING = "its ending"
    SUFFIX = "what follows that name"
    HYPHEN = "a hyphen"
    DISGUISE = "a doubled or look-alike letter"
    SWAP = "two swapped letters"
    LETTER = "a letter"
    WORDS = "the words around that name"
    LITTLE = "little"


class Likeness(NamedTuple):
    degree: Degree
    difference: Difference
    may_be_related: bool = False  # a firm would name its branch or its mailing domain so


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


def is_named(domain: str, text: str) -> bool:
    """Whether folded text has a domain's stem in it, however that is spaced."""
    words, firm = text.replace("-", " ").split(), stem(domain)
    return firm in "".join(words) or shape(firm) in "".join(map(shape, words))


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
        return _other_ending(theirs.ending, ours)
    front = "." + domain.removesuffix(theirs.ending).replace("-", ".")
    if f".{real.replace('-', '.')}." in front:
        return Likeness(Degree.CLEAR, Difference.SUFFIX)
    return _misspelt(theirs, ours) or _reworded(domain, real)


def _other_ending(ending: str, ours: _Parts) -> Likeness:
    is_open = ending in vocabulary.OPEN_ENDINGS
    if ending == "com" or (len(ending.rpartition(".")[2]) == 2 and not is_open):
        return Likeness(Degree.POSSIBLE, Difference.ENDING, may_be_related=True)
    # Unrelated bodies share short names under .org and .net, but hardly under the others.
    shortest = _RARE if ending in ("org", "net", "edu", "gov") else _SHORTEST
    clear = len(ours.letters) >= shortest or (is_open and ours.ending == "com")
    return Likeness(Degree.CLEAR if clear else Degree.POSSIBLE, Difference.ENDING)


def _misspelt(theirs: _Parts, ours: _Parts) -> Likeness | None:
    from rapidfuzz.distance import OSA

    one, other, length = theirs.letters, ours.letters, len(ours.letters)
    if one == other and theirs.words != ours.words:
        if theirs.ending != ours.ending:
            return _other_ending(theirs.ending, ours)
        return Likeness(Degree.CLEAR if length >= _DISTINCT else Degree.POSSIBLE, Difference.HYPHEN)
    if shape(one) == shape(other) or one.translate(_SAME_SHAPE) == other.translate(_SAME_SHAPE):
        clear = length >= _DISTINCT or not theirs.name.isalpha()
        return Likeness(Degree.CLEAR if clear else Degree.POSSIBLE, Difference.DISGUISE)
    if length < _DISTINCT:
        return None
    if OSA.distance(one, other, score_cutoff=1) == 1:
        if sorted(one) == sorted(other):
            return Likeness(Degree.CLEAR, Difference.SWAP)
        # In a short stem, one letter makes another firm: abc-trading and abd-trading.
        core = stem(f"{ours.name}.com")
        same_core = stem(f"{theirs.name}.com") == core or one.startswith(core)
        clear = length >= _LONG and (len(core) >= _DISTINCT or same_core) and one[0] == other[0]
        return Likeness(Degree.CLEAR if clear else Degree.POSSIBLE, Difference.LETTER)
    if length >= _LONG and OSA.distance(shape(one), shape(other), score_cutoff=1) == 1:
        return Likeness(Degree.LIKELY, Difference.LETTER)
    return None


def _reworded(domain: str, real: str) -> Likeness | None:
    ours, theirs, core = _parts(real), _parts(domain), stem(real)
    if core in vocabulary.IMPERSONAL or len(core) < _SHORTEST:
        return None
    if sorted(theirs.words) == sorted(ours.words):
        return Likeness(Degree.LIKELY, Difference.WORDS)
    # All of the name, or its distinct part, with one word that names nobody.
    for kept, shortest in ((ours.letters, _DISTINCT), (core, _LONG)):
        before, found, after = theirs.letters.partition(kept)
        added = before + after
        if found and len(kept) >= shortest:
            if added in vocabulary.PLACES | vocabulary.MAILING:
                return Likeness(Degree.POSSIBLE, Difference.WORDS, may_be_related=True)
            if added in vocabulary.ROLES | vocabulary.LEGAL_FORMS:
                return Likeness(Degree.LIKELY, Difference.WORDS)
    words = domain.removesuffix(theirs.ending).replace("-", ".").split(".")
    if core in words or (len(core) >= _DISTINCT and shape(core) in shape("".join(words))):
        return Likeness(Degree.POSSIBLE, Difference.WORDS)
    return None
