"""The admin's rules."""

import time
from collections.abc import Iterator

from spamd.checks.base import Check, Mail
from spamd.checks.rules import matching
from spamd.signals import Signal


class RuleCheck(Check):
    def signals(self, mail: Mail) -> Iterator[Signal]:
        rules, client = mail.snapshot.rules, mail.arrival.client
        for rule in matching.matching(rules, mail.message, client, time.time()):
            detail = f"It matches the rule on the {rule.kind} {rule.value}."
            yield Signal(f"RULE_{rule.id.upper()}", rule.points, detail, "local")
