"""What the site's model and lessons make of a message."""

from collections.abc import Iterator

from spamd.checks.base import Check, Mail
from spamd.config import Settings
from spamd.features import Extractor
from spamd.signals import CONTENT, LESSON, UNFAMILIAR_TEXT, Kind, Signal

_PHRASES = 10


class ContentCheck(Check):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.extractor = Extractor.from_settings(settings)

    def signals(self, mail: Mail) -> Iterator[Signal]:
        features = mail.features = self.extractor.extract(mail.message, mail.arrival)
        model = mail.model.model
        score = model.score(features)
        detail = f"Its wording is like that of {'spam' if score.points > 0 else 'good mail'}."
        phrases = model.evidence(features, _PHRASES) if mail.explain or score.points > 0 else []
        kind: Kind = "evidence" if score.may_hold else "weak"
        phrases = [(text, round(points, 2)) for text, points in phrases]
        yield Signal(CONTENT, score.points, detail, kind, phrases=phrases)
        if not score.familiar:
            yield Signal(UNFAMILIAR_TEXT, 0.0, "The model knows few of its words.")
        labels = mail.model.corrections(features, mail.message)
        scopes = {"": ""}
        for addressee in mail.addressees if labels else ():
            # Dovecot knows system users by their name alone.
            mailbox = addressee.mailbox
            scopes[mailbox] = mailbox if mailbox in labels else mailbox.rpartition("@")[0]
        for scope, teacher in scopes.items():
            if teacher in labels:
                label = "spam" if labels[teacher] else "good"
                detail = f"It is a near copy of a message that was taught as {label}."
                yield Signal(LESSON, 1 if labels[teacher] else -1, detail, "lesson", scope)
