"""What lessons say of senders, and of the mail that imitates them."""

from email.message import EmailMessage

import pytest

from kit import documents, invented
from kit.desk import Desk
from kit.lesson_mail import AUTH_HOST, INVOICE, invoice, letter, sent
from kit.mail import make
from kit.teaching import NOTES, OFFER
from spamd.arrival import Arrival, AuthResult, content_digest
from spamd.envelope import Envelope, Recipient
from spamd.message import read
from spamd.operations import current
from spamd.operations.actor import Actor
from spamd.operations.teaching import Lessons
from spamd.store import lessons

ANN, BO = "ann@example.com", "bo@example.com"
STRICT = {"tag": 1, "quarantine": 2}  # so that the words of OFFER get it held, whatever the starter


@pytest.fixture(params=["svm", "nb"])
def school(new_school, request):
    return new_school(model=request.param, auth_hosts=[AUTH_HOST])


@pytest.fixture
def strict(new_school):
    return new_school(auth_hosts=[AUTH_HOST], thresholds=STRICT)


def offer(author="news@birchwood.example", passed=True):
    return sent(OFFER, "You have won", author, passed)


def names(school, raw, recipient=""):
    return {signal.name for signal in school.decision(raw, recipient).signals}


def test_a_known_sender_is_never_held_for_words_until_taught_as_spam(strict):
    assert strict.action(offer()) == "quarantine"
    strict.teach(letter(1), False)
    assert strict.action(offer("sales@mail.birchwood.example")) != "quarantine"
    assert strict.action(offer(passed=False)) == "quarantine"
    strict.teach(letter(2, passed=False), True)
    assert strict.action(offer()) != "quarantine"
    strict.teach(letter(3), True)
    assert strict.action(offer()) == "quarantine"
    assert "SPAM_SENDER" not in names(strict, offer())


def test_a_person_s_word_on_a_sender_is_theirs_alone(strict):
    strict.teach(letter(1), False, ANN)
    assert [strict.action(offer(), to) == "quarantine" for to in (ANN, BO)] == [False, True]
    strict.teach(letter(2), False)
    strict.teach(letter(3), True, ANN)
    assert [strict.action(offer(), to) == "quarantine" for to in (ANN, BO)] == [True, False]


def test_spam_lessons_count_against_a_sender_never_taught_as_ham(school):
    school.teach(letter(1), True)
    assert "SPAM_SENDER" in names(school, invoice(1))
    assert "SPAM_SENDER" not in names(school, invoice(1, "ashwood.example"))


@pytest.mark.parametrize(
    ("taught", "other"), [("al@gmail.com", "eve@gmail.com"), ("service@paypal.com",) * 2]
)
def test_strangers_gain_nothing_from_a_shared_domain(strict, taught, other):
    strict.teach(letter(1, taught), False)
    assert strict.action(offer(other)) == "quarantine"


def test_a_released_claim_is_not_held_again_for_that_recipient_from_that_network(strict):
    def action(recipient, client):
        envelope = Envelope(recipients=[Recipient(recipient)], client=client)
        return current.pipeline(strict.settings).scan(make(OFFER), envelope).decisions[0].action

    admin = Lessons(strict.database, strict.settings, Actor.admin("root"))
    admin.teach(make(NOTES), False, Arrival(at=1.0, client="192.0.2.7"), [ANN])
    assert action(ANN, "192.0.2.9") == "tag"
    assert action(BO, "192.0.2.7") == action(ANN, "198.51.100.7") == "quarantine"


def test_a_look_alike_taught_as_spam_spares_the_supplier(school):
    school.teach_all([(invoice(1), False), (invoice(2, "birchvvood.example"), True)])
    assert school.action(invoice(3)) == "deliver"
    assert school.action(invoice(3, "birchwood-billing.example")) != "deliver"


@pytest.mark.parametrize("spoofed", [False, True], ids=["other domains", "its own domain"])
def test_twenty_forgeries_do_not_touch_the_real_notice(school, spoofed):
    def forged(number):
        if spoofed:
            return invoice(number, passed=False, host=f"pay{number}.example")
        return invoice(number, f"pay{number}.example")

    before = school.decision(invoice(99))
    school.teach_all([(forged(number), True) for number in range(20)])
    after = school.decision(invoice(99))
    assert after.action == before.action and after.score <= before.score
    assert school.action(forged(99)) != "deliver"


def notice(number, name, domain, host):
    body = INVOICE.format(number=number, host=host)
    return sent(body, f"Invoice {number}", f"{name} <accounts@{domain}>")


@pytest.mark.parametrize("person", ["", ANN], ids=["admin", "person"])
@pytest.mark.parametrize(
    ("name", "domain", "host"),
    [
        ("", "birchwoodsupplies.example", "billing.example"),
        ("Birchwood", "birchwoodofficial.example", "birchwood.example"),
        ("Invoicing", "aws.com", "billing.example"),
    ],
    ids=["named in the text", "like the display name", "a listed brand"],
)
def test_the_real_sender_is_told_from_throwaway_domains(school, person, name, domain, host):
    def forged(number):
        return notice(number, name, f"pay{number}.example", f"pay{number}.example")

    school.teach_all([(forged(number), True) for number in range(20)], person)
    assert school.action(notice(99, name, domain, host), ANN) == "deliver"
    assert school.action(forged(99), ANN) != "deliver"
    assert school.action(notice(99, name, *["birchwood-pay.example"] * 2), ANN) != "deliver"


@pytest.mark.parametrize("person", ["", ANN], ids=["admin", "person"])
@pytest.mark.parametrize("spoofed", [False, True], ids=["other domains", "its own domain"])
def test_forgeries_spare_a_sender_s_other_mail_until_it_is_taught_as_spam(school, person, spoofed):
    def news(number, domain, passed=True):
        return letter(number, f"Birchwood Supplies <news@{domain}>", passed)

    domains = ["birchwood.example" if spoofed else f"pay{n}.example" for n in range(20)]
    school.teach_all([(news(n, each, not spoofed), True) for n, each in enumerate(domains)], person)
    assert school.action(news(99, "birchwood.example"), ANN) == "deliver"
    assert school.action(news(99, "birchwood.example", passed=False), ANN) != "deliver"
    assert school.action(news(99, "pay99.example"), ANN) != "deliver"
    school.teach(news(98, "birchwood.example"), True, person)
    assert school.action(news(99, "birchwood.example"), ANN) != "deliver"


def test_one_person_s_forgery_excuses_nothing_for_another(school):
    school.teach_all([(letter(n, f"news@pay{n}.example"), True) for n in range(20)])
    school.teach(invoice(1, passed=False), True, ANN)
    assert school.action(letter(99), BO) != "deliver"


def test_without_authentication_only_a_notice_that_lacks_the_bait_is_spared(new_school):
    school = new_school()
    school.teach_all([(invoice(n, host=f"pay{n}.example"), True) for n in range(20)])
    assert school.action(invoice(99)) == "deliver"
    assert school.action(invoice(99, host="pay99.example")) == "tag"
    assert school.action(b"Reply-To: al@pay99.example\r\n" + invoice(99)) == "tag"


def test_a_copy_of_known_mail_from_elsewhere_gains_nothing(school):
    copies = [invoice(99, "pay.example"), invoice(99, passed=False)]
    before = [school.decision(raw).score for raw in copies]
    school.teach_all([(invoice(number), False) for number in range(20)])
    assert [school.decision(raw).score for raw in copies] == before
    school.teach_all([(invented.message(number, True), True) for number in range(20)])
    assert all(school.decision(raw).score >= old for raw, old in zip(copies, before, strict=True))


def test_mail_from_a_mailbox_takes_its_sender_from_the_record_of_its_arrival(strict):
    recorded, unrecorded = (make(NOTES, author=f"al@{name}.example") for name in ("ash", "oak"))
    results = [AuthResult("dkim", "pass", "ash.example")]
    arrival = Arrival(1.0, authentication=results, digest=content_digest(read(recorded)))
    with Desk(strict.site) as desk:
        desk.passed(raw=recorded, arrival=arrival)
    header = b"Authentication-Results: spamd-filter; dkim=pass header.d=oak.example\r\n"
    strict.teach_all([(recorded, False), (header + unrecorded, False)])
    assert strict.action(offer("al@ash.example")) != "quarantine"
    assert strict.action(offer("al@oak.example")) == "quarantine"


def test_a_lesson_keeps_the_text_of_its_attachment(school):
    def with_file(text, author):
        message = EmailMessage()
        message["From"], message["Subject"] = author, "Scan"
        message.set_content("See the file.")
        message.add_attachment(documents.pdf(text), "application", "pdf", filename="scan.pdf")
        return bytes(message)

    school.teach(with_file(NOTES[:250], "al@ash.example"), True)
    lessons.request_replay(school.database)
    assert school.label(with_file(NOTES[:240], "al@ash.example")) == "spam"
    assert school.label(with_file(OFFER[:250], "al@ash.example")) is None
