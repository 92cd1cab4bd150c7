"""Messages made to be costly to read. Each shape gives one of about the size asked for."""

import random
from base64 import encodebytes
from collections.abc import Callable

PLAIN = b"Content-Type: text/plain; charset=utf-8\r\n\r\n"
HTML = b"Content-Type: text/html; charset=utf-8\r\n\r\n"
BASE64 = b"Content-Transfer-Encoding: base64\r\n"
QUOTED = b"Content-Transfer-Encoding: quoted-printable\r\n"
MULTIPART = b"Content-Type: multipart/mixed; boundary=b\r\n\r\n"
ATTACHMENT = MULTIPART + b"--b\r\nContent-Type: application/pdf\r\n" + BASE64 + b"\r\n"
THEN_TEXT = b"\r\n--b\r\n\r\ncheap loan\r\n--b--\r\n"
ODD_WORDS = b"=?a?b?7/Do4uXy?==?b?b?7/Do4uXy?="  # each needs its charset detected

Shape = Callable[[int], bytes]


def repeated(start: bytes, unit: bytes | str, end: bytes = b"") -> Shape:
    piece = unit.encode() if isinstance(unit, str) else unit
    return lambda size: start + piece * (size // len(piece)) + end


def varied(start: bytes, unit: Callable[[int], str], end: bytes = b"") -> Shape:
    """Units that all differ, so that no cache helps. Past the first 50,000 they repeat."""

    def build(size: int) -> bytes:
        block = "".join(unit(size // 25 + number) for number in range(50_000)).encode()
        return start + (block * (size // len(block) + 1))[:size] + end

    return build


def letters(number: int) -> str:
    return "".join(chr(ord("a") + int(digit)) for digit in str(number))


def nested(number: int) -> str:
    return f"Content-Type: multipart/mixed; boundary={number}\r\n\r\n--{number}\r\n"


def page(*pieces: str) -> Shape:
    """Parts that are each small enough to reach the HTML parser whole."""
    return repeated(MULTIPART, b"--b\r\n" + HTML + "".join(pieces).encode() + b"\n")


def each(unit: str, count: int) -> str:
    return "".join(unit.replace("#", str(number)) for number in range(count))


SHAPES: dict[str, Shape] = {
    "attachment": repeated(ATTACHMENT, encodebytes(bytes(range(57))), THEN_TEXT),
    "attachment-of-dashes": repeated(ATTACHMENT, b"-", THEN_TEXT),
    "attachment-of-line-ends": repeated(ATTACHMENT, b"\n-", THEN_TEXT),
    "dashed-lines": repeated(ATTACHMENT, b"--a\n", THEN_TEXT),
    "near-boundaries": repeated(ATTACHMENT, b"--bb\n", THEN_TEXT),
    "nested-parts": varied(b"", nested),
    "nested-messages": repeated(b"", b"Content-Type: message/rfc822\r\n\r\n"),
    "encoded-messages": repeated(b"", b"Content-Type: message/rfc822\r\n" + QUOTED + b"\r\n"),
    "empty-parts": repeated(MULTIPART, b"--b\r\n\r\n"),
    "headless-parts": repeated(MULTIPART, b"--b\r\nx\r\n"),
    "html-parts": repeated(MULTIPART, b"--b\r\n" + HTML + b"<p>word &amp; word</p>" * 2000 + b"\n"),
    "text-parts": repeated(MULTIPART, b"--b\r\n\r\n" + b"a        " * 4000 + b"\n"),
    "base64-parts": repeated(MULTIPART, b"--b\n" + BASE64 + b"\n" + b"aG9tZQ=*\n\n" * 900),
    "undeclared-parts": repeated(
        MULTIPART, b"--b\n\n" + "привет мир ".encode("cp1251") * 3000 + b"\n"
    ),
    "wrong-boundaries": repeated(b"", MULTIPART + b"--b\n" + b"--a\n" * 2),
    "encoded-multiparts": repeated(
        MULTIPART, b"--b\n" + BASE64 + MULTIPART.replace(b"=b", b"=c") + b"LS1jCgph\n" * 900
    ),
    "attachment-names": repeated(
        MULTIPART, b'--b\nContent-Type:a/b;name="%b"\n\n' % (ODD_WORDS * 25)
    ),
    "forwarded-subjects": repeated(
        b"", b"Content-Type:message/rfc822\nSubject:%b\n\n" % (ODD_WORDS * 25)
    ),
    "style-rules": varied(
        HTML + b"<style>" + b"".join(b".a%d{color:#fff}" % n for n in range(999)) + b"</style>",
        lambda n: f'<b class="{" ".join(f"a{n * k % 997}" for k in range(1, 9))}">',
    ),
    "open-links": repeated(HTML, b"<a href=//a.b>" + b"&#97; " * 1000),
    "escaped-styles": varied(
        HTML, lambda n: f'<b style="{"&abcdefghijklmnopqrstuvwxyz" * 100}{n}">'
    ),
    "escaped-links": repeated(
        HTML, b'<a href="%b//a.b">%b</a>' % (b"&#32;" * 50, b"&abcdefghijklmnopqrstuvwxyz" * 40)
    ),
    "blank-html-parts": repeated(MULTIPART, b"--b\r\n" + HTML + b"&#32;" * 6000 + b"\n"),
    "many-fields": repeated(b"", b"a:\n"),
    "folded-field": repeated(b"Subject: a\n", b" \n"),
    "encoded-words": repeated(b"Subject: ", b"=?gbk?b?t6I=?= =?big5?q?=A4=A4=A4?= "),
    "parameters": repeated(MULTIPART, b"--b\nContent-Type: a/b" + b";n*1*=%e9" * 400 + b"\n\n"),
    "one-line": repeated(PLAIN, b"a"),
    "blank-lines": repeated(PLAIN, b"\r\n", b"cheap loan"),
    "carriage-returns": repeated(PLAIN, b"\r\r\n"),
    "quoted-from": repeated(PLAIN, b">From \n"),
    "distinct-words": varied(PLAIN, lambda number: letters(number) + " "),
    "addresses": repeated(PLAIN, b"a@"),
    "urls": repeated(PLAIN, b"://a@"),
    "one-han-character": repeated(PLAIN, "龘"),
    "distinct-han": varied(PLAIN, lambda number: chr(0x4E00 + number * 7919 % 20_000)),
    "han-and-latin": repeated(PLAIN, "发a"),
    "han-and-marks": repeated(PLAIN + "发".encode(), "*"),
    "distinct-characters": varied(PLAIN, lambda number: chr(0xE000 + number % 100_000)),
    "combining-marks": repeated(PLAIN + "и".encode(), "\u0315\u0300"),
    "zero-width": repeated(PLAIN, "\u200b", b"cheap loan"),
    "backwards": repeated(PLAIN, " \u202eab\u202c \u202eab"),
    "look-alikes": varied(PLAIN, lambda number: f"е{letters(number)} "),
    "expanding-characters": repeated(PLAIN, "㎯ﷺ⑽"),
    "random-bytes": lambda size: b"\r\n" + random.Random(size).randbytes(size),
    "gbk": repeated(b"\r\n", "代开发票镕".encode("gbk")),
    "padded-base64": repeated(BASE64 + PLAIN, b"YQ==\r\n"),
    "base64-with-gaps": repeated(BASE64 + PLAIN, b"YWJj*\n\n"),
    "quoted-printable": repeated(QUOTED + PLAIN, b"= \n"),
    "nested-html": repeated(HTML, b"<div>", b"cheap loan"),
    "stray-end-tags": repeated(HTML + b"<b>" * 1000, b"</i>"),
    "end-tags-outside-a-table": repeated(HTML + b"<i><td><table>" + b"<b>" * 999, b"</i><th><b>"),
    "styled-html": varied(HTML, lambda n: f'<b style="color:#{n:06x};font-size:99%">x'),
    "distinct-tags": varied(HTML, lambda number: f"<{letters(number)}>"),
    "open-tags": repeated(HTML, b"<a "),
    "open-quotes": repeated(HTML, b"<a b='"),
    "angle-brackets": repeated(HTML, b"<"),
    "open-comments": repeated(HTML, b"<!--"),
    "style-sheet": varied(HTML + b"<style>", lambda n: f".a{n}{{color:#{n:06x}}}", b"</style>loan"),
    "style-sheet-of-braces": repeated(HTML + b"<style>", b"<{"),
    "hidden-block": repeated(HTML + b"<div hidden>", b"<p>garden</p>", b"</div>cheap loan"),
    "deep-pages": page("<div>" * 3900, "cheap loan"),
    "deep-lists": page("<span>" * 1900, "<li>a</x>" * 950),
    "copied-formatting": page("<p>", each("<b a#>", 1900), "<p>a" * 1900),
    "copied-small": page("<p>", each("<b a#>", 500), "<p>a" * 500),
    "copied-link": page("<p><a href=", "a" * 500_000, ">", "<p>a" * 3000),
    "adoption-agency": page(each("<a><b a#><div>", 900), "</a>a" * 900),
    "misnested-links": page("<a><div>" * 1900, "a"),
    "many-attributes": page("<p title='>'", each(" a#", 200_000), ">a"),
    "attributes-after-a-comment": page('<!--<p a="--><p ', each(" a#", 100_000), ' b=">">'),
    "merged-attributes": page(each("<body a# b# c# d# e# f# g# h#>", 3900)),
    "foster-children": page("<table>", "a<b></b>" * 1900),
    "options": page("<select>", "<option selected>a" * 3900),
    "descendant-selectors": page("<style>i ", "div " * 30, "{opacity:0}</style>", "<div>a" * 900),
    "sibling-selectors": page(
        "<style>", each("p:nth-last-of-type(#)~p{opacity:0}", 900), "</style>", "<p>a" * 3000
    ),
    "attribute-selectors": page(
        "<style>", each("p[a*=aaaab#]{opacity:0}", 900), "</style><p a=", "a" * 900_000, ">a"
    ),
    "hiding-rules": page(
        "<style>", each("a b .c#,i>u.d#{opacity:0}", 9000), "</style><b class=c1>a"
    ),
    "at-rules": page("<style>", "@a{{{{{@", "@a " * 40_000, "{a{color:red}</style><p hidden>a"),
    "doubtful-rules": page("<style>@a{", each("p.a#,p{color:red}", 7000), "</style><p hidden>a"),
    "attribute-rules": page(
        "<style>", each("[a#],", 800), "{opacity:0}</style>", each("<p a# a1 a2 a3 id=#>a", 3000)
    ),
    "many-declarations": varied(HTML, lambda n: f'<p style="{each(f"top:-{n}#;", 9)}">a'),
    "distinct-declarations": page(*(f'<p style="{each(f"a{n}:#;", 400)}">a' for n in range(500))),
    "universal-rules": page("<style>", "*{opacity:0}" * 9000, "</style>", each("<p id=a#>a", 3000)),
    "wrapped-links": page(each("<a href=//#.a/" + "?u=http://a.b/&u=aHR0cDovL2E" * 30 + ">", 900)),
    "near-gaps": repeated(PLAIN, b"a" + b"\n.   " * 38),
    "calendar": repeated(b"Content-Type: text/calendar\n\nBEGIN:VEVENT", b'\nSUMMARY;a="=:=\n;'),
    "references": repeated(HTML, b"&abcdefg&#1"),
    "links": varied(HTML, lambda number: f'<a href="http://{number}.example/">a</a>'),
}
