import pytest

from spamd.message import headers

HEAD = b"A: 1\r\nx-spam-Flag: YES\r\n\tand more\r\nTo : a,\r\n b\r\na:2\r\nX-Spam: y\r\n"


@pytest.mark.parametrize(
    ("raw", "end"),
    [(b"A: 1\r\n\r\nb\n\n", 6), (b"A: 1\n\nb", 5), (b"\r\nb", 0), (b"A: 1\n", 5), (b"", 0)],
)
def test_head_end(raw, end):
    assert headers.head_end(raw) == end


def test_fields_are_as_written():
    assert headers.fields(HEAD)[1:4] == [
        (b"x-spam-Flag", b" YES\r\n\tand more"),
        (b"To", b" a,\r\n b"),
        (b"a", b"2"),
    ]


def test_values_are_unfolded_and_found_in_any_case():
    assert headers.values(HEAD, b"a") == [b"1", b"2"]
    assert headers.value(HEAD, b"TO") == b"a, b"
    assert headers.value(HEAD, b"Flag") == b""


@pytest.mark.parametrize("end", [b"\r\n", b"\n"])
def test_without_leaves_the_other_bytes_alone(end):
    kept = headers.without(HEAD.replace(b"\r\n", end), b"X-Spam")
    assert kept == b"A: 1\r\nTo : a,\r\n b\r\na:2\r\n".replace(b"\r\n", end)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (b"Re: =?utf-8?q?caf=C3=A9_au?= lait", "Re: café au lait"),
        (b"=?utf-8?q?lo?=\r\n =?iso-8859-1?Q?an?=", "loan"),
        (b"=?utf-8?q?=E5=8F?= =?UTF-8?q?=91?=", "发"),
        (b"=?gb2312?B?t6LGsQ?=", "发票"),
        (b"=?nonsense?b?t6LGsQ==?=", "发票"),
        (b"=?utf-8*en?q?cheap loan?=", "cheap loan"),
        (b"=?utf-8?q?cheap_loan", "cheap loan"),
        (b"=?utf-8?q?loan?_yes?=", "loan? yes"),
        (b"=?utf-8?x?loan?=", "=?utf-8?x?loan?="),
        (b"=?utf-8?q?a=00b=0D=0Ac?=", "a b  c"),
        ("代开发票".encode("gbk"), "代开发票"),
        ("代开发票".encode(), "代开发票"),
        (b"caf\xe9", "café"),
    ],
)
def test_decode(value, text):
    assert headers.decode(value) == text


@pytest.mark.parametrize(
    ("value", "name", "address"),
    [
        (b"Ann Lee <Ann@Example.ORG>", "Ann Lee", "ann@example.org"),
        (
            b'"Lee, \\"A\\" <boss@bank.example>" <a@b.example>',
            'Lee, "A" <boss@bank.example>',
            "a@b.example",
        ),
        (b"Lee, Ann <a@b.example>", "Lee, Ann", "a@b.example"),
        (b"boss@bank.example <a@b.example>", "boss@bank.example", "a@b.example"),
        (b"(<boss@bank.example>) Ann <a@b.example>", "Ann", "a@b.example"),
        (b"(a (b) <boss@bank.example>) Ann <a@b.example>", "Ann", "a@b.example"),
        (b"a@b.example (Ann)", "Ann", "a@b.example"),
        (b"a@b.example, Bo <c@d.example>", "", "a@b.example"),
        (b'"a b"@c.example', "", '"a b"@c.example'),
        (b"=?gbk?b?t6LGsQ==?= <a@b.example>", "发票", "a@b.example"),
        (b"=?utf-8?q?boss@bank.example?=", "boss@bank.example", ""),
        (b'"Ann <a@b.example>', "Ann", "a@b.example"),
        (b"<>", "", ""),
        (b'"', "", ""),
    ],
)
def test_address(value, name, address):
    assert headers.address(value) == (name, address)


def test_parameters():
    value = b'a/b; X="1;\\"2"; x=3 y = 4; name*1*=%C6%B1.pdf; name*0*=gbk\'\'%B7%A2; odd*'
    assert headers.parameters(value) == {b"x": b'1;"2', b"y": b"4", b"name": "发票.pdf".encode()}
