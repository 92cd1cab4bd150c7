"""The test string that every spam filter calls spam."""

from collections.abc import Iterator

from spamd.checks.base import Check, Mail
from spamd.message.gtube import has_test_string
from spamd.signals import GTUBE, Signal


class GtubeCheck(Check):
    def signals(self, mail: Mail) -> Iterator[Signal]:
        if has_test_string(mail.raw, mail.message.text):
            yield Signal(GTUBE, 1000.0, "It contains the GTUBE test string.")
