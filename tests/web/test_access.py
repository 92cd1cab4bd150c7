"""Who gets in, and what a request may be."""

import asyncio
import re

import pyotp
import pytest
from starlette.exceptions import HTTPException

from kit.desk import BO, CY, PASSWORD, Desk, banner
from spamd.operations import signing
from spamd.store import lessons
from spamd.web import app, auth, throttle


def routes(authenticator, method, **values):
    chosen = (row for row in app._ROUTES if row[2] is authenticator and method in row[0])
    return [row[1].format(**values) for row in chosen]


def token_of(link):
    return link.rpartition("/")[2]


def test_a_new_site_has_no_login_and_says_how_to_make_one(desk):
    client = desk.visitor()
    assert "spamd-filter user add NAME" in client.get("/").text
    assert client.log_in("admin", "").status_code == 401
    desk.site.cli("user", "add", "Admin", "--password-stdin", input=f"{PASSWORD}\r\n", check=True)
    assert "user add" not in client.get("/").text
    assert "Nothing is held" in client.log_in().text


def test_no_route_opens_to_a_stranger_or_to_another_kind_of_credential(desk, sink):
    held_id = desk.hold("Secret")
    link = token_of(desk.link(BO))
    key = desk.accounts.add_token("script")
    stranger = desk.visitor(cookies={auth.SESSION_COOKIE: link})
    stranger.headers["Authorization"] = f"Bearer {key}"
    admin = desk.admin()
    for method in ("GET", "POST", "DELETE"):
        for path in routes(auth.admin, method, id=held_id):
            assert stranger.request(method, path).url.path == "/login"
        for path in routes(auth.recipient, method, id=held_id, token=key):
            assert admin.request(method, path).status_code == 403
        for path in routes(auth.program, method, id=held_id):
            headers = {"Authorization": f"Bearer {link}"}
            assert admin.request(method, path, headers=headers).status_code == 401
    assert desk.held() == {"Secret": [BO]} and not sink.messages


def test_every_form_needs_its_own_token(desk):
    held_id = desk.hold()
    client, link = desk.admin(), desk.link(BO)
    paths = routes(auth.anyone, "POST") + routes(auth.admin, "POST", id=held_id)
    paths += routes(auth.recipient, "POST", id=held_id, token=token_of(link))
    form = {"do": "delete", "id": held_id}
    for csrf in ("", "é", client.csrf(desk.link(CY) + "/settings")):
        for path in paths:
            assert client.post(path, data=form | {"csrf": csrf}).status_code == 403
    form["csrf"] = client.csrf("/")
    assert client.post("/", data=form, headers={"Sec-Fetch-Site": "same-site"}).status_code == 403
    assert client.get("/", params=form).status_code == 200
    assert desk.held() == {"Notes": [BO]}


def test_sessions_are_shared_among_hosts_and_can_be_ended(any_desk, new_site):
    first = any_desk.admin()
    keys = {"database": any_desk.settings.database, "state_dir": str(any_desk.settings.state_dir)}
    with Desk(new_site().configure(**keys)) as other_host:
        second = other_host.visitor(cookies=dict(first.cookies))
        assert second.get("/").url.path == "/"
        first.submit("/logout", token_from="/")
        assert second.get("/").url.path == "/login"
    accounts = any_desk.accounts
    first.log_in()
    accounts.set_password("admin", "another password")
    assert first.get("/").url.path == "/login"
    assert first.log_in(password="another password").url.path == "/"
    accounts.remove("user", "admin")
    assert first.get("/").url.path == "/login"


def test_no_secret_is_stored_as_it_is(desk):
    session = desk.admin().cookies[auth.SESSION_COOKIE]
    key = desk.accounts.add_token("script")
    stored = b"".join(path.read_bytes() for path in desk.settings.state_dir.glob("store.*"))
    assert not any(secret.encode() in stored for secret in (PASSWORD, session, key))


def test_failures_wait_longer_each_time_and_lock_nobody_out(monkeypatch):
    waits, sleep = [], asyncio.sleep

    async def wait(seconds):
        waits.append(seconds)
        await sleep(0)

    async def wrong():
        return None

    async def right():
        return "session"

    async def guess():
        guard = throttle.Throttle()
        for _ in range(5):
            await guard.attempt("admin", False, wrong)
        assert waits == [0.5, 1, 2, 4, 4]
        flood = [guard.attempt("admin", False, wrong) for _ in range(20)]
        own_browser = guard.attempt("cookie", True, right)
        *guesses, login = await asyncio.gather(*flood, own_browser, return_exceptions=True)
        assert sum(isinstance(result, HTTPException) for result in guesses) == 16
        assert login == await guard.attempt("admin", False, right) == "session"

    monkeypatch.setattr(asyncio, "sleep", wait)
    asyncio.run(guess())


def test_only_our_host_names_are_served(desk):
    desk.configure({"public_url": "https://Mail.example.com/spam"})
    client = desk.visitor()
    for host in ("localhost:9", "127.0.0.1", "[::1]:1", "mail.example.com"):
        assert client.get("/login", headers={"Host": host}).status_code == 200
    for host in ("other.example", "localhost.other.example", "192.0.2.1", "[", ""):
        assert client.get("/login", headers={"Host": host}).status_code == 400
    cookie = (
        desk.visitor().get("/login", headers={"Host": "mail.example.com"}).headers["set-cookie"]
    )
    assert {"Secure", "HttpOnly", "SameSite=lax"} <= set(cookie.split("; "))


def test_every_page_has_the_strict_policy_and_needs_nothing_inline(desk):
    held_id = desk.hold()
    client = desk.admin()
    paths = [*routes(auth.admin, "GET", id=held_id), "/login", "/nowhere", "/held/none"]
    for path in paths + routes(auth.recipient, "GET", id=held_id, token=token_of(desk.link(BO))):
        response = client.get(path)
        policy = response.headers["content-security-policy"]
        assert response.status_code == (404 if "/no" in path else 200)
        assert "default-src 'none'" in policy
        assert response.headers["referrer-policy"] == "no-referrer"
        if not policy.startswith("sandbox;"):
            assert "unsafe" not in policy
            assert not re.search(r"<style|\sstyle=|\son[a-z]+=|<script(?! src)", response.text)


def test_a_release_from_a_recipients_page_is_their_own_lesson(desk):
    held_id = desk.hold(to=(BO, CY))
    desk.visitor().submit(desk.link(BO), do="release", id=held_id).raise_for_status()
    assert [(each.spam, each.person) for each in lessons.each(desk.database)] == [(False, BO)]


def test_a_link_works_only_whole_and_until_it_expires_or_is_revoked(desk):
    client, link = desk.visitor(), desk.link(BO)
    signer = signing.Signer(desk.database)
    assert client.get(link).status_code == 200
    as_cy = token_of(desk.link(CY)).split(".")[0] + "." + token_of(link).partition(".")[2]
    expired, notice = signer.sign(signing.RECIPIENT, BO, -1), signer.sign("notice", BO, 60)
    for token in (as_cy, expired, notice, token_of(link)[:-1], "é.."):
        assert client.get(f"/my/{token}").status_code == 403
    desk.site.cli("digest", "revoke", check=True)
    assert "expired" in banner(client.get(link))
    assert BO in client.get(desk.site.cli("digest", "link", "Bo@example.com").stdout.strip()).text


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_refused(desk, chunked):
    body = b"name=" + b"x" * auth.FORM_BYTES
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    content = iter([body[:40_000], body[40_000:]]) if chunked else body
    assert desk.visitor().post("/login", content=content, headers=headers).status_code == 413


def test_while_the_database_is_away_pages_say_so_and_then_recover(site, postgres):
    with Desk(site.configure(database=postgres.new_database())) as desk:
        client, link = desk.admin(), desk.link(BO)
        postgres.stop()
        try:
            for path in ("/", "/login", link):
                response = client.get(path)
                assert response.status_code == 503 and "Held mail is safe" in banner(response)
            response = client.get("/api/quarantine", headers={"Authorization": "Bearer x"})
            assert response.status_code == 503 and "database" in response.json()["error"]
        finally:
            postgres.start()
        assert "Nothing is held" in client.get("/").text


def test_a_deep_link_survives_logging_in_and_no_other_site_is_led_to(desk):
    held_id = desk.hold()
    desk.add_admin()
    client = desk.visitor()
    wanted = client.submit(
        client.get(f"/held/{held_id}?only={BO}").url, name="admin", password=PASSWORD
    )
    assert (wanted.url.path, wanted.url.params["only"]) == (f"/held/{held_id}", BO)
    client.follow_redirects = False
    for other in ("//x.invalid", "http://x.invalid", "../x", "\\x.invalid", "?a\r\nb: c"):
        form = {"csrf": client.csrf("/login"), "name": "admin", "password": PASSWORD}
        assert client.post("/login", params={"next": other}, data=form).headers["location"] == "./"


def test_a_second_factor_is_needed_once_it_is_on_and_each_code_works_once(
    any_desk, clock, monkeypatch
):
    monkeypatch.setattr(throttle, "FIRST_DELAY", 0)
    client, other = any_desk.admin(), any_desk.visitor()
    other.log_in()
    page = client.get("/account").text
    totp = pyotp.TOTP(re.search(r">([A-Z2-7]{32})<", page)[1])
    form = {"offer": re.search(r'name="offer" value="([^"]+)"', page)[1], "password": PASSWORD}
    for wrong in ({"code": "000"}, {"code": totp.at(clock.now), "password": "wrong"}):
        assert client.submit("/account", **form | wrong).status_code == 400
    assert "is on" in banner(client.submit("/account", code=totp.at(clock.now), **form))
    assert other.get("/").url.path == "/login"
    assert other.log_in().status_code == other.log_in(code=totp.at(clock.now)).status_code == 401
    clock.now += 30
    code = totp.at(clock.now)
    assert other.log_in(code=f"{code[:3]} {code[3:]}").url.path == "/"
    assert any_desk.visitor().log_in(code=code).status_code == 401
    any_desk.accounts.reset_totp("admin")
    assert any_desk.visitor().log_in().url.path == "/"
