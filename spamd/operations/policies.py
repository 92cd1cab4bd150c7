"""Seeing and changing lists and thresholds. Each change is checked, normalised and recorded.

A scope is a mailbox, a domain, or "" for the whole site. An actor reaches only their own.
"""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import get_args

from msgspec import Struct, structs

from spamd.aliases.resolver import Resolver
from spamd.arrival import Arrival
from spamd.checks.rules.addresses import AddressMap
from spamd.config import Settings, Thresholds, entries
from spamd.config.policy import Level, Levels, ListKind
from spamd.envelope import Addressee, Recipient, mailbox, party_name, printable
from spamd.errors import Failure
from spamd.operations.actor import Actor
from spamd.policy.deciding import Policy
from spamd.policy.lists import configured_scope, scope_name
from spamd.snapshot import ListEntry, Preference, within
from spamd.store import Database, audit
from spamd.store.lists import Lists

MOST_ENTRIES = 1000  # in a mailbox's own lists, since every worker keeps them all in memory
WORDS = {"tag": "tag", "quarantine": "hold", "reject": "reject"}  # for actions, on the pages
_DECIMAL_COMMA = re.compile(r",(?=\d\d?\Z)")  # but "1,000" could mean either, and is refused
_MOST_TOLD = 3  # exceptions that a standing names

Say = Callable[..., str]  # fills in a sentence's {fields}, and may translate it


class ListsFull(Failure):
    """A mailbox has as many entries as it may."""


class OutOfOrder(Failure):
    """A threshold would be below a milder one."""


@contextmanager
def refusing() -> Iterator[None]:
    """Tell whoever typed something the cause that its reader gives in a ValueError."""
    try:
        yield
    except ValueError as error:
        raise Failure(str(error)) from error


def address_name(text: str, settings: Settings) -> str:
    with refusing():
        return mailbox(entries.address(printable(text)), settings.recipient_delimiter)


def sender_name(text: str, settings: Settings) -> str:
    """A list entry as it is stored. Raises ValueError."""
    name = entries.sender(printable(text))
    plain_address = "@" in name and not entries.has_wildcard(name)
    return mailbox(name, settings.recipient_delimiter) if plain_address else name


def own_scope(text: str, settings: Settings, actor: Actor) -> str:
    """A scope as it is stored. Raises Forbidden unless it is the actor's."""
    with refusing():
        scope = text if text == actor.mailbox else scope_name(printable(text), settings)
    actor.require(scope)
    return scope


def number(text: str, what: str) -> float:
    try:
        value = float(_DECIMAL_COMMA.sub(".", unicodedata.normalize("NFKC", text).strip()))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise Failure(f"{what} must be a number, not {text[:40]!r}")
    return value


def with_levels(levels: Levels, **typed: str | None) -> Levels:
    """The thresholds with changes as typed: a number, "off", or "" or "inherit" to unset one."""
    changed = dict(levels)
    for name in get_args(Level):
        if (text := typed.get(name)) is None:
            continue
        text = text.strip().lower()
        if text in ("", "inherit"):
            changed.pop(name, None)
        else:
            off = text in ("off", "null", "never")
            changed[name] = None if off else number(text, f"the {WORDS[name]} threshold")
    return changed


def describe(preference: Preference, words: dict[str, str] = WORDS) -> str:
    parts = [
        f"{words.get(name, name)} {'off' if level is None else f'{level:g}'}"
        for name, level in preference.thresholds.items()
    ]
    if preference.opt_out is not None:
        parts.append(f"filtering {'off' if preference.opt_out else 'on'}")
    return ", ".join(parts) or "as the wider scope"


class Standing(Struct):
    """What the lists do with a sender's mail to one scope."""

    sender: str
    scope: str
    entry: ListEntry | None  # the one that decides
    overriding: list[ListEntry]  # narrower ones that say the opposite, for some of that mail
    opted_out: list[str]  # the scope, or those within it, where no list has any effect

    def is_simply(self, kind: ListKind) -> bool:
        """Whether all of the sender's mail is treated as this list says."""
        ineffective = kind == "block" and self.opted_out
        return bool(
            self.entry and self.entry.kind == kind and not self.overriding and not ineffective
        )

    def described(self, say: Say = str.format) -> str:
        def fields(entry: ListEntry) -> dict[str, str]:
            return {"entry": entry.sender, "scope": entry.scope or say("the whole site")}

        if self.entry is None:
            said = [say("{sender} is on no list.", sender=self.sender)]
        elif self.entry.kind == "allow":
            text = "{sender} is allowed, by the entry {entry} for {scope}."
            said = [say(text, sender=self.sender, **fields(self.entry))]
        else:
            text = "{sender} is blocked, by the entry {entry} for {scope}."
            said = [say(text, sender=self.sender, **fields(self.entry))]
        for entry in self.overriding[:_MOST_TOLD]:
            if entry.kind == "allow":
                said.append(say("But {entry} stays allowed for {scope}.", **fields(entry)))
            else:
                said.append(say("But {entry} stays blocked for {scope}.", **fields(entry)))
        if len(self.overriding) > _MOST_TOLD:
            more = len(self.overriding) - _MOST_TOLD
            said.append(say("Further exceptions: {count}.", count=more))
        if self.opted_out:
            names = [scope or say("the whole site") for scope in self.opted_out[:_MOST_TOLD]]
            scopes = ", ".join(names + ["…"] * (len(self.opted_out) > _MOST_TOLD))
            text = "Filtering is off for {scope}, so the mail is delivered there in any case."
            said.append(say(text, scope=scopes))
        return " ".join(said)


def described_for_each(standings: dict[str, Standing]) -> list[str]:
    """One text, or where a group's members differ, one for each."""
    said = {name: standing.described() for name, standing in standings.items()}
    if len(alike := set(said.values())) == 1:
        return list(alike)
    return [f"For {name}: {text}" for name, text in said.items()]


class Policies:
    def __init__(self, database: Database, settings: Settings, actor: Actor) -> None:
        self._database = database
        self._settings = settings
        self._actor = actor
        self._lists = Lists(database)
        self._aliases = Resolver(settings)
        self._cached: tuple[int, Policy] | None = None

    def _policy(self) -> Policy:
        version = self._lists.version()
        if self._cached is None or self._cached[0] != version:
            self._cached = version, Policy(self._settings, self._lists.snapshot())
        return self._cached[1]

    def scope(self, text: str) -> str:
        return own_scope(text, self._settings, self._actor)

    def entries(self) -> list[ListEntry]:
        """Those that are stored, as opposed to in files."""
        return [each for each in self._policy().snapshot.entries if self._actor.covers(each.scope)]

    def preferences(self) -> list[Preference]:
        stored = self._policy().snapshot.preferences
        return [each for each in stored if self._actor.covers(each.scope)]

    def configured(self) -> list[tuple[str, str]]:
        """What the config file sets, by scope."""
        settings = self._settings
        site = Preference(
            "", {name: getattr(settings.thresholds, name) for name in get_args(Level)}
        )
        given = [(site, settings.allow, settings.block)]
        for written, own in settings.recipients.items():
            scope = configured_scope(written, settings)
            preference = Preference(scope, own.thresholds, own.opt_out)
            given.append((preference, own.allow, own.block))
        described = []
        for preference, allow, block in given:
            parts = [describe(preference)] if preference != Preference(preference.scope) else []
            for kind, senders in (("allow", allow), ("block", block)):
                parts += [f"{kind} {', '.join(senders)}"] if senders else []
            described.append((preference.scope, "; ".join(parts)))
        for file in settings.list_files:
            scope = scope_name(file.scope, settings)
            described.append((scope, f"{file.list} the senders in {file.path.name}"))
        return [(scope, text) for scope, text in described if self._actor.covers(scope)]

    def add_entry(self, scope: str, kind: ListKind, sender: str) -> ListEntry:
        return self.add_entries(scope, kind, [sender])[0]

    def add_entries(self, scope: str, kind: ListKind, senders: Sequence[str]) -> list[ListEntry]:
        """All or none, so that a name that a shell has split leaves nothing behind."""
        scope = self.scope(scope)
        with refusing():
            names = dict.fromkeys(sender_name(sender, self._settings) for sender in senders)
        if "@" in scope:
            listed = {entry.sender for entry in self.entries() if entry.scope == scope}
            if len(listed.union(names)) > max(MOST_ENTRIES, len(listed)):
                raise ListsFull(f"one mailbox's lists hold at most {MOST_ENTRIES} senders")
        added = [ListEntry(scope, kind, name) for name in names]
        self._lists.put(added)
        self._record(f"{kind}ed", scope, *names)
        return added

    def remove_entry(self, scope: str, sender: str) -> ListEntry:
        scope = self._stored_scope(scope)
        stored = {entry.sender: entry for entry in self.entries() if entry.scope == scope}
        # As it is shown comes first, since an import or an older release may have spelled it so.
        spellings = [sender.strip().lower()]
        with suppress(ValueError):
            spellings.append(sender_name(sender, self._settings))
        spellings.append(party_name(sender, self._settings.recipient_delimiter))
        entry = next(filter(None, map(stored.get, spellings)), None)
        if entry is None or not self._lists.drop_entry(scope, entry.sender):
            raise Failure(f"{printable(sender)} is on no stored list for {scope or 'the site'}")
        self._record("unlisted", scope, entry.sender)
        return entry

    def _stored_scope(self, text: str) -> str:
        """Release 1.0.0 took any word as a scope, and what it stored must be removable."""
        try:
            return self.scope(text)
        except Failure:
            if text in [e.scope for e in self.entries()] + [p.scope for p in self.preferences()]:
                return text
            raise

    def standing(
        self, scope: str, sender: str, envelope_sender: str = "", client: str = "", owner: str = ""
    ) -> Standing:
        """Of an address, a domain or a network. The envelope's sender and the client describe
        one message of theirs. `owner` is the mailbox that the scope leads to, if it is an alias."""
        scope = self._stored_scope(scope)
        addressee = Addressee(scope, owner or scope)
        if not any(sender == entry.sender for entry in self.entries()):
            with refusing():
                sender = sender_name(sender, self._settings)
        policy = self._policy()

        def deciding(whose: str, name: str, envelope: str = "", ip: str = "") -> ListEntry | None:
            author, ip = ("", name.partition("/")[0]) if entries.is_network(name) else (name, ip)
            scopes = (addressee if whose == scope else Addressee(whose, whose)).scopes()
            match = policy.lists.deciding(scopes, author.lstrip("."), envelope, Arrival(client=ip))
            return match.entry if match else None

        entry = deciding(scope, sender, envelope_sender, client)
        inside = [each for each in policy.lists.entries if within(each.scope, scope)]
        overriding = []
        if entry:
            narrower = {each.scope for each in inside} - {scope}
            found = [deciding(each, sender, envelope_sender, client) for each in sorted(narrower)]
            found += [
                deciding(each.scope, each.sender)
                for each in self._named_by(sender, inside)
                if each.kind != entry.kind
            ]
            overriding = [each for each in dict.fromkeys(found) if each and each.kind != entry.kind]
        return Standing(sender, scope, entry, overriding, self._opted_out(policy, addressee))

    def standings(self, scope: str, sender: str) -> dict[str, Standing]:
        """By each of the actor's mailboxes that an alias leads to, or else by the scope itself."""
        scope, delimiters = self._stored_scope(scope), self._settings.recipient_delimiter
        members = self._aliases.look_up([Recipient(scope)]) if "@" in scope else []
        owners = [*filter(self._actor.covers, (m.addressee(delimiters).mailbox for m in members))]
        return {owner: self.standing(scope, sender, owner=owner) for owner in owners or [scope]}

    def _named_by(self, sender: str, listed: list[ListEntry]) -> list[ListEntry]:
        """The entries for a part of a domain, a pattern or a network."""
        if "@" in sender and not entries.has_wildcard(sender):
            return []
        wide: AddressMap[bool] = AddressMap(self._settings.recipient_delimiter)
        wide.add(sender, True)
        if entries.is_network(sender):
            return [each for each in listed if wide.for_client(each.sender.partition("/")[0])]
        return [each for each in listed if wide.for_address(each.sender)]

    def _opted_out(self, policy: Policy, addressee: Addressee) -> list[str]:
        settings, scope = self._settings, addressee.address
        given = [(configured_scope(k, settings), v.opt_out) for k, v in settings.recipients.items()]
        given += [(each.scope, each.opt_out) for each in policy.snapshot.preferences]
        chosen = {name: opt_out for name, opt_out in given if opt_out is not None}
        if next((chosen[each] for each in addressee.scopes() if each in chosen), False):
            return [scope]
        return sorted(name for name, opt_out in chosen.items() if opt_out and within(name, scope))

    def preference(self, scope: str) -> Preference:
        """What is stored for this very scope."""
        scope = self._stored_scope(scope)
        return next((p for p in self.preferences() if p.scope == scope), Preference(scope))

    def in_force(self, scope: str) -> tuple[Thresholds, bool]:
        """The thresholds that a scope's mail meets, and whether it has opted out."""
        return self._under(self.preference(scope))

    def inherited(self, scope: str) -> tuple[Thresholds, bool]:
        """The same, if nothing were stored for that very scope."""
        return self._under(Preference(self._stored_scope(scope)))

    def _under(self, preference: Preference) -> tuple[Thresholds, bool]:
        snapshot = self._policy().snapshot
        others = [p for p in snapshot.preferences if p.scope != preference.scope]
        trial = structs.replace(snapshot, entries=[], preferences=[*others, preference])
        return Policy(self._settings, trial).preferences(preference.scope)

    def set_preference(self, scope: str, thresholds: Levels, opt_out: bool | None) -> Preference:
        """Replace all that is stored for a scope."""
        old = self.preference(scope)
        preference = Preference(old.scope, thresholds, opt_out)
        # A wider scope may have changed since these were set. That must not stop an opt-out.
        if thresholds and thresholds != old.thresholds:
            levels = self._under(preference)[0]
            if wrong := levels.out_of_order():
                first, second = (f"{WORDS[n]} threshold ({getattr(levels, n):g})" for n in wrong)
                raise OutOfOrder(
                    f"the {first} would be below the {second}; change both, or set one to off"
                )
        self._lists.put_preference(preference)
        self._record("set the policy", preference.scope, describe(preference))
        return preference

    def _record(self, action: str, scope: str, *details: str) -> None:
        who = self._actor.name
        with self._database.writing() as connection:
            done = (audit.AuditEntry(who, action, scope=scope, detail=each) for each in details)
            audit.record(connection, done)
