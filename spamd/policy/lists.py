"""Allow and block lists. The most specific scope decides, and within it the most specific entry."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from spamd import domains
from spamd.arrival import Arrival
from spamd.checks import Mail
from spamd.checks.authentication.client import is_forwarded
from spamd.checks.rules.addresses import AddressMap, before_forwarding
from spamd.config import RecipientPolicy, Settings, entries
from spamd.config.policy import as_configured
from spamd.envelope import party_name
from spamd.policy import list_files
from spamd.signals import Signal
from spamd.snapshot import ListEntry, Snapshot


class Match(Struct):
    entry: ListEntry
    authenticated: bool  # the mail is known to be from what the entry names

    def signal(self) -> Signal:
        entry = self.entry
        whose = f"the {entry.kind} list of {entry.scope or 'the site'}"
        if entry.kind == "block":
            return Signal(
                "BLOCKED", 0.0, f"The entry {entry.sender} is on {whose}.", scope=entry.scope
            )
        proof = "" if self.authenticated else ", but nothing shows that the mail is from there"
        return Signal(
            "ALLOWED", 0.0, f"The entry {entry.sender} is on {whose}{proof}.", scope=entry.scope
        )


class SenderLists:
    def __init__(self, settings: Settings, snapshot: Snapshot) -> None:
        self._settings = settings
        self._stored = snapshot.entries
        self._files = [list_files.current(given.path) for given in settings.list_files]
        self._index()

    def refresh(self) -> None:
        """Take up the list files that have changed."""
        if self._files:
            latest = [list_files.current(given.path) for given in self._settings.list_files]
            if any(new is not old for new, old in zip(latest, self._files, strict=True)):
                self._files = latest
                self._index()

    def _index(self) -> None:
        settings = self._settings
        given: list[ListEntry] = []
        for file, content in zip(settings.list_files, self._files, strict=True):
            scope = scope_name(file.scope, settings)
            given += [ListEntry(scope, file.list, sender) for sender in content.senders]
        site = RecipientPolicy(allow=settings.allow, block=settings.block)
        for written, lists in (("", site), *settings.recipients.items()):
            scope = configured_scope(written, settings)
            given += [ListEntry(scope, "allow", _configured(each)) for each in lists.allow]
            given += [ListEntry(scope, "block", _configured(each)) for each in lists.block]
        # Of entries alike, the first counts: a stored one, and else a block.
        given.sort(key=lambda entry: entry.kind == "allow")
        self.entries = self._stored + given
        self.by_scope: dict[str, AddressMap[ListEntry]] = {}
        delimiters = settings.recipient_delimiter
        for entry in self.entries:
            scope = entry.scope and party_name(entry.scope, delimiters)
            if scope not in self.by_scope:
                self.by_scope[scope] = AddressMap(delimiters)
            self.by_scope[scope].add(entry.sender, entry)

    def find(self, mail: Mail, scopes: Iterable[str]) -> Match | None:
        """The entry that decides for a recipient with these scopes, the narrowest first."""
        return self.deciding(scopes, mail.author, mail.envelope.sender, mail.arrival)

    def deciding(
        self, scopes: Iterable[str], author: str, sender: str, arrival: Arrival
    ) -> Match | None:
        for scope in scopes:
            if listed := self.by_scope.get(scope):
                matches = _matches(listed, author, sender, arrival)
                if matches:
                    # Block first, since anyone can put an allowed address in the From field.
                    return max(matches, key=lambda m: (m.entry.kind == "block", m.authenticated))
        return None


def _matches(
    listed: AddressMap[ListEntry], author: str, sender: str, arrival: Arrival
) -> list[Match]:
    matches = [Match(entry, True) for entry in listed.for_client(arrival.client)[:1]]
    if author and (found := listed.for_address(author)):
        matches.append(Match(found[0], arrival.passed(author)))
    if is_forwarded(sender):
        # A forwarder passes on anyone's mail, so allowing its own says nothing about this.
        wrapper = listed.for_address(sender)[:1]
        matches += [Match(entry, False) for entry in wrapper if entry.kind == "block"]
        sender = before_forwarding(sender) or ""
    if sender and (found := listed.for_address(sender)):
        forged = arrival.failed_dmarc(domains.of_address(author))
        matches.append(Match(found[0], not forged and arrival.passed(sender)))
    return matches


def scope_name(written: str, settings: Settings) -> str:
    """A scope as it is stored. Blank is the whole site. Raises ValueError."""
    return written.strip() and party_name(entries.scope(written), settings.recipient_delimiter)


def configured_scope(written: str, settings: Settings) -> str:
    """The same for a key of `recipients`, which the settings have checked."""
    name = written and as_configured(written, entries.scope)
    return name and party_name(name, settings.recipient_delimiter)


def _configured(sender: str) -> str:
    return as_configured(sender, entries.sender)


def doubts(settings: Settings) -> Iterator[str]:
    """A sentence on each entry of the config file that may not mean what it seems to."""
    given = [("allow", settings.allow, entries.sender), ("block", settings.block, entries.sender)]
    for scope, own in settings.recipients.items():
        given.append(("recipients", (scope,), entries.scope))
        given.append((f"recipients.{scope}", own.allow + own.block, entries.sender))
    for key, listed, read in given:
        for text in listed:
            try:
                read(text)
            except ValueError:
                ending = text.rpartition("@")[2]
                yield (
                    f"{key}: {text!r} is no address or domain on the Internet, and matches only "
                    f"where {ending!r} is the whole end of an address, as a bare host name is"
                )
