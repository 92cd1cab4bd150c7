"""Display names, reduced to keys that stay the same whatever the order, titles and accents."""

import re
from functools import lru_cache
from typing import NamedTuple

from spamd.checks.correspondents import vocabulary
from spamd.checks.correspondents.likeness import shape
from spamd.text import fold
from spamd.text.folding import HAN

_LONGEST = 120  # characters
_MOST_WORDS = 8
_LONGEST_RUN = 4  # words, as in Anne van der Berg
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]++@[\w-]++(?:\.[\w-]++)++")
_WORD = re.compile(rf"[^\W_{HAN}]++")
_HAN_RUN = re.compile(f"[{HAN}]++")
_SPACED_HAN = re.compile(rf"(?<![{HAN}])([{HAN}])[\s,]++(?=[{HAN}]{{1,2}}(?![{HAN}]))")
_HAN_IMPERSONAL = re.compile(
    "|".join(sorted(vocabulary.HAN_ROLES | vocabulary.HAN_FIRMS, key=len, reverse=True))
)
_REMARK = re.compile(r"[(\[|/@]| [-–—] | via ")
_BOSS = "总"  # after a family name, it is how staff address a director


class Claim(NamedTuple):
    """A name that a display name holds."""

    key: str
    rest: tuple[str, ...]  # its other words that say anything, such as a firm's name


class DisplayName(NamedTuple):
    words: tuple[str, ...]  # all but those in Chinese characters
    han: str
    address: str  # one that is written in it
    people: tuple[Claim, ...]
    partial: tuple[str, ...]  # keys as `partial_keys_of` gives them
    firms: tuple[Claim, ...]
    is_department: bool


def personal_words(text: str) -> list[str]:
    """Of folded text, the words that may belong to a person's name."""
    words = _WORD.findall(text.replace("'", "").replace("’", ""))
    return [w for w in words if len(w) > 1 and w not in vocabulary.IMPERSONAL][:_MOST_WORDS]


def han_names(text: str) -> list[str]:
    """Likewise, in Chinese characters."""
    text = _HAN_IMPERSONAL.sub(" ", _SPACED_HAN.sub(r"\1", text))
    return _HAN_RUN.findall(text)[:_MOST_WORDS]


def _in_order(text: str) -> list[str]:
    """The words of a person's name, with the family name last if a comma shows which it is."""
    family, comma, given = _REMARK.split(text)[0].partition(",")
    words = personal_words(family)
    if comma and len(words) < 2:
        words = personal_words(given) + words
    return words if len(words) > 1 else personal_words(text)[:2]


def keys_of(name: str, address: str = "") -> set[str]:
    """The keys under which the bearer of a name is filed. A department or a first name has none."""
    text = _ADDRESS.sub(" ", fold(name[:_LONGEST]))
    keys, words = {run for run in han_names(text) if len(run) > 1}, _in_order(text)
    local = personal_words(address.rpartition("@")[0])
    if keys and len(words) < 2 and "".join(local).isalpha():
        # The address of someone with a Chinese name usually spells it in Latin letters.
        words = local
        keys.update(shape(word) for word in local if len(local) == 1 and len(word) > 4)
    if len(words) > 1:
        first, middle, last = words[0], "".join(words[1:-1]), words[-1]
        forms = first + middle + last, last + first + middle, middle + last + first
        keys.update(map(shape, (*forms, first + last, last + first)))
    return keys


def partial_keys_of(name: str) -> set[str]:
    """For what colleagues call someone: one of their names, or an initial and the family name."""
    text = fold(name[:_LONGEST])
    keys = {run[0] + _BOSS for run in han_names(text) if 1 < len(run) < 4}
    if len(words := _in_order(text)) > 1:
        keys.update(map(_partial, (words[0], words[-1], words[0][0] + words[-1])))
    return keys


def _partial(word: str) -> str:
    return f"~{shape(word)}"


@lru_cache(maxsize=2048)
def read(name: str) -> DisplayName:
    text = fold(name[:_LONGEST])
    address = _ADDRESS.search(text)
    text = _ADDRESS.sub(" ", text) if address else text
    words = personal_words(text)
    runs = [] if text.isascii() else han_names(text)
    people: dict[str, tuple[str, ...]] = {}
    firms: dict[str, tuple[str, ...]] = {}
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST_RUN, len(words)) + 1):
            chosen, rest = words[start:end], (*words[:start], *words[end:])
            firms[shape("".join(chosen))] = rest
            if len(chosen) > 1:
                people[shape("".join(chosen))] = rest
                people[shape(chosen[-1] + "".join(chosen[:-1]))] = rest
                people.setdefault(shape(chosen[0] + chosen[-1]), rest)
    for run in runs:
        others = tuple(other for other in runs if other != run and len(other) > 1)
        if len(run) > 1:
            people[run] = others
        elif run + _BOSS in text:
            people[run + _BOSS] = (_BOSS,)  # which many others are called too
        # A firm's name may stand before or after the person's, with no space between.
        for length in (2, 3) if len(run) > 4 else ():
            people.setdefault(run[:length], (run[length:],))
            people.setdefault(run[-length:], (run[:-length],))
    every, han = tuple(_WORD.findall(text)), "".join(_HAN_RUN.findall(text))
    partial = [words[0][0] + words[1]] if len(words) == 2 else words if len(words) == 1 else []
    return DisplayName(
        every,
        han,
        address[0] if address else "",
        tuple(map(Claim._make, people.items())),
        tuple(map(_partial, partial)),
        tuple(map(Claim._make, firms.items())),
        not vocabulary.DEPARTMENTS.isdisjoint(every)
        or (bool(han) and any(word in han for word in vocabulary.HAN_DEPARTMENTS)),
    )
