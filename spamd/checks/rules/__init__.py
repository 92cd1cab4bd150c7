"""The admin's rules, from the config file and from the pages."""

from collections.abc import Collection, Iterator

from spamd.checks.base import Check, Mail
from spamd.checks.rules import validation
from spamd.checks.rules.ruleset import RuleSet
from spamd.config import Settings
from spamd.signals import Signal
from spamd.snapshot import Rule


class RuleCheck(Check):
    def __init__(self, settings: Settings) -> None:
        """Raises ConfigError for a bad rule in the config file."""
        super().__init__(settings)
        self._configured = validation.configured(settings)
        self._stored: list[Rule] = []
        self._rules: RuleSet | None = None

    def names(self) -> Collection[str]:
        return self.settings.rules.keys()

    def signals(self, mail: Mail) -> Iterator[Signal]:
        stored = mail.snapshot.rules
        # A change of a list brings a new snapshot with the same rules, which stay compiled.
        if self._rules is None or (stored is not self._stored and stored != self._stored):
            self._rules = RuleSet(self._configured + stored, self.settings.recipient_delimiter)
        self._stored = stored
        return self._rules.signals(mail)
