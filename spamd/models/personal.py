"""What the lessons of one person, or of one domain, add to the site's margin for their mail.

Each scope has weights of its own, so nothing that it learns can reach another. A site may have
many thousands, so they are sparse, and a lesson adds at most a few kilobytes: it is learned from a
sample of its features, by the passive-aggressive steps of the site's SVM.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spamd.features import SLOTS, Group, Vector
from spamd.models import calibration, learners, shipped
from spamd.models.file import Arrays
from spamd.models.learners import Floats

# Slots are hashes, so a group's first ones are a fair sample, and much the same in similar mail.
_SAMPLED = {Group.WORDS: 256, Group.TEXT: 192, Group.HEADER: 96}
_MOST = np.array([_SAMPLED.get(group, 48) for group in Group])
_MOST_LOSS = 1.5
_SCOPE = np.dtype([("start", "<u8"), ("end", "<u8"), ("lessons", "<u4", 2), ("noise", "<f4", 2)])
_UNTAUGHT: Any = np.zeros(1, _SCOPE).item(0)

Slots = NDArray[np.uint32]


class Sample:
    """The features of one message that scopes learn from, in order of their slots."""

    def __init__(self, vector: Vector) -> None:
        sizes = np.minimum(vector.sizes, _MOST)
        skipped = vector.bounds[:-1] - (sizes.cumsum() - sizes)
        chosen = vector.slots[np.arange(sizes.sum()) + skipped.repeat(sizes)]
        slots, first = np.unique(chosen, return_index=True)
        self.slots: Slots = slots.astype(np.uint32)
        factors = learners.WITH_HEADERS / np.sqrt(sizes + learners.PADDING)
        values = factors.repeat(sizes)[first] * _rarity()[slots]
        self._from_body = first < sizes[: Group.SENDER].sum()
        self.values = values / (np.linalg.norm(values[self._from_body]) or 1)

    def to_learn(self, headers: bool) -> tuple[Slots, Floats]:
        kept = slice(None) if headers else self._from_body
        return self.slots[kept], self.values[kept]


class _Weights:
    def __init__(self, slots: Slots, weights: NDArray[np.float16], lessons: list[int]) -> None:
        self.slots = slots
        self.weights = weights
        self.lessons = lessons  # of ham, then of spam
        self.noise: tuple[float, float] | None = None  # until the next lesson

    def push(self, sample: Sample) -> float:
        if not len(self.slots):
            return 0.0
        places = self.slots.searchsorted(sample.slots)
        present = self.slots.take(places, mode="clip") == sample.slots
        return float(self.weights[places[present]] @ sample.values[present])

    def learn(self, sample: Sample, spam: bool, margin: float) -> None:
        sign = 1 if spam else -1
        slots, values = sample.to_learn(learners.balanced(*self.lessons))
        self.lessons[spam] += 1
        self.noise = None
        loss = min(1 - sign * (margin + self.push(sample)), _MOST_LOSS)
        if loss <= 0 or not values.any():
            return
        places = self.slots.searchsorted(slots)
        new = places == self.slots.searchsorted(slots, "right")
        self.slots = np.insert(self.slots, places[new], slots[new])
        self.weights = np.insert(self.weights, places[new], 0)
        self.weights[self.slots.searchsorted(slots)] += sign * loss / (values @ values) * values

    def calibrated(self) -> tuple[float, float]:
        if self.noise is None:
            on_ham, on_spam = (_shipped(spam).pushes(self) for spam in (False, True))
            low, high = np.array(
                calibration.noise(on_ham, on_spam, self.lessons), np.float32
            ).tolist()
            self.noise = low, high
        return self.noise


class PersonalModels:
    """Scopes go by their numbers in `Corrections`."""

    def __init__(self, arrays: Arrays | None = None) -> None:
        self._scopes = arrays["scopes"].view(_SCOPE) if arrays else np.zeros(0, _SCOPE)
        self._slots = arrays["slots"] if arrays else np.zeros(0, np.uint32)
        self._weights = arrays["weights"] if arrays else np.zeros(0, np.float16)
        self._changed: dict[int, _Weights] = {}

    def margin(self, scope: int, sample: Sample) -> float:
        own = self._of(scope)
        return calibration.counted(own.push(sample), own.calibrated(), own.lessons)

    def training_margin(self, scope: int, sample: Sample) -> float:
        return self._of(scope).push(sample)

    def learn(self, scope: int, sample: Sample, spam: bool, margin: float) -> None:
        """`margin` is what the wider scopes give the message."""
        self._changed[scope] = own = self._of(scope)
        own.learn(sample, spam, margin)

    def arrays(self) -> Arrays:
        if self._changed:
            self._merge()
        return {
            "scopes": self._scopes.view(np.uint8),
            "slots": self._slots,
            "weights": self._weights,
        }

    def _of(self, scope: int) -> _Weights:
        if own := self._changed.get(scope):
            return own
        row: Any = self._scopes.item(scope) if scope < len(self._scopes) else _UNTAUGHT
        start, end, lessons, noise = row
        own = _Weights(self._slots[start:end], self._weights[start:end], lessons.tolist())
        own.noise = noise.item(0), noise.item(1)
        return own

    def _merge(self) -> None:
        every = [self._of(scope) for scope in range(max(len(self._scopes), max(self._changed) + 1))]
        ends = np.cumsum([len(own.slots) for own in every]).tolist()
        spans = zip([0, *ends], ends, every, strict=False)
        rows = [(start, end, own.lessons, own.calibrated()) for start, end, own in spans]
        self._scopes = np.array(rows, _SCOPE)
        self._slots = np.concatenate([own.slots for own in every])
        self._weights = np.concatenate([own.weights for own in every])
        self._changed = {}


class _Shipped:
    """The starter's samples of one class, indexed by slot, to score them all at once."""

    def __init__(self, spam: bool) -> None:
        samples = [Sample(vector) for vector, _ in shipped.load("svm").samples(spam)]
        slots = np.concatenate([sample.slots for sample in samples])
        order = slots.argsort(kind="stable")
        self._count = len(samples)
        self._slots = slots[order]
        self._values = np.concatenate([sample.values for sample in samples])[order]
        self._owners = np.arange(self._count).repeat([len(each.slots) for each in samples])[order]

    def pushes(self, own: _Weights) -> NDArray[np.float64]:
        starts = self._slots.searchsorted(own.slots)
        sizes = self._slots.searchsorted(own.slots, "right") - starts
        places = np.arange(sizes.sum()) + (starts - (sizes.cumsum() - sizes)).repeat(sizes)
        parts = self._values[places] * own.weights.repeat(sizes)
        return np.bincount(self._owners[places], parts, self._count).astype(np.float64)


_shipped = cache(_Shipped)


@cache
def _rarity() -> NDArray[np.float16]:
    """For each slot, from 1 if no shipped ham has it down to 0 if all does."""
    samples = shipped.load("svm").samples(False)
    seen = np.zeros(SLOTS, np.uint16)
    for vector, _ in samples:
        seen[vector.slots] += 1
    by_count = 1 - np.log1p(np.arange(len(samples) + 1)) / np.log1p(len(samples))
    rarity: NDArray[np.float16] = by_count.astype(np.float16)[seen]
    return rarity
