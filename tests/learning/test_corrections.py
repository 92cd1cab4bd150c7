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
from spamd.models import postings
from spamd.models.site import SiteModel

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
        assert school.label(raw) == ("spam" if spam else "good")
        assert school.verdict(raw) == ("spam" if spam else "ham")
    assert school.label(make(HAM_TEXT)) is None


@pytest.mark.parametrize("separator", ["\n-- \n", "\n" + "_" * 40 + "\n", "\n\n"])
def test_a_shared_footer_makes_no_copy(school, separator):
    school.teach(make(f"Cheap watches for sale here{separator}{DISCLAIMER}", "Hi"), True)
    assert school.label(make(f"Thanks, that fixed it{separator}{DISCLAIMER}", "Re: disk")) is None


@pytest.mark.parametrize("text", ["", "See https://example.net/x"])
def test_a_very_short_message_matches_only_from_its_sender(school, text):
    school.teach(make(text, "", "x@example.net"), True)
    assert school.label(make(text, "", "x@example.net")) == "spam"
    assert school.label(make(text, "", "y@example.net")) is None


def test_a_forgery_gains_nothing_from_the_ham_that_it_copies(school):
    school.teach(make(NOTES), False)
    assert school.label(make(NOTES.replace("wiki.", "docs."))) == "good"
    assert school.label(make(NOTES.replace("example.org", "example.net"))) is None
    assert school.label(make(NOTES, author="ann@example.net")) is None


def test_teaching_a_forgery_spares_the_ham_that_it_copies(school):
    forgery = make(NOTES.replace("example.org", "example.net"))
    school.teach_all([(make(NOTES), False), (forgery, True)])
    assert school.label(make(NOTES)) == "good"
    assert school.label(forgery) == "spam"


def test_the_newest_label_wins(school):
    school.teach_all([(make(NOTES), True), (make(NOTES + " More soon."), False)])
    assert school.label(make(NOTES + " That is all.")) == "good"


def test_a_lesson_outlasts_later_training_against_it(school):
    school.teach(make(OFFER), True)
    school.teach_all([(distinct(number), False) for number in range(200)])
    assert school.verdict(make(OFFER)) == "spam"


def test_the_keys_of_one_campaign_are_bounded(school):
    school.teach_all([(make(NOTES), True) for _ in range(100)])
    assert len(SiteModel.load(school.settings).taught.arrays()["keys"]) < 100
    assert school.label(make(NOTES)) == "spam"


def test_the_index_is_the_same_whenever_it_is_merged(new_school, monkeypatch):
    pairs = labelled(range(40)) + [(make(NOTES + " so" * n), n % 3 == 0) for n in range(20)]

    def index():
        school = new_school()
        school.teach_all(pairs)
        arrays = SiteModel.load(school.settings).taught.arrays()
        return arrays["keys"].tolist(), arrays["places"].tolist()

    at_the_end = index()
    monkeypatch.setattr(postings, "_PENDING", 30)
    assert index() == at_the_end
