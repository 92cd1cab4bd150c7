"""Lessons that are few or narrow leave other mail alone, and the admin is told of them."""

import time
from email.message import EmailMessage

import pytest

from kit import invented
from kit.desk import Desk
from kit.lesson_mail import INVOICE, invoice, letter
from kit.mail import HAM, HAM_TEXT, make
from kit.teaching import NOTES, OFFER, labelled
from spamd.learning.warnings import about_lessons

BANNER = (
    "CAUTION: This email came from outside the organisation. Do not click links or open "
    "attachments unless you recognise the sender and know the content is safe.\n\n"
)
OWN_BANNER = (
    "Notice from the helpdesk of Northfield College: colleagues are reminded that nobody on our "
    "staff will ever ask for your library card or your door code by mail.\n\n"
)
PGP = "This is an OpenPGP/MIME encrypted message (RFC 4880 and 3156)\n"


@pytest.fixture(params=["svm", "nb"])
def school(new_school, request):
    return new_school(model=request.param)


@pytest.mark.parametrize(("shared", "note"), [(BANNER, "Here you go. Mira"), (PGP, "")])
def test_a_banner_or_a_preamble_makes_no_near_copy(school, shared, note):
    school.teach(make(shared, "...", "desk@promo.example"), True)
    assert school.action(make(shared + note, "...", "mira@example.org")) == "deliver"


def test_a_file_under_an_unknown_banner_makes_no_near_copy(school):
    def with_file(text, subject, author):
        message = EmailMessage()
        message["From"], message["Subject"] = author, subject
        message.set_content(OWN_BANNER + text)
        message.add_attachment(b"\0\1", "application", "x-data", filename="scan.dat")
        return bytes(message)

    school.teach(with_file("", "Payment", "desk@promo.example"), True)
    assert school.label(with_file("", "Payment", "desk@other.example")) == "spam"
    assert school.action(with_file("Here you go.", "Minutes", "mira@example.org")) == "deliver"


@pytest.mark.parametrize("labels", [(True,), (True, False)], ids=["spam only", "both"])
def test_what_all_the_site_s_mail_shares_is_no_evidence(school, labels):
    def under_banner(raw):
        return raw.replace(b"\n\n", b"\n\n" + OWN_BANNER.encode(), 1)

    school.teach_all([(under_banner(invented.message(n, s)), s) for n in range(30) for s in labels])
    school.teach(make(OWN_BANNER, "Payment", "desk@promo.example"), True)
    assert school.action(make(OWN_BANNER + "Here you go. Mira", "Minutes")) == "deliver"


def test_one_lesson_does_little_to_mail_that_is_not_its_near_copy(school):
    before = school.decision(letter(2)).score
    school.teach(letter(1), True)
    assert school.decision(letter(2)).score <= before + 2.51


def test_spam_and_one_list_do_not_condemn_other_good_mail(school):
    notice = INVOICE.format(number=1, host="shop.example")
    posts = [(make(f"{HAM_TEXT} {n}", "Re: [dev] build"), False) for n in range(60)]
    offers = [(invented.message(n, True) + OFFER.encode()[n:], True) for n in range(60)]
    school.teach_all([lesson for pair in zip(posts, offers, strict=True) for lesson in pair])
    assert {school.action(raw) for raw in (make(notice), make(NOTES), HAM)} == {"deliver"}


def test_trimming_keeps_both_classes(new_school):
    school = new_school(learning={"max_lessons": 50})
    school.teach_all([(make(HAM_TEXT), False) for _ in range(25)])
    school.teach_all([(letter(number), True) for number in range(60)])
    assert school.label(make(HAM_TEXT)) == "good"
    assert school.label(letter(59)) == "spam"


def test_one_sided_lessons_are_warned_of(new_school):
    school = new_school()
    school.store([(letter(number), True) for number in range(30)])
    assert b"one-sided: 30 spam and 0 ham" in school.site.cli("status").stdout.encode()
    school.store(labelled(range(1, 20, 2)))
    assert about_lessons(school.database, school.settings) == []


def test_a_lesson_against_much_delivered_mail_is_warned_of(new_school):
    school = new_school()
    with Desk(school.site) as desk:
        for number in range(12):
            desk.passed(raw=invoice(number), at=time.time() - 60)
    school.store([(make(OFFER, "You have won"), True)])
    assert about_lessons(school.database, school.settings) == []
    school.store([(invoice(50), True)])
    [warning] = about_lessons(school.database, school.settings)
    assert '"Invoice 50"' in warning and "12 of the last 12" in warning
