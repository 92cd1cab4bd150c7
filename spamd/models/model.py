"""A model: the starter's margin, if it has one, plus what a site's lessons have taught on top.

Only the site's own lessons are learned here; `models.personal` has those of people and domains.
The same lessons in the same order give the same model, with or without `state` and a restore on
the way. A model with neither a starter nor a lesson gives 0 points to everything.
"""

import math
from collections.abc import Sequence
from functools import cached_property

import msgspec
import numpy as np

from spamd.errors import Failure
from spamd.features import SLOTS, Features, Group, Vector, distinct, keys_of
from spamd.models import calibration, common, evidence, learners, scale
from spamd.models.calibration import ShippedMail
from spamd.models.file import Arrays, Meta
from spamd.models.learners import Floats
from spamd.models.samples import Samples
from spamd.models.shipped import Starter
from spamd.models.tables import HashedCells, Tables
from spamd.models.tuning import Tuning
from spamd.text import hash_words

# Text is familiar if this share of its distinct words is known. With the starter's vocabulary,
# English ham is nearly always above 0.7, and other languages in Latin letters mostly below 0.5.
_FAMILIAR_SHARE = 0.6
_FAMILIAR_SHARE_WITHOUT_STARTER = 0.3
_LONG_RUN = 10  # lessons of one class in a row
_REHEARSALS = 3  # of the other class, for each lesson of a long run that changed the model

Examples = Sequence[tuple[Features, bool]]


class Score(msgspec.Struct, frozen=True):
    points: float
    familiar: bool  # unfamiliar text stays under 5 points
    may_hold: bool  # False means "tag at most"


class Margin(msgspec.Struct):
    """A message's margin in two parts, so that a caller can set aside what lessons did."""

    starter: float
    learned: float
    knows_words: bool

    @property
    def total(self) -> float:
        return self.starter + self.learned


class Progress(msgspec.Struct):
    """Where a model's learning stands. Lists hold ham's figure, then spam's."""

    lessons: list[int] = msgspec.field(default_factory=lambda: [0, 0])
    counted: list[int] = msgspec.field(default_factory=lambda: [0, 0])  # by the learner
    rehearsed: list[int] = msgspec.field(default_factory=lambda: [0, 0])
    shipped_rehearsed: int = 0
    run: list[int] = msgspec.field(default_factory=lambda: [0, 0])  # latest lessons in a row
    noise: list[tuple[float, float]] | None = None  # of Model._noise, until the next lesson


class _Reading(msgspec.Struct):
    """What the starter and the learner make of a vector: the parts of a margin, and the margin."""

    vector: Vector
    starter_parts: Floats
    starter: float
    learned_parts: Floats
    learned: float


class Model:
    """A linear model. It learns online, and has no use for a fit in batch."""

    BATCH_SIZE = 0  # the most examples of each class that `fit` takes

    def __init__(
        self,
        kind: str,
        starter: Starter | None,
        progress: Progress | None = None,
        arrays: Arrays | None = None,
    ) -> None:
        self.kind = kind
        self._starter = starter
        self._progress = progress or Progress()
        learner = learners.NaiveBayes if kind == "nb" else learners.LinearSvm
        if arrays is None:
            known = np.unpackbits(starter.vocabulary) if starter else np.zeros(SLOTS, np.uint8)
            arrays = {"cells": np.zeros((SLOTS, learner.COLUMNS), np.float32), "known": known}
        self._tables = Tables({name: arrays[name] for name in ("cells", "known")})
        self._learner = learner(HashedCells(self._tables), self._progress.counted)
        self._recent = Samples("ham", arrays), Samples("spam", arrays)
        self._groups = learners.group_weights(*self._progress.lessons)
        self._last: _Reading | None = None  # since evidence and learning mostly follow a score

    @property
    def lessons(self) -> list[int]:
        """How many of ham, and of spam."""
        return self._progress.lessons

    @cached_property
    def _shipped(self) -> ShippedMail:
        assert self._starter
        return ShippedMail(list(self._starter.samples(False)), list(self._starter.samples(True)))

    def score(self, features: Features) -> Score:
        margin = self.margin(features)
        return self.rate(margin.total, margin.knows_words)

    def margin(self, features: Features) -> Margin:
        reading = self._read(features.vector, features.chinese)
        learned = self._trust(reading, features.chinese) * reading.learned
        return Margin(reading.starter, learned, self.knows_words(features.vector))

    def training_margin(self, features: Features) -> float:
        """The margin before calibration, which would be slow to repeat after every lesson."""
        reading = self._read(features.vector, features.chinese)
        return reading.starter + reading.learned

    def rate(self, margin: float, knows_words: bool, untrained: bool = False) -> Score:
        """With `untrained`, good wording earns no more than it does on the first day."""
        if not knows_words:
            margin = scale.doubted(margin)
        # Unknown words that still reach the line are much like spam that the model has met.
        familiar = knows_words or margin >= scale.TAG_MARGIN
        # Without a starter the scale is fixed, so that early and late scores are comparable.
        lessons = min(self.lessons) if self._starter else math.inf
        return Score(scale.points(margin, 0 if untrained else lessons), familiar, knows_words)

    def knows_words(self, vector: Vector) -> bool:
        """False for a language that neither the starter nor the lessons have had."""
        known = self._tables["known"].take(vector.slots[vector.span(Group.WORDS)])
        share = _FAMILIAR_SHARE if self._starter else _FAMILIAR_SHARE_WITHOUT_STARTER
        return bool(np.count_nonzero(known) >= share * len(known))

    def evidence(self, features: Features, limit: int) -> list[tuple[str, float]]:
        """The words and traits that weighed most, in points, strongest first.

        They do not add up to the score, since pairs of words and runs of characters count too.
        """
        if not limit:
            return []
        reading = self._read(features.vector, features.chinese)
        trust = self._trust(reading, features.chinese)
        return evidence.strongest(
            features, reading.starter_parts + trust * reading.learned_parts, limit
        )

    def word_weights(self, words: Sequence[str]) -> list[float]:
        """About what each word adds, in points, to a message of a hundred words."""
        weights = []
        for start in range(0, len(words), 100):
            keys = keys_of([hash_words(words[start : start + 100])])
            vector = Vector(distinct(keys.copy()))
            reading = self._read(vector, chinese=False)
            parts = reading.starter_parts + self._experience() * reading.learned_parts
            places = vector.keys.searchsorted(keys)
            weights += (parts[places] * scale.POINTS_PER_MARGIN).tolist()
        return weights

    def learn(self, features: Features, spam: bool) -> None:
        progress = self._progress
        changed = self._study(features.vector, features.chinese, spam)
        if changed or not self._recent[spam].full:
            self._recent[spam].add(features.vector, features.chinese)
            if spam and self._starter:
                common.unlearn(self._learner, self._groups, common.keys(*self._recent))
        progress.lessons[spam] += 1
        progress.run[spam] += 1
        progress.run[not spam] = 0
        progress.noise = self._last = None
        self._groups = learners.group_weights(*progress.lessons)
        # A folder of spam and then one of ham would otherwise leave only "all is ham" behind.
        if progress.run[spam] > _LONG_RUN and (others := self._recent[not spam]):
            for _ in range(_REHEARSALS if changed else 1):
                self._study(*others[progress.rehearsed[not spam] % len(others)], not spam)
                progress.rehearsed[not spam] += 1
        if spam and changed and self._starter:
            progress.shipped_rehearsed = self._shipped.rehearse(
                self._learner, self._groups, progress.lessons[1], progress.shipped_rehearsed
            )

    def fit(self, examples: Examples, tuned: tuple[float, float] | None = None) -> None:
        """Fit in batch, to examples of both classes."""

    def tune(self, examples: Examples) -> Tuning:
        """Choose the parameters of `fit`. The model does not change."""
        raise Failure(f"the {self.kind} model has nothing to tune")

    def state(self) -> tuple[Meta, Arrays]:
        if self._starter and any(self._progress.lessons):
            self._noise()  # once here, and not in every process that restores it
        progress = msgspec.to_builtins(self._progress)
        meta = {"kind": self.kind, "starter": self._starter is not None, "progress": progress}
        ham, spam = self._recent
        return meta, self._tables.share() | ham.arrays() | spam.arrays()

    def _read(self, vector: Vector, chinese: bool) -> _Reading:
        if (last := self._last) and last.vector is vector:
            return last
        starter_parts = learned_parts = np.zeros(len(vector.slots), np.float32)
        starter = learned = 0.0
        if self._starter:
            starter_parts, offset = self._starter.parts(vector, chinese)
            starter = offset + float(starter_parts.sum())
        if any(self._progress.lessons):
            learned_parts = self._learner.parts(vector, self._groups)
            learned = float(learned_parts.sum())
        self._last = reading = _Reading(vector, starter_parts, starter, learned_parts, learned)
        return reading

    def _study(self, vector: Vector, chinese: bool, spam: bool) -> bool:
        """Returns whether the message was near enough to the line to change the learner."""
        if not spam or learners.balanced(*self._progress.lessons):
            self._tables.writable("known")[vector.slots[vector.span(Group.WORDS)]] = 1
        reading = self._read(vector, chinese)
        margin = reading.starter + reading.learned
        if (margin if spam else -margin) >= learners.NEAR:
            return False
        if self._starter and len(shared := common.keys(*self._recent)):
            vector = Vector(np.setdiff1d(vector.keys, shared, assume_unique=True))
        self._learner.learn(vector, self._groups, spam, margin)
        self._last = None
        return True

    def _experience(self) -> float:
        """Nearly 1, once there have been a few lessons of each class."""
        fewer = min(self._progress.lessons)
        return (fewer + 0.5) / (fewer + 3.5)

    def _trust(self, reading: _Reading, chinese: bool) -> float:
        """The share of the learner's margin that counts."""
        if not (learned := reading.learned):
            return 0.0
        if not self._starter:
            return self._experience()
        noise = self._noise()[chinese]
        return calibration.counted(learned, noise, self.lessons, reading.vector) / learned

    def _noise(self) -> list[tuple[float, float]]:
        if self._progress.noise is None:
            self._progress.noise = self._shipped.noise(
                self._learner, self._groups, self.lessons, self._progress.shipped_rehearsed
            )
        return self._progress.noise
