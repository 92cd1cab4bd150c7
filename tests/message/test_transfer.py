from base64 import b64encode, encodebytes

import pytest

from spamd.message import read

TEXT = "A cheap loan is waiting for you today, with no questions asked and no fee to pay at all."
ENCODED = encodebytes(TEXT.encode())


def reading(encoding, body):
    head = b"Content-Type: text/plain; charset=utf-8\r\n"
    found = read(head + b"Content-Transfer-Encoding: %b\r\n\r\n%b" % (encoding, body))
    return found.text, found.damage


@pytest.mark.parametrize("label", [b"base64", b"BASE64 ", b'"base64"', b"base64; (x)"])
def test_sound_base64(label):
    assert reading(label, ENCODED.replace(b"\n", b"\r\n")) == (TEXT, [])


@pytest.mark.parametrize(
    "body",
    [
        ENCODED.replace(b"=", b""),
        ENCODED + b"====",
        ENCODED[:10] + b"!*\xff" + ENCODED[10:],
        ENCODED[:10] + b"\0" + ENCODED[10:],
        b" ".join(ENCODED[at : at + 4] for at in range(0, len(ENCODED), 4)),
        b"!".join(ENCODED[at : at + 1] for at in range(len(ENCODED))),
        b64encode(TEXT[:10].encode()) + b64encode(TEXT[10:].encode()),
        b"\n".join(b64encode(letter.encode()) for letter in TEXT),
        b"\n".join(b64encode(TEXT[at : at + 28].encode()).rstrip(b"=") for at in (0, 28, 56, 84))
        + b"==",
        ENCODED.replace(b"\n", b" \t\n"),
    ],
)
def test_damaged_base64(body):
    assert reading(b"base64", body) == (TEXT, ["bad-base64"])


def test_a_lost_character_spoils_one_line_of_base64():
    body = encodebytes(TEXT.encode() * 5)
    assert reading(b"base64", body[:90] + body[91:])[0].count(TEXT) >= 3


@pytest.mark.parametrize("cut", range(1, 6))
def test_base64_cut_short(cut):
    assert reading(b"base64", ENCODED[:-cut])[0].startswith(TEXT[:-3])


@pytest.mark.parametrize("gap", [b"\n-- \n", b"-- \n", b"_________\n", b"\n", b""])
@pytest.mark.parametrize("text", [TEXT, TEXT[:57], "cheap loan"])
def test_a_footer_after_base64_is_read_too(text, gap):
    found, _ = reading(b"base64", encodebytes(text.encode()) + gap + b"Sent to the garden list\n")
    assert found.startswith(text + "\n")
    assert found.endswith("Sent to the garden list")


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        "cheap loan",
        "Cheap Loan 4 You",
        "CHEAP LOAN",
        "代开发票",
        "cheap\nloan\n\ntoday",
        "loan",
    ],
)
def test_text_that_only_claims_to_be_base64(text):
    assert reading(b"base64", text.encode()) == (text, ["wrong-encoding"])


def test_html_that_only_claims_to_be_base64():
    page = b'<html><body><a href="http://a1.example/X9y">cheap</a><br>loan</body></html>'
    assert reading(b"base64", page) == ("cheap\nloan", ["wrong-encoding"])


@pytest.mark.parametrize("label", [b"7bit", b"x-unknown", b"quoted-printable"])
@pytest.mark.parametrize("repeats", [1, 100])
def test_base64_that_claims_to_be_something_else(label, repeats):
    body = encodebytes((TEXT * repeats).encode())
    assert reading(label, body) == (TEXT * repeats, ["wrong-encoding"])


def test_a_checksum_is_not_taken_for_base64():
    assert reading(b"7bit", b"0123456789abcdef" * 4 + b"\n") == ("0123456789abcdef" * 4, [])


@pytest.mark.parametrize(
    ("body", "text", "damaged"),
    [
        (b"lo=\r\nan caf=C3=A9", "loan café", False),
        (b"lo= \t\r\nan caf=c3=a9=", "loan café", False),
        (b"=6C=6F=61=6E", "loan", False),
        ("发票".encode(), "发票", False),
        (b"loan =ZZ a = b =4", "loan =ZZ a = b =4", True),
    ],
)
def test_quoted_printable(body, text, damaged):
    assert reading(b"Quoted-Printable", body) == (text, ["bad-quoted-printable"] * damaged)


@pytest.mark.parametrize("label", [b"7bit", b"x-unknown", b"base64"])
def test_quoted_printable_that_claims_to_be_something_else(label):
    body = b"a cheap lo=\r\nan for the caf=C3=A9"
    assert reading(label, body) == ("a cheap loan for the café", ["wrong-encoding"])


@pytest.mark.parametrize("text", ["http://a.example/?b=12&c=ab", "=3D stands for = here", "x=10"])
def test_equals_signs_are_not_taken_for_quoted_printable(text):
    assert reading(b"7bit", text.encode()) == (text, [])


@pytest.mark.parametrize("label", [b"quoted printable", b"Quoted_Printable"])
def test_a_misspelt_label(label):
    assert reading(label, b"=6Coan") == ("loan", [])


def test_base64_in_the_alphabet_of_urls():
    text = "???>>>~~~ " + TEXT
    assert reading(b"base64", b64encode(text.encode(), b"-_")) == (text, ["bad-base64"])
