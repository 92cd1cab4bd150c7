"""What sent mail has taught, as workers look it up. `store.publishing` writes the files.

There are two, so that a new correspondent costs a small write: one with everything up to some
point, and one with what has been learned since.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial

from msgspec import Struct, msgpack, structs

from spamd import domains, providers
from spamd.checks.correspondents import likeness, names
from spamd.checks.correspondents.likeness import Likeness
from spamd.checks.correspondents.table import Published, Table, hashed
from spamd.config import Settings

MAIN_FILE = "correspondents.index"
RECENT_FILE = "correspondents-recent.index"
TAUGHT_FILE = "known-senders.index"

# What a key starts with.
SENDER = "s"  # as `providers.sender_name` gives it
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
        keys = names.keys_of(entry.name, entry.address) | names.partial_keys_of(entry.name)
        yield filed(entry, (OWN_NAME, keys))
    for hosted, last in watched.items():
        yield filed(Entry(hosted, "", last=last), (HOSTED, [hosted]))
    senders: dict[tuple[str, str], Entry] = {}
    for entry in contacts:
        if keys := names.keys_of(entry.name, entry.address) if entry.name else set():
            yield filed(entry, (CONTACT_NAME, keys))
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
        self._main = Published(settings.state_dir / MAIN_FILE)
        self._recent = Published(settings.state_dir / RECENT_FILE)
        self._tables: list[Table] = []
        self.find = lru_cache(maxsize=16384)(self._in_both)
        self._in_main = lru_cache(maxsize=8192)(partial(self._resembling, self._main))
        self._in_recent = lru_cache(maxsize=8192)(partial(self._resembling, self._recent))

    @property
    def is_empty(self) -> bool:
        return not self._tables

    def refresh(self) -> None:
        # The main file is written first, so without a recent one there is no need to look for it.
        recent_changed = self._recent.refresh()
        main_changed = bool(self._recent.table or self._main.table) and self._main.refresh()
        if recent_changed:
            self._in_recent.cache_clear()
        if main_changed:
            self._in_main.cache_clear()
        if recent_changed or main_changed:
            self.find.cache_clear()
            self._tables = [each.table for each in (self._recent, self._main) if each.table]

    def _in_both(self, hosted: str, kind: str, *keys: str) -> list[Entry]:
        """What the organisation of a hosted domain knows under any of the keys."""
        return self._find(self._tables, hosted, kind, keys) if self._tables and keys else []

    def _find(
        self, tables: list[Table], hosted: str, kind: str, keys: Iterable[str]
    ) -> list[Entry]:
        start = f"{kind}{self._own.organisation(hosted)} "
        return [
            _DECODER.decode(record)
            for key in [hashed(start + key) for key in keys]
            for table in tables
            for record in table.find(key)
        ]

    def resembling(self, hosted: str, domain: str) -> list[tuple[Likeness, Entry]]:
        """The correspondents' domains that this one looks like."""
        return self._in_main(hosted, domain) + self._in_recent(hosted, domain)

    def _resembling(
        self, file: Published, hosted: str, domain: str
    ) -> list[tuple[Likeness, Entry]]:
        if not file.table:
            return []
        found = set(self._find([file.table], hosted, LOOKALIKE, likeness.search_keys(domain)))
        oldest_first = sorted(found, key=lambda entry: (entry.first, entry.address))
        compared = ((likeness.compare(domain, entry.address), entry) for entry in oldest_first)
        return [(alike, entry) for alike, entry in compared if alike]


def taught_records(authors: Iterable[tuple[str, str]]) -> Iterator[tuple[bytes, list[str]]]:
    """For `table.write`, from the names and addresses of mail that was taught as good."""
    for name, sender in {(name, providers.sender_name(address)) for name, address in authors}:
        yield msgpack.encode(Entry("", sender, name)), [sender, *names.keys_of(name)]


class TaughtSenders(Published):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.state_dir / TAUGHT_FILE)

    def find(self, sender_or_name: str) -> list[Entry]:
        found = self.table.find(hashed(sender_or_name)) if self.table else []
        return sorted(map(_DECODER.decode, found), key=lambda entry: entry.address)
