"""Saying so when a message could not be read in full."""

from collections.abc import Iterator
from typing import ClassVar

from spamd.checks.base import Check, Mail
from spamd.message import limits
from spamd.signals import PARTLY_READ, Signal


class ReadingCheck(Check):
    POINTS: ClassVar = {PARTLY_READ: 0.0}

    def signals(self, mail: Mail) -> Iterator[Signal]:
        if unread := mail.message.unread:
            yield self.signal(PARTLY_READ, " ".join(limits.REACHED[one] for one in unread), "weak")
