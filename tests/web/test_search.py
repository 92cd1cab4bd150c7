import pytest

from kit.desk import BO, CY, hours_ago
from spamd.errors import StoreError
from spamd.store import history, search, statistics
from spamd.store.search import Search
from spamd.store.tracing import Tracer
from spamd.web.site import Site


@pytest.fixture(params=[10_000, 0], ids=["few", "many"])
def either_plan(request, monkeypatch):
    monkeypatch.setattr(search, "_FEW", request.param)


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
    assert found(person=BO) == [14, 30]
    # A match would tell Bo who else the message was for.
    assert found(person=BO, recipient="di@example.net") == []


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
        return [trace.id for trace in Tracer(any_desk.database, any_desk.settings, text).each()]

    assert found("") == found("BO+x@example.com") == found("ann@example.org") == [second, first]
    assert found("4Abc") == found(first) == found("lunch") == [first]
    assert found(" <M1@x.example> ") == found("Message-ID: <M1@x.example>") == [first]
    assert found("List.example") == found(f"Cy Young <{CY}>") == [second]
    assert found(CY) == found("bounce+7@list.example") == found("@list.example") == [second]
    assert found("%") == [second]
    [trace], before = Tracer(any_desk.database, any_desk.settings, "").page(1)
    later = {f.mailbox: (f.still_held, [deed.action for deed in f.later]) for f in trace.fates}
    assert later == {BO: (True, []), CY: (False, ["deleted"])}
    assert before == 2


def test_history_finds_a_subject_whatever_its_case_and_script(any_desk):
    subject = "[Team] Über 5* Привет? 发票"
    wanted, _ = (
        any_desk.passed(raw=f"Subject: {subject}\n\nHi".encode()),
        any_desk.passed("Über 55"),
    )
    for text in ("[TEAM]", "发票", "[team] über", "über 5*", "привет? 发票"):
        assert [t.id for t in Tracer(any_desk.database, any_desk.settings, text).each()] == [wanted]


def test_warming_up_counts_the_past_and_outlives_a_missing_database(desk, monkeypatch):
    def away():
        raise StoreError("the database is away")

    desk.passed(at=hours_ago(48))
    site = Site(desk.database, desk.settings)
    site.warm_up()
    history.expire(desk.database, hours_ago(0))
    assert [slot.actions for _, slot in site.tally.slots(0)] == [{"deliver": 1}]
    monkeypatch.setattr(desk.database, "reading", away)
    site.warm_up()


def test_the_tally_counts_each_copy_once_however_it_is_asked(any_desk):
    for hours, score in ((0, 5.0), (0, 4.99), (3, -0.1), (50, 1000.0), (50, -99.0), (900, 1.0)):
        any_desk.passed(score=score, at=hours_ago(hours))
    any_desk.passed(score=1.0, reply="451 Later")
    tally = statistics.Tally(any_desk.database, 30)

    def scores(hours):
        return sorted(
            s for _, slot in tally.slots(hours_ago(hours)) for s in slot.scores.elements()
        )

    assert scores(24) == [-0.5, 4.5, 5.0]
    assert scores(1000) == scores(1000) == [-15, -0.5, 4.5, 5.0, 30]
    any_desk.passed(score=5.5, to=(BO, CY))
    assert scores(24) == [-0.5, 4.5, 5.0, 5.5, 5.5]
