import re
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from kit.desk import BO, CY, kill_while_sending, links_in, read, stalled
from spamd.decision import Reason
from spamd.digest import render
from spamd.digest import sending as digest
from spamd.envelope import Recipient
from spamd.errors import Failure
from spamd.signals import Signal
from spamd.store import Database, digests


def at(day, hour, minute=0):
    return datetime(2026, 3, day, hour, minute).timestamp()


def for_recipients(desk, **keys):
    review = {"public_url": desk.url}
    desk.configure(review, local_domains=["Example.com"], digest={"hour": 7}, **keys)


def due(desk, *moment):
    return digest.send_due(desk.database, desk.settings, at(*moment))


def by_recipient(sink):
    return {received.recipients[0]: read(received) for received in sink.messages}


def test_postmaster_is_told_once_at_the_first_hour_after_mail_is_held(any_desk, sink):
    any_desk.configure(digest={"hour": 7})
    held_id = any_desk.hold("First", at=at(2, 9))
    assert [due(any_desk, 2, 10), due(any_desk, 3, 6, 59), due(any_desk, 3, 7)] == [0, 0, 1]
    any_desk.hold("Second", at=at(3, 8))
    assert [due(any_desk, 3, 9), due(any_desk, 4, 12), due(any_desk, 5, 7)] == [0, 1, 0]
    assert [(got.sender, got.recipients) for got in sink.messages] == [("", ["postmaster"])] * 2
    first, second = map(read, sink.messages)
    assert "First" in first and held_id in first and BO in first
    assert "Second" in second and "First" not in second


def test_without_an_hour_only_the_command_sends(desk, sink):
    desk.hold(at=at(1, 1))
    assert due(desk, 9, 9) == 0
    assert desk.site.cli("digest", "send").stdout == "Sent 1 digest.\n"
    assert desk.site.cli("digest", "send").stdout == "Sent 0 digests.\n"


def test_local_recipients_get_their_own_and_postmaster_the_rest(any_desk, sink):
    for_recipients(any_desk)
    any_desk.hold("For both 发票", to=("Bo+x@example.com", CY), at=at(1, 9))
    any_desk.hold("For a stranger", to=("di@example.net", "a%b.example@example.com"), at=at(1, 9))
    any_desk.hold("For nobody", to=("gone@example.com",), at=at(1, 9))
    any_desk.hold("For 李", to=("李@example.com", "a..b.@example.com"), at=at(1, 9))
    sink.answer = lambda stage, text: "550 Unknown" if "gone@" in text else None
    assert due(any_desk, 2, 7) == 5
    got = by_recipient(sink)
    assert set(got) == {BO, CY, "李@example.com", "a..b.@example.com", "postmaster"}
    assert "For both 发票" in got[BO] and CY not in got[BO] and "隔离" in got[BO]
    assert "For a stranger" in got["postmaster"] and "For nobody" in got["postmaster"]
    assert "For both" not in got["postmaster"]
    page = any_desk.visitor().get(re.search(r"http\S+", got[BO])[0])
    assert "For both" in page.text and "For a stranger" not in page.text


def test_two_hosts_at_once_send_once(any_desk, sink):
    for_recipients(any_desk)
    any_desk.hold(to=(BO, CY), at=at(1, 9))

    def host(_):
        with Database.open(any_desk.settings) as database:
            return digest.send_due(database, any_desk.settings, at(2, 7))

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(host, range(4))) == len(sink.messages) == 2


def test_a_slow_digest_keeps_its_lease(desk, sink, clock):
    desk.hold(at=at(1, 9))
    with ThreadPoolExecutor(1) as pool, stalled(sink) as sending:
        first = pool.submit(digest.send_now, desk.database, desk.settings)
        assert sending.wait(60)
        clock.outlast_lease(desk.database, digests.digest_runs)
        with pytest.raises(Failure, match="being sent already; try again in"):
            digest.send_now(desk.database, desk.settings)
    assert first.result() == len(sink.messages) == 1


def test_killed_digests_can_soon_be_sent_again(desk, sink, clock):
    desk.hold(at=at(1, 9))
    kill_while_sending(desk.site, sink, "digest", "send")
    clock.skip_a_lease()
    assert digest.send_now(desk.database, desk.settings) == len(sink.messages) == 1


def test_postmaster_gets_a_link_a_tunnel_and_the_command(desk, sink):
    desk.hold()
    digest.send_now(desk.database, desk.settings)
    [got] = sink.messages
    assert set(links_in(got)) == {f"{desk.url}/"}
    for text in (read(got), read(got, "html")):
        assert (
            f"ssh -L {desk.port}:127.0.0.1:{desk.port} " in text and "quarantine release ID" in text
        )


def test_digests_go_on_after_the_clock_has_been_a_year_ahead(any_desk, sink, clock):
    year = 365 * 86400
    any_desk.configure(digest={"hour": 7})
    any_desk.hold("Before", at=at(1, 9))
    clock.now = at(2, 7) + year
    assert digest.send_due(any_desk.database, any_desk.settings) == 1
    any_desk.hold("Meanwhile", at=clock.now)
    lease = digests.Lease(any_desk.database, 20)  # whose holder is killed
    assert lease.take()
    lease.renew(retry_at=clock.now + 60)
    clock.now = at(3, 7)
    assert digest.send_due(any_desk.database, any_desk.settings) == 1
    any_desk.hold("After", at=at(3, 9))
    assert [due(any_desk, 3, 10), due(any_desk, 4, 7)] == [0, 1]
    for got, subject in zip(sink.messages, ("Before", "Meanwhile", "After"), strict=True):
        assert subject in read(got)


def test_a_digest_says_why_mail_is_held_and_outgoing_mail_is_postmasters_alone(desk, sink):
    for_recipients(desk)
    file = Signal("DANGEROUS_FILE", 0, "It has the program run_me.", least_action="quarantine")
    desk.hold("Invoice", reason=Reason.ENFORCED, signals=[file])
    desk.hold("Offer", reason=Reason.BLOCKED)
    desk.hold("Burst", reason=Reason.OUTGOING)
    desk.hold("By an alias", to=(Recipient("info@example.com", mailbox=BO),))
    assert digest.send_now(desk.database, desk.settings) == 2
    got = by_recipient(sink)
    for text in (
        "Held for review: 3",
        "run_me",
        "ask postmaster@",
        "Blocked sender",
        "By an alias",
    ):
        assert text in got[BO]
    assert "likely spam" not in got[BO] and "Burst" not in got[BO] and "Burst" in got["postmaster"]


def test_postmaster_is_told_which_address_could_not_be_told(desk, sink):
    for_recipients(desk)
    desk.hold(to=(BO, CY))
    sink.answer = lambda stage, text: "550 Unknown" if CY in text else None
    digest.send_now(desk.database, desk.settings)
    text = by_recipient(sink)["postmaster"]
    assert f"{CY} could not be sent their own digest: 550 Unknown" in text and BO not in text


def test_what_fails_is_retried_after_a_pause_and_the_rest_is_not_repeated(desk, sink):
    for_recipients(desk)
    desk.hold(to=(BO, CY), at=at(1, 9))
    sink.stop()
    assert due(desk, 2, 7) == 0
    sink.start()
    assert due(desk, 2, 7, 1) == sink.connections == 0
    sink.answer = lambda stage, text: "451 Later" if BO in text else None
    assert due(desk, 2, 8) == 1
    with pytest.raises(Failure, match="451 Later"):
        digest.send_now(desk.database, desk.settings)
    sink.answer = lambda stage, text: None
    assert [due(desk, 2, 8, 1), due(desk, 2, 9), due(desk, 2, 10)] == [0, 1, 0]
    assert [got.recipients for got in sink.messages] == [[CY], [BO]]


def test_a_nearly_full_quarantine_is_reported_once_a_day(desk, sink):
    for_recipients(desk, quarantine={"max_size_mb": 0.0004})
    desk.hold(at=at(1, 9))
    sink.answer = lambda stage, text: "451 Later" if BO in text else None
    assert [due(desk, 1, 10), due(desk, 2, 7), due(desk, 2, 8), due(desk, 3, 7)] == [0, 1, 0, 1]
    assert all(re.match(r"The quarantine is \d+% full", read(got)) for got in sink.messages)


def test_a_digest_is_short_and_has_no_link_or_markup_from_the_mail(desk, sink):
    for_recipients(desk)
    for number in range(render.MOST_LISTED + 3):
        subject = f"<a href=//x.example>{number} http://evil.example/ " + "long " * 50
        desk.hold(subject, score=10 + number, sender="www.evil.example/@x.example")
    digest.send_now(desk.database, desk.settings)
    text, html = read(sink.messages[0]), read(sink.messages[0], "html")
    assert "And 3 messages more." in text and ">0 http" in text and ">52 http" not in text
    assert "Open the link above to see them all." in text and len(text) < 15_000
    assert html.count("<a ") == html.count("://") == text.count("://") == 1
    assert "evil.example" not in text + html


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Re: $5.99 at 10:30. Hurry", "Re: $5.99 at 10:30. Hurry"),
        ("请查收。谢谢", "请查收。谢谢"),
        ("see shop.example/x", "see shop[.]example/x"),
        ("163.example 或 shop。example", "163[.]example 或 shop[。]example"),
        ("tel:5550100", "tel[:]5550100"),
        ("192.0.2.1", "192[.]0[.]2.1"),
    ],
)
def test_only_what_would_become_a_link_is_altered(text, shown):
    assert render.defanged(text) == shown


def test_a_digest_names_the_sender_whom_the_recipient_would_know(desk, sink):
    desk.hold(sender="bounce-7@mailer.example")
    digest.send_now(desk.database, desk.settings)
    for kind in ("plain", "html"):
        assert "ann@example.org" in read(sink.messages[0], kind)
