"""Allow and block lists. The most specific scope decides, and within it the most specific entry."""

from collections.abc import Iterable

from msgspec import Struct

from spamd import domains
from spamd.checks import Mail
from spamd.config import Settings
from spamd.envelope import party_name
from spamd.signals import Signal
from spamd.snapshot import ListEntry, Snapshot


class Match(Struct):
    entry: ListEntry
    authenticated: bool  # the address that matched is known to be the sender's

    def signal(self) -> Signal:
        entry = self.entry
        whose = f"the {entry.kind} list of {entry.scope or 'the site'}"
        if entry.kind == "block":
            return Signal("BLOCKED", 0.0, f"The entry {entry.sender} is on {whose}.")
        proof = "" if self.authenticated else ", but nothing shows that the mail is from there"
        return Signal("ALLOWED", 0.0, f"The entry {entry.sender} is on {whose}{proof}.")


class SenderLists:
    def __init__(self, settings: Settings, snapshot: Snapshot) -> None:
        self._delimiters = settings.recipient_delimiter
        self.by_scope: dict[str, dict[str, ListEntry]] = {}
        entries = _entries("", settings.allow, settings.block)
        for scope, given in settings.recipients.items():
            entries += _entries(scope, given.allow, given.block)
        for entry in entries + snapshot.entries:
            entry = ListEntry(self._name(entry.scope), entry.kind, self._name(entry.sender))
            self.by_scope.setdefault(entry.scope, {})[entry.sender] = entry

    def _name(self, party: str) -> str:
        return party_name(party, self._delimiters)

    def find(self, mail: Mail, scopes: Iterable[str]) -> Match | None:
        """The entry that decides for a recipient with these scopes, the narrowest first."""
        if not self.by_scope:
            return None
        addresses = [self._name(each) for each in (mail.author, mail.envelope.sender) if each]
        for scope in scopes:
            listed = self.by_scope.get(scope, {})
            matches = [
                Match(entry, mail.arrival.passed(address))
                for address in addresses
                if (entry := next(filter(None, map(listed.get, _names(address))), None))
            ]
            if matches:
                # Block first, since anyone can put an allowed address in the From field.
                return max(matches, key=lambda m: (m.entry.kind == "block", m.authenticated))
        return None


def _names(address: str) -> list[str]:
    """The list entries that would match an address, the most specific first."""
    return [address, *domains.with_parents(address.rpartition("@")[2])]


def _entries(scope: str, allow: tuple[str, ...], block: tuple[str, ...]) -> list[ListEntry]:
    allowed = [ListEntry(scope, "allow", sender) for sender in allow]
    return allowed + [ListEntry(scope, "block", sender) for sender in block]
