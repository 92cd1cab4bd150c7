from base64 import encodebytes

import pytest

from spamd.message import limits, read
from spamd.message.canonical import attached_messages, canonical, canonical_head
from spamd.policy import header_edits

HEAD = b"From: ann@example.org\nSubject: cheap\n loan\nContent-Type: multipart/mixed; boundary=b\n"
IMAGE = b"--b\nContent-Type: image/png; name=a.png\n\n"
BODY = b"\n--b\n\nhello\nFrom here\n>From there\n" + IMAGE + b"%b--b--\n"
MESSAGE = HEAD + BODY % (b"AAAA\n" * 100_000)


def seen(raw):
    found = read(raw)
    files = [attachment[:2] for attachment in found.attachments]
    return found.subject, found.text, found.hidden, found.links, found.damage, files


def test_a_lesson_is_small_and_reads_the_same():
    lesson = canonical(MESSAGE)
    assert lesson == HEAD + BODY.replace(b">From", b"From") % b""
    assert seen(lesson) == seen(MESSAGE)


@pytest.mark.parametrize("quoted", [b"\n>From there", b"\n>>From there"], ids=["mboxo", "mboxrd"])
def test_the_filter_and_the_mailbox_give_one_lesson(quoted):
    at_filter = (b"Received: from a\n\tby b\nBcc: c@example.org\n" + MESSAGE).replace(
        b"\n", b"\r\n"
    )
    stored = (
        b"From ann@example.org Mon Jan  1 00:00:00 2001\nReturn-Path: <ann@example.org>\n"
        b"X-Original-To: bo@example.com\nDelivered-To: bo@example.com\nReceived: by c\n"
        b"X-Spam-Status: Yes,\n\tscore=9\nX-Spam: Yes\nX-Spam-Prev-Subject: cheap\n loan\n"
        + MESSAGE.replace(b"Subject: ", b"Subject: [SPAM] ")
        .replace(b"=b\n", b"=b\nStatus: RO\nX-UID: 7\nX-Keywords:  \nX-Mozilla-Status: 0\n", 1)
        .replace(b"\n>From there", quoted)
        .replace(b"\nFrom here", b"\n>From here")
        + b"\n\n"
    )
    assert canonical(stored) == canonical(at_filter)
    assert canonical_head(read(stored).head) == canonical_head(read(at_filter).head) == HEAD


@pytest.mark.parametrize("subject", [b"", b"Subject: \n", b"Subject:a\n", b"subject:\n\ta \n"])
def test_the_subject_tag_is_undone_exactly(subject):
    raw = subject + b"To: bo@example.com\n\ntext\n"
    tag = header_edits.HeaderEdits(
        ((b"X-Spam-Flag", b"YES"),), strips=True, subject_prefix=b"[SPAM] "
    )
    assert canonical(b"".join(header_edits.applied(tag, raw))) == canonical(raw)


def test_a_previous_subject_that_does_not_fit_is_ignored():
    assert canonical_head(b"X-Spam-Prev-Subject: garden\nSubject: loan\n") == b"Subject: loan\n"


@pytest.mark.parametrize(
    "part",
    [
        b"Content-Type: text/html\n\n<style>%b</style>a <a href=//a.example>&lt;b</a><p hidden>c"
        % (b"a{}" * 500_000),
        b"Content-Type: text/html\n\n" + b"<a href=//a.example>%b</a> " % (b"word " * 100) * 999,
        b"Content-Type: text/plain; charset=gbk\n\n"
        + "发票 www.a.example\n".encode("gbk") * 99_999,
        b"Content-Type: message/rfc822\nContent-Transfer-Encoding: base64\n\n"
        + encodebytes(MESSAGE),
    ],
    ids=["style-sheet", "links", "long-text", "encoded-forward"],
)
def test_a_message_with_huge_text_parts_is_written_afresh(part):
    raw = HEAD + b"\n--b\n" + part + b"\n" + IMAGE + b"AAAA\n--b--\n"
    lesson = canonical(raw)
    assert len(lesson) <= limits.MAX_LESSON
    assert seen(lesson) == seen(raw)
    assert canonical(lesson) == lesson


def test_a_huge_header_block_is_cut():
    lesson = canonical(b"X: y\n" * 500_000 + b"Subject: loan\n\ncheap")
    assert len(lesson) <= limits.MAX_LESSON
    assert seen(lesson)[:2] == ("loan", "cheap")
    assert canonical(lesson) == lesson


def test_attached_messages_come_whole_and_without_those_inside_them():
    inner = b"Content-Type: message/rfc822\n\nSubject: inner\n\ntext\n"
    nested = MESSAGE.replace(b"=b", b"=c").replace(b"--b", b"--c")
    encoded = b"Content-Transfer-Encoding: base64\n\n" + encodebytes(inner)
    parts = [
        b"\nsee these",
        b"Content-Type: message/rfc822\n\n" + inner,
        b"Content-Type: message/rfc822\n\n" + nested,
        b"Content-Type: message/rfc822\n" + encoded,
        b"Content-Type: application/octet-stream; name=A.EML\n" + encoded,
    ]
    raw = HEAD + b"".join(b"\n--b\n" + part for part in parts) + b"\n--b--\n"
    assert attached_messages(raw) == [inner, nested, inner, inner]
    assert attached_messages(MESSAGE) == []


def test_a_boundary_that_stands_only_in_an_attachment():
    inner = b"Content-Type: multipart/mixed; boundary=c\n\n--d\nContent-Type: text/html\n\n<b>loan"
    raw = HEAD + b"\n--b\n" + inner + b"\n" + IMAGE + b"--c\tAAAA\n--b--\n"
    lesson = canonical(raw)
    assert read(lesson).text == read(raw).text
    assert canonical(lesson) == lesson


@pytest.mark.parametrize("name", [b"spamd-filter", b"filter.example.com"])
@pytest.mark.parametrize("flags", [b"", b"X-Spam-Flag: YES\nX-Spam: Yes\n"])
def test_only_the_filters_own_results_are_dropped(name, flags):
    seen = (
        b"Authentication-Results: mx.example.com; spf=pass\n"
        b"X-Spam-Status: No, score=0.1 required=5.0 tests=NONE\nSubject: a\n\ntext\n"
    )
    stored = (
        b"Received: by mx\nAuthentication-Results: %b;\n\tdkim=none\n%bX-Spam-Score: 1.0\n"
        b"X-Spam-Level: *\nX-Spam-Status: No, score=1.0 required=5.0 verdict=ham reason=score"
        b" id=1a\n\ttests=CONTENT\n%b" % (name, flags, seen)
    )
    lesson = b"Authentication-Results: mx.example.com; spf=pass\nSubject: a\n\ntext\n"
    assert canonical(stored) == canonical(seen) == lesson
