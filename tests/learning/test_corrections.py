"""Near copies of a lesson keep its label, and nothing else does."""

import pytest

from kit.mail import HAM_TEXT, make
from kit.teaching import (
    NOTES,
    NOTES_AGAIN,
    NOTICE_ZH,
    NOTICE_ZH_AGAIN,
    OFFER,
    distinct,
    labelled,
)
from spamd.models import corrections
from spamd.models.site import SiteModel

ANN, BO = "ann@example.com", "bo@example.com"
DISCLAIMER = (
    "This message is confidential and meant only for the person to whom it is addressed. If it "
    "reached you by mistake, tell the sender and delete it. Any views in it are its author's "
    "and need not be shared by the company, which accepts no liability for damage that it causes."
)


@pytest.mark.parametrize("model", ["svm", "nb"])
@pytest.mark.parametrize(
    ("text", "copy", "spam"),
    [
        (NOTES, NOTES_AGAIN, True),
        (NOTICE_ZH, NOTICE_ZH_AGAIN, True),
        (OFFER, "Dear Sam, " + OFFER.replace("2,000,000", "750"), False),
    ],
    ids=["english", "chinese", "ham"],
)
def test_a_correction_reaches_near_copies(new_school, model, text, copy, spam):
    school = new_school(model=model)
    school.teach(make(text), spam)
    for raw in (make(text), make(copy), make(copy, "Quite another subject")):
        assert school.labels(raw) == {"": spam}
        assert school.verdict(raw) == ("spam" if spam else "ham")
    assert school.labels(make(HAM_TEXT)) == {}


@pytest.mark.parametrize("separator", ["\n-- \n", "\n" + "_" * 40 + "\n", "\n\n"])
def test_a_shared_footer_makes_no_copy(school, separator):
    school.teach(make(f"Cheap watches for sale here{separator}{DISCLAIMER}", "Hi"), True, ANN)
    assert school.labels(make(f"Thanks, that fixed it{separator}{DISCLAIMER}", "Re: disk")) == {}


@pytest.mark.parametrize("text", ["", "See https://example.net/x"])
def test_a_very_short_message_matches_only_from_its_sender(school, text):
    school.teach(make(text, "", "x@example.net"), True)
    assert school.labels(make(text, "", "x@example.net")) == {"": True}
    assert school.labels(make(text, "", "y@example.net")) == {}


def test_a_forgery_gains_nothing_from_the_ham_that_it_copies(school):
    school.teach(make(NOTES), False)
    assert school.labels(make(NOTES.replace("wiki.", "docs."))) == {"": False}
    assert school.labels(make(NOTES.replace("example.org", "example.net"))) == {}
    assert school.labels(make(NOTES, author="ann@example.net")) == {}


def test_teaching_a_forgery_spares_the_ham_that_it_copies(school):
    forgery = make(NOTES.replace("example.org", "example.net"))
    school.teach_all([(make(NOTES), False), (forgery, True)])
    assert school.labels(make(NOTES)) == {"": False}
    assert school.labels(forgery) == {"": True}


def test_the_newest_label_wins(school):
    school.teach_all([(make(NOTES), True), (make(NOTES + " More soon."), False)])
    assert school.labels(make(NOTES + " That is all.")) == {"": False}


def test_a_lesson_outlasts_later_training_against_it(school):
    school.teach(make(OFFER), True)
    school.teach_all([(distinct(number), False) for number in range(200)])
    assert school.verdict(make(OFFER)) == "spam"


def test_each_person_keeps_their_label_however_many_teach_the_message(new_school):
    school = new_school(learning={"daily_cap": 0})
    people = {f"p{number}@example.com": number % 3 > 0 for number in range(20)}
    for person, spam in people.items():
        school.store([(make(NOTES), spam)], person)
    school.catch_up()
    assert school.labels(make(NOTES_AGAIN)) == people


def test_the_keys_of_one_campaign_are_bounded(school):
    school.teach_all([(make(NOTES), True) for _ in range(100)])
    assert len(SiteModel.load(school.settings).taught.arrays()["keys"]) < 100
    assert school.labels(make(NOTES)) == {"": True}


def test_the_index_is_the_same_whenever_it_is_merged(new_school, monkeypatch):
    pairs = labelled(range(40)) + [(make(NOTES + " so" * n), n % 3 == 0) for n in range(20)]

    def index():
        school = new_school()
        school.teach_all(pairs)
        arrays = SiteModel.load(school.settings).taught.arrays()
        return arrays["keys"].tolist(), arrays["places"].tolist()

    at_the_end = index()
    monkeypatch.setattr(corrections, "_PENDING", 30)
    assert index() == at_the_end


def test_a_person_teaches_the_site_within_the_daily_cap(new_school):
    school, capped = (new_school(learning={"daily_cap": 2}) for _ in range(2))
    school.teach_all(labelled(range(2)), ANN)
    capped.teach_all([*labelled(range(2)), (make(NOTES), True)], "Ann+lists@Example.com")
    assert capped.scores() == school.scores() != new_school().scores()
    assert capped.verdict(make(NOTES_AGAIN), ANN) == "spam"
    assert capped.labels(make(NOTES)) == {ANN: True}
    capped.teach(make(NOTES), True, BO)
    assert capped.verdict(make(NOTES_AGAIN), "cy@example.com") == "spam"


def test_the_cap_starts_again_each_day(new_school, monkeypatch):
    school = new_school(learning={"daily_cap": 1})
    with monkeypatch.context() as yesterday:
        yesterday.setattr("time.time", lambda: 86_400.0)
        school.teach(distinct(1), True, ANN)
    school.teach(make(NOTES), True, ANN)
    assert school.labels(make(NOTES)) == {ANN: True, "": True}


@pytest.mark.parametrize("admin_first", [True, False])
@pytest.mark.parametrize("text", [NOTES, NOTES_AGAIN], ids=["same", "near"])
def test_a_person_never_teaches_the_site_against_the_admin(new_school, admin_first, text):
    school, admin_only, person_only = new_school(), new_school(), new_school()
    admin, person = (make(NOTES), False), (make(text), True, ANN)
    for lesson in (admin, person) if admin_first else (person, admin):
        school.teach(*lesson)
    admin_only.teach(*admin)
    person_only.teach(*person)
    assert school.scores() == admin_only.scores()
    assert (school.verdict(make(text), ANN), school.verdict(make(text), BO)) == ("spam", "ham")
    school.forget(admin[0])
    assert school.scores() == person_only.scores()


def test_a_message_that_two_people_teach_counts_once(new_school):
    twice, once = new_school(model="nb"), new_school(model="nb")
    for school, person in ((twice, ANN), (twice, BO), (twice, ""), (once, "")):
        school.teach(distinct(1), True, person)
    assert twice.scores() == once.scores()
