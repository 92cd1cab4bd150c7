"""What one lesson does to a site's model.

The result depends on the lessons and their order alone: not on the clock, and not on whether the
model was published and read back between two of them.
"""

from typing import Any

from msgspec import structs

from spamd import models
from spamd.arrival import Arrival
from spamd.checks.authentication import results_header
from spamd.config import Settings
from spamd.config.policy import SPAM_POINTS
from spamd.durations import DAY
from spamd.envelope import with_ascii_domain
from spamd.features import Extractor, Features
from spamd.message import Message, headers, read
from spamd.models import Score, opinion
from spamd.models.corrections import SITE, Corrections, domain_scope, is_person, votes_scope
from spamd.models.fingerprint import Fingerprint
from spamd.models.origin import Origin
from spamd.models.site import SiteModel
from spamd.store.lessons import Lesson
from spamd.text import Tokeniser

_SURE = 2.0  # points from the line between ham and spam


def read_lesson(lesson: Lesson, settings: Settings) -> tuple[Message, Arrival]:
    """The message as it was scored, and what was found when it arrived."""
    message, arrival = read(lesson.message), lesson.arrival or Arrival()
    if not arrival.at:  # the filter has no record of it, so `auth_hosts` is all there is
        results = results_header.results(message.head, settings.auth_hosts)
        arrival = structs.replace(arrival, authentication=results)
    if arrival.extracted:
        arrival.extracted.add_to(message)
    return message, arrival


class LessonReader:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._extractor = Extractor.from_settings(settings)
        self._words = Tokeniser(settings.text.engine, settings.text.stop_words).words

    def read(self, lesson: Lesson) -> tuple[Features, Fingerprint, Origin]:
        message, arrival = read_lesson(lesson, self._settings)
        features = self._extractor.extract(message, arrival)
        name, address = headers.address(headers.value(message.head, b"From"))
        source = Origin(message, arrival, features.origin, name, with_ascii_domain(address))
        return features, Fingerprint(features, message), source

    def add_row(
        self, taught: Corrections, lesson: Lesson, text: Fingerprint, source: Origin
    ) -> Any:
        row = taught.new_row()
        row["sequence"], row["at"], row["spam"] = lesson.sequence, lesson.at, lesson.spam
        row["scope"], row["teacher"] = map(taught.number, (lesson.person, lesson.given_by))
        row["standing"], row["kind"] = source.identity or 0, source.kind
        text.fill(row, self._words)
        source.fill(row)
        return row


class Learner:
    def __init__(self, site: SiteModel, settings: Settings) -> None:
        self.site = site
        self._reader = LessonReader(settings)
        self._starter = models.starter(settings.model)
        self._daily_cap = settings.learning.daily_cap
        self._given = site.taught.given_by_day()

    def learn(self, lesson: Lesson) -> None:
        taught, scope = self.site.taught, lesson.person
        features, text, source = self._reader.read(lesson)
        vote = self._is_vote(lesson)
        for_site = scope == SITE or (vote and self._counted_for_site(lesson, text, source))
        if for_site:
            self.site.model.learn(features, lesson.spam)
            taught.count_usage(text, source, lesson.spam)
        else:
            self._learn_for_scope(features, lesson)

        row = self._reader.add_row(taught, lesson, text, source)
        row["vote"], row["site"] = vote, for_site
        # The starter judges this: a model that has just learned must calibrate before it scores.
        row["correction"] = scope != SITE or not _sure(self._starter.score(features), lesson.spam)
        for each in dict.fromkeys([scope, SITE] if for_site else [scope]):
            taught.file_text(text, each)
        if is_person(scope) and "@" in scope:
            taught.file_text(text, votes_scope(scope))
        if source.identity is not None:
            # A claim that nothing authenticates has standing only with single recipients.
            for each in [scope] if source.authenticated or is_person(scope) else lesson.recipients:
                taught.file_sender(source.identity, each)
        for key in source.poses_as if lesson.spam else ():
            taught.file_sender(key, scope)
        self.site.provenance.sequence = lesson.sequence
        self.site.provenance.checksum += lesson.mark

    def _is_vote(self, lesson: Lesson) -> bool:
        if not is_person(lesson.person):
            return False
        day = lesson.person, int(lesson.at // DAY)
        self._given[day] += 1
        return self._given[day] <= self._daily_cap

    def _counted_for_site(self, lesson: Lesson, text: Fingerprint, source: Origin) -> bool:
        """Release 1.0.0 let people teach the site. Their ham still protects everybody's mail,
        unless the site has a label for it already."""
        if lesson.arrival is not None or lesson.spam:
            return False
        found = self.site.taught.find(text, source, [SITE])
        label = opinion.form(found, [SITE], source, text.exact).label
        return label is None or not (label.spam or label.exact == text.exact)

    def _learn_for_scope(self, features: Features, lesson: Lesson) -> None:
        site = self.site
        margin = site.model.training_margin(features)
        domain = domain_scope(lesson.person)
        if domain != lesson.person and domain in site.taught.numbers:
            margin += site.personal.training_margin(site.taught.numbers[domain], features)
        site.personal.learn(site.taught.number(lesson.person), features, lesson.spam, margin)


def _sure(score: Score, spam: bool) -> bool:
    """Whether the model was right, with room to spare."""
    if spam:
        return score.points >= SPAM_POINTS + _SURE
    return score.familiar and score.points < SPAM_POINTS - _SURE
