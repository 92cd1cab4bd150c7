"""Naive Bayes and the linear SVM, which learn one message at a time.

A learner gives each feature its part of the margin. It learns only messages that are wrong or
near the line: so common mail cannot swamp the counts, which at least halves the (1-ROCA)% of naive
Bayes, and nine lessons in ten cost no more than scoring.
"""

import math
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from spamd.features import Group, Vector

Floats = NDArray[np.float32]

_WEIGHTS = {
    Group.WORDS: 1.0,
    Group.PAIRS: 0.5,
    Group.SUBJECT: 0.4,
    Group.TEXT: 1.0,
    Group.OPENING: 0.5,
    Group.SHAPE: 0.5,
    Group.TRAITS: 0.5,
    Group.SENDER: 0.4,
    Group.HEADER: 1.2,
}
_WITH_HEADERS = np.array([_WEIGHTS[group] for group in Group], np.float32)
_WITHOUT_HEADERS = np.where(np.arange(len(Group)) < Group.SENDER, _WITH_HEADERS, 0)

PADDING = 10  # added to each group's size, so that a few features cannot speak as loudly as many
NEAR = 1.3  # a message with a wider margin teaches nothing
NEUTRAL_SIZE = 0.6  # the SVM scales each feature by this plus the size of its log-ratio
_SMOOTHING = 0.2
# A slot's numbers lie side by side, so that reading them misses the cache once.
_HAM, _SPAM, _WEIGHT, _CORRECTED = range(4)


def balanced(ham: int, spam: int) -> bool:
    """Whether there are enough lessons of both classes to learn from header fields."""
    fewer, more = sorted((ham, spam))
    return fewer >= 200 or (fewer >= 10 and 4 * fewer >= more)


def group_weights(ham: int, spam: int) -> Floats:
    return _WITH_HEADERS if balanced(ham, spam) else _WITHOUT_HEADERS


class Cells(Protocol):
    """Where a learner keeps its numbers: a row for each feature."""

    def of(self, vector: Vector) -> Floats:
        """A copy of the rows of a vector's features, in which unseen ones are zeros."""

    def put(self, vector: Vector, cells: Floats) -> None: ...


class NaiveBayes:
    """The margin is a weighted sum of each group's mean log-likelihood ratio."""

    COLUMNS = 2

    def __init__(self, cells: Cells, counted: list[int]) -> None:
        """`counted` is how many messages of ham and of spam the cells hold, and is kept so."""
        self._cells = cells
        self._counted = counted

    def parts(self, vector: Vector, groups: Floats) -> Floats:
        """Each feature's part of the margin, given the weight of each group."""
        factors = (groups / (vector.sizes + PADDING)).astype(np.float32)
        return self._log_ratios(self._cells.of(vector)) * factors.repeat(vector.sizes)

    def learn(self, vector: Vector, groups: Floats, spam: bool, margin: float) -> None:
        """`margin` is what the whole model gave, and is less than NEAR on the right side."""
        cells = self._cells.of(vector)
        self._step(cells, vector, groups, spam, margin)
        cells[:, _SPAM if spam else _HAM] += 1
        self._counted[spam] += 1
        self._cells.put(vector, cells)

    def _step(
        self, cells: Floats, vector: Vector, groups: Floats, spam: bool, margin: float
    ) -> None:
        """Naive Bayes has nothing to change but its counts."""

    def _log_ratios(self, cells: Floats) -> Floats:
        hams, spams = self._counted
        # Counts are scaled as if the classes were the same size, so an unseen feature is neutral.
        mean = (hams + spams) / 2 + 1
        spam = cells[:, _SPAM] * (mean / (spams + 1)) + _SMOOTHING
        ham = cells[:, _HAM] * (mean / (hams + 1)) + _SMOOTHING
        ratios: Floats = np.log(spam / ham)
        return ratios


class LinearSvm(NaiveBayes):
    """Hinge loss, minimised by passive-aggressive steps, on features scaled by naive Bayes.

    The weights start from those of naive Bayes and not from zero, and each slows as it is
    corrected, as in AdaGrad. Without the scaling (1-ROCA)% was 30% higher, without that start
    10% to 20%, and without the slowing 10%.
    """

    COLUMNS = 4
    _BAYES_SHARE = 0.6
    _SLOWING = 50.0
    # The soft margin. With one label in twenty wrong, it cut (1-ROCA)% from 0.74 to 0.28.
    _MOST_LOSS = 1.5

    def parts(self, vector: Vector, groups: Floats) -> Floats:
        cells = self._cells.of(vector)
        ratios = self._log_ratios(cells)
        sizes, squares, factors = self._scaled(vector, groups, ratios)
        parts = cells[:, _WEIGHT] * factors.repeat(vector.sizes)
        parts += ratios * (self._BAYES_SHARE * groups / squares).repeat(vector.sizes)
        parts *= sizes
        return parts

    def _step(
        self, cells: Floats, vector: Vector, groups: Floats, spam: bool, margin: float
    ) -> None:
        sign = 1 if spam else -1
        if (loss := min(1 - sign * margin, self._MOST_LOSS)) > 0:
            sizes, _, factors = self._scaled(vector, groups, self._log_ratios(cells))
            values = sizes * factors.repeat(vector.sizes)  # of length one
            direction = values / (1 + self._SLOWING * cells[:, _CORRECTED])
            step = sign * loss / (float((direction * values).sum()) or 1)
            cells[:, _WEIGHT] += step * direction
            cells[:, _CORRECTED] += np.square(loss * values)

    def _scaled(
        self, vector: Vector, groups: Floats, ratios: Floats
    ) -> tuple[Floats, Floats, Floats]:
        """Each feature's size; each group's padded sum of their squares, and its factor."""
        sizes: Floats = np.abs(ratios) + np.float32(NEUTRAL_SIZE)
        present = vector.sizes.nonzero()[0]
        squares = np.zeros(len(groups), np.float32)
        squares[present] = np.add.reduceat(sizes * sizes, vector.bounds[present])
        padded: Floats = squares + PADDING
        factors: Floats = np.divide(groups, np.sqrt(padded))
        factors /= math.sqrt(factors * factors @ squares) or 1
        return sizes, padded, factors
