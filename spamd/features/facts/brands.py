"""The brands that are imitated most, and the domains that are really theirs."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from spamd import domains, providers
from spamd.features.facts import hosts
from spamd.features.facts.origin import ROLE_WORDS, words_of

_LONGEST_NAME = 3  # in words
# "WaImart" and "PayPa1" read as the real thing.
_SAME_SHAPE = str.maketrans("i10", "llo")


class Brand(NamedTuple):
    name: str
    domains: frozenset[str]

    def owns(self, domain: str) -> bool:
        if not self.domains.isdisjoint(domains.with_parents(domain)):
            return True
        label, _, ending = domains.registered(domain).partition(".")
        return label in self.domains and hosts.is_usual_ending(ending)


class _Table(NamedTuple):
    spaced: dict[str, tuple[Brand, bool]]  # by a name's shape, with whether it has other meanings
    unspaced: dict[str, Brand]  # names in scripts that put no space after a word
    by_domain: dict[str, Brand]


@cache
def _table() -> _Table:
    table = _Table({}, {}, {})
    for line in Path(__file__).with_name("brands.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            listed, _, owned = line.partition(": ")
            names = listed.split(", ")
            brand = Brand(names[0].rstrip("?"), frozenset(owned.split()))
            table.by_domain.update(dict.fromkeys(brand.domains, brand))
            for name in names:
                joined = "".join(words_of(name))
                if joined.isascii():
                    table.spaced[joined.translate(_SAME_SHAPE)] = brand, name.endswith("?")
                else:
                    table.unspaced[joined] = brand
    return table


@lru_cache(maxsize=1024)
def named_in(name: str) -> tuple[Brand | None, tuple[str, ...]]:
    """The brand that a display name claims, and the name's other words that say anything."""
    table, words = _table(), words_of(name)
    shapes = " ".join(words).translate(_SAME_SHAPE).split()
    for start in range(len(words)):
        for end in range(min(start + _LONGEST_NAME, len(words)), start, -1):
            if found := table.spaced.get("".join(shapes[start:end])):
                rest = tuple(w for w in words[:start] + words[end:] if w not in ROLE_WORDS)
                # Ana and Sams are people's names too, but people do not write theirs in capitals.
                if not (found[1] and (rest or _is_first_name(name, found[0]))):
                    return found[0], rest
    if not name.isascii():
        joined = "".join(words)
        for spelling, brand in table.unspaced.items():
            if spelling in joined:
                return brand, ()
    return None, ()


def _is_first_name(name: str, brand: Brand) -> bool:
    return brand.name.isupper() and name.istitle()


@lru_cache(maxsize=4096)
def owner_of(domain: str) -> Brand | None:
    owner, known = domains.registered(domain), _table().by_domain
    brand = known.get(owner) or known.get(owner.partition(".")[0])
    return brand if brand and brand.owns(domain) else None


@lru_cache(maxsize=4096)
def sole_writer_at(domain: str) -> Brand | None:
    """The brand that surely holds this domain, and lets no stranger write from it."""
    brand, owner = owner_of(domain), domains.registered(domain)
    if not brand or providers.gives_mailboxes(owner) or providers.carries_strangers_text(owner):
        return None
    # Under a small country's ending, anyone may have registered the name first.
    return brand if owner in brand.domains or owner.endswith((".com", ".co.jp")) else None
