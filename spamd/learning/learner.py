"""What one lesson does to a site's model.

The result depends on the lessons and their order alone: not on the clock, and not on whether the
model was published and read back between two of them.
"""

from spamd import models
from spamd.arrival import Arrival
from spamd.checks.authentication import results_header
from spamd.config import Settings
from spamd.config.policy import SPAM_POINTS
from spamd.features import Extractor
from spamd.message import read
from spamd.models import Score, fingerprint
from spamd.models.site import SiteModel
from spamd.store.lessons import Lesson
from spamd.text import Tokeniser

_DAY = 86_400
_SURE = 2.0  # points from the line between ham and spam


class Learner:
    def __init__(self, site: SiteModel, settings: Settings) -> None:
        self.site = site
        self.extractor = Extractor.from_settings(settings)
        self._words = Tokeniser(settings.text.engine, settings.text.stop_words).words
        self._starter = models.starter(settings.model)
        self._auth_hosts = settings.auth_hosts
        self._daily_cap = settings.learning.daily_cap
        self._given = site.taught.given_by_day()

    def learn(self, lesson: Lesson) -> None:
        model, taught, provenance = self.site.model, self.site.taught, self.site.provenance
        message = read(lesson.message)
        arrival = Arrival(authentication=results_header.results(message.head, self._auth_hosts))
        features = self.extractor.extract(message, arrival)
        marks = fingerprint.Fingerprint(features, message)
        identity, day = int(lesson.id[:16], 16), int(lesson.at // _DAY)
        copies = taught.copies(marks) if lesson.person or len(taught.people) > 1 else []
        opposed = [copy for copy in copies if copy.spam != lesson.spam]

        shared = True
        if lesson.person:
            self._given[lesson.person, day] += 1
            shared = (
                self._given[lesson.person, day] <= self._daily_cap
                and lesson.sequence not in provenance.overruled
                and all(copy.person for copy in opposed)
            )
        else:
            for copy in opposed:
                if copy.person and copy.shared:
                    # The model has learned from it, and only a replay can undo that.
                    provenance.overruled.setdefault(copy.sequence, lesson.sequence)
                    provenance.basis = ""

        # The starter judges this: a model that has just learned must calibrate before it scores.
        correction = bool(lesson.person or opposed) or not _sure(
            self._starter.score(features), lesson.spam
        )
        # A message that several people teach alike counts once.
        if shared and not any(
            copy.identity == identity and copy.shared and copy.spam == lesson.spam
            for copy in copies
        ):
            model.learn(features, lesson.spam)

        row = taught.new_row(lesson.person)
        row["sequence"], row["identity"], row["day"] = lesson.sequence, identity, day
        row["spam"], row["correction"], row["shared"] = lesson.spam, correction, shared
        marks.fill(row, self._words)
        taught.index(marks.lesson_keys())
        provenance.sequence = lesson.sequence
        provenance.checksum += lesson.mark


def _sure(score: Score, spam: bool) -> bool:
    """Whether the model was right, with room to spare."""
    if spam:
        return score.points >= SPAM_POINTS + _SURE
    return score.familiar and score.points < SPAM_POINTS - _SURE
