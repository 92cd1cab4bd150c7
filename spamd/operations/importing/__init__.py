"""Taking over another filter's lists and rules. All that can be taken is stored in one commit,
and a second import of the same files changes nothing."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct, structs

from spamd.checks.rules import validation
from spamd.checks.rules.ruleset import summary
from spamd.config import Settings, entries
from spamd.envelope import mailbox
from spamd.operations.actor import Actor
from spamd.operations.importing.found import Adjustment, Found, FoundRule, Line
from spamd.operations.policies import own_scope
from spamd.operations.rules import Rules, effect, new_id
from spamd.snapshot import ListEntry, Rule
from spamd.store import Database, audit
from spamd.store.lists import Lists

Change = Literal["added", "changed", "unchanged"]


class Report(Struct):
    taken: list[tuple[Change, str]] = []  # each with a few words on what it is
    refused: list[tuple[Line, str]] = []  # each with the reason, in the order of the files


class Import:
    def __init__(self, database: Database, settings: Settings, actor: Actor, scope: str) -> None:
        self._database = database
        self._settings = settings
        self._actor = actor
        self._scope = own_scope(scope, settings, actor)
        rules = Rules(database, settings, actor)
        self._shipped = rules.shipped_names
        self._present = rules.of_all_scopes()
        # An import replaces the stored rules that have its names.
        self._own = {r.name: r for r in self._present if r.id and r.name and r.scope == self._scope}
        self._report = Report()

    def run(self, found: Found, source: str, dry_run: bool) -> Report:
        self._report.refused += found.refused
        new_entries = list(self._entries(found))
        rules = self._workable(found.rules)
        for adjustment in found.adjustments:
            self._adjust(adjustment, rules)
        new_rules = [rule for rule in rules.values() if rule != self._own.get(rule.name)]
        for name, rule in rules.items():
            old = self._own.get(name)
            change: Change = "added" if old is None else "unchanged" if old == rule else "changed"
            text = f"rule {name}: {rule.kind} {summary(rule)}  {effect(rule)}"
            self._report.taken.append((change, text.strip()))
        if (new_entries or new_rules) and not dry_run:
            Lists(self._database).put(new_entries, new_rules)
            detail = f"{len(new_entries)} list entries and {len(new_rules)} rules from {source}"
            done = audit.AuditEntry(self._actor.name, "imported", scope=self._scope, detail=detail)
            audit.note(self._database, done)
        self._report.refused = sorted(set(self._report.refused))
        return self._report

    def _entries(self, found: Found) -> Iterator[ListEntry]:
        stored = Lists(self._database).snapshot().entries
        kinds = {entry.sender: entry.kind for entry in stored if entry.scope == self._scope}
        seen = set()
        # Where a sender is on both lists, the block is taken.
        for each in sorted(found.entries, key=lambda each: each.kind == "allow"):
            sender = each.sender
            if "@" in sender and not entries.has_wildcard(sender):
                sender = mailbox(sender, self._settings.recipient_delimiter)
            if kinds.get(sender, each.kind) != each.kind:
                reason = f"{sender} is on the {kinds[sender]} list, and stays there"
                self._report.refused.append((each.line, reason))
            elif sender not in seen:
                seen.add(sender)
                change: Change = "unchanged" if sender in kinds else "added"
                self._report.taken.append((change, f"{each.kind} {sender}"))
                if change == "added":
                    kinds[sender] = each.kind
                    yield ListEntry(self._scope, each.kind, sender)

    def _workable(self, found: list[FoundRule]) -> dict[str, Rule]:
        others = [rule for rule in self._present if self._own.get(rule.name) != rule]
        taken: dict[str, FoundRule] = {}
        for each in found:
            old = self._own.get(each.rule.name)
            rule = structs.replace(each.rule, id=old.id if old else new_id(), scope=self._scope)
            try:
                if not rule.name or rule.name in taken:
                    raise ValueError("it needs a name of its own")
                rule = validation.normalised(rule)
                validation.check_name(rule, others, self._shipped)
                taken[rule.name] = FoundRule(each.lines, rule)
            except ValueError as error:
                self._refuse(each, str(error))
        # A combination falls with whatever it names, and others may then fall with it.
        fallen = True
        while fallen:
            fallen = False
            known = validation.by_name(
                [*self._present, *(e.rule for e in taken.values())], self._scope
            )
            for name, each in list(taken.items()):
                try:
                    each.rule = validation.with_references_checked(
                        each.rule, known, self._shipped, suggest=False
                    )
                except ValueError as error:
                    self._refuse(taken.pop(name), str(error))
                    fallen = True
        return {name: each.rule for name, each in taken.items()}

    def _refuse(self, found: FoundRule, reason: str) -> None:
        first, *others = found.lines
        self._report.refused.append((first, reason))
        self._report.refused += [
            (line, f"the rule {found.rule.name} is not taken") for line in others
        ]

    def _adjust(self, given: Adjustment, rules: dict[str, Rule]) -> None:
        name, old = given.name, rules.get(given.name) or self._own.get(given.name)
        try:
            if old is None and name in self._shipped and given.points is not None:
                old = Rule(new_id(), "when", name, given.points, name=name, scope=self._scope)
                validation.check_name(old, self._present, self._shipped)
            if old is None:
                raise ValueError(f"the rule {name} is not taken, or is one of SpamAssassin's own")
            points = old.points if given.points is None else given.points
            description = given.description or old.description
            changed = structs.replace(old, points=points, description=description)
            rules[name] = validation.normalised(changed)
        except ValueError as error:
            self._report.refused.append((given.line, str(error)))
