"""When the Gaussian-kernel model is fitted, and on what. The fit itself is the models' matter."""

import threading
from types import SimpleNamespace

import pytest

from kit.teaching import distinct, labelled
from spamd.errors import Failure
from spamd.learning import builder, fitting
from spamd.models.rbf import KernelModel
from spamd.models.site import SiteModel


@pytest.fixture
def fits(monkeypatch):
    """Stands in for the fit, and records the words and the C and sigma that each was given."""
    calls = []

    def fit(_, examples, tuned):
        calls.append(([list(features.words) for features, _ in examples], tuned))

    monkeypatch.setattr(KernelModel, "fit", fit)
    monkeypatch.setattr(KernelModel, "tune", lambda *_: SimpleNamespace(c=3, sigma=0.5))
    return calls


def test_the_last_fit_is_the_same_however_the_lessons_came(new_school, fits):
    steps, batch = new_school(model="svm-rbf"), new_school(model="svm-rbf")
    for numbers in (range(15), range(15, 64), range(64, 70), range(70, 75)):
        steps.teach_all(labelled(numbers))
    assert [len(examples) for examples, _ in fits] == [64, 72]
    batch.teach_all(labelled([100, *range(75)]))
    batch.forget(distinct(100))
    assert fits[-1] == fits[1] != fits[2]


def test_tuning_reaches_every_host(new_school, postgres, fits):
    url = postgres.new_database()
    here, there = (new_school(model="svm-rbf", database=url) for _ in range(2))
    with pytest.raises(Failure, match="at least 10"):
        fitting.tune(here.database, here.settings)
    here.teach_all(labelled(range(24)))
    there.catch_up()
    fitting.tune(here.database, here.settings)
    there.catch_up()
    assert [tuned for _, tuned in fits] == [None, None, (3, 0.5)]


def test_a_correction_does_not_wait_for_a_fit(new_school, fits, monkeypatch):
    school, release = new_school(model="svm-rbf"), threading.Event()
    began = threading.Event()
    monkeypatch.setattr(KernelModel, "fit", lambda *_: (began.set(), release.wait(60)))
    school.store(labelled(range(64)))
    steps = builder.Builder(school.database, school.settings, serving=True).steps()
    while not began.is_set():
        next(steps)
    school.store(labelled([64]))
    while SiteModel.load(school.settings).lessons < 65:
        next(steps)
    assert fitting.is_due(SiteModel.load(school.settings))
    release.set()
    list(steps)
    site = SiteModel.load(school.settings)
    assert (site.lessons, fitting.is_due(site)) == (65, False)


def test_forgetting_is_exact_for_a_fitted_model(new_school):
    school, fresh = new_school(model="svm-rbf"), new_school(model="svm-rbf")
    for numbers in (range(32), range(32, 43)):
        school.teach_all(labelled(numbers))
    school.forget(distinct(40))
    fresh.teach_all(labelled([*range(40), 41, 42]))
    assert school.scores() == fresh.scores()
