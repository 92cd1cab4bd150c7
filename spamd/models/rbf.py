"""The Gaussian-kernel SVM on mail, fitted in batch. The same examples give the same fit."""

import numpy as np

from spamd.errors import Failure
from spamd.features import Features, Vector
from spamd.models import kernel, learners, tuning
from spamd.models.file import Arrays, Meta
from spamd.models.learners import Floats
from spamd.models.model import Examples, Margin, Model, Progress
from spamd.models.shipped import Starter

KIND = "svm-rbf"
DEFAULT_C, DEFAULT_SIGMA = 10.0, 1.0
MOST_SUPPORT_VECTORS = 1000
_CS = (0.3, 1.0, 3.0, 10.0, 30.0)
_SIGMAS = (0.5, 0.7, 1.0, 1.5, 3.0)  # messages have length one, so distances are at most two
_DIMENSIONS = 4096


class KernelModel(Model):
    """The linear SVM, which holds the starter and the newest lessons, blended with the kernel's."""

    BATCH_SIZE = 1500  # the cost of a fit grows with its square

    def __init__(
        self,
        kind: str,
        starter: Starter | None,
        progress: Progress | None = None,
        arrays: Arrays | None = None,
    ) -> None:
        super().__init__(kind, starter, progress, arrays)
        self._fitted = {name: each for name, each in (arrays or {}).items() if "kernel" in name}

    def margin(self, features: Features) -> Margin:
        margin = super().margin(features)
        if self._fitted:
            blended = blend(self._fitted, features.vector, margin.total)
            margin.learned = blended - margin.starter
        return margin

    def fit(self, examples: Examples, tuned: tuple[float, float] | None = None) -> None:
        self._fitted = fit(examples, *(tuned or (DEFAULT_C, DEFAULT_SIGMA)))

    def tune(self, examples: Examples) -> tuning.Tuning:
        return tune(examples)

    def state(self) -> tuple[Meta, Arrays]:
        meta, arrays = super().state()
        return meta, arrays | self._fitted


def fit(examples: Examples, c: float, sigma: float) -> Arrays:
    groups, rows, labels = _dense(examples)
    matrix = kernel.gaussian(kernel.squared_distances(rows, rows), sigma)
    solution = kernel.solve(matrix, labels, c)
    if np.count_nonzero(solution.coefficients) > MOST_SUPPORT_VECTORS:
        # Each class has its half, so that the larger cannot take all the room.
        order = np.argsort(-np.abs(solution.coefficients), kind="stable")
        halves = [order[labels[order] == label][: MOST_SUPPORT_VECTORS // 2] for label in (0, 1)]
        kept = np.concatenate(halves)
        rows, solution = rows[kept], kernel.solve(matrix[np.ix_(kept, kept)], labels[kept], c)
    support = solution.coefficients != 0
    # The kernel knows only these examples, so its say grows with the scarcer class, up to half.
    fewer = min(labels.sum(), (~labels).sum())
    return {
        "kernel vectors": rows[support],
        "kernel coefficients": solution.coefficients[support],
        "kernel groups": groups,
        "kernel parameters": np.array([sigma, solution.bias, fewer / (fewer + 100) / 2]),
    }


def tune(examples: Examples) -> tuning.Tuning:
    """Choose C and sigma, with every fourth example of each class kept for validation."""
    _, rows, labels = _dense(examples)
    held = np.zeros(len(labels), np.bool_)
    for label in False, True:
        held[np.flatnonzero(labels == label)[3::4]] = True
    if not held.any():
        raise Failure("too few lessons to set any aside for validation")
    distances = kernel.squared_distances(rows, rows[~held])
    return tuning.search(
        distances[~held], labels[~held], distances[held], labels[held], _CS, _SIGMAS
    )


def blend(fitted: Arrays, vector: Vector, linear_margin: float) -> float:
    """The margin of a fitted model."""
    sigma, bias, share = fitted["kernel parameters"].tolist()
    distances = 2 - 2 * (fitted["kernel vectors"] @ _sketch(vector, fitted["kernel groups"]))
    margin = float(kernel.gaussian(distances, sigma) @ fitted["kernel coefficients"] + bias)
    return float(share * margin + (1 - share) * linear_margin)


def _dense(examples: Examples) -> tuple[Floats, Floats, kernel.Labels]:
    labels = np.array([spam for _, spam in examples])
    groups = learners.group_weights(int((~labels).sum()), int(labels.sum()))
    return groups, np.array([_sketch(each.vector, groups) for each, _ in examples]), labels


def _sketch(vector: Vector, groups: Floats) -> Floats:
    """The vector folded into few dimensions with random signs, which keeps distances, roughly."""
    values = (groups / np.sqrt(vector.sizes + learners.PADDING)).repeat(vector.sizes)
    values[vector.slots & _DIMENSIONS > 0] *= -1
    row = np.bincount(vector.slots % _DIMENSIONS, values, _DIMENSIONS).astype(np.float32)
    return row / np.linalg.norm(row)
