"""What sent mail has taught, as workers look it up. `store.publishing` writes the files.

There are two, so that a new correspondent costs a small write: one with everything up to some
point, and one with what has been learned since.
"""

import logging
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import Struct, msgpack, structs

from spamd import domains, files, providers
from spamd.checks.correspondents import likeness, names
from spamd.checks.correspondents.table import Table, hashed
from spamd.config import Settings

log = logging.getLogger(__name__)

MAIN_FILE = "correspondents.index"
RECENT_FILE = "correspondents-recent.index"

# What a key starts with.
SENDER = "s"  # as `providers.sender_name` gives it
ADDRESS = "a"
LOOKALIKE = "l"
CONTACT_NAME = "c"
OWN_NAME = "o"
MESSAGE_ID = "m"
HOSTED = "h"  # a domain of the site's whose sent mail is known


class Entry(Struct, frozen=True, array_like=True):
    hosted: str  # the site's domain that knows this
    address: str  # or a sender's domain
    name: str = ""
    first: float = 0.0  # when it was first written to
    last: float = 0.0  # for a hosted domain: when its outgoing mail last passed the filter
    trusted: bool = True  # False if mail was only forwarded to it


_DECODER = msgpack.Decoder(Entry)


class OwnDomains:
    def __init__(self, settings: Settings) -> None:
        given = (domains.to_ascii(name.lstrip("*@")) for name in settings.local_domains)
        self.names = frozenset(given)
        self._together = settings.correspondents.one_organisation

    def hosting(self, domain: str) -> str:
        """The one of `local_domains` that a domain is, or lies under; else ""."""
        if domain in self.names:
            return domain
        return next((name for name in domains.with_parents(domain) if name in self.names), "")

    def organisation(self, hosted: str) -> str:
        """Domains with one name, such as acme.de and acme-group.com, guard each other's people."""
        return "" if self._together else likeness.stem(hosted)


def records(
    own: OwnDomains,
    people: Iterable[Entry],
    contacts: Iterable[Entry],
    messages: Iterable[Entry],
) -> Iterator[tuple[bytes, list[str]]]:
    """For `table.write`. In `messages`, the name is the Message-ID."""

    def filed(entry: Entry, *keys: tuple[str, Iterable[str]]) -> tuple[bytes, list[str]]:
        owner = own.organisation(entry.hosted)
        full = [f"{kind}{owner} {key}" for kind, some in keys for key in some]
        return msgpack.encode(entry), full

    watched: dict[str, float] = {}
    for entry in people:
        watched[entry.hosted] = max(entry.last, watched.get(entry.hosted, 0.0))
        keys = names.keys_of(entry.name, entry.address) | names.boss_keys(entry.name)
        yield filed(entry, (OWN_NAME, keys), (ADDRESS, [entry.address]))
    for hosted, last in watched.items():
        yield filed(Entry(hosted, "", last=last), (HOSTED, [hosted]))
    senders: dict[tuple[str, str], Entry] = {}
    for entry in contacts:
        keys = names.keys_of(entry.name, entry.address) if entry.name else set()
        yield filed(entry, (CONTACT_NAME, keys), (ADDRESS, [entry.address]))
        sender = providers.sender_name(entry.address)
        known = senders.get((entry.hosted, sender))
        senders[entry.hosted, sender] = merged([entry, known or entry], sender)
    for (_, sender), entry in senders.items():
        alike = [mailbox_key(sender)] if "@" in sender else likeness.index_keys(sender)
        yield filed(entry, (SENDER, [sender]), (LOOKALIKE, alike))
    for entry in messages:
        yield filed(structs.replace(entry, name=""), (MESSAGE_ID, [entry.name]))


def merged(entries: list[Entry], sender: str) -> Entry:
    first, last = min(each.first for each in entries), max(each.last for each in entries)
    return Entry(entries[0].hosted, sender, "", first, last, any(each.trusted for each in entries))


def mailbox_key(address: str) -> str:
    """The same for addresses at mailbox providers that differ only by a stroke or the provider."""
    return likeness.shape("".join(filter(str.isalnum, address.rpartition("@")[0]))) + "@"


class Directory:
    def __init__(self, settings: Settings, own: OwnDomains) -> None:
        self._own = own
        self._paths = [settings.state_dir / name for name in (RECENT_FILE, MAIN_FILE)]
        self._stamps: list[object] = [None, None]
        self._tables: list[Table | None] = [None, None]
        self.is_empty = True
        self.resembling = lru_cache(maxsize=4096)(self._resembling)

    def refresh(self) -> None:
        for place, path in enumerate(self._paths):
            if (stamp := files.stamp(path)) == self._stamps[place]:
                continue
            self._stamps[place], self._tables[place] = stamp, None
            try:
                self._tables[place] = Table(path) if stamp else None
            except (OSError, ValueError) as error:
                log.error("not using %s until it is written again: %s", path, error)
            self.is_empty = not any(self._tables)
            self.resembling.cache_clear()

    def find(self, hosted: str, kind: str, *keys: str) -> list[Entry]:
        """What the organisation of a hosted domain knows under any of the keys."""
        if self.is_empty:
            return []
        start = f"{kind}{self._own.organisation(hosted)} "
        return [
            _DECODER.decode(record)
            for key in [hashed(start + key) for key in keys]
            for table in self._tables
            if table
            for record in table.find(key)
        ]

    def _resembling(self, hosted: str, domain: str) -> list[tuple[likeness.Likeness, Entry]]:
        """The correspondents' domains that this one looks like."""
        found = set(self.find(hosted, LOOKALIKE, *likeness.search_keys(domain)))
        compared = ((likeness.compare(domain, entry.address), entry) for entry in found)
        return sorted(
            ((alike, entry) for alike, entry in compared if alike),
            key=lambda pair: (pair[1].first, pair[1].address),
        )
