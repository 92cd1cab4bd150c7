import pytest

from kit import mail
from kit.desk import BO, CY
from spamd.store import lessons


@pytest.fixture
def api(desk):
    token = desk.site.cli("token", "add", "script", check=True).stdout.strip()
    return desk.visitor(headers={"Authorization": f"Bearer {token}"})


def test_check_follows_the_latest_policy_for_each_recipient(desk, api):
    spam = api.post("/api/check", content=mail.SPAM).json()
    assert (spam["score"], spam["verdict"], spam["action"]) == (1000, "spam", "quarantine")
    assert spam["evidence"][0] == ["GTUBE", 1000]
    desk.policies.add_entry(CY, "block", "example.org")
    ham = api.post("/api/check", content=mail.HAM, params={"recipient": [BO, CY]}).json()
    assert ham["action"] == ham["recipients"][BO]["action"] == "deliver"
    assert ham["recipients"][CY]["reason"] == "blocked"


def test_train(desk, api):
    answers = [api.post("/api/train?label=ham", content=mail.HAM).json()["new"] for _ in range(2)]
    assert answers == [True, False]
    assert "ham or spam" in api.post("/api/train", content=mail.HAM).json()["error"]
    assert api.post("/api/train?label=spam").status_code == 400
    assert [(x.spam, x.given_by) for x in lessons.each(desk.database)] == [(False, "token script")]


def test_quarantine(desk, api, sink):
    ids = [desk.hold(f"Number {n}", 10 + n, to=(BO, CY)) for n in range(3)]
    first = api.get("/api/quarantine?limit=2").json()
    last = api.get("/api/quarantine", params={"limit": 2, "after": first["next"]}).json()
    assert [found["id"] for found in first["messages"] + last["messages"]] == ids
    assert last["next"] is None
    shown = api.get(f"/api/quarantine/{ids[0]}").json()
    assert shown["recipients"] == [BO, CY] and ["Subject", "Number 0"] in shown["headers"]
    assert api.get(f"/api/quarantine/{ids[0]}/original").content.startswith(b"From: ann@")
    for slip in ("learn=flase", "recipient="):
        assert api.post(f"/api/quarantine/{ids[0]}/release?{slip}").status_code == 400
    released = api.post(f"/api/quarantine/{ids[0]}/release?recipient={CY}&learn=false").json()
    assert released["recipients"] == sink.messages[0].recipients == [CY]
    api.post(f"/api/quarantine/{ids[1]}/confirm").raise_for_status()
    assert [api.delete(f"/api/quarantine/{ids[2]}").status_code for _ in range(2)] == [200, 404]
    assert desk.held() == {"Number 0": [BO]}
    assert [lesson.spam for lesson in lessons.each(desk.database)] == [True]


def test_a_wrapped_or_empty_message_is_refused(desk, api):
    for call in ("/api/check", "/api/train?label=ham"):
        for body in ({"files": {"file": mail.HAM}}, {"json": {"message": "Hello"}}, {}):
            assert api.post(call, **body).status_code == 400
    assert not list(lessons.each(desk.database))


def test_a_slip_in_naming_the_recipient_acts_on_nobody(desk, api):
    path = f"/api/quarantine/{desk.hold(to=(BO, CY))}"
    for method, call in (
        ("POST", f"{path}/release"),
        ("POST", f"{path}/confirm"),
        ("DELETE", path),
    ):
        for slip in (
            {"params": {"recipients": BO}},
            {"params": {"recipient": [BO, CY]}},
            {"json": {"recipient": BO}},
            {"data": {"recipient": BO}},
        ):
            assert api.request(method, call, **slip).status_code == 400
        stranger = api.request(method, call, params={"recipient": "di@example.com"})
        assert stranger.status_code == 404 and "di@example.com" in stranger.json()["error"]
    assert desk.held() == {"Notes": [BO, CY]}


def test_an_address_that_is_not_utf8_is_listed(desk, api):
    held_id = desk.hold(to=("b\udcff@example.com",))
    assert api.get("/api/quarantine").json()["messages"][0]["recipients"] == ["b\udcff@example.com"]
    assert desk.admin().get(f"/held/{held_id}").status_code == 200
    assert api.post(f"/api/quarantine/{held_id}/release").status_code == 200


def test_an_unknown_call_is_answered_in_json(api):
    for path, status in (("/api/nothing", 404), ("/api/check", 405)):
        answer = api.get(path)
        assert answer.status_code == status and answer.json()["error"]


def test_a_revoked_token_stops_working(desk, api):
    assert "script" in desk.site.cli("token", "list").stdout
    desk.site.cli("token", "remove", "script", check=True)
    assert api.get("/api/quarantine").status_code == 401
