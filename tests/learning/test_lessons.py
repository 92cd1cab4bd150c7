"""A model is a function of the stored lessons, and the store is bounded."""

import pytest

from kit.mail import HAM_TEXT, make
from kit.teaching import NOTES, distinct, labelled
from spamd.errors import Failure
from spamd.learning import builder
from spamd.learning.learner import Learner
from spamd.models.site import SiteModel
from spamd.store import erasure, lessons

ANN = "ann@example.com"


def stored(school):
    return [lesson.message for lesson in lessons.each(school.database)]


@pytest.mark.parametrize("model", ["svm", "nb", "svm-rbf"])
def test_one_at_a_time_or_all_at_once_is_the_same(new_school, model):
    single, batch = new_school(model=model), new_school(model=model)
    untrained = batch.scores()
    for raw, spam in labelled(range(8)):
        single.teach(raw, spam)
    batch.teach_all(labelled(range(8)))
    assert single.scores() == batch.scores() != untrained


def test_twice_counts_once_in_whatever_form(new_school, database_url):
    school = new_school(database=database_url)
    raw = make(NOTES)
    assert school.teach_all([(raw, True), (raw, True)]) == {"new": 1, "known": 1}
    before = school.scores()
    delivered = b"Delivered-To: a@example.com\nX-Spam-Flag: YES\n" + raw.replace(b"\r\n", b"\n")
    assert school.teach(delivered, True) == {"known": 1}
    assert school.scores() == before
    assert lessons.statistics(school.database)[:2] == (0, 1)


def test_the_other_label_replaces_the_first(new_school, database_url):
    school, fresh = new_school(database=database_url), new_school()
    school.teach_all(labelled(range(4)))
    assert school.teach(distinct(0), False) == {"relabelled": 1}
    fresh.teach_all([*labelled(range(1, 4)), (distinct(0), False)])
    assert school.scores() == fresh.scores()


@pytest.mark.parametrize("number", [0, 3, 5])
def test_forgetting_leaves_the_scores_there_would_have_been(new_school, database_url, number):
    school, fresh = new_school(database=database_url), new_school()
    school.teach_all(labelled(range(6)))
    assert school.forget(distinct(number))
    assert not school.forget(distinct(number))
    fresh.teach_all(labelled(n for n in range(6) if n != number))
    assert school.scores() == fresh.scores()


def test_forgetting_a_recent_lesson_replays_only_recent_ones(new_school, monkeypatch):
    monkeypatch.setattr(builder, "CHECKPOINT_LESSONS", 10)
    school, fresh = new_school(), new_school()
    school.teach_all(labelled(range(20)))
    school.teach_all(labelled(range(20, 24)))
    fresh.teach_all(labelled([*range(21), 22, 23]))
    replayed, learn = [], Learner.learn
    monkeypatch.setattr(Learner, "learn", lambda *given: replayed.append(learn(*given)))
    school.forget(distinct(21))
    assert len(replayed) == 3
    assert school.scores() == fresh.scores()


def test_hosts_that_share_a_database_build_the_same_model(new_school, postgres):
    url = postgres.new_database()
    here, there = new_school(database=url), new_school(database=url)
    for number, lesson in enumerate(labelled(range(6))):
        (here, there)[number % 2].teach(*lesson)
    here.catch_up()
    assert here.scores() == there.scores() != new_school().scores()


def test_a_full_store_drops_the_oldest_in_blocks_and_corrections_last(new_school, database_url):
    school, fresh = new_school(database=database_url, learning={"max_lessons": 20}), new_school()
    mistake = make(NOTES)
    routine = [make(HAM_TEXT, "Re: build failure") for _ in range(20)]
    school.teach_all([(mistake, True), *((raw, False) for raw in routine)])
    kept = list(lessons.each(school.database))
    assert len(kept) == 18
    assert kept[0].spam
    assert kept[-1].message == routine[-1].replace(b"\r\n", b"\n")
    fresh.teach_all((lesson.message, lesson.spam) for lesson in kept)
    assert school.scores() == fresh.scores()


def test_a_person_pushes_out_nobody_s_lessons_but_their_own(new_school):
    school = new_school(learning={"max_lessons": 20})
    school.teach_all(labelled(range(10)))
    school.teach(distinct(10), True, "bo@example.com")
    others = stored(school)
    school.teach_all(labelled(range(100, 150)), ANN)
    assert stored(school)[:11] == others
    assert stored(school)[-1] == distinct(149)
    assert SiteModel.load(school.settings).lessons == len(stored(school)) <= 20


def test_erasing_an_address_takes_its_lessons_and_its_mail(new_school, database_url):
    school = new_school(database=database_url)
    kept = [make(NOTES, author=a) for a in ("joann@example.com", "ann@example.com.cn")]
    school.teach_all([(raw, True) for raw in (*kept, make(NOTES, author="<Ann+x@example.com>"))])
    school.teach(distinct(1), True, ANN)
    assert erasure.erase(school.database, school.settings, ANN, "root")["lessons"] == 2
    school.catch_up()
    assert stored(school) == [raw.replace(b"\r\n", b"\n") for raw in kept]
    assert school.label(distinct(1)) is None


def test_a_name_that_is_no_mailbox_does_not_pass_for_the_admin(school):
    with pytest.raises(Failure, match="not a mailbox"):
        school.teach(distinct(1), True, '""')
