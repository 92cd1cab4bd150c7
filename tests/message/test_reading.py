"""Invitations, enclosed spam, filler, limits, and what counts as a message."""

import bz2
import gzip
import json
from email.message import EmailMessage

import pytest

from kit.hostile import SHAPES
from spamd.message import limits, why_not_a_message
from spamd.message.reader import parse

SPAM = (
    "Congratulations dear winner! You have been selected to receive a cash prize of $2,500,000 in"
    " our international lottery. To claim your money, send your full name, bank account and a"
    " processing fee today. Click here now, this guaranteed offer expires soon. 100% risk free."
)
FILLER = "I pushed the patch for the parser and the tests pass. Could you review it on Thursday?"
INVITATION = (
    b"Content-Type: text/calendar; charset=utf-8\n\nBEGIN:VCALENDAR\nBEGIN:VEVENT\n"
    b'DESCRIPTION;ALTREP="cid:a":Win $2\\,500\\nCl\n ick \xe5\x8f\n \x91\nDTSTART:20250118T100000\n'
    b'X-ALT-DESC;FMTTYPE=text/html:<a href="http://a.example">here</a>\nEND:VEVENT\nEND:VCALENDAR\n'
)


def multipart(kind, *parts):
    body = b"".join(b"--b\n%b\n" % part for part in parts)
    return b"Content-Type: multipart/%b; boundary=b\n\n%b--b--\n" % (kind, body)


def test_a_long_name_keeps_its_ending():
    mail = EmailMessage()
    mail.add_attachment(b"MZ", "application", "octet-stream", filename="发" * 250 + ".scr")
    assert parse(mail.as_bytes()).attachments[0].name.endswith("发.scr")


def test_an_invitation_is_read_as_it_is_shown():
    alone = parse(INVITATION)
    assert (alone.text, alone.links) == ("Win $2,500\nClick 发\nhere", [("a.example", "here")])
    beside = parse(multipart(b"alternative", b"Content-Type: text/html\n\n<p>Come", INVITATION))
    assert beside.text == "Come\n" + alone.text


DELIVERED = "Received: by mx.example.org\nFrom: desk@prizes.example\n"


def enclosing(author, subject, note, fields="", kind="mixed"):
    enclosed = (
        f"Content-Type: message/rfc822\n\n{fields}Subject: Won?\n\n{SPAM} http://prizes.example"
    )
    head = f"From: {author}\nTo: bo@example.com\nSubject: {subject}\n".encode()
    return head + multipart(kind.encode(), b"\n" + note.encode(), enclosed.encode())


@pytest.mark.parametrize(
    ("author", "subject", "note", "fields", "scored"),
    [
        ("ann@example.com", "Fwd: Won?", "Is this a scam?", "", "nothing"),
        ("ann@example.com", "Fwd: Won?", "This came today.", "", "nothing"),
        ("ann@example.com", "Fwd: Won?", "", DELIVERED, "all"),
        ("ann@example.org", "Fwd: Won?", "Is this a scam?", "", "links"),
        ("ann@example.org", "Looks like phishing", "", "", "links"),
        ("ann@example.org", "Fwd: Won?", "Is this real?", DELIVERED, "links"),
        ("ann@example.org", "Hm", "Real?", "From: a@b.example\nTo: Ann@example.org\n", "links"),
        ("ann@example.org", "Fwd: Won?", "Have you seen this?", "", "all"),
        ("ann@example.org", "Fwd: Won?", "This is not spam, and 100% legit.", "", "all"),
        ("desk@prizes.example", "Fwd: Won?", "Have you seen this?", DELIVERED, "all"),
        ("ann@example.org", "Fwd: Won?", "", DELIVERED, "all"),
        ("ann@example.org", "Notice", "See http://a.example/?b", DELIVERED, "all"),
    ],
)
def test_enclosed_spam_is_read_unless_someone_asks_about_it(author, subject, note, fields, scored):
    found = parse(enclosing(author, subject, note, fields))
    assert note in found.text
    assert ("lottery" in found.text) == (scored == "all")
    assert (("prizes.example", "") in found.links) == (scored != "nothing")
    assert bool(found.quoted_parts) == (scored == "nothing")


def test_a_bounce_of_spam_is_read_whole():
    raw = enclosing("daemon@example.org", "Returned", "It was refused as spam.", kind="report")
    assert "lottery" in parse(raw).text


def test_the_to_field_makes_nobody_a_colleague_of_the_real_recipient():
    raw = enclosing("ann@example.com", "Fwd: Won?", "This came today.")
    assert "lottery" in parse(raw, ["cy@example.net"]).text
    assert "lottery" not in parse(raw, ["cy@example.com"]).text


@pytest.mark.parametrize(
    ("kind", "gap"),
    [
        ("plain", "\n" * 200),
        ("plain", "\n." * 50 + "\n"),
        ("html", "<br>\n" * 200),
        ("html", "<p>&nbsp;</p>" * 50 + "<p>"),
        ("html", "<div><br></div>" * 50),
        ("html", "<div style='height:3000px'></div>"),
        ("html", "<div style='margin-top:2500px'>"),
    ],
    ids=lambda value: value[:20],
)
def test_a_gap_is_noted_and_what_is_below_it_is_still_read(kind, gap):
    found = parse(f"Content-Type: text/{kind}\n\n{SPAM}{gap}{FILLER}".encode())
    assert [found.text[:end] for end in found.gaps] == [SPAM]
    assert found.text.endswith(FILLER)


@pytest.mark.parametrize(
    ("shape", "limit"),
    [
        ("attachment-names", "attachments"),
        ("near-boundaries", "dashed-lines"),
        ("nested-html", "depth"),
        ("many-fields", "header"),
        ("links", "links"),
        ("encoded-messages", "nesting"),
        ("parameters", "part-headers"),
        ("empty-parts", "parts"),
        ("padded-base64", "repairs"),
        ("style-sheet", "styles"),
        ("encoded-words", "subject"),
        ("hidden-block", "tags"),
        ("distinct-words", "text"),
        ("headless-parts", "text-parts"),
    ],
)
def test_each_limit_is_named(shape, limit):
    unread = parse(SHAPES[shape](400_000)).unread
    assert limit in unread
    assert set(unread) <= set(limits.REACHED)


def test_filler_below_a_gap_rescues_nothing(site, tmp_path):
    (tmp_path / "a.eml").write_text("Subject: Notice\n\n" + SPAM + "\n" * 200 + FILLER * 5)
    assert json.loads(site.cli("check", "--json", tmp_path / "a.eml").stdout)["verdict"] == "spam"


def test_check_says_which_limit_was_reached(site, tmp_path):
    (tmp_path / "long.eml").write_bytes(b"Subject: a\n" + SHAPES["one-line"](3_000_000))
    (tmp_path / "short.eml").write_text(f"Subject: a\n\n{FILLER}")
    answers = site.cli("check", "--json", tmp_path / "long.eml", tmp_path / "short.eml").stdout
    long, short = (
        {signal["name"]: signal["detail"] for signal in json.loads(line)["signals"]}
        for line in answers.splitlines()
    )
    assert "exceed 2 MB" in long["PARTLY_READ"]
    assert "first 24,000 characters" in long["PARTLY_READ"]
    assert "PARTLY_READ" not in short


MESSAGE = b"From: ann@example.org\nSubject: a\n\ntext\n"


@pytest.mark.parametrize(
    "raw",
    [
        MESSAGE,
        b"\xef\xbb\xbf" + MESSAGE.replace(b"\n", b"\r\n"),
        MESSAGE.replace(b"\n", b"\r"),
        b"\nFrom ann Fri Jan  1 10:00:00 2027\n" + MESSAGE,
        b"Subject: \x1b$B$3\x1b(B \xb7\xa2\0\nstray line\n\n\0\1\2\3",
    ],
)
def test_a_message_is_recognised(raw):
    assert why_not_a_message(raw) == ""


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b" \n", "empty"),
        (gzip.compress(MESSAGE, mtime=0), "binary"),
        (bz2.compress(MESSAGE), "binary"),
        (b"Dovecot-LZ4\r*\x9b\xc5\0\1\0\0\0\0\1\xdd\xf3(" + MESSAGE, "binary"),
        (b"2 M1e C6b38d1d4\n\1\2N          00000000000001E9\n" + MESSAGE, "binary"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "binary"),
        (b"%PDF-1.4\n1 0 obj\n", "does not start with header fields"),
        (b"BEGIN:VCARD\nFN:Ann\nEND:VCARD\n", "none of a message's header fields"),
    ],
)
def test_anything_else_is_refused_with_the_cause(raw, cause):
    assert cause in why_not_a_message(raw)
