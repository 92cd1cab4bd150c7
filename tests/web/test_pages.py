"""What the pages do with unusual input. The main flows are in test_browser.py."""

import csv
import io
import re
import shutil
from html import unescape
from pathlib import Path

import pytest

from kit import mail
from kit.desk import BO, CY, Desk, banner
from kit.ports import wait_for
from spamd import wording
from spamd.config import Thresholds
from spamd.decision import Reason
from spamd.operations.actor import Actor
from spamd.operations.figures import Figures
from spamd.signals import CONTENT, Signal
from spamd.store import lessons
from spamd.store.lists import Lists
from spamd.store.search import Search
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
        "/overview?tag=9&quarantine=2",
        "/history?outcome=x",
        "/policy?edit=a b",
    ):
        response = client.get(path)
        assert response.status_code == 400 and banner(response), path
    for path in (
        "/?q=%00%ff&recipient=%00@&after=1_%00",
        "/history?q=%00",
        "/activity?before=1e99&q=%00",
    ):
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
        banner(client.post("/check", data=form | {"do": "spam"}, files=files))
        == "Learned as spam, for the whole site."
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


def test_a_list_for_one_recipient_names_that_recipient(desk):
    desk.hold(to=(BO, CY))
    assert BO not in desk.admin().get("/", params={"recipient": CY}).text


@pytest.mark.parametrize(
    "opening", ["URGENT:", "To: all staff,", "Re: this\nDate:", "X-Mas offer:"]
)
def test_pasted_text_that_only_looks_like_a_header_is_the_body(desk, opening):
    page = desk.admin().submit("/check", message=f"{opening} {mail.GTUBE}").text
    assert "It would be held" in page


def test_learning_keeps_the_message_and_is_for_the_chosen_person(desk):
    form = {"message": "Zebra brochures", "recipient": "Bo+x@example.com", "do": "spam"}
    response = desk.admin().submit("/check", **form)
    assert banner(response) == f"Learned as spam, for {BO}." and "Zebra" in response.text
    assert [each.person for each in lessons.each(desk.database)] == [BO]


def test_a_large_file_that_was_checked_can_be_taught(desk):
    client, raw = desk.admin(), mail.HAM + b"filler line\r\n" * 2_000_000
    form = {"csrf": client.csrf("/check")}
    page = client.post("/check", data=form, files={"file": ("a.eml", raw)}).text
    form |= dict(re.findall(r'name="(kept\w*)" value="([^"]*)"', page)) | {"do": "ham"}
    taught = client.post("/check", data=form, files={"file": ("", b"")})
    assert banner(taught).startswith("Learned as ham")


def test_history_and_its_download_say_what_became_of_held_mail(desk):
    desk.actions().release(desk.hold("One"))
    desk.passed("Two", "tag")
    client = desk.admin()
    rows = csv.DictReader(io.StringIO(client.get("/history.csv").content.decode("utf-8-sig")))
    assert [row["outcome"] for row in rows] == ["Tagged", "Released"]
    page = client.get("/history").text
    assert ">Released</span>" in page and "probably in Junk" in page
    said = banner(client.submit("/history", do="block", sender="example.org", scope=BO))
    assert said.startswith("Blocked example.org")
    assert [entry.scope for entry in desk.policies.entries()] == [BO]


def test_activity_has_one_row_for_a_sweep_and_finds_a_subject(any_desk):
    ids = [any_desk.hold(f"Offer {number}") for number in range(30)]
    client = any_desk.admin()
    client.submit("/", do="confirm", id=ids)
    page = client.get("/activity").text
    assert page.count("<tr>") == 4 and "confirmed as spam 30 messages" in page
    page = client.get("/activity?q=offer+admin+17,").text
    assert page.count("<tr>") == 2 and "Offer 17, from ann@example.org" in page


def test_the_language_follows_the_browser_and_a_change_keeps_the_filters(desk):
    desk.hold()
    client = desk.visitor(headers={"Accept-Language": "nl, de-CH;q=0.8, en;q=0.5"})
    page = client.get(desk.link(BO), params={"q": "notes"}).text
    assert '<html lang="de">' in page and 'href="?q=notes&amp;lang=ja"' in page


def test_every_page_opens_what_the_first_release_stored(site):
    shutil.unpack_archive(Path(__file__).parents[1] / "store/released/1.0.0.tar.xz", site.folder)
    with Desk(site) as desk:
        client = desk.visitor()
        client.log_in(password="a password for the test").raise_for_status()
        client.submit("/rescore", do="rescore")
        wait_for(lambda: "rescored, of which" in client.get("/rescore").text)
        assert "stopped early" not in client.get("/rescore").text
        ids = [listing.id for listing in desk.actions().each(Search())]
        for path in ("waves", "activity", "history.csv", *(f"held/{each}" for each in ids)):
            client.get(path).raise_for_status()
        assert "Re: build failure" in client.get("/history?q=FAILURE+build").text
        desk.actions().delete(ids[0])
        assert desk.actions().undo(held_id=ids[0]) == 1


def test_no_threshold_is_predicted_to_tag_outgoing_mail(desk):
    desk.passed(raw=mail.SPAM, reason=Reason.OWN_MAIL)
    figures = Figures(desk.database, desk.settings)
    tried = Thresholds(tag=1, quarantine=2)
    assert figures.predict(Actor.admin("root"), 0, tried).predicted == {"deliver": 1}


def test_the_phrases_that_weighed_are_marked_and_not_the_names_of_signals(desk):
    given = [
        Signal(CONTENT, 12.0, "Its words.", phrases=[("prize", 3.0)]),
        Signal("FROM_NAMED_IN_TEXT", -2.0, "Its text names its sender."),
    ]
    held_id = desk.hold(raw=mail.make("A prize from us, named in this text."), signals=given)
    page = desk.admin().get(f"/held/{held_id}").text
    assert re.findall(r"<mark[^>]*>([^<]*)", page) == ["prize"]
