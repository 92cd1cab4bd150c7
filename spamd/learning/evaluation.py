"""Measuring a model on labelled mail. Nothing here reads or changes a site's state.

Mail is read one message at a time, so a corpus of any size fits in memory.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from spamd.config import Thresholds
from spamd.decision import action_at
from spamd.features import Extractor, Features
from spamd.learning.metrics import Roc, roc
from spamd.message import read
from spamd.models import Model, Score

T = TypeVar("T")

ACTIONS = ("deliver", "tag", "quarantine", "reject")


@dataclass(frozen=True, slots=True)
class Example:
    name: str
    spam: bool
    raw: bytes


@dataclass(frozen=True, slots=True)
class Scored:
    name: str
    spam: bool
    subject: str
    score: Score


def split(items: Sequence[T]) -> tuple[Sequence[T], Sequence[T]]:
    """The first 80%, to train on, and the rest."""
    cut = len(items) * 4 // 5
    return items[:cut], items[cut:]


def online(model: Model, extractor: Extractor, mail: Iterable[Example]) -> Iterator[Scored]:
    """Score each message and then learn it. No kernel is fitted, so `svm-rbf` scores as `svm`."""
    for example in mail:
        outcome, features = _score(model, extractor, example)
        model.learn(features, example.spam)
        yield outcome


def held_out(
    model: Model, extractor: Extractor, training: Iterable[Example], test: Iterable[Example]
) -> Iterator[Scored]:
    """Learn all of `training`, then score `test` without learning it."""
    latest: list[deque[Features]] = [deque(maxlen=model.BATCH_SIZE) for _ in range(2)]
    for example in training:
        features = extractor.extract(read(example.raw))
        model.learn(features, example.spam)
        latest[example.spam].append(features)
    if all(latest):
        model.fit([(features, spam) for spam in (False, True) for features in latest[spam]])
    for example in test:
        yield _score(model, extractor, example)[0]


def _score(model: Model, extractor: Extractor, example: Example) -> tuple[Scored, Features]:
    message = read(example.raw)
    features = extractor.extract(message)
    subject = message.subject[:120]
    return Scored(example.name, example.spam, subject, model.score(features)), features


def roc_of(outcomes: Sequence[Scored]) -> Roc | None:
    return roc([each.spam for each in outcomes], [each.score.points for each in outcomes])


def summarise(outcomes: Sequence[Scored], thresholds: Thresholds) -> dict[str, Any]:
    """The figures of a run, as plain data. A rate is None where the mail lacks a class."""
    whole, second_half = roc_of(outcomes), roc_of(outcomes[len(outcomes) // 2 :])
    confusion = {label: dict.fromkeys(ACTIONS, 0) for label in ("ham", "spam")}
    for outcome in outcomes:
        confusion["spam" if outcome.spam else "ham"][action(outcome.score, thresholds)] += 1
    right = sum((each.score.points >= thresholds.required) == each.spam for each in outcomes)
    return {
        "ham": sum(confusion["ham"].values()),
        "spam": sum(confusion["spam"].values()),
        "accuracy": right / len(outcomes),
        "one_minus_roca_percent": whole and whole.area_above,
        "one_minus_roca_percent_second_half": second_half and second_half.area_above,
        "missed_percent_at_0.1": whole and whole.missed_at(0.1),
        "missed_percent_at_1": whole and whole.missed_at(1),
        "confusion": confusion,
    }


def figures(summary: dict[str, Any]) -> list[tuple[str, str]]:
    """A summary's figures in words, for the terminal and the report."""
    rates = {
        "(1-ROCA)%": "one_minus_roca_percent",
        "(1-ROCA)%, second half": "one_minus_roca_percent_second_half",
        "% of spam missed at 0.1% false positives": "missed_percent_at_0.1",
        "% of spam missed at 1% false positives": "missed_percent_at_1",
    }
    return [
        ("Messages scored", f"{summary['ham']:,} ham, {summary['spam']:,} spam"),
        ("% right at the tag threshold", f"{100 * summary['accuracy']:.2f}"),
        *(
            (title, "needs both ham and spam" if summary[key] is None else f"{summary[key]:.3f}")
            for title, key in rates.items()
        ),
    ]


def action(score: Score, thresholds: Thresholds) -> str:
    """What the thresholds would do with a message, leaving lists and rules aside."""
    if not score.may_hold:
        thresholds = Thresholds(tag=thresholds.tag, quarantine=None, reject=None)
    return action_at(score.points, thresholds)
