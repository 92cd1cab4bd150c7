"""An admin of one domain, on a site that also has another. All that is the other's says "zebra"."""

import inspect
import re

import pytest
from sqlalchemy import select

from kit import mail
from kit.desk import BO, Desk
from spamd.decision import Reason
from spamd.envelope import Recipient
from spamd.errors import Failure
from spamd.operations import links
from spamd.operations.accounts import Accounts
from spamd.operations.actor import Actor, Forbidden
from spamd.operations.held import HeldMail
from spamd.operations.rules import Rules
from spamd.operations.teaching import Lessons
from spamd.signals import Signal
from spamd.snapshot import Rule
from spamd.store import lessons
from spamd.store.quarantine import NotHeld
from spamd.store.schema import complete_metadata
from spamd.store.search import Search
from spamd.web import app, auth

ZED = "zed@zebra.example"
ROOT, LIMITED = Actor.admin("root"), Actor.admin("customer", frozenset({"example.com"}))
THEIR_DECISION = {"score": 77.7, "signals": [Signal("ZEBRA_RULE", 77.7, "A zebra's rule.")]}
BUTTONS = "release confirm delete undo allow block unlist release-allow rescore set clear add try"
BUTTONS += " remove ham spam forget approve share dismiss"


@pytest.fixture
def hosting(any_desk: Desk):
    desk = any_desk
    desk.theirs = desk.hold("Zebra's own", 77.7, to=(ZED,))
    raw = mail.make("Hello", "Shared", headers=[f"Received: by mx.test\r\n\tfor <{ZED}>; Fri"])
    desk.shared = desk.hold(raw=raw, to=(BO, ZED), own={ZED: THEIR_DECISION})
    desk.hold("Zebra's outgoing", 77.7, sender=ZED, reason=Reason.OUTGOING)
    forwarded = {"to": (Recipient("info@example.com", mailbox=ZED),), "reply": f"250 <{ZED}>"}
    their_rule = Signal("ZEBRA_RULE", 12.0, "A zebra's rule.", scope="zebra.example")
    desk.forwarded = desk.hold("Forwarded", signals=[their_rule], **forwarded)
    desk.passed("Zebra's delivered", to=(ZED,))
    desk.deleted = desk.hold("Zebra's deleted", to=(ZED,))
    desk.actions(ZED).confirm(desk.deleted)
    desk.policies.add_entry(ZED, "allow", "example.org")
    desk.policies.add_entry("zebra.example", "block", "ann@example.org")
    desk.policies.set_preference(ZED, {"tag": 7.7}, None)
    rule = Rule("", "phrase", "zebra stripes", 5.0, scope="zebra.example")
    desk.rule = Rules(desk.database, desk.settings, ROOT).add(rule)
    Lessons(desk.database, desk.settings, ROOT).teach(mail.make("Text", "Zebra's lesson"), True)
    desk.accounts.add_token("zebra")
    return desk


def stored_of_others(desk):
    with desk.database.reading() as connection:
        tables = complete_metadata().tables.values()
        rows = [repr(tuple(row)) for table in tables for row in connection.execute(select(table))]
    # Mail for the customer's alias is theirs too, and so is the text that both were sent.
    theirs = [row for row in rows if "zebra" in row.lower()]
    return sorted(row for row in theirs if not re.search(r"info@|Forwarded|Received: by", row))


def customer(desk):
    client = desk.admin("customer", ["Example.com"])
    client.headers["Authorization"] = f"Bearer {desk.accounts.add_token('t', ['example.com'])}"
    return client


def routes(method):
    wanted = (auth.admin, auth.program)
    return [row[1] for row in app._ROUTES if row[2] in wanted and method in row[0]]


def test_no_route_shows_another_domains_mail_or_policy(hosting):
    client = customer(hosting)
    ids = hosting.theirs, hosting.shared, hosting.forwarded
    assert "OTHER_DOMAIN" in client.get(f"/held/{hosting.forwarded}").text
    client.submit("/rescore", do="rescore")
    for path in routes("GET"):
        for held_id in ids if "{id}" in path else ("",):
            for query in ("", "?min_score=70", "?tag=1&quarantine=2&about=ann@example.org"):
                response = client.get(path.format(id=held_id) + query)
                assert response.status_code == (404 if held_id == hosting.theirs else 200), path
                assert not re.findall(".*(?:zebra|77[.]7(?![0-9]*%)).*", response.text, re.I), path
    for path in ("/held.csv", "/history.csv"):
        assert "Shared" in client.get(path).text
        for query in (f"recipient={ZED}", "q=zebra+own", "min_score=70&q=zebra+own"):
            assert len(client.get(f"{path}?{query}").text.splitlines()) == 1
    assert client.get("/api/quarantine?min_score=70").json()["messages"] == []
    assert re.findall(r"<strong>(\d+)<", client.get("/overview").text) == ["0", "0", "2", "2"]


def test_no_search_tells_where_an_alias_leads(hosting):
    client = customer(hosting)
    hosting.actions(ZED).delete(hosting.forwarded)
    for path in ("/history", "/activity"):
        assert "Forwarded" in client.get(path, params={"q": "forwarded"}).text
        for words in (ZED, "zebra", "forwarded zed"):
            assert "Forwarded" not in client.get(path, params={"q": words}).text


def test_waves_do_not_tell_whose_mail_another_domain_gets(desk):
    text = "Your parcel could not be delivered today, because the address on it is incomplete."
    desk.passed(raw=mail.make("Hello", author="a@post.example"), to=(ZED,))
    for author in ("a@post.example", "b@post.example"):
        desk.hold(raw=mail.make(text, author=author))
    assert customer(desk).get("/waves").text.count('class="wave"') == 1
    assert desk.admin().get("/waves").text.count('class="wave"') == 2


def test_a_check_for_nobody_in_particular_goes_by_their_own_domain(desk):
    for scope in ("example.com", "zebra.example"):
        rule = Rule("", "phrase", "stripes", 5.0, scope=scope, description=f"For {scope}")
        Rules(desk.database, desk.settings, ROOT).add(rule)
    raw = mail.make("It has stripes.").replace(BO.encode(), ZED.encode())
    answer = customer(desk).post("/api/check", content=raw)
    assert "For example.com" in answer.text and "zebra" not in answer.text
    assert answer.json()["recipients"] == {}


def test_no_route_changes_another_domains_mail_or_policy(hosting, sink):
    client = customer(hosting)
    before, csrf = stored_of_others(hosting), client.csrf("/")
    [deletion] = hosting.actions().deletions(9)
    form = {
        "csrf": csrf,
        "id": hosting.theirs,
        "sure": "yes",
        "at": repr(deletion.at),
        "recipient": ZED,
        "scope": ZED,
        "sender": "example.org",
        "tag": "1",
        "message": "Hi",
        "rule": hosting.rule.id,
        "kind": "phrase",
        "value": "gift card",
        "points": "1",
    }
    for path in set(routes("POST")) - {"/logout"}:
        if not path.startswith("/api/"):
            for button in BUTTONS.split():
                response = client.post(path.format(id=hosting.theirs), data=form | {"do": button})
                assert response.status_code < 500 and "Zebra's" not in response.text, path
    for method in ("POST", "DELETE"):
        for path in (path for path in routes(method) if path.startswith("/api/")):
            for held_id in (hosting.theirs, hosting.shared, hosting.deleted):
                url, body = path.format(id=held_id), b"" if "{id}" in path else mail.HAM
                response = client.request(method, url, params={"recipient": ZED}, content=body)
                assert response.status_code in (400, 403, 404), path
    assert stored_of_others(hosting) == before and not sink.messages


def test_acting_on_everything_touches_and_teaches_only_their_own(hosting, sink):
    client = customer(hosting)
    client.submit("/", do="release", matching="yes", shown_at=2e9, sure="yes").raise_for_status()
    assert sorted(to for got in sink.messages for to in got.recipients) == [BO, "info@example.com"]
    assert hosting.held() == {"Zebra's own": [ZED], "Shared": [ZED], "Zebra's outgoing": [BO]}
    given = [each for each in lessons.each(hosting.database) if each.given_by == "customer"]
    assert {each.person for each in given} == {"@example.com"}
    assert "zebra" not in (client.get("/activity").text + client.get("/history").text).lower()


def test_no_operation_on_held_mail_reaches_another_domain(hosting):
    held = HeldMail(hosting.database, hosting.settings, LIMITED)
    assert sorted(each.subject for each in held.each(Search())) == ["Forwarded", "Shared"]
    for name, method in inspect.getmembers(held, inspect.ismethod):
        if name[0] != "_" and "held_id" in inspect.signature(method).parameters:
            for held_id in (hosting.theirs, hosting.deleted):
                with pytest.raises(NotHeld):
                    method(held_id=held_id)


def test_outgoing_mail_belongs_to_its_senders_domain(hosting):
    sender = Actor.admin("zebra", frozenset({"zebra.example"}))
    found = HeldMail(hosting.database, hosting.settings, sender).each(Search("outgoing"))
    assert [copy.mailbox for each in found for copy in each.copies] == [BO]
    assert not list(hosting.actions(BO).each(Search("outgoing")))


def test_only_an_admin_of_the_whole_site_manages_accounts_and_links(desk):
    accounts = Accounts(desk.database, LIMITED)
    for operation in (
        lambda: accounts.add_token("more"),
        lambda: accounts.set_domains("customer", ()),
        lambda: accounts.reset_totp("root"),
        lambda: accounts.listed("user"),
        lambda: links.make(desk.database, desk.settings, LIMITED, ZED),
        lambda: links.revoke_all(desk.database, LIMITED),
    ):
        with pytest.raises(Forbidden):
            operation()
    for slip in ("", " ", "bo@example.com", "com", "*"):
        with pytest.raises(Failure, match="not a domain"):
            desk.accounts.add_token("script", [slip])
