"""The shipped starter, on model-written mail that is not among its training samples."""

import random
from pathlib import Path

import pytest

from kit.invented import features_of, lessons, taught
from spamd import models
from spamd.models import shipped

HAM = [
    "Re: boiler\n\nThe engineer can come on Friday morning. Could you leave the side gate open?",
    "Your receipt from Harbour Books\n\nThanks for your order 5521. Total paid: $31.50, by card.",
    "Reset your password\n\nWe received a request to reset your password. If it was not you, "
    "you can ignore this message. The link expires in one hour.",
    "Undelivered Mail Returned to Sender\n\nYour message could not be delivered to one or more "
    "recipients. <bo@example.com>: host mx.example.com said: 550 5.1.1 User unknown",
    "您的电子发票已开具\n\n尊敬的客户，您的订单已开具电子发票，金额 86.00 元，请在附件中查收。",
    "登入驗證碼\n\n您的驗證碼是 402918，十分鐘內有效，請勿告知他人。",
]
SPAM = (
    "You have won!!!\n\nDear friend, you have been selected to receive $2,500,000 in our lottery. "
    "Click here now to claim your money, 100% guaranteed and risk free. Kindly reply with your "
    "full name, address and bank details. To be removed from this list click here."
)
CHINESE_SPAM = (
    "优惠代开发票\n\n贵公司负责人(经理/财务)您好！我公司有多余的增值税发票、普通发票可以代开，"
    "点数优惠，验证后付款，欢迎来电洽谈合作。联系人：李经理"
)
OTHER_LANGUAGES = [
    "Kokous siirtyy\n\nHei kaikki, huominen kokous siirtyy ensi viikkoon, koska olen matkoilla.",
    "Συνάντηση\n\nΚαλημέρα, θα μπορούσαμε να μιλήσουμε αύριο για το νέο πρόγραμμα;",
    "Spotkanie\n\nDzień dobry, czy możemy przełożyć jutrzejsze spotkanie na przyszły tydzień?",
]
KNOWN_LANGUAGES = [
    "Отчёт\n\nКоллеги, высылаю отчёт за квартал. Замечания жду до пятницы.",
    "Elternabend\n\nLiebe Eltern, der nächste Elternabend findet am Montag in der Aula statt.",
    "忘年会のお知らせ\n\n今年もみなさんで集まりたいと思います。都合のよい日を教えてください。",
    "회의 일정\n\n다음 주 회의는 화요일 오후로 변경되었습니다. 자료는 미리 보내 주세요.",
    "Devis\n\nBonjour, voici le devis pour la toiture. Nous pouvons commencer en mars.",
]

pytestmark = pytest.mark.parametrize("kind", ["svm", "nb"])


def mail(text, head=""):
    return features_of(f"{head}Content-Type: text/plain; charset=utf-8\nSubject: {text}\n".encode())


def shuffled(texts, count, spam):
    """Lessons made of the words of these texts, each from a sender of its own."""
    words, chance = " ".join(texts).split(), random.Random(count)
    bodies = (" ".join(chance.choices(words, k=40)) for _ in range(count))
    return [
        (mail(f"hi\n\n{body}", f"From: s{n}@example.org\n"), spam) for n, body in enumerate(bodies)
    ]


def test_everyday_mail_is_delivered_and_plain_spam_is_not(kind):
    model = models.starter(kind)
    for text in HAM:
        score = model.score(mail(text))
        assert score.familiar and score.points < 5, text
    score = model.score(mail(SPAM))
    assert score.points >= {"svm": 10, "nb": 5}[kind] and score.may_hold


def test_ham_in_its_other_languages_is_delivered(kind):
    for text in KNOWN_LANGUAGES:
        assert models.starter(kind).score(mail(text)).points < 5, text


def test_good_wording_cannot_drown_the_other_signals(kind):
    assert min(models.starter(kind).score(mail(text)).points for text in HAM) > -3


def test_other_languages_are_unfamiliar(kind):
    for text in OTHER_LANGUAGES:
        score = models.starter(kind).score(mail(text))
        assert not score.familiar and score.points < 5, text


def test_lessons_make_a_language_familiar(kind):
    (features, _), model = lessons([999])[0], models.starter(kind)
    assert not model.score(features).familiar
    assert taught(model, lessons(range(30))).score(features).familiar


def test_plain_chinese_spam_is_held(kind):
    score = models.starter(kind).score(mail(CHINESE_SPAM))
    assert score.points >= 10 and score.may_hold


@pytest.mark.parametrize("ham", [0, 20])
def test_lessons_of_spam_leave_ham_alone(kind, ham):
    path = Path(__file__).parents[2] / "starter/samples/en/spam-phishing.txt"
    examples = shuffled([path.read_text(encoding="utf-8")], 600, spam=True)
    examples += shuffled(["the train to the coast leaves at noon, so pack early"], ham, spam=False)
    model = taught(models.starter(kind), examples)
    for text in HAM + KNOWN_LANGUAGES + OTHER_LANGUAGES:
        assert model.score(mail(text, "From: ann@example.org\n")).points < 5, text


def test_lessons_of_ham_leave_spam_alone(kind):
    model = taught(models.starter(kind), shuffled(HAM, 600, spam=False))
    assert model.score(mail(SPAM)).points >= 5


def test_it_is_small_enough_to_ship(kind):
    assert shipped.load(kind).vocabulary.any()
    assert shipped.PATH.stat().st_size < 15_000_000
