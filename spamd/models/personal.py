"""What the lessons of one person, or of one domain, add to the site's margin for their mail.

Each scope has a linear SVM of its own, whatever the site's model, so nothing that it learns can
reach another. It keeps rows only for the features that its lessons had. So that a site can have
many thousands, those that come later learn from a sample of each message's features.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spamd.features import Features, Group, Vector
from spamd.models import calibration, learners, shipped
from spamd.models.calibration import ShippedMail
from spamd.models.file import Arrays
from spamd.models.learners import Floats
from spamd.text import Hashes


class _Size(NamedTuple):
    scopes: float  # the first so many have this size or a larger one
    features: int  # the most of each group; twice that of words and of runs of characters
    grows: bool  # rehearsed mail gets rows too


_SIZES = (_Size(8, 1 << 20, True), _Size(256, 32, True), _Size(np.inf, 32, False))
_SHARES = np.array([2 if group in (Group.WORDS, Group.TEXT) else 1 for group in Group])
_FAMILIAR_SHARE = 0.6
_SCOPE = np.dtype(
    [
        ("number", "<u4"),  # in `Corrections.names`
        ("start", "<u8"),
        ("end", "<u8"),
        ("lessons", "<u4", 2),
        ("counted", "<u4", 2),
        ("rehearsed", "<u4"),
        ("noise", "<f4", (2, 2)),
    ]
)


class _SparseCells:
    """The `learners.Cells` of one scope."""

    def __init__(self, keys: Hashes, cells: NDArray[np.float16]) -> None:
        self.keys = keys  # ascending
        self.cells = cells
        self.growing = True  # else `put` leaves out the features that have no row

    def of(self, vector: Vector) -> Floats:
        if not len(self.keys):
            return np.zeros((len(vector.keys), self.cells.shape[1]), np.float32)
        places = self.keys.searchsorted(vector.keys)
        cells = self.cells.take(places, axis=0, mode="clip").astype(np.float32)
        cells[self.keys.take(places, mode="clip") != vector.keys] = 0
        return cells

    def put(self, vector: Vector, cells: Floats) -> None:
        places = self.keys.searchsorted(vector.keys)
        new = places == self.keys.searchsorted(vector.keys, "right")
        if not self.cells.flags.owndata:
            self.cells = self.cells.copy()
        self.cells[places[~new]] = cells[~new]
        if self.growing:
            self.keys = np.insert(self.keys, places[new], vector.keys[new])
            self.cells = np.insert(self.cells, places[new], cells[new], axis=0)


class _Scope:
    def __init__(self, size: _Size, row: Any, cells: _SparseCells) -> None:
        self.size = size
        self.cells = cells
        self.lessons: list[int] = row["lessons"].tolist()
        self.counted: list[int] = row["counted"].tolist()
        self.rehearsed = int(row["rehearsed"])
        self._noise: list[Any] | None = row["noise"].tolist()  # until the next lesson
        self._learner = learners.LinearSvm(cells, self.counted)

    def push(self, vector: Vector) -> float:
        return float(self._learner.parts(vector, learners.group_weights(*self.lessons)).sum())

    def learn(self, vector: Vector, spam: bool, margin: float) -> None:
        margin += self.push(vector)
        groups = learners.group_weights(*self.lessons)
        self.lessons[spam] += 1
        self._noise = None
        if (margin if spam else -margin) < learners.NEAR:
            self._learner.learn(vector, groups, spam, margin)
            if spam:
                self.cells.growing = self.size.grows
                self.rehearsed = shipped_mail(self.size).rehearse(
                    self._learner, groups, self.lessons[1], self.rehearsed
                )
                self.cells.growing = True

    def noise(self) -> list[Any]:
        if self._noise is None:
            groups = learners.group_weights(*self.lessons)
            noise = shipped_mail(self.size).noise(
                self._learner, groups, self.lessons, self.rehearsed
            )
            self._noise = np.array(noise, np.float32).tolist()  # as it will be once published
        return self._noise


class PersonalModels:
    """Scopes go by their numbers in `Corrections.names`."""

    def __init__(self, arrays: Arrays | None = None) -> None:
        columns = learners.LinearSvm.COLUMNS
        self._rows = arrays["scopes"].view(_SCOPE) if arrays else np.zeros(0, _SCOPE)
        self._keys = arrays["keys"] if arrays else np.zeros(0, np.uint32)
        self._cells = arrays["cells"] if arrays else np.zeros((0, columns), np.float16)
        # In the order of their first lessons.
        self._ranks = {number: rank for rank, number in enumerate(self._rows["number"].tolist())}
        self._changed: dict[int, _Scope] = {}
        self._sampled: tuple[Vector | None, dict[_Size, Vector]] = None, {}

    def margin(self, number: int, features: Features) -> float:
        if number not in self._ranks:
            return 0.0
        scope = self._scope(number)
        push = scope.push(self._sample(features, scope))
        noise = scope.noise()[features.chinese]
        return calibration.counted(push, noise, scope.lessons, features.vector)

    def knows_words(self, number: int, features: Features) -> bool:
        """Whether lessons of both classes have taught the scope this message's language."""
        if number not in self._ranks or not learners.balanced(
            *(scope := self._scope(number)).lessons
        ):
            return False
        vector = self._sample(features, scope)
        seen = scope.cells.of(vector)[vector.span(Group.WORDS)]
        return bool(np.count_nonzero(seen.any(1)) >= _FAMILIAR_SHARE * len(seen))

    def training_margin(self, number: int, features: Features) -> float:
        if number not in self._ranks:
            return 0.0
        scope = self._scope(number)
        return scope.push(self._sample(features, scope))

    def learn(self, number: int, features: Features, spam: bool, margin: float) -> None:
        """`margin` is what the wider scopes give the message."""
        self._ranks.setdefault(number, len(self._ranks))
        self._changed[number] = scope = self._scope(number)
        scope.learn(self._sample(features, scope), spam, margin)

    def arrays(self) -> Arrays:
        if self._changed:
            self._merge()
        return {"scopes": self._rows.view(np.uint8), "keys": self._keys, "cells": self._cells}

    def _sample(self, features: Features, scope: _Scope) -> Vector:
        """A message with many recipients is sampled once for each size."""
        if self._sampled[0] is not features.vector:
            self._sampled = features.vector, {}
        by_size = self._sampled[1]
        if scope.size not in by_size:
            by_size[scope.size] = _sample(features.vector, scope.size)
        return by_size[scope.size]

    def _scope(self, number: int) -> _Scope:
        if scope := self._changed.get(number):
            return scope
        rank = self._ranks[number]
        row = self._rows[rank] if rank < len(self._rows) else np.zeros(1, _SCOPE)[0]
        span = slice(row["start"], row["end"])
        size = next(size for size in _SIZES if rank < size.scopes)
        return _Scope(size, row, _SparseCells(self._keys[span], self._cells[span]))

    def _merge(self) -> None:
        rows = np.zeros(len(self._ranks), _SCOPE)
        rows[: len(self._rows)] = self._rows
        spans = list(map(slice, rows["start"].tolist(), rows["end"].tolist()))
        keys, cells = [self._keys[span] for span in spans], [self._cells[span] for span in spans]
        for number, scope in self._changed.items():
            rank = self._ranks[number]
            rows[rank] = number, 0, 0, scope.lessons, scope.counted, scope.rehearsed, scope.noise()
            keys[rank], cells[rank] = scope.cells.keys, scope.cells.cells
        rows["end"] = np.cumsum(list(map(len, keys)))
        rows["start"][1:] = rows["end"][:-1]
        self._rows, self._keys, self._cells = rows, np.concatenate(keys), np.concatenate(cells)
        self._changed = {}


def _sample(vector: Vector, size: _Size) -> Vector:
    """Keys are hashes, so a group's first are a fair sample, and much the same in similar mail."""
    sizes = np.minimum(vector.sizes, size.features * _SHARES)
    skipped = vector.bounds[:-1] - (sizes.cumsum() - sizes)
    return Vector(vector.keys[np.arange(sizes.sum()) + skipped.repeat(sizes)])


@cache
def shipped_mail(size: _Size) -> ShippedMail:
    def samples(spam: bool) -> calibration.Mail:
        every = shipped.load("svm").samples(spam)
        return [(_sample(vector, size), chinese) for vector, chinese in every]

    # A mistake here reaches only those who taught it, and they can teach it back.
    return ShippedMail(samples(False), samples(True), strict=False)
