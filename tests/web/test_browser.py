"""The pages in real Chromium."""

import base64
import socket
import subprocess
from contextlib import contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from kit import mail
from kit.browser import chromium
from kit.desk import BO, CY, PASSWORD, links_in
from kit.ports import free_port, listening, wait_for
from kit.teaching import distinct
from spamd.operations.actor import Actor
from spamd.operations.rules import Rules
from spamd.operations.teaching import Lessons
from spamd.signals import CONTENT, Signal
from spamd.snapshot import Rule
from spamd.store import lessons
from spamd.store.lists import Lists

expect.set_options(timeout=30_000)

MARKUP = "\"'><img src=x onerror=alert(1) id=planted><script id=planted>alert(2)</script>{{7*7}}"


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def page(browser):
    """Fails the test on a script error, a dialog or a breach of the content security policy."""
    faults = []
    with browser.new_context(locale="en-GB") as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog), dialog.dismiss()))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line))
        yield page
    assert not faults


def log_in(page, url):
    page.goto(url)
    page.get_by_label("Name").fill("admin")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_selector("h1:text('Held mail')")
    page.wait_for_load_state()


@pytest.fixture
def admin(desk, page):
    desk.add_admin()
    log_in(page, desk.serve())
    return page


def press(page, name):
    """Press a button or link that leads to another page."""
    control = page.get_by_role("button", name=name, exact=True)
    with page.expect_navigation():
        control.or_(page.get_by_role("link", name=name, exact=True)).first.click()


def key(page, name):
    with page.expect_navigation():
        page.keyboard.press(name)


def content(phrase):
    return [Signal(CONTENT, 12.0, phrase, phrases=[(phrase, 3.0)])]


def add_rule(desk, phrase, description=""):
    Rules(desk.database, desk.settings, Actor.admin("root")).add(
        Rule("", "phrase", phrase, 1.0, description=description)
    )


def says(page, text):
    expect(page.locator("main > .banner")).to_contain_text(text)


def test_search_read_release_and_trace(desk, admin, sink):
    raw = mail.make("您好，本公司可以代开各类发票，点数优惠。", "代开發票")
    desk.hold(raw=raw, signals=content("发票"), queue_id="4Abc")
    desk.hold("Other", 11)
    admin.reload()
    expect(admin.locator("td.subject")).to_have_text(["Other", "代开發票"])
    admin.keyboard.press("/")
    admin.keyboard.insert_text("发票")
    key(admin, "Enter")
    expect(admin.locator("td.subject")).to_have_text(["代开發票"])
    press(admin, "代开發票")
    expect(admin.locator("mark")).to_have_text(["發票", "发票"])
    with admin.expect_download() as download:
        admin.get_by_role("link", name="Download").click()
    assert download.value.path().read_bytes() == raw
    press(admin, "Release")
    says(admin, "Released 1 message.")
    expect(admin.get_by_role("searchbox")).to_have_value("发票")
    assert [got.recipients for got in sink.messages] == [[BO]]
    press(admin, "History")
    admin.get_by_role("searchbox").fill("4Abc")
    key(admin, "Enter")
    expect(admin.locator(".trace")).to_contain_text("Released by admin")
    press(admin, "Activity")
    expect(admin.locator("tbody tr").first).to_contain_text("released 代开發票")
    press(admin, "Log out")
    admin.goto(desk.url)
    expect(admin.get_by_label("Password")).to_be_visible()


def test_the_keyboard_and_bulk_actions(desk, admin, sink):
    for number in range(5):
        desk.hold(f"Number {number}", 10 + number)
    admin.reload()
    admin.keyboard.press("?")
    expect(admin.get_by_text("Next or previous message")).to_be_visible()
    admin.keyboard.press("Escape")
    admin.keyboard.type("!#jjjk")  # with no row in hand, the first two do nothing
    key(admin, "r")
    assert [got.header("Subject") for got in sink.messages] == ["Number 1"]
    admin.get_by_label("Select: Number 4").check()
    key(admin, "Enter")  # opens it, where a browser by itself would press Release
    expect(admin.locator("h1")).to_have_text("Number 4")
    key(admin, "u")
    admin.keyboard.type("jkkkxjx")  # the first goes back to the row that was opened
    expect(admin.locator("output")).to_have_text("2 selected")
    key(admin, "!")
    says(admin, "Confirmed 2 messages as spam.")
    assert list(desk.held()) == ["Number 3", "Number 4"]
    admin.keyboard.press("a")
    key(admin, "#")
    expect(admin.get_by_text("Nothing is held")).to_be_visible()
    assert [lesson.spam for lesson in lessons.each(desk.database)] == [False, True, True]


def test_filters_and_deleting_all_that_match(desk, admin):
    desk.hold("Low", 11, to=(CY,))
    desk.hold("High", 25, to=(CY,))
    desk.hold("Bo's", 25)
    admin.reload()
    admin.get_by_text("Filter by").click()
    admin.get_by_label("Recipient or domain").fill(CY)
    admin.get_by_label("Lowest score").fill("20")
    press(admin, "Search")
    admin.get_by_label("All that match: 1 message").check()
    press(admin, "Delete")
    press(admin, "Yes, delete them")
    assert list(desk.held()) == ["Low", "Bo's"]
    press(admin, "Undo")
    expect(admin.locator("td.subject")).to_have_text(["High"])


def test_typing_outside_the_search_box_sends_and_deletes_nothing(desk, admin, sink):
    for number in range(3):
        desk.hold(f"Number {number}")
    admin.reload()
    admin.keyboard.type("market #1!")
    expect(admin.locator("[name=id]:checked")).to_have_count(0)
    press(admin, "Number 0")
    admin.keyboard.type("receipt")
    admin.wait_for_timeout(800)
    press(admin, "Held mail")
    admin.keyboard.press("a")
    key(admin, "r")
    expect(admin.locator("h1")).to_have_text("Release 3 messages?")
    admin.keyboard.type("r\n")
    press(admin, "Cancel")
    assert len(desk.held()) == 3 and not sink.messages


def test_lessons_are_approved_and_dismissed_on_a_phone(desk, admin):
    for person, spam in (BO, True), ("alexandra.featherstonehaugh@example.com", False):
        Lessons(desk.database, desk.settings, Actor.recipient(person)).teach(distinct(spam), spam)
    admin.set_viewport_size({"width": 360, "height": 740})
    admin.goto(f"{desk.url}/lessons")
    assert admin.evaluate("document.documentElement.scrollWidth") == 360
    expect(admin.locator("nav [aria-current]")).to_be_in_viewport(ratio=1)
    admin.get_by_role("row").filter(has_text=BO).get_by_role("button", name="Approve").click()
    expect(admin.get_by_role("status")).to_have_text("Taught as spam for the whole site.")
    press(admin, "Leave as it is")
    expect(admin.get_by_text("No lessons are waiting.")).to_be_visible()


def test_the_place_in_the_list_and_the_count_on_a_phone(desk, admin):
    for number in range(30):
        desk.hold(f"Number {number}", 10 + number)
    admin.set_viewport_size({"width": 360, "height": 700})
    admin.reload()
    admin.get_by_label("Select: Number 25").check()
    expect(admin.get_by_text("1 selected")).to_be_in_viewport()
    press(admin, "Delete")
    expect(admin.get_by_text("Number 26")).to_be_in_viewport()
    expect(admin.get_by_role("button", name="Undo")).to_be_in_viewport()
    press(admin, "Number 26")
    press(admin, "Delete")
    expect(admin.get_by_text("Number 27")).to_be_in_viewport()


def test_the_choice_of_one_recipient_outlasts_allowing_and_a_failure(desk, admin, sink):
    held_id = desk.hold(to=(BO, CY))
    admin.goto(f"{desk.url}/history?q={CY}")
    press(admin, "It is still held.")
    press(admin, "Allow")
    expect(admin.get_by_text(f"is allowed, by the entry ann@example.org for {CY}")).to_be_visible()
    sink.answer = lambda stage, text: "451 Not now" if stage == "RCPT" else None
    press(admin, "Release")
    says(admin, held_id)
    sink.answer = lambda stage, text: None
    press(admin, "Release")
    assert [got.recipients for got in sink.messages] == [[CY]]


def test_lists_thresholds_rules_and_rescoring(desk, admin, sink):
    held_id = desk.hold(raw=mail.HAM)
    admin.goto(f"{desk.url}/held/{held_id}")
    expect(admin.get_by_text("Anyone can forge a sender")).to_be_visible()
    admin.get_by_label("Sender", exact=True).select_option("example.org")
    press(admin, "Block")
    press(admin, "Policy")
    expect(admin.get_by_role("row", name="example.org")).to_contain_text("Blocked")
    press(admin, "Remove")
    admin.get_by_label("Tag from").fill("12")
    press(admin, "Save")
    says(admin, "below")
    admin.get_by_label("Hold from").fill("15")
    press(admin, "Save")
    says(admin, "tag 12, hold 15")

    press(admin, "Rules")
    admin.locator("[name=value]").fill("test machine")
    admin.get_by_label("Points").fill("200")
    press(admin, "Add rule")
    press(admin, "Check")
    admin.locator("textarea").fill(mail.HAM_TEXT)
    with admin.expect_navigation():
        admin.get_by_role("button", name="Check").click()
    expect(admin.get_by_role("status")).to_contain_text("+200.00")
    press(admin, "Rules")
    press(admin, "Remove")
    press(admin, "Held mail")
    press(admin, "Rescore")
    press(admin, "Rescore now")
    expect(admin.get_by_text("of which 1 would now be delivered")).to_be_visible()
    assert not sink.messages
    admin.wait_for_load_state()
    admin.get_by_label("Select all").check()
    press(admin, "Release")
    assert len(sink.messages) == 1


def test_the_overview_shows_what_another_threshold_would_have_done(desk, admin):
    for action, score in (("deliver", -2), ("tag", 6), ("tag", 8), ("quarantine", 12)):
        desk.passed(action=action, score=score, signals=[Signal("RULE", score, "A rule.", "local")])
    press(admin, "Overview")
    expect(admin.locator(".figures strong")).to_have_text(["1", "2", "1", "1"])
    admin.get_by_label("Hold from").fill("7.5")
    press(admin, "Try")
    expect(admin.get_by_role("row", name="Held").get_by_role("cell")).to_have_text(["1", "2", "+1"])
    assert Lists(desk.database).version() == 0


def test_mail_far_from_the_thresholds_does_not_flatten_the_histogram(desk, admin):
    for score in (-20, -21, -22, -23, -24, 4, 4):
        desk.passed(score=score)
    press(admin, "Overview")
    expect(
        admin.locator("#scores rect[height='100.0%'], #scores rect[height='100%']")
    ).to_have_count(2)
    expect(admin.get_by_text("↑ 5")).to_be_visible()


def test_a_file_that_was_checked_is_the_one_that_is_taught(desk, admin):
    raw = b"Subject: x\nContent-Type: text/plain; charset=gbk\n\n" + "代开发票".encode("gbk")
    press(admin, "Check")
    admin.locator("textarea").fill("Something that was pasted before")
    admin.get_by_label("saved message").set_input_files(
        {"name": "a.eml", "mimeType": "message/rfc822", "buffer": raw}
    )
    with admin.expect_navigation():
        admin.get_by_role("button", name="Check").click()
    press(admin, "Learn as spam")
    [lesson] = lessons.each(desk.database)
    assert "代开发票".encode("gbk") in lesson.message


def test_going_back_does_not_tick_the_message_that_took_a_deleted_one_s_place(desk, admin):
    for number in range(3):
        desk.hold(f"Number {number}", 10 + number)
    admin.reload()
    admin.get_by_label("Select: Number 0").check()
    press(admin, "Delete")
    admin.go_back()
    expect(admin.locator("[name=id]")).to_have_count(2)
    expect(admin.locator("[name=id]:checked")).to_have_count(0)


def hostile(canary):
    """Markup in every field, and HTML that tries every way to reach `canary`."""
    html = (
        f'<base href="{canary}"><meta http-equiv=refresh content="0;url={canary}">'
        f'<link rel=stylesheet href="{canary}"><style>@import "{canary}";</style>'
        f'<body background="{canary}"><p style="background:url({canary})">Visible</p>'
        f'<img src="{canary}" srcset="{canary}"><iframe src="{canary}"></iframe>'
        f'<svg><image href="{canary}"/></svg><video poster="{canary}"></video>'
        f'<form action="{canary}"><input autofocus onfocus=alert(3)></form>'
        f'<a href="{canary}">Click</a><script>alert(4)</script>'
        f"{MARKUP.replace('<', '&lt;')}<div hidden>{MARKUP.replace('<', '&lt;')}</div>"
    )
    word = f"=?utf-8?b?{base64.b64encode(MARKUP.encode()).decode()}?="
    return (
        f"From: {word} <a@example.org>\r\nTo: {MARKUP}\r\nSubject: {MARKUP}\r\n"
        f"Message-ID: <{MARKUP}>\r\nX-<i>: {MARKUP}\r\n"
        "Content-Type: multipart/mixed; boundary=b\r\n\r\n"
        f"--b\r\nContent-Type: text/html\r\n\r\n{html}\r\n"
        f'--b\r\nContent-Type: application/<b>; name="{word}"\r\n\r\nx\r\n--b--\r\n'
    ).encode()


def test_markup_in_every_field_stays_text_and_loads_nothing(desk, admin, sink):
    with socket.create_server(("127.0.0.1", 0)) as canary:
        raw = hostile(f"http://127.0.0.1:{canary.getsockname()[1]}/")
        fields = dict.fromkeys(("sender", "client", "queue_id", "reply"), MARKUP)
        to = (BO, f"{MARKUP}@example.com")
        held_id = desk.hold(raw=raw, to=to, signals=content(MARKUP), **fields)
        add_rule(desk, "gift card", MARKUP)
        desk.actions().delete(desk.hold(MARKUP))
        message, own = f"{desk.url}/held/{held_id}", desk.link(BO)

        def stays_text():
            assert MARKUP in admin.locator("main").text_content(), admin.url
            expect(admin.locator("#planted, main script, main img, main i, main b")).to_have_count(
                0
            )

        for path in ("/", "/?q=" + MARKUP, "/waves", "/deleted", "/history", "/rules", "/activity"):
            admin.goto(desk.url + path)
            stays_text()
        for url in (own, f"{own}/held/{held_id}", message):
            admin.goto(url)
            stays_text()
        admin.get_by_text("Formatted view").click()
        shown = admin.frame_locator("iframe")
        expect(shown.get_by_text("Visible")).to_be_visible()
        expect(shown.locator("[href], [src], script, form, input, iframe, svg")).to_have_count(0)
        sink.answer = lambda stage, text: f"550 {MARKUP}" if stage == "RCPT" else None
        press(admin, "Release")
        says(admin, MARKUP)
        admin.goto(f"{message}/preview")  # outside its frame it is sandboxed too
        assert admin.evaluate("origin") == "null"
        admin.goto(f"{desk.url}/check")
        admin.locator("textarea").fill(raw.decode() + "</textarea>" + MARKUP)
        with admin.expect_navigation():
            admin.get_by_role("button", name="Check").click()
        stays_text()
        canary.setblocking(False)
        with pytest.raises(BlockingIOError):
            canary.accept()


def test_a_recipient_has_their_own_mail_and_settings_in_their_language(desk, page, sink):
    raw = mail.make("Hello", "Shared", headers=[f"Cc: {CY}", f"Received: by mx for <{CY}>"])
    desk.hold(raw=raw, to=(BO, CY), signals=content(CY))
    page.goto(desk.link(BO))
    assert "cy@" not in page.content()
    press(page, "Shared")
    assert "cy@" not in page.content() and not sink.messages
    page.get_by_label("Language").click()
    press(page, "中文")
    press(page, "放行")
    says(page, "已放行 1 封邮件")
    assert [got.recipients for got in sink.messages] == [[BO]]
    assert desk.held() == {"Shared": [CY]}
    press(page, "设置")
    expect(page.get_by_text("发件人可以伪造")).to_be_visible()
    page.get_by_label("发件人").fill("friend.example")
    press(page, "允许")
    page.get_by_label("语言").click()
    press(page, "English")
    page.get_by_label("Filtering").select_option("off")
    page.get_by_label("Hold from").fill("20")
    press(page, "Save")
    expect(page.get_by_label("Hold from")).to_have_value("20")
    snapshot = Lists(desk.database).snapshot()
    assert [(entry.scope, entry.sender) for entry in snapshot.entries] == [(BO, "friend.example")]
    assert [(each.scope, each.opt_out) for each in snapshot.preferences] == [(BO, True)]


def test_a_recipient_cannot_use_the_ids_of_another(desk, page, sink):
    desk.hold("Bo's")
    theirs = desk.hold("Cy's secret", to=(CY,))
    link = desk.link(BO)
    for path in (theirs, f"{theirs}/preview", f"{theirs}/original", "unknown"):
        assert page.goto(f"{link}/held/{path}").status == 404
        assert "secret" not in page.content()
    page.goto(f"{link}?recipient={CY}")
    expect(page.get_by_text("Nothing matches")).to_be_visible()
    for action in ("Release", "Confirm as spam", "Delete"):
        page.goto(link)
        page.locator("[name=id]").evaluate("(box, id) => { box.value = id; box.click() }", theirs)
        press(page, action)
        says(page, "not held for you")
    assert desk.held() == {"Bo's": [BO], "Cy's secret": [CY]} and not sink.messages


def test_no_page_is_wider_than_a_phone(desk, admin):
    long = "W" * 200
    held_id = desk.hold(long, to=(f"{long}@example.com", BO), sender=f"{long}@example.org")
    domain = ".".join([long[:60]] * 3) + ".example"
    desk.policies.add_entry(domain, "block", domain)
    add_rule(desk, long)
    desk.actions().delete(desk.hold(long))
    admin.set_viewport_size({"width": 360, "height": 700})
    for path in (
        "",
        f"held/{held_id}",
        "waves",
        "deleted",
        "account",
        "history",
        f"history?q={held_id}",
        "overview",
        "policy",
        "rules",
        "check",
        "activity",
    ):
        admin.goto(f"{desk.url}/{path}")
        assert admin.evaluate("document.documentElement.scrollWidth") <= 360, path
    for path in ("?lang=fr", "/waves?lang=es", f"/held/{held_id}?lang=de", "/settings?lang=de"):
        admin.goto(desk.link(BO) + path)
        assert admin.evaluate("document.documentElement.scrollWidth") <= 360, path


@contextmanager
def nginx(folder, port, upstream):
    temporary = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(
        f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            {" ".join(f"{name}_temp_path {name};" for name in temporary)}
            access_log off;
            server {{ listen 127.0.0.1:{port}; location /mail/spam/ {{ proxy_pass {upstream}; }} }}
        }}
        """
    )
    process = subprocess.Popen(
        ["/usr/sbin/nginx", "-p", folder, "-e", "stderr", "-c", "nginx.conf"]
    )
    try:
        wait_for(lambda: listening(port))
        yield
    finally:
        process.terminate()
        process.wait()


@pytest.mark.parametrize("strips_prefix", [True, False])
def test_the_daemon_on_a_unix_socket_behind_nginx(desk, page, sink, folder, strips_prefix):
    port, path = free_port(), folder / "review.sock"
    public = f"http://127.0.0.1:{port}/mail/spam"
    desk.configure({"listen": f"unix:{path}", "public_url": public}, local_domains=["example.com"])
    desk.add_admin()
    site = desk.site.start()
    assert site.send(mail.SPAM, "ann@example.org", [BO, CY]).startswith("250")
    site.cli("digest", "send", check=True)
    [link] = links_in(next(got for got in sink.messages if got.recipients == [BO]))
    failed = []
    page.on("response", lambda response: response.status >= 400 and failed.append(response.url))
    with nginx(folder, port, f"http://unix:{path}:{'/' * strips_prefix}"):
        wait_for(lambda: httpx.get(f"{public}/login", trust_env=False).is_success)
        page.goto(link)
        press(page, "A test of the filter")
        press(page, "Release")
        says(page, "Released 1 message.")
        log_in(page, public)
        press(page, "A test of the filter")
        press(page, "Delete")
        says(page, "Deleted 1 message.")
    assert page.url == f"{public}/" and not failed
    assert {cookie["path"] for cookie in page.context.cookies()} == {"/mail/spam"}
    assert sink.messages[-1].recipients == [BO] and desk.held() == {}
    assert site.stop() == 0
    assert link.rpartition(".")[2] not in site.log()
