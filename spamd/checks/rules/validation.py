"""Whether a rule can work, by itself and among the others. Every fault is a ValueError."""

import difflib
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from functools import lru_cache

from msgspec import structs

from spamd import signals
from spamd.checks.rules import patterns
from spamd.checks.rules.expressions import KEYWORDS, NAME, Expression
from spamd.config import Settings, entries
from spamd.config.policy import RuleSetting
from spamd.envelope import party_name, printable
from spamd.errors import ConfigError
from spamd.signals import Action
from spamd.snapshot import RULE_KINDS, Rule, within

MOST_POINTS = 1000.0
USUAL_POINTS = 5.0
ACTIONS: dict[str, Action] = {
    "tag": "tag",
    "hold": "quarantine",
    "quarantine": "quarantine",
    "reject": "reject",
}
_LONGEST_NAME = 127
_LONGEST_DESCRIPTION = 300
# Signals whose points cannot be changed, so that no check lists them.
_FIXED = (
    *(signals.CONTENT, signals.LESSON, signals.GTUBE, signals.PARTLY_READ),
    *(signals.UNFAMILIAR_TEXT, signals.FLOOD, "UPSTREAM"),
)
_AFTER_RULES = ("ALLOWED", "BLOCKED", "OUTGOING_BURST")


def shipped_names(settings: Settings) -> set[str]:
    """The signals of all the other checks."""
    from spamd.checks import CHECKS  # which imports this module

    checks = (kind(settings) for kind in CHECKS[:-1])  # the last is that of the rules
    return {name for check in checks for name in check.names()}.union(_FIXED)


def usual_points(name: str, action: str | None) -> float:
    return 0.0 if action or name.startswith("__") else USUAL_POINTS


def normalised(rule: Rule) -> Rule:
    """The rule as it is stored."""
    name = rule.name.strip()
    if name and (not NAME.fullmatch(name) or len(name) > _LONGEST_NAME or name.lower() in KEYWORDS):
        raise ValueError(
            f"{name[:80]!r} cannot be a rule's name: use up to {_LONGEST_NAME} letters, digits and "
            "_, with no digit first, as in NEW_BANK_DETAILS"
        )
    if not -MOST_POINTS <= rule.points <= MOST_POINTS:
        raise ValueError(f"a rule's points are between {-MOST_POINTS:g} and {MOST_POINTS:g}")
    if name.startswith("__") and (rule.points or rule.action):
        raise ValueError("a name that starts with __ is for combinations alone, and has no points")
    if rule.kind == "when":
        value = " ".join(rule.value.split())
        if len(value) > patterns.LONGEST:
            raise ValueError(f"a combination has at most {patterns.LONGEST:,} characters")
        Expression(value)
    else:
        value = patterns.normalised(rule.kind, rule.value)
    description = " ".join(printable(rule.description).split())[:_LONGEST_DESCRIPTION]
    return structs.replace(rule, name=name, value=value, description=description)


def check_name(rule: Rule, others: Iterable[Rule], shipped: Collection[str]) -> None:
    """Where one recipient met two signals of one name, the one would hide the other."""
    if rule.name in _FIXED or rule.name in _AFTER_RULES:
        raise ValueError(f"{rule.name} is the name of a shipped signal whose points are fixed")
    if rule.name in shipped and not rule.changes_signal:
        raise ValueError(
            f"{rule.name} is the name of a shipped signal; choose another, or change that "
            "signal under `points` in the config file"
        )
    for other in others:
        overlap = within(rule.scope, other.scope) or within(other.scope, rule.scope)
        if other.signal_name == rule.name and overlap:
            raise ValueError(f"a rule for {other.scope or 'the site'} is named {rule.name} already")


def named_by(rule: Rule) -> frozenset[str]:
    return _names_in(rule.value) if rule.kind == "when" else frozenset()


@lru_cache(maxsize=4096)
def _names_in(combination: str) -> frozenset[str]:
    return Expression(combination).names


def by_name(rules: Iterable[Rule], scope: str) -> dict[str, Rule]:
    """Those that a combination for this scope may name: its own scope's, and the wider ones'."""
    return {r.signal_name: r for r in rules if within(scope, r.scope) and not r.changes_signal}


def with_references_checked(
    rule: Rule, visible: Mapping[str, Rule], shipped: Collection[str], suggest: bool = True
) -> Rule:
    """A combination expires with the first rule that it needs, lest `not RULE` hold for all."""
    if rule.changes_signal and rule.name in shipped:
        return rule
    reached = set(named_by(rule))
    for name in sorted(reached - {rule.name}):
        if name not in visible and name not in shipped:
            close = suggest and difflib.get_close_matches(
                name.upper(), [*visible, *shipped], 1, 0.8
            )
            hint = f"; did you mean {close[0]}?" if close else ""
            raise ValueError(f"no rule or signal is named {name}{hint}")
    waiting = list(reached)
    while waiting and rule.name not in reached:
        if other := visible.get(waiting.pop()):
            waiting += (new := named_by(other) - reached)
            reached |= new
    if rule.name in reached:
        raise ValueError(f"{rule.name} would depend on itself")
    needed = [rule, *(visible[name] for name in reached if name in visible)]
    expires = min((each.expires for each in needed if each.expires), default=None)
    return structs.replace(rule, expires=expires)


def configured(settings: Settings) -> list[Rule]:
    """The rules of the config file. Raises ConfigError, which names a bad one."""
    if not settings.rules:
        return []
    shipped, rules, name = shipped_names(settings), [], ""
    try:
        for name, given in settings.rules.items():
            rules.append(normalised(_from_setting(name, given, settings)))
            check_name(rules[-1], (), shipped)
        visible = {scope: by_name(rules, scope) for scope in {rule.scope for rule in rules}}
        for number, rule in enumerate(rules):
            name = rule.name
            rules[number] = with_references_checked(rule, visible[rule.scope], shipped)
    except ValueError as error:
        raise ConfigError(f"rules.{name}: {error}") from error
    return rules


def _from_setting(name: str, given: RuleSetting, settings: Settings) -> Rule:
    kinds = [kind for kind in RULE_KINDS if getattr(given, kind)]
    if len(kinds) != 1:
        keys = ", ".join(RULE_KINDS)
        raise ValueError(f"give exactly one of {keys}; a rule with `when` combines others")
    values = getattr(given, kinds[0])
    value = " or ".join(f"({each})" for each in values) if kinds == ["when"] else "\n".join(values)
    try:
        expires = datetime.fromisoformat(given.expires).timestamp() if given.expires else None
    except ValueError:
        raise ValueError("`expires` takes a day, such as 2027-03-01") from None
    points = usual_points(name, given.action) if given.points is None else given.points
    return Rule(
        "",
        kinds[0],
        value if len(values) > 1 else values[0],
        settings.points.get(name, points),
        expires,
        name,
        given.scope and party_name(entries.scope(given.scope), settings.recipient_delimiter),
        given.action and ACTIONS[given.action],
        given.description,
    )
