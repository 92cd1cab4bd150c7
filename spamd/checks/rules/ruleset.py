"""From rules to signals, for each recipient of a message.

A rule sees the site's rules, those of its own domain and mailbox, and every other check's signals.
"""

import logging
import time
from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from msgspec import structs

from spamd.checks.base import Mail
from spamd.checks.rules.expressions import Expression
from spamd.checks.rules.matching import Matcher
from spamd.signals import ACTIONS, Signal
from spamd.snapshot import Rule, within

log = logging.getLogger(__name__)

_SUBJECTS = {
    "text": "the text",
    "phrase": "the text",
    "body": "the body",
    "header": "the header field",
    "display_name": "the sender's name",
    "link": "links to",
    "attachment": "attachments",
    "sender": "the envelope's sender",
    "client": "the client",
    "helo": "the client's HELO name",
    "when": "the combination",
}
_LONGEST_SHOWN = 80

# All that can make rules differ between recipients: their scopes, and the rules on their address.
View = tuple[tuple[str, ...], frozenset[int]]


class RuleSet:
    def __init__(self, rules: Iterable[Rule], delimiters: str) -> None:
        """Of two rules with one name and scope, the last counts. A broken rule is left out."""
        distinct = {(rule.scope, rule.signal_name): rule for rule in rules}.values()
        self._rules = [rule for rule in distinct if not rule.changes_signal]
        self._changes: dict[str, list[Rule]] = {}
        for rule in distinct:
            if rule.changes_signal:
                self._changes.setdefault(rule.name, []).append(rule)
        self._names = [rule.signal_name for rule in self._rules]
        self._scopes = {rule.scope for rule in self._rules}
        self._matcher = Matcher(delimiters)
        expressions: dict[int, Expression] = {}
        for number, rule in enumerate(self._rules):
            try:
                if rule.kind == "when":
                    expressions[number] = Expression(rule.value)
                else:
                    self._matcher.add(rule, number)
            except ValueError as error:
                log.error("the rule %s is not in force: %s", rule.signal_name, error)
        self._combinations = self._in_order(expressions)

    def _in_order(self, expressions: dict[int, Expression]) -> list[tuple[int, Expression]]:
        """Each after those that it names."""
        numbers: dict[str, list[int]] = {}
        for number in expressions:
            numbers.setdefault(self._names[number], []).append(number)
        graph = {
            number: [
                other
                for name in expression.names
                for other in numbers.get(name, ())
                if within(self._rules[number].scope, self._rules[other].scope)
            ]
            for number, expression in expressions.items()
        }
        try:
            return [(n, expressions[n]) for n in TopologicalSorter(graph).static_order()]
        except CycleError as error:
            circle = error.args[1]
            log.error("%s refer to each other", " and ".join({self._names[n] for n in circle}))
            return self._in_order({n: each for n, each in expressions.items() if n not in circle})

    def signals(self, mail: Mail) -> Iterator[Signal]:
        changed = list(self._changed(mail.signals)) if self._changes else []
        yield from changed
        if not self._rules:
            return
        others = mail.signals + changed
        matched = self._matcher.for_message(mail)
        scopes = self._scopes.union([signal.scope for signal in others], [""])
        views: dict[View, list[str]] = {}
        for addressee, recipient in zip(mail.addressees, mail.envelope.recipients, strict=True):
            own = tuple(scope for scope in addressee.scopes() if scope in scopes)
            names = [(recipient.group or recipient).address, addressee.mailbox]
            views.setdefault((own, self._matcher.for_recipient(names)), []).append(
                addressee.mailbox
            )
        views = views or {(("",), frozenset()): []}
        fired = {view: self._fired(view[0], matched | view[1], others) for view in views}
        for number in sorted(set().union(*fired.values())):
            rule = self._rules[number]
            if rule.is_helper:
                continue
            if all(number in fired[view] for view in views if rule.scope in view[0]):
                yield _signal(rule, rule.scope)
            else:
                for view, mailboxes in views.items():
                    if number in fired[view]:
                        yield from (_signal(rule, mailbox) for mailbox in mailboxes)

    def _changed(self, shipped: list[Signal]) -> Iterator[Signal]:
        """Each takes the place of the shipped signal, since the last with a name counts."""
        for signal in shipped:
            for rule in self._changes.get(signal.name, ()):
                overlap = within(signal.scope, rule.scope) or within(rule.scope, signal.scope)
                if overlap and _in_force(rule, time.time()):
                    actions = filter(None, (signal.least_action, rule.action))
                    yield structs.replace(
                        signal,
                        points=rule.points,
                        kind="evidence" if signal.kind == "weak" else signal.kind,
                        scope=max(signal.scope, rule.scope, key=len),
                        least_action=max(actions, key=ACTIONS.index, default=None),
                    )

    def _fired(self, scopes: Sequence[str], matched: set[int], others: list[Signal]) -> set[int]:
        now, rules, names = time.time(), self._rules, self._names

        def applies(rule: Rule) -> bool:
            return rule.scope in scopes and _in_force(rule, now)

        fired = {number for number in matched if applies(rules[number])}
        if not self._combinations:
            return fired
        points = {s.name: s.points for scope in scopes[::-1] for s in others if s.scope == scope}
        points.update({names[number]: rules[number].points for number in fired})
        present = dict.fromkeys(points, 1.0)
        seen = set(present)
        for number, expression in self._combinations:
            if expression.names.isdisjoint(seen):
                value = expression.by_default
            else:
                value = expression.value(present, points)
            if value and applies(rules[number]):
                fired.add(number)
                seen.add(name := names[number])
                present[name], points[name] = value, rules[number].points
        return fired


def _in_force(rule: Rule, now: float) -> bool:
    return rule.expires is None or rule.expires > now


def summary(rule: Rule) -> str:
    """What a rule looks for, in a few words."""
    shown = rule.value[:_LONGEST_SHOWN].replace("\n", " or ")
    if len(rule.value) <= _LONGEST_SHOWN:
        return shown
    patterns = rule.value.count("\n") + 1
    return f"{shown}… ({patterns:,} patterns)" if patterns > 1 else f"{shown}…"


def _signal(rule: Rule, scope: str) -> Signal:
    if rule.description:
        detail = rule.description
    elif rule.kind == "recipient":  # whose patterns may name other people
        detail = "It matches a rule on the recipient."
    else:
        detail = f"It matches the rule on {_SUBJECTS[rule.kind]} {summary(rule)}."
    return Signal(rule.signal_name, rule.points, detail, "local", scope, rule.action)
