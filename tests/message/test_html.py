from base64 import encodebytes

import pytest

from spamd.message import Link, limits
from spamd.message.reader import parse


def page(source):
    return parse(b"Content-Type: text/html; charset=utf-8\r\n\r\n" + source.encode())


@pytest.mark.parametrize(
    "source",
    [
        "che<!-- > -->ap lo<b></b>a<x-y z>n",
        "<p>cheap</p><p>loan</p>",
        "cheap<BR/>loan",
        "<table><tr><td>cheap<td>loan</table>",
        "&#99;he&#x61;p&nbsp;l&#0000000000111;an",
        "<!DOCTYPE html><?xml a?><title>garden</title><STYLE>a{}</STYLE>cheap loan",
        "<script>if (a<b) garden('</p>')</script >cheap loan",
        '<a title="a > b <!--">cheap</a> <b title=it\'s>loan</b>',
        "<!-->cheap <!--[if mso]>garden<![endif]--><!--[if !mso]><!-->loan<!--<![endif]-->",
        "<title>garden<body>cheap loan",
        "cheap <template>garden</template> loan",
        "cheap</body></html> loan",
        "che<span hidden>x</span>ap lo<div style='display:none'>x</div>an",
        "<table><td style='font-size:0'><b style='font:9pt a'>cheap</b> <b style='font:9pt a'>loan",
        "che<span style='font-size:0'> </span>ap loan",
        "cheap<font color=white>x</font>loan",
        "cheap<span style='visibility:hidden'> garden </span>loan",
        "che</div>ap</p>lo</td>a<br hidden>n",
        "<b><div>cheap</b></div>loan",
        "<div style='display:inline'>che</div><div style='display:inline'>ap</div> loan",
        "<span style='display:block'>cheap</span>loan",
        "<li style='display:inline'>cheap</li><li style='display:inline'>loan</li>",
        "&nbsp;&zwnj;" * 15_000 + " cheap loan",
    ],
    ids=lambda source: source[:70],
)
def test_markup_goes_and_words_stay_whole(source):
    assert page(source).text.split() == ["cheap", "loan"]


def test_blocks_and_breaks_give_lines():
    source = "<h1>Dear\n Bo</h1>one <b>two</b><br><br>three<hr>four<pre>five\nsix</pre>"
    assert page(source).text == "Dear Bo\n\none two\n\nthree\nfour\nfive\nsix"


def test_a_bracket_that_starts_no_tag_is_text():
    assert page("1 < 2 <3 &lt;b&gt; &#" + "9" * 5000).text == "1 < 2 <3 <b> \ufffd"


HIDING_STYLES = [
    "display:none",
    "DISPLAY : NONE !important; display: block",
    "display:/**/none",
    "display&#58;none",
    "visibility:hidden",
    "opacity:0",
    "opacity:.01",
    "font-size:0",
    "font-size:1px",
    "font-size:0.05em",
    "font:bold 0/0 a",
    "color:#fff",
    "color:#FEFEFE",
    "color:white",
    "color:rgb(255, 255, 255)",
    "color:hsl(0,0%,100%)",
    "color:rgba(0,0,0,0)",
    "color:transparent",
    "color:navy;background:#000080",
    "background-color:black",
    "max-height:0;overflow:hidden",
    "position:absolute;left:-9999px",
    "text-indent:-999em",
    "display:n\\6f ne",
    "height:0;overflow:auto",
    "position:absolute;right:9999px",
    "margin:-9999px 0 0",
    "margin:0 0 0 -9999px",
    "position:absolute;clip:rect(1px, 1px, 1px, 1px)",
    "clip-path:inset(50%)",
    "transform:scale(0)",
    "transform:translateX(-9999px)",
    "filter:opacity(0)",
]


@pytest.mark.parametrize(
    "source",
    [
        *(f'<div style="{style}"><b>garden</b></div>' for style in HIDING_STYLES),
        "<div hidden><div>garden</div></div>",
        "<div style=display:none><p style='display:block;font-size:14px'>garden</div>",
        "<font color=FFFFFF>garden</font>",
        "<table bgcolor=red><tr><td><font color='#ff0000'>garden</table>",
        "<style>/* a */ .x, .y { display: none }</style><p class='w y'>garden</p>",
        "<style><!-- #x{font-size:0} --></style><p id=x>garden</p>",
        "<style>@media print{a{color:red}} i{color:#fff}</style><i>garden</i>",
        "<p class=x>garden</p><style>p.x{display:none}</style>",
        "<style>.x{display:none!important}</style><p class=x style='display:block'>garden</p>",
        *(f"<{name}>garden</{name}>" for name in ("iframe", "noembed", "dialog")),
        "<style>@media only screen{.x{display:none}}</style><p class=x>garden</p>",
        "<style>body .x{display:none</style><p class=x>garden</p>",
        "<span style='display:block;height:0;overflow:hidden'>garden</span>",
        "<div bgcolor=black><font color=white>garden</font></div>",
        "<div hidden><table><tr><td></div>garden</table></div>",
        "<div style='font-size:0'><!doctype html><table><tr><td>garden</table></div>",
        "<p hidden>garden<p>",
        "<style>div > .x.y b{display:none}</style><div><p class='x y'><i><b>garden</b></i></div>",
        "<style>#a + p, .b ~ i{font-size:0}</style><hr id=a> <p>garden</p>",
        "<style>p[lang^=e]:not(.x){opacity:0}</style><p lang=en>garden</p>",
        "<style>li:nth-child(2){color:#fff}</style><ul><li><li>garden</ul>",
        "<style>div p.x{display:none} .x{display:block}</style><div><p class=x>garden</div>",
        "<style>.x{background:#123456}</style><p class=x><b style='color:#123456'>garden</b></p>",
        "<style>.x{color:teal}</style><p class=x style='background:teal'>garden</p>",
        "<style>p{background:red} .x{color:red}</style><p><b class=x>garden</b></p>",
        "<style>[lang]{display:none}</style><p lang=en>garden</p>",
        "<style>@media print{@supports (a:b){a{b:c}} b{c:d}} i{opacity:0}</style><i>garden</i>",
        "<ul><li hidden>garden<li></ul>",
        "<div hidden>" + "<b>" * 500 + "garden</div>",
    ],
    ids=lambda source: source[:70],
)
def test_hidden_text(source):
    found = page(f"cheap {source} loan")
    assert (found.text.split(), found.hidden) == (["cheap", "loan"], "garden")


@pytest.mark.parametrize(
    "source",
    [
        "<table><td style='font-size:0'><p style='font-size:14px'>garden</p></td>",
        "<table><td style='font-size:0'><font size=1>garden</font></td>",
        "<table><td style='font-size:0'><p style='font:700 1rem Arial'>garden</p></td>",
        "<style>.x{font-size:small}</style><table><td style='font-size:0'><p class=x>garden",
        "<style>td > p{font-size:14px}</style><table><td style='font-size:0'><p>garden",
        "<div style='visibility:hidden'><p style='visibility:visible'>garden</p></div>",
        "<body bgcolor=black text=white>garden",
        "<table><td background=a.png><font color=white>garden",
        "<table><td style='background:#fff url(a.png);color:#fff'>garden",
        "<table><td style='background:linear-gradient(red,blue);color:#fff'>garden",
        "<table><td style='background:teal'><p style='background:transparent;color:#fff'>garden",
        "<table><td style='background:rebeccapurple;color:#fff'>garden",
        "<style>table .x{background:#000}</style><table><td><p class=x style='color:#fff'>garden",
        "<font color=white><a href=x>garden</a>",
        "<style>*{font-size:14px}</style><table><td style='font-size:0'><p>garden",
        "<p style='font-size:-1px;font-family:\";display:none;\"'>garden",
        "<style>@media (max-width:9px){.x{display:none}}</style><p class=x>garden",
        "<style>.x{display:none}@media screen{.x{display:block}}</style><p class=x>garden",
        "<style>.x{display:none}</style><p class=x style='display:block'>garden",
        "<style>.y .x, .x:hover{display:none}</style><p class=x>garden",
        "<p style='height:0;line-height:0;mso-hide:all;border-color:#fff;opacity:0.5'>garden",
        "<p style='font-size:1em;color:#999' aria-hidden=true title='hidden'>garden",
        "<div style='font:small/1.5 Arial'>garden",
        "<p style='color:#fff;text-shadow:0 0 2px #000'>garden",
        "<p style='color:transparent;background:red;-webkit-background-clip:text'>garden",
        "<p style='height:0;padding-bottom:50px;overflow:hidden'>garden",
        "<p style='left:-9999px;margin:0 -9999px 0 0;clip:rect(0,0,0,0)'>garden",
        "<p style='transform:scale(0.9);clip-path:inset(5%);position:absolute;right:600px'>garden",
        "<p style='opacity:0;animation:appear 1s forwards'>garden",
        "<span style='height:0;overflow:hidden;text-indent:-9999px'>garden",
        "<table><tr><td style='max-width:0;overflow:hidden'>garden",
        "<div style='font-size:0;color:#fff'><table><tr><td>garden",
        "<div bgcolor=black>garden",
        "<style>div > b, i + b, b[lang=de]{display:none}</style><div><i><b lang=en>garden",
        "<!doctype html><style>.X{display:none}</style><p class=x>garden",
        "<style>p:first-line, p:before, p:bogus{display:none}</style><p>garden",
        "<style>body{background:#000}</style><p style='color:#fff'>garden",
        "<style media='screen and (max-width:9px)'>p{display:none}</style><p>garden",
        "<style>@media print{@supports (a:b){a{b:c}} p{display:none}}</style><p>garden",
        "<style>@media (min-width:1px){p{display:block!important}}</style><p hidden>garden",
        "<style>style, [title]{display:none}</style><p style='color:red'>garden",
        "<font color='red;display:none'>garden",
        "<style>p{display:none;color:'\n}</style><p style=\"display:block;font-family:'a'\">garden",
        "<h1 hidden></h2>garden",
        "<body bgcolor=black></body></html><font color=white>garden",
        "<table bgcolor=black><tr><td><table bgcolor=white><td></td></tr></tr><tr><td>garden",
        "<table><tr><td bgcolor=black><b><tr><td>garden",
        "<img style='display:none'><input hidden>garden",
        f"<p style='font-size:0'><b title={'a' * 9000} style='font-size:9pt'>garden",
    ],
    ids=lambda source: source[:70],
)
def test_visible_text_is_never_taken_for_hidden(source):
    found = page(source)
    assert (found.text, found.hidden) == ("garden", "")


@pytest.mark.parametrize("size", [1_000_000, 5_000_000])
@pytest.mark.parametrize(
    ("start", "unit", "end"),
    [
        ("<style>", ".a{color:red}\n", "</style>"),
        ("<!--", "garden ", "-->"),
        ("<div hidden>", "garden ", "</div>"),
        ("<div hidden>", "<p>garden</p>", "</div>"),
        ("<img src='data:", "A", "'>"),
        ("", "<div>", ""),
        ("", "<b></b>", ""),
        ("", "&nbsp;", ""),
        ("", " ", ""),
    ],
)
def test_text_behind_megabytes_of_markup(start, unit, end, size):
    found = page(start + unit * (size // len(unit)) + end + " cheap loan")
    assert found.text.endswith("cheap loan")
    assert len(found.text) < 20  # the cut in the middle can leave a scrap
    assert len(found.hidden) <= limits.MAX_HIDDEN
    assert len(found.html) <= limits.MAX_PREVIEW


def test_text_behind_a_style_sheet_in_base64():
    body = encodebytes(b"<style>" + b"a{}" * 2_000_000 + b"</style>cheap loan")
    raw = b"Content-Type: text/html\nContent-Transfer-Encoding: base64\n\n" + body
    assert parse(raw).text == "cheap loan"


def test_links_lead_where_a_browser_would_go():
    found = page(
        '<a href="https://bank.example@Evil.example:8/x">My <b>bank</b></a>'
        "<A HREF=http://a.example\\@b.example><img src=x></A>"
        "<a href=' &#104;ttp://%63.example'>c</a><a href=mailto:a@b.example>d</a> www.e.example."
    )
    assert found.links == [
        Link("evil.example", "My bank"),
        Link("a.example", ""),
        Link("c.example", "c"),
        Link("www.e.example", ""),
    ]


def test_html_labelled_as_plain_text_is_stripped_but_can_hide_nothing():
    assert parse(b"\n<html>cheap <p hidden>loan</p>").text == "cheap loan"
