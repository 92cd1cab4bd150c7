"""Seeing for whom lessons count, and approving people's lessons for everyone.

What is a near copy of what is asked of the model that is published now.
"""

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct

from spamd.arrival import Arrival
from spamd.config import Settings
from spamd.errors import Failure
from spamd.learning.learner import LessonReader
from spamd.models import opinion
from spamd.models.corrections import SITE, Corrections, domain_scope, is_person, votes_scope
from spamd.models.fingerprint import Fingerprint
from spamd.models.origin import Origin
from spamd.models.site import SiteModel
from spamd.operations.actor import Actor, Forbidden
from spamd.operations.teaching import Lessons
from spamd.store import Database, audit, lessons
from spamd.store.lessons import Lesson

MOST_WAITING = 1000  # the newest so many are grouped; older ones follow as those are dealt with


class Waiting(Struct):
    """People's lessons that are near copies of the newest of them, and have its label."""

    lessons: list[Lesson]  # the newest first
    domains: set[str]  # for which they count already, because three people there agree
    opposed: int = 0  # how many people gave it the other label

    @property
    def newest(self) -> Lesson:
        return self.lessons[0]

    @property
    def people(self) -> list[str]:
        return sorted({lesson.person for lesson in self.lessons})


class LessonReview:
    def __init__(self, database: Database, settings: Settings, actor: Actor) -> None:
        self._database = database
        self._settings = settings
        self._actor = actor
        self._own = Lessons(database, settings, actor)

    def each(
        self, by: str | None = None, since: float | None = None
    ) -> Iterator[tuple[Lesson, str]]:
        """The lessons that the actor may see, each with the mailbox or the domain for which it
        counts, or "" for the whole site."""
        for lesson in lessons.each(self._database, 0, self._own.choice(by, since)):
            scope = lesson.person
            if is_person(scope):
                if lesson.sequence in self._for_site:
                    scope = SITE
                elif self._is_carried(lesson, *self._reader.read(lesson)[1:]):
                    scope = domain_scope(scope)
            yield lesson, scope.removeprefix("@")

    def waiting(self, by: str | None = None, since: float | None = None) -> list[Waiting]:
        """People's lessons on which no admin has decided. Those of the most people come first."""
        groups: dict[int, Waiting] = {}  # by the sequence of the newest lesson
        opposing: dict[int, set[str]] = {}
        seen = Corrections()
        for lesson in lessons.unreviewed(self._database, self._own.choice(by, since), MOST_WAITING):
            _, text, source = self._reader.read(lesson)
            if self._is_decided(lesson, text, source):
                continue
            found = seen.find(text, source, [SITE])
            copies = opinion.labelling(found[SITE].copies, source, text.exact) if found else []
            first = next((c.sequence for c in copies if c.spam == lesson.spam), lesson.sequence)
            if first == lesson.sequence:
                groups[first] = Waiting([], set())
                self._reader.add_row(seen, lesson, text, source)
                seen.file_text(text, SITE)
            groups[first].lessons.append(lesson)
            if self._is_carried(lesson, text, source):
                groups[first].domains.add(domain_scope(lesson.person)[1:])
            for other in (copy.sequence for copy in copies if copy.spam != lesson.spam):
                opposing.setdefault(other, set()).add(lesson.person)
                opposing.setdefault(first, set()).update(groups[other].people)
        for sequence, people in opposing.items():
            groups[sequence].opposed = len(people)
        return sorted(groups.values(), key=lambda group: -len(group.people))

    def approve(self, sequence: int) -> Waiting:
        """Teach the message of this lesson as the actor's own: for the site, or for the domains
        of a domain admin's people who taught it. Returns its group, which no longer waits."""
        group = self._group(sequence)
        lesson = next(each for each in group.lessons if each.sequence == sequence)
        whose = [] if self._actor.runs_the_site else group.people
        self._own.teach(lesson.message, lesson.spam, lesson.arrival or Arrival(), whose)
        lessons.mark_reviewed(self._database, [each.sequence for each in group.lessons])
        return group

    def dismiss(self, sequence: int) -> Waiting:
        """Take this lesson's group off the list. Its lessons go on counting as they did."""
        group = self._group(sequence)
        lessons.mark_reviewed(self._database, [each.sequence for each in group.lessons])
        for person in group.people:
            entry = audit.AuditEntry(self._actor.name, "left a lesson as it is", "", person)
            audit.note(self._database, entry)
        return group

    def _group(self, sequence: int) -> Waiting:
        if self._actor.mailbox is not None:
            raise Forbidden("only an admin decides on lessons")
        for group in self.waiting():
            if any(lesson.sequence == sequence for lesson in group.lessons):
                return group
        raise Failure(f"no lesson with the number {sequence} is waiting")

    def _is_decided(self, lesson: Lesson, text: Fingerprint, source: Origin) -> bool:
        scopes = [SITE] if self._actor.runs_the_site else [domain_scope(lesson.person), SITE]
        return self._opinion(scopes, text, source).label is not None

    def _is_carried(self, lesson: Lesson, text: Fingerprint, source: Origin) -> bool:
        votes = votes_scope(lesson.person)
        view = self._opinion([domain_scope(lesson.person), votes, SITE], text, source)
        return (
            view.label_scope == votes and view.label is not None and view.label.spam == lesson.spam
        )

    def _opinion(self, scopes: list[str], text: Fingerprint, source: Origin) -> opinion.Opinion:
        return opinion.form(self._taught.find(text, source, scopes), scopes, source, text.exact)

    @cached_property
    def _taught(self) -> Corrections:
        return SiteModel.load(self._settings).taught

    @cached_property
    def _for_site(self) -> set[int]:
        rows = self._taught.rows
        return set(rows["sequence"][rows["site"] & (rows["scope"] > 0)].tolist())

    @cached_property
    def _reader(self) -> LessonReader:
        return LessonReader(self._settings)
