"""Bringing the published model into line with the stored lessons, in short steps.

New lessons are added to the model. Anything else (a removal, other settings, another database)
takes a replay. During that, or a long backlog, the old model stays in use: single corrections
are also applied to it, and the labels of forgotten lessons are taken from it. Only the holder of
the trainer's lock may build. After any exception, start again with a new Builder.
"""

import logging
import os
import time
from collections.abc import Callable, Generator, Iterator
from concurrent import futures
from contextlib import suppress
from pathlib import Path

from spamd import files
from spamd.config import Settings
from spamd.errors import Failure
from spamd.learning import fitting
from spamd.learning.learner import Learner
from spamd.models.site import MODEL_FILE, Provenance, SiteModel, config_digest
from spamd.store import Database, lessons

log = logging.getLogger(__name__)

# Earlier models, the newer first, so that undoing a recent lesson replays only recent lessons.
CHECKPOINTS = ("checkpoint-1.model", "checkpoint-2.model")
CHECKPOINT_LESSONS = 500
_PUBLISH_SECONDS = 1.0  # of learning, before the daemon's workers are given the result so far
_LOOK_SECONDS = 0.2  # of replay, between looks for new lessons
_BACKLOG = 500  # lessons; a correction behind more would wait too long for its turn


# Wraps the lessons that are about to be learned, given their number, to show progress.
Watch = Callable[[Iterator[lessons.Lesson], int], Iterator[lessons.Lesson]]


def unwatched(waiting: Iterator[lessons.Lesson], _number: int) -> Iterator[lessons.Lesson]:
    return waiting


def holds(database: Database, provenance: Provenance) -> bool:
    """Whether a model learned exactly the lessons that are stored, as far as it got."""
    checksum = lessons.checksum(database, provenance.sequence)
    return (
        provenance.checksum == checksum
        and provenance.training_parameters == lessons.training_parameters(database)
    )


class Builder:
    def __init__(
        self, database: Database, settings: Settings, *, serving: bool, watch: Watch = unwatched
    ) -> None:
        """`serving`: workers use the model meanwhile, so publish along the way."""
        self._watch = watch
        self._database = database
        self._settings = settings
        self._serving = serving
        self.config_digest = config_digest(settings)
        self._path = settings.state_dir / MODEL_FILE
        self._stamp: object = None
        self._checkpointed: int | None = None  # lessons in the newer checkpoint, once known
        self._complete: Provenance | None = None
        self._released = -1  # the store's revision when forgotten lessons were last looked for

    @property
    def disturbed(self) -> bool:
        """Whether the file is no longer what was last published."""
        return files.stamp(self._path) != self._stamp

    def is_complete(self) -> bool:
        """Whether what `steps` last published still holds every lesson. It reads no model."""
        made = self._complete
        if made is None or lessons.count_after(self._database, made.sequence):
            return False
        return holds(self._database, made)

    def release_forgotten(self) -> None:
        """Only let the published model stand in, without the labels of lessons that are gone."""
        self._release(self._resume().site)

    def steps(self) -> Iterator[None]:
        """Work until the published model holds every lesson, pausing after each small step."""
        self._complete = None
        live = self._resume()  # afresh each time, so that an idle trainer holds no model
        while True:
            provenance = live.site.provenance
            if not self._may_build_on(provenance):
                live = yield from self._replay(live)
                continue
            waiting = lessons.count_after(self._database, provenance.sequence)
            if self._serving and waiting > _BACKLOG:
                copy = Learner(SiteModel.read(self._path), self._settings)
                live = yield from self._overtake(live, copy)
                continue
            moved = yield from self._follow(live)
            # A daemon's `_follow` stops early, to publish.
            if (moved and self._serving) or self._trim(live.site):
                continue
            if not fitting.is_due(live.site):
                self._complete = provenance
                return
            live = yield from self._fit(live)

    def _may_build_on(self, made: Provenance) -> bool:
        return made.config_digest == self.config_digest and holds(self._database, made)

    def _resume(self) -> Learner:
        for leftover in self._path.parent.glob(f".{MODEL_FILE}.*"):  # of a trainer that was killed
            leftover.unlink(missing_ok=True)
        self._stamp = files.stamp(self._path)
        try:
            site = SiteModel.read(self._path)
        except Failure as error:
            site = self._starting_point()
            site.provenance.config_digest = ""
            if self._stamp:
                log.warning("rebuilding the model from the lessons: %s", error)
            if self._serving and site.lessons:  # an earlier model is better than none meanwhile
                self._publish(site)
        return Learner(site, self._settings)

    def _follow(self, live: Learner) -> Generator[None, None, bool]:
        """Add new lessons to the model in use and publish it. Returns whether there were any."""
        start = live.site.provenance.sequence
        deadline = time.monotonic() + _PUBLISH_SECONDS
        for _ in self._learn(live):
            yield
            if self._serving and time.monotonic() > deadline:
                break
        if moved := live.site.provenance.sequence != start:
            self._publish(live.site)
        return moved

    def _correct(self, old: Learner) -> Iterator[None]:
        """Give a model that is about to be replaced the new lessons that did not come in bulk."""
        provenance, newest = old.site.provenance, lessons.newest(self._database)
        chosen = lessons.given_singly(self._database, provenance.sequence, newest)
        for lesson in lessons.at(self._database, chosen):
            old.learn(lesson)
            yield
        provenance.config_digest, provenance.sequence = "", newest
        if chosen:
            self._publish(old.site)

    def _replay(self, old: Learner) -> Generator[None, None, Learner]:
        """Build and publish a new model, while the old one takes the corrections that come."""
        if self._serving:
            self._release(old.site)
        new = Learner(self._starting_point(), self._settings)
        newest = lessons.newest(self._database)
        if not 0 <= newest - old.site.provenance.sequence <= _BACKLOG:
            old.site.provenance.sequence = newest  # a backlog would hold up new corrections
        return (yield from self._overtake(old, new))

    def _fit(self, old: Learner) -> Generator[None, None, Learner]:
        """Fit a copy of the published model, while the model itself takes the lessons that come."""
        copy = SiteModel.read(self._path)
        fit = fitting.start(self._database, self._settings, copy)
        while not futures.wait([fit], _LOOK_SECONDS).done:
            yield
            if self._serving:
                yield from self._follow(old)
        fit.result()
        return (yield from self._overtake(old, Learner(copy, self._settings)))

    def _overtake(self, old: Learner, new: Learner) -> Generator[None, None, Learner]:
        """Teach the new model all that it lacks, and publish it in place of the old."""
        look = time.monotonic() + _LOOK_SECONDS
        for _ in self._learn(new):
            yield
            if self._serving and time.monotonic() > look:
                if lessons.revision(self._database) != self._released:
                    self._release(old.site)
                yield from self._correct(old)
                look = time.monotonic() + _LOOK_SECONDS
        if holds(self._database, new.site.provenance) or not self._release(new.site):
            self._publish(new.site)
        return new

    def _release(self, site: SiteModel) -> bool:
        """Publish a model without the labels of forgotten lessons, if it has any such."""
        self._released = lessons.revision(self._database)
        if found := site.taught.forget_all_but(lessons.sequences(self._database)):
            site.provenance.config_digest = ""
            self._publish(site)
        return found

    def _learn(self, learner: Learner) -> Iterator[None]:
        start = learner.site.provenance.sequence
        if waiting := lessons.count_after(self._database, start):
            for lesson in self._watch(lessons.each(self._database, start), waiting):
                learner.learn(lesson)
                yield

    def _starting_point(self) -> SiteModel:
        """The newest checkpoint that still holds, or else the starter."""
        self._checkpointed = None
        for name in CHECKPOINTS:
            path = self._path.with_name(name)
            with suppress(Failure):
                site = SiteModel.read(path)
                if self._may_build_on(site.provenance):
                    return site
            path.unlink(missing_ok=True)
        site = SiteModel.starter(self._settings)
        site.provenance = Provenance(
            self.config_digest, lessons.training_parameters(self._database)
        )
        return site

    def _publish(self, site: SiteModel) -> None:
        site.publish(self._path)
        self._stamp = files.stamp(self._path)
        newer, older = map(self._path.with_name, CHECKPOINTS)
        if self._checkpointed is None:
            self._checkpointed = _lessons_in(newer)
        if (
            site.provenance.config_digest
            and site.lessons - self._checkpointed >= CHECKPOINT_LESSONS
        ):
            self._checkpointed = site.lessons
            with suppress(OSError):  # a replay can do without
                if newer.exists():
                    newer.replace(older)
                os.link(self._path, newer)

    def _trim(self, site: SiteModel) -> bool:
        limit = self._settings.learning.max_lessons
        if site.lessons <= limit:
            return False
        rows = site.taught.rows
        corrections = set(rows["sequence"][rows["correction"]].tolist())
        return lessons.trim(self._database, limit, corrections, site.provenance.sequence) > 0


def _lessons_in(path: Path) -> int:
    try:
        return SiteModel.read(path).lessons
    except Failure:
        return 0
