"""Whose mail a lesson changes."""

import pytest

from kit import invented
from kit.mail import make
from kit.teaching import NOTES, NOTES_AGAIN, PROBES, distinct, labelled
from spamd.envelope import Envelope, Recipient
from spamd.errors import Failure
from spamd.operations import current
from spamd.operations.actor import Actor, Forbidden
from spamd.operations.teaching import Lessons
from spamd.store import lessons

ANN, BO, CY, DI = (f"{name}@example.com" for name in ("ann", "bo", "cy", "di"))
STRANGER = "eve@example.net"
models = pytest.mark.parametrize("model", ["svm", "nb"])


def decisions(school, messages, *recipients):
    pipeline = current.pipeline(school.settings)
    envelope = Envelope(recipients=list(map(Recipient, recipients)))
    return [pipeline.scan(raw, envelope).decisions for raw in messages]


@pytest.mark.parametrize("model", ["svm", "nb", "svm-rbf"])
def test_a_person_s_lessons_change_nothing_for_anybody_else(new_school, model):
    school = new_school(model=model)
    school.teach_all(labelled(range(100, 130)))
    messages = [*PROBES, make(NOTES_AGAIN)]
    before = decisions(school, messages, BO, STRANGER)
    school.teach_all([*labelled(range(12)), (make(NOTES), True)], "Ann+lists@Example.com")
    assert decisions(school, messages, BO, STRANGER) == before
    assert school.action(make(NOTES_AGAIN), ANN) != "deliver"


@models
@pytest.mark.parametrize("labels", [(True,), (True, False)], ids=["junk only", "both"])
def test_a_person_teaches_their_own_filter_as_well_as_the_admin(new_school, model, labels):
    taught = [(invented.message(n, spam), spam) for n in range(40) for spam in labels]
    caught = {}
    for person in "", ANN:
        school = new_school(model=model)
        school.teach_all(taught, person)
        unseen = decisions(school, [invented.message(n, True) for n in range(500, 540)], ANN)
        caught[person] = sum(own.action != "deliver" for [own] in unseen)
    assert caught[ANN] >= 0.9 * caught[""] > 20


def test_a_system_user_s_lessons_count_for_their_address(school):
    school.teach(make(NOTES), True, "ann")
    assert [school.action(make(NOTES_AGAIN), to) for to in (ANN, BO)] == ["tag", "deliver"]


def test_three_people_decide_for_their_domain_until_one_disagrees(school):
    def actions():
        return [school.action(make(NOTES_AGAIN), to) for to in (DI, "al@example.net")]

    for person in ANN, ANN, ANN, BO, STRANGER:
        school.teach(make(NOTES), True, person)
    assert actions() == ["deliver", "deliver"]
    school.teach(make(NOTES + " More soon."), True, CY)
    assert actions() == ["tag", "deliver"]
    told = school.decision(make(NOTES_AGAIN), DI).signals
    assert not any(name in each.detail for each in told for name in (ANN, BO, CY))
    school.teach(make(NOTES), False, "fay@example.com")
    assert actions() == ["deliver", "deliver"]
    assert school.action(make(NOTES_AGAIN), ANN) == "tag"


def test_people_do_not_outvote_the_admin(school):
    school.teach(make(NOTES), False)
    for person in ANN, BO, CY:
        school.teach(make(NOTES), True, person)
    assert [school.action(make(NOTES_AGAIN), to) for to in (ANN, DI)] == ["tag", "deliver"]


def test_the_daily_cap_limits_votes_and_not_lessons(new_school, monkeypatch):
    def vote(school):
        for person in ANN, BO, CY:
            school.teach(make(NOTES), True, person)
        return [school.action(make(NOTES_AGAIN), to) for to in (ANN, DI)]

    same_day, next_day = (new_school(learning={"daily_cap": 1}) for _ in range(2))
    same_day.teach(distinct(1), True, ANN)
    with monkeypatch.context() as long_ago:
        long_ago.setattr("time.time", lambda: 86_400.0)
        next_day.teach(distinct(1), True, ANN)
    assert (vote(same_day), vote(next_day)) == (["tag", "deliver"], ["tag", "tag"])


def test_each_of_many_recipients_gets_their_own_label(school):
    people = {f"p{number}@example.com": number % 3 > 0 for number in range(60)}
    for person, spam in people.items():
        school.store([(make(NOTES), spam)], person)
    [theirs] = decisions(school, [make(NOTES_AGAIN)], *people)
    assert [each.action != "deliver" for each in theirs] == list(people.values())


def test_a_domain_admin_teaches_and_forgets_within_their_domains(school):
    actor = Actor.admin("customer", frozenset({"example.com"}))
    theirs = Lessons(school.database, school.settings, actor)
    school.store([(distinct(1), True)])
    school.store([(distinct(2), True)], STRANGER)
    school.store([(distinct(3), True)], ANN)
    assert theirs.teach(make(NOTES), True)
    assert [school.action(make(NOTES_AGAIN), to) for to in (BO, STRANGER, "")] == [
        "tag",
        "deliver",
        "deliver",
    ]
    assert not theirs.forget(distinct(1))
    assert theirs.forget_given(None, 0) == 2
    assert [each.person for each in lessons.each(school.database)] == ["", STRANGER]
    with pytest.raises(Forbidden):
        Lessons(school.database, school.settings, actor, STRANGER)


@pytest.mark.parametrize(("own", "asked"), [(ANN, BO), (ANN, "@example.com"), ("@example.com", "")])
def test_a_recipient_teaches_only_for_themselves(school, own, asked):
    with pytest.raises(Failure):
        Lessons(school.database, school.settings, Actor.recipient(own), asked)


def test_of_people_s_lessons_from_the_first_release_only_ham_counts_for_the_site(school):
    spam, ham = make(NOTES), distinct(2)
    school.store([(spam, True), (ham, False)], ANN)
    with school.database.writing() as connection:
        connection.execute(lessons.lessons.update().values(arrival=None))
    school.store([(later := distinct(4), False)], ANN)
    assert [school.label(raw, STRANGER) for raw in (spam, ham, later)] == [None, "good", None]
    assert school.label(spam, ANN) == "spam"
