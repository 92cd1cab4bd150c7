"""Targets for fuzzing the reading of mail.

Each takes any bytes, and raises if a parser fails or breaks one of its promises. It imports what
it needs when it is called, so that the fuzzer can instrument that.
"""

from functools import cache

# Pieces that mutation would take long to find by itself.
PIECES = [
    *(b"\r\n", b"\n\n", b"\n--b\n", b"\n--b--\n", b"From a\n", b"\n>From ", b"\xff\xfe", b"=\n"),
    *(b"Content-Type: " + kind for kind in (b"text/html", b"message/rfc822\n", b"image/png\n")),
    b"Content-Type: multipart/mixed; boundary=b\n",
    b"Content-Type: multipart/alternative; boundary=b\n",
    *(b"Content-Transfer-Encoding: %b\n" % name for name in (b"base64", b"quoted-printable")),
    *(b"; charset=" + name for name in (b"gbk", b"big5", b"utf-7", b"utf-16", b"hz", b"utf-8")),
    *(b"Subject: ", b"Received: ", b"X-Spam-Prev-Subject: ", b"=?utf-8?b?", b"=?gbk?q?", b"?="),
    *(b"; name*0*=utf-8''", b"\x1b$)A\x0e", b"\x1b$B", b"\x1b$)C", b"~{", b"~}", b"+2AA-"),
    *(b"Authentication-Results: mx;", b" dkim=pass header.d=", b'<a href="http://', b"&#x"),
    *(b'<p style="', b"<style>", b"</style>", b"<!--", b"-->", b"<td ", b"</p>", b"class=a "),
    *(b"color:", b"rgb(", b"hsl(", b"#fff", b"font-size:", b"opacity:", b"display:none", b".a{"),
    *(text.encode() for text in ("发票", "發", "е", "\u200b", "\u0301", "ﬁ", "www.", "a@b.c")),
    *(b"p > .a ~ b", b":not(", b":nth-child(", b"[a=", b"@media ", b"<table>", b"<svg>", b"<b>"),
    *(b"height:2000px", b"\nDESCRIPTION:", b";ENCODING=QUOTED-PRINTABLE", b"https%3A%2F%2F"),
    *(b"google.com/url?q=", b"urldefense.com/v3/__", b".translate.goog", b"bing.com/ck/a?&u=a1"),
]


@cache
def _tokeniser():
    from spamd.text import Tokeniser

    return Tokeniser()


def message(data: bytes) -> None:
    from spamd.message.reader import parse  # `read` would hide a fault

    found = parse(data)
    names = "".join(name for name, _, _ in found.attachments)
    text = found.subject + found.text + found.hidden + found.html + names
    assert b"\0" not in (text + "".join(map("".join, found.links))).encode()


def html(data: bytes) -> None:
    for ending in (b"", b"<p " + b"a " * 1000 + b">"):  # with the second, the page is rewritten
        message(b"Content-Type: text/html; charset=utf-8\n\n" + data + ending)


def calendar(data: bytes) -> None:
    message(b"Content-Type: text/calendar; charset=utf-8\n\nBEGIN:VCALENDAR\n" + data)


def link(data: bytes) -> None:
    html(b'<a href="https://%b">https://%b</a>' % (data, data))


def header_fields(data: bytes) -> None:
    from spamd.message import headers, why_not_a_message

    head = data[: headers.head_end(data)]
    kept = headers.fields(headers.without(head, b"X-Spam"))
    assert not any(name.lower().startswith(b"x-spam") for name, _ in kept)
    assert b"\0" not in "".join([headers.decode(data), *headers.address(data)]).encode()
    headers.parameters(data)
    why_not_a_message(data)


def lesson(data: bytes) -> None:
    from spamd.message.canonical import attached_messages, canonical
    from spamd.message.reader import parse

    form = canonical(data)
    assert canonical(form) == form
    before, after = parse(data), parse(form)
    # The structure may change if a lone CR becomes a space, as it does in Postfix.
    if b"\r" not in data.replace(b"\r\n", b""):
        assert _tokeniser().words(after.text) == _tokeniser().words(before.text)
    attached_messages(data)


def words(data: bytes) -> None:
    text = data.decode("utf-8", "surrogateescape")
    spans = list(_tokeniser().spans(text))
    assert [word for _, _, word in spans] == _tokeniser().words(text)
    assert all(0 <= start < end <= len(text) and word for start, end, word in spans)
