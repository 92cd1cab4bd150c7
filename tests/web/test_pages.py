"""What the pages do with unusual input. The main flows are in test_browser.py."""

import csv
import io
import re
from html import unescape
from pathlib import Path

import pytest

from kit import mail
from kit.desk import BO, CY, banner, hours_ago
from spamd import review, wording
from spamd.decision import Reason
from spamd.store import lessons
from spamd.store.lists import Lists
from spamd.web import held, preview


def test_paging_through_a_search_shows_each_match_once(desk, monkeypatch):
    monkeypatch.setattr(held, "PAGE_SIZE", 2)
    ids = [desk.hold("发票 & more", 10 + number / 3) for number in range(5)]
    desk.hold("Other")
    client, seen, path = desk.admin(), [], "/?q=发票+%26"
    while path:
        page = client.get(path).text
        assert "5 messages" in page
        seen += re.findall(r'name="id" value="(\w+)"', page)
        following = re.search(r'rel="next"[^>]* href="([^"]+)"', page)
        path = following and unescape(following[1])
    assert seen == ids


def test_a_bulk_action_says_what_it_could_not_do(desk, sink):
    ids = [desk.hold("One"), "unknown", desk.hold("Two", to=(CY,))]
    sink.answer = lambda stage, text: "450 Busy" if CY in text else None
    client = desk.admin()
    said = banner(client.submit("/", do="release", id=ids))
    assert said.startswith("Released 1 message. Not done for 2 messages:")
    assert desk.held() == {"Two": [CY]}
    assert "Select at least one" in banner(client.submit("/", do="delete"))


def test_deleting_all_matches_spares_other_copies_and_mail_not_yet_seen(desk):
    desk.hold("Wave 1", to=(BO, CY), at=hours_ago(2))
    desk.hold("Wave 2", at=hours_ago(2))
    desk.hold("Wave 3")
    desk.hold("Other", at=hours_ago(2))
    page = f"/?q=wave&recipient={BO}"
    response = desk.admin().submit(page, do="delete-matching", shown_at=hours_ago(1))
    assert banner(response) == "Deleted 2 messages."
    assert desk.held() == {"Wave 1": [CY], "Wave 3": [BO], "Other": [BO]}


def test_nonsense_in_a_url_gets_an_explanation(any_desk):
    any_desk.hold()
    client = any_desk.admin()
    for path in (
        "/?since=yesterday",
        "/?until=9999-12-31",
        "/?min_score=nan",
        "/?after=x",
        "/?order=x",
        "/held.csv?max_score=inf",
        "/history?before=x",
        "/overview?tag=x",
        "/policy?edit=a b",
    ):
        response = client.get(path)
        assert response.status_code == 400 and banner(response), path
    for path in ("/?q=%00%ff&recipient=%00@&after=1_%00", "/history?q=%00", "/activity?skip=1e99"):
        assert client.get(path).status_code == 200, path
    assert client.get("/held/%00").status_code == 404


def test_downloads_are_inert(desk):
    raw = mail.make("Text", '=HYPERLINK("x");发票', author="@evil <a@example.org>")
    held_id = desk.hold(raw=raw, sender="+cmd@example.org", score=-1.5)
    client = desk.admin()
    for path in ("/held.csv", "/history.csv"):
        [row] = csv.DictReader(io.StringIO(client.get(path).content.decode("utf-8-sig")))
        assert row["subject"] == "'" + '=HYPERLINK("x");发票'
        assert (row["sender"], row["score"]) == ("'+cmd@example.org", "-1.5")
    original = client.get(f"/held/{held_id}/original")
    assert original.content == raw
    assert original.headers["content-disposition"].startswith("attachment")


def test_a_preview_is_no_larger_than_its_markup_warrants():
    html = "".join(f"<p><b id={number}></p>" for number in range(1000)) + "<p>x</p>" * 1000
    assert len(preview.document(html)) < 3 * len(html)


def test_an_uploaded_message_is_checked_and_taught_byte_for_byte(desk):
    raw = b"Subject: x\nContent-Type: text/plain; charset=gbk\n\n" + "代开发票".encode("gbk")
    client = desk.admin()
    form, files = {"csrf": client.csrf("/check")}, {"file": ("a.eml", raw)}
    assert "代开发票" in re.sub("<[^>]*>", "", client.post("/check", data=form, files=files).text)
    assert not list(lessons.each(desk.database))
    assert (
        banner(client.post("/check", data=form | {"do": "spam"}, files=files)) == "Learned as spam."
    )
    assert [(each.spam, each.given_by) for each in lessons.each(desk.database)] == [(True, "admin")]
    assert client.submit("/check", message=" ").status_code == 400


def test_a_recipient_changes_only_their_own_policy_and_cannot_reject(desk):
    client, page = desk.visitor(), desk.link(BO) + "/settings"
    client.submit(page, do="block", sender="a@example.org", scope=CY)
    client.submit(page, do="set", tag="3", quarantine="off", reject="4", scope="")
    for wrong in ({"tag": "nan"}, {"tag": "9", "quarantine": "8"}):
        assert client.submit(page, do="set", **wrong).status_code == 400
    snapshot = Lists(desk.database).snapshot()
    assert [entry.scope for entry in snapshot.entries] == [BO]
    [preference] = snapshot.preferences
    assert (preference.scope, preference.thresholds) == (BO, {"tag": 3, "quarantine": None})


def test_a_recipient_is_not_told_about_the_next_hop(desk, sink):
    held_id = desk.hold()
    sink.stop()
    response = desk.visitor().submit(desk.link(BO), do="release", id=held_id)
    assert response.status_code == 502
    assert "Your mail is safe" in banner(response) and str(sink.port) not in response.text


@pytest.mark.parametrize("reason", Reason)
def test_every_reason_has_plain_words(reason):
    assert wording.reason(reason.value).endswith(".")


def test_every_text_for_recipients_has_a_chinese_form_with_the_same_fields():
    marked = re.compile(r"""\b(?:_|say|lines|note)\(\s*(["'])(.+?)\1""")
    sources = [p for p in Path(review.__file__).parent.rglob("*") if p.suffix in (".py", ".html")]
    texts = {text for path in sources for _, text in marked.findall(path.read_text())}
    chinese = wording._chinese()
    assert len(texts) > 50 and not texts - set(chinese)
    for english, translation in chinese.items():
        assert set(re.findall("{.*?}", english)) == set(re.findall("{.*?}", translation))


def test_a_list_for_one_recipient_names_that_recipient(desk):
    desk.hold(to=(BO, CY))
    assert BO not in desk.admin().get("/", params={"recipient": CY}).text
