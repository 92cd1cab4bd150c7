"""Points for how a message is sent and built. `features.facts` finds the facts.

Honest mail shows each of them now and then, so they are weak: together they can get a message
tagged, but not held. `starter/build.py` fits the points.
"""

from collections.abc import Iterator
from typing import ClassVar

from spamd import domains
from spamd.checks.base import Check, Mail
from spamd.features.facts import brands
from spamd.signals import Signal

MOST_CREDIT = 3.0  # for all the facts that a spammer could copy
BRAND_AUTHENTICATED = "BRAND_AUTHENTICATED"

FITTED_POINTS = {
    "ABUSED_TLD": 3.0,
    "BRAND_IMITATED": 4.0,
    "BRAND_LINKS_ELSEWHERE": 2.5,
    "BULK_UNNAMED": 2.0,
    "DISGUISED_LETTERS": 2.5,
    "FAKE_REPLY": 0.5,
    "FORGED_MAILER": 4.0,
    "FROM_FREE_HOSTING": 2.0,
    "FROM_GENERATED": 3.5,
    "HIDDEN_FILLER": 3.0,
    "HIGH_PRIORITY": 3.0,
    "IMAGE_ONLY": 3.0,
    "LINKS_ONE_SITE": 3.0,
    "LINK_FREE_HOSTING": 2.5,
    "LINK_MISLEADING": 0.5,
    "LINK_SHORTENED": 0.5,
    "LINK_TO_IP": 2.5,
    "PADDED_HEADER": 2.5,
    "RECIPIENT_AS_NAME": 2.5,
    "REPLY_TO_FREEMAIL": 2.5,
    "SUBJECT_CAPITALS": 1.0,
    "TO_UNDISCLOSED": 3.0,
    "FROM_MAIL_SUBDOMAIN": -1.0,
    "FROM_NAMED_IN_TEXT": -2.0,
    "FROM_NAME_MATCHES": -2.0,
    "MANY_LINKS": -1.0,
    "PREVIEW_LINE": -2.0,
    "REPLY_FORM": -2.0,
    "REPORT_FORM": -2.0,
}


class ConstructionCheck(Check):
    POINTS: ClassVar = {**FITTED_POINTS, BRAND_AUTHENTICATED: -4.0}

    def preload(self) -> None:
        brands.owner_of("example.com")

    def signals(self, mail: Mail) -> Iterator[Signal]:
        room = MOST_CREDIT
        for name, detail in mail.features.facts.items() if mail.features else ():
            points = self._points[name]
            if points < 0 and name not in self.settings.points:  # the admin's count in full
                points = max(points, -room)
                room += points
            yield Signal(name, points, detail, "weak")
        # Phishing teaches the model the very words of these brands' real notices.
        brand = brands.sole_writer_at(domains.of_address(mail.author))
        if brand and mail.arrival.passed(mail.author):
            detail = f"It is authenticated as coming from {brand.name}."
            yield self.signal(BRAND_AUTHENTICATED, detail, "credit")
