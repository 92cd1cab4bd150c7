"""Saying so when a message could not be read in full."""

from collections.abc import Iterator
from typing import ClassVar

from spamd.checks.base import Check, Mail
from spamd.signals import PARTLY_READ, Signal


class ReadingCheck(Check):
    POINTS: ClassVar = {PARTLY_READ: 0.0}

    def signals(self, mail: Mail) -> Iterator[Signal]:
        if "unreadable" in mail.message.damage:
            yield self.signal(PARTLY_READ, "Its structure could not be read.", "weak")
