import math
import statistics

import pytest

from kit.invented import features_of, lessons, message, taught
from spamd import models
from spamd.models import file, rbf

UNSEEN = lessons(range(1000, 1030))

linear = pytest.mark.parametrize("kind", ["svm", "nb"])
either_start = pytest.mark.parametrize("start", [models.empty, models.starter])


def points(model, examples=UNSEEN):
    return [model.score(features).points for features, _ in examples]


def by_class(examples, first):
    return sorted(examples, key=lambda example: example[1] != first)


def republished(model, path):
    file.write(path, *model.state())
    return models.restore(*file.read(path))


@pytest.mark.parametrize("kind", ["svm", "nb", "svm-rbf"])
def test_an_empty_model_gives_nothing(kind):
    model = models.empty(kind)
    assert set(points(model)) == {0}
    assert model.evidence(UNSEEN[0][0], 5) == []


@linear
@either_start
@pytest.mark.parametrize("first", [None, True, False], ids=["mixed", "spam first", "ham first"])
def test_both_classes_are_learned_in_any_order(kind, start, first):
    examples = lessons(range(150))
    model = taught(start(kind), examples if first is None else by_class(examples, first))
    assert [score >= 5 for score in points(model)] == [spam for _, spam in UNSEEN]


@linear
@either_start
def test_publishing_on_the_way_changes_nothing(kind, start, tmp_path):
    examples = by_class(lessons(range(30)), first=True) + lessons(range(30, 40))
    stepwise = start(kind)
    for begin in range(0, len(examples), 16):
        stepwise = republished(taught(stepwise, examples[begin : begin + 16]), tmp_path / "model")
    assert points(stepwise) == points(taught(start(kind), examples))


@linear
def test_a_model_and_its_restored_copy_are_independent(kind):
    model = taught(models.empty(kind), lessons(range(5)))
    copy, before = models.restore(*model.state()), points(model)
    taught(model, [(features, not spam) for features, spam in UNSEEN])
    assert points(copy) == before != points(model)


@linear
def test_scoring_between_lessons_changes_nothing(kind):
    examples, watched = lessons(range(8)), models.starter(kind)
    for features, spam in examples:
        watched.score(features)
        watched.learn(features, spam)
    assert points(watched) == points(taught(models.starter(kind), examples))


@linear
def test_headers_count_only_once_both_classes_are_taught(kind):
    heads = ("X-Mailer: Quill\n", "X-Mailer: Blaster Pro\n")
    examples = [(features_of(message(n, s, heads[s])), s) for n in range(20) for s in (False, True)]

    def difference(model):
        usual, bulk = (model.training_margin(features_of(message(99, False, h))) for h in heads)
        return bulk - usual

    one_sided = taught(models.starter(kind), examples[1::2] + examples[:4:2])
    assert difference(one_sided) == pytest.approx(0, abs=1e-4)  # sums of other lengths round apart
    assert difference(taught(models.starter(kind), examples)) > 0.1


@linear
def test_evidence_names_the_deciding_words(kind):
    model = taught(models.empty(kind), lessons(range(60)))
    features, _ = UNSEEN[1]
    evidence = model.evidence(features, 6)
    sizes = [abs(weight) for _, weight in evidence]
    assert 3 <= len(dict(evidence)) <= 6 and sizes == sorted(sizes, reverse=True)
    words = [text for text, weight in evidence if text in features.words and weight > 0]
    assert len(words) >= 3 and min(model.word_weights(words)) > 0


@pytest.mark.parametrize("raw", [b"", b"Subject: x", b"\n\n!"])
@either_start
def test_a_message_without_words_is_scored_and_learned(start, raw):
    model, features = start("svm"), features_of(raw)
    assert model.score(features).points < 5
    taught(model, [(features, True), (features, False)])
    assert math.isfinite(model.score(features).points)
    assert all(math.isfinite(weight) for _, weight in model.evidence(features, 3))


def test_the_kernel_model_scores_as_svm_until_it_is_fitted(tmp_path):
    examples = lessons(range(40))
    model = taught(models.starter("svm-rbf"), examples)
    before = points(model)
    assert before == points(taught(models.starter("svm"), examples))
    tuning = model.tune(examples)
    assert tuning.error == 0 and points(model) == before
    model.fit(examples, (tuning.c, tuning.sigma))
    assert before != points(model) == points(republished(model, tmp_path / "model"))
    assert max(points(model)[::2]) < min(points(model)[1::2])
    assert max(points(model)[::2]) < 5 < statistics.median(points(model)[1::2])


def test_support_vectors_are_bounded(monkeypatch):
    monkeypatch.setattr(rbf, "MOST_SUPPORT_VECTORS", 20)
    fitted = rbf.fit(lessons(range(40)), 10, 1)
    assert len(fitted["kernel vectors"]) <= 20
    margins = [rbf.blend(fitted, features.vector, 0) for features, _ in UNSEEN]
    assert max(margins[::2]) < min(margins[1::2])
