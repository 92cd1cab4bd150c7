import pytest

from kit import mail
from kit.desk import BO, CY, hours_ago
from spamd.envelope import Recipient
from spamd.errors import StoreError
from spamd.operations.actor import Actor
from spamd.store import history, search, statistics, terms
from spamd.store.quarantine import Quarantine
from spamd.store.search import Search
from spamd.store.tracing import HistorySearch, Tracer
from spamd.store.views import View
from spamd.web.site import Site


@pytest.fixture(params=[10_000, 0], ids=["few", "many"])
def either_plan(request, monkeypatch):
    monkeypatch.setattr(terms, "_FEW", request.param)


def test_held_mail_is_found_by_words_recipient_date_and_score(any_desk, either_plan):
    any_desk.hold("代开發票 100% off", 14, at=100, to=(BO, "di@example.net"))
    any_desk.hold("Cheap WATCHES", 11, at=200, to=("Cy+a@Example.com",), sender="x_y@shop.example")
    any_desk.hold("1000 watches", 30, at=300)

    def found(**wanted):
        listings = list(search.each(any_desk.database, Search(**wanted)))
        assert search.count(any_desk.database, Search(**wanted)) == len(listings)
        return [listing.score for listing in listings]

    assert found() == [11, 14, 30]
    assert found(order="newest") == [30, 11, 14]
    assert found(text="Watches") == [11, 30]
    assert found(text="watches shop.example") == found(text='"cheap watches"') == [11]
    assert found(text="发票") == found(text="100%") == found(text="%") == [14]
    assert found(text="_") == [11]
    assert found(text="' OR 1=1 --\0") == []
    assert found(recipient=CY) == [11]
    assert found(recipient="example.net") == [14]
    assert found(recipient="ample.net") == []
    assert found(since=200, until=300) == [11]
    assert found(min_score=12, max_score=29) == [14]
    assert found(view=View(mailbox=BO)) == [14, 30]
    # A match would tell Bo who else the message was for.
    assert found(view=View(mailbox=BO), recipient="di@example.net") == []


@pytest.mark.parametrize("order", ["score", "newest", "oldest"])
def test_pages_neither_repeat_nor_skip_rows_with_equal_keys(any_desk, order):
    ids = {any_desk.hold(score=10.1 + number % 2, at=0.1 + number // 3) for number in range(7)}
    seen, after = [], None
    while found := search.page(any_desk.database, Search(order=order), 2, after):
        seen += [listing.id for listing in found]
        after = found[-1].position(order)
    assert sorted(seen) == sorted(ids)


def test_history_is_found_by_any_address_or_id(any_desk, either_plan):
    first = any_desk.passed("Lunch", queue_id="4Abc", message_id="M1@x.example", at=1)
    second = any_desk.hold("Offer 5%", to=(BO, CY), sender="Bounce+7@List.example", at=2)
    any_desk.actions(CY).delete(second)

    def found(text):
        return [
            trace.id
            for trace in Tracer(any_desk.database, any_desk.settings, HistorySearch(text)).each()
        ]

    assert found("") == found("BO+x@example.com") == found("ann@example.org") == [second, first]
    assert found("4Abc") == found(first) == found("lunch") == [first]
    assert found(" <M1@x.example> ") == found("Message-ID: <M1@x.example>") == [first]
    assert found("List.example") == found(f"Cy Young <{CY}>") == [second]
    assert found(CY) == found("bounce+7@list.example") == found("@list.example") == [second]
    assert found("%") == [second]
    [trace], before = Tracer(any_desk.database, any_desk.settings, HistorySearch()).page(1)
    later = {f.mailbox: (f.outcome, [entry.action for entry in f.later]) for f in trace.recipients}
    assert later == {BO: ("held", []), CY: ("deleted", ["deleted"])}
    assert before == 2


def test_history_finds_a_subject_whatever_its_case_and_script(any_desk):
    subject = "[Team] Über 5* Привет? 发票"
    wanted, _ = (
        any_desk.passed(raw=f"Subject: {subject}\n\nHi".encode()),
        any_desk.passed("Über 55"),
    )
    for text in ("[TEAM]", "发票", "[team] über", "über 5*", "привет? 发票"):
        assert [
            t.id for t in Tracer(any_desk.database, any_desk.settings, HistorySearch(text)).each()
        ] == [wanted]


def test_history_is_searched_as_held_mail_is_and_by_date_and_outcome(any_desk):
    raw = mail.make("Text", "Your 發票 for March", author="Ann Ödegård <ann@mail.shop.example>")
    wanted = any_desk.hold(raw=raw, at=100, to=(Recipient("info@example.com", mailbox=CY),))
    tagged = any_desk.passed("March only", "tag", at=200)
    released, expired = any_desk.hold("One", at=300), any_desk.hold("Two", at=1)
    any_desk.actions().release(released)
    Quarantine(any_desk.database, any_desk.settings).expire(2)

    def found(*text, **more):
        tracer = Tracer(any_desk.database, any_desk.settings, HistorySearch(*text, **more))
        return [trace.id for trace in tracer.each()]

    for text in (
        "odegard",
        "ann@mail",
        "shop.example",
        "march your",
        "发票",
        "發票",
        "info@",
        "cy@ex",
    ):
        assert found(text) == [wanted], text
    assert found(recipient="info@example.com") == found(recipient=CY) == found(CY) == [wanted]
    assert found("march", since=150) == found(outcome="tagged") == [tagged]
    assert found("march", until=150) == found(outcome="held") == [wanted]
    assert (found(outcome="released"), found(outcome="expired")) == ([released], [expired])


def test_the_rows_of_an_older_release_become_searchable(any_desk):
    wanted = any_desk.passed(raw=mail.make("Text", "Your 發票"))
    with any_desk.database.writing() as connection:
        connection.execute(history.history.update().values(search=None, author_name=None))
        history.fill_search(connection)
    tracer = Tracer(any_desk.database, any_desk.settings, HistorySearch("发票 your ann@"))
    assert [trace.id for trace in tracer.each()] == [wanted]


def test_warming_up_counts_the_past_and_outlives_a_missing_database(desk, monkeypatch):
    def away():
        raise StoreError("the database is away")

    desk.passed(at=hours_ago(48))
    site = Site(desk.database, desk.settings)
    site.warm_up()
    history.expire(desk.database, hours_ago(0))
    assert [slot.total() for _, slot in site.figures.slots(Actor.admin("root"), 0)] == [1]
    monkeypatch.setattr(desk.database, "reading", away)
    site.warm_up()


def test_the_tally_counts_each_copy_once_however_it_is_asked(any_desk):
    for hours, score in ((0, 5.0), (0, 4.99), (3, -0.1), (50, 1000.0), (50, -99.0), (900, 1.0)):
        any_desk.passed(score=score, at=hours_ago(hours))
    any_desk.passed(score=1.0, reply="451 Later")
    tally = statistics.Tally(any_desk.database, 30)

    def scores(hours):
        return sorted(s for _, slot in tally.slots(hours_ago(hours)) for s, _ in slot.elements())

    assert scores(24) == [-0.5, 4.5, 5.0]
    assert scores(1000) == scores(1000) == [-15, -0.5, 4.5, 5.0, 30]
    any_desk.passed(score=5.5, to=(BO, CY))
    assert scores(24) == [-0.5, 4.5, 5.0, 5.5, 5.5]


def test_a_limited_list_goes_by_the_highest_copy_in_view(any_desk, either_plan):
    other = "zed@other.example"
    any_desk.hold("Third", 13, to=(BO, CY, other), own={BO: {"score": 10.0}})
    any_desk.hold("First", 11, to=(BO, other), own={other: {"score": 99.0}})
    any_desk.hold("Second", 12, to=(BO, CY, other), own={other: {"score": 1.0}})
    any_desk.hold("Not theirs", 5, to=(other,))
    wanted, after, found = Search(view=View(frozenset({"example.com"}))), None, []
    while listings := search.page(any_desk.database, wanted, 2, after):
        found.append([each.subject for each in listings])
        after = listings[-1].position("score")
    assert found == [["First", "Second"], ["Third"]]
