"""Changing lists, thresholds and rules. Each change is checked, normalised and recorded.

A scope is a mailbox, a domain, or "" for the whole site.
"""

import math
import re
import secrets
import time
from ipaddress import ip_network
from urllib.parse import urlsplit

from msgspec import structs

from spamd.config import Settings
from spamd.config.base import Conflict
from spamd.config.policy import Levels, is_party
from spamd.envelope import party_name, printable
from spamd.errors import Failure
from spamd.operations.actor import Actor
from spamd.policy.deciding import Policy
from spamd.snapshot import ListEntry, ListKind, Preference, Rule, RuleKind
from spamd.store import Database, audit
from spamd.store.lists import Lists
from spamd.text import fold

MOST_ENTRIES = 1000  # in a mailbox's own lists, since every worker keeps them all in memory
MOST_POINTS = 1000.0
LONGEST_RULE_DAYS = 365.0
_HOST = re.compile(r"[\w-]+(\.[\w-]+)*")
_ATTACHMENT = re.compile(r"[\w+-]+(\.[\w+-]+)*|[\w.+-]+/[\w.+-]+")


def party(text: str, settings: Settings) -> str:
    """An address or a domain as it is stored, from the ways in which people write one."""
    written = printable(text).strip().removeprefix("mailto:")
    if written.endswith(">"):
        written = written[:-1].rpartition("<")[2]
    name = party_name(written.removeprefix("*@").removeprefix("*."), settings.recipient_delimiter)
    if len(name) > 320 or not is_party(name):
        raise Failure(f"{text[:80]!r} is neither a mail address nor a domain")
    return name


def address_name(text: str, settings: Settings) -> str:
    name = party(text, settings)
    if "@" not in name:
        raise Failure(f"{text!r} is not a mail address")
    return name


def number(text: str, what: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise Failure(f"{what} must be a number, not {text[:40]!r}")
    return value


def with_levels(levels: Levels, **typed: str | None) -> Levels:
    """The thresholds with changes as typed: a number, "off", or "" or "inherit" to unset one."""
    changed = dict(levels)
    for name in ("tag", "quarantine", "reject"):
        if (text := typed.get(name)) is None:
            continue
        text = text.strip().lower()
        if text in ("", "inherit"):
            changed.pop(name, None)
        else:
            off = text in ("off", "null", "never")
            changed[name] = None if off else number(text, f"the {name} threshold")
    return changed


def describe(preference: Preference) -> str:
    parts = [
        f"{name} {'off' if level is None else f'{level:g}'}"
        for name, level in preference.thresholds.items()
    ]
    if preference.opt_out is not None:
        parts.append(f"filtering {'off' if preference.opt_out else 'on'}")
    return ", ".join(parts) or "as the wider scope"


class Policies:
    def __init__(self, database: Database, settings: Settings, actor: Actor) -> None:
        self._database = database
        self._settings = settings
        self._who = actor.name
        self._lists = Lists(database)

    def scope(self, text: str) -> str:
        return party(text, self._settings) if text.strip() else ""

    def add_entry(self, scope: str, kind: ListKind, sender: str) -> ListEntry:
        entry = ListEntry(self.scope(scope), kind, party(sender, self._settings))
        if entry.sender.replace(".", "").isdigit():
            raise Failure("lists hold mail addresses and domains; for an IP address add a rule")
        if "@" in entry.scope:
            entries = self._lists.snapshot().entries
            others = sum(e.scope == entry.scope and e.sender != entry.sender for e in entries)
            if others >= MOST_ENTRIES:
                raise Failure(f"one mailbox's lists hold at most {MOST_ENTRIES} senders")
        self._lists.put_entry(entry)
        self._record(f"{kind}ed", entry.scope, entry.sender)
        return entry

    def remove_entry(self, scope: str, sender: str) -> None:
        scope, sender = self.scope(scope), party(sender, self._settings)
        if not self._lists.drop_entry(scope, sender):
            raise Failure(f"{sender} is on no stored list for {scope or 'the site'}")
        self._record("unlisted", scope, sender)

    def preference(self, scope: str) -> Preference:
        """What is stored for this very scope."""
        scope = self.scope(scope)
        stored = (p for p in self._lists.snapshot().preferences if p.scope == scope)
        return next(stored, Preference(scope))

    def set_preference(self, scope: str, thresholds: Levels, opt_out: bool | None) -> Preference:
        preference = Preference(self.scope(scope), thresholds, opt_out)
        snapshot = self._lists.snapshot()
        others = [p for p in snapshot.preferences if p.scope != preference.scope]
        policy = Policy(
            self._settings, structs.replace(snapshot, preferences=[*others, preference])
        )
        try:
            if thresholds:
                policy.preferences(preference.scope)[0].check_order()
        except Conflict as conflict:
            raise Failure(f"{conflict.key}: {conflict}".replace("null", "off")) from conflict
        self._lists.put_preference(preference)
        self._record("set the policy", preference.scope, describe(preference))
        return preference

    def add_rule(self, kind: RuleKind, value: str, points: float, days: float) -> Rule:
        if not 0 < points <= MOST_POINTS:
            raise Failure(f"a rule adds more than 0 and at most {MOST_POINTS:g} points")
        if not 0 < days <= LONGEST_RULE_DAYS:
            raise Failure(f"a rule lasts more than 0 and at most {LONGEST_RULE_DAYS:g} days")
        value = _rule_value(kind, printable(value).strip())
        rule = Rule(secrets.token_hex(4), kind, value, points, time.time() + days * 86400)
        self._lists.put_rule(rule)
        self._record("added a rule", "", f"{rule.id}: {kind} {value}, {points:+g}")
        return rule

    def remove_rule(self, rule_id: str) -> None:
        if not self._lists.drop_rule(printable(rule_id)):
            raise Failure(f"no rule has the id {rule_id}")
        self._record("removed a rule", "", rule_id)

    def _record(self, action: str, scope: str, detail: str) -> None:
        audit.note(self._database, audit.AuditEntry(self._who, action, scope=scope, detail=detail))


def _rule_value(kind: RuleKind, text: str) -> str:
    if len(text) > 500:
        raise Failure("a rule's text is at most 500 characters")
    if kind == "phrase":
        # Matching ignores spaces, so a shorter phrase would be found in nearly all mail.
        if len("".join(fold(text).split()).encode()) < 4:
            raise Failure("a phrase needs at least four letters or two Chinese characters")
        return text
    if kind == "attachment":
        extension = text.lower().lstrip("*.")
        if not _ATTACHMENT.fullmatch(extension):
            raise Failure(f"{text!r} is neither an extension (iso) nor a type (application/zip)")
        return extension
    try:
        if kind == "client":
            return str(ip_network(text, strict=False))
        host = (urlsplit(text if "//" in text else f"//{text}").hostname or "").strip("*.")
        if not _HOST.fullmatch(host):
            raise ValueError(host)
    except ValueError:
        example = "network, such as 192.0.2.0/24" if kind == "client" else "host name"
        raise Failure(f"{text!r} is not a {example}") from None
    return host
