import pytest

from spamd.message import charsets, read

CHINESE = "本公司长期代开各类发票，价格优惠，欢迎来电咨询。"
TRADITIONAL = "本公司長期代開各類發票，價格優惠，歡迎來電諮詢。"
RUSSIAN = "Здравствуйте, предлагаем вам выгодный кредит без справок и поручителей."
JAPANESE = "いつもご利用いただきありがとうございます。お支払い方法を更新してください。"
KOREAN = "안녕하세요. 저렴한 대출 상품을 안내해 드립니다. 지금 신청하세요."
FRENCH = "Les élèves préférés ont reçu un café à Noël."


def message(body, label, subtype="plain"):
    parameter = f"; charset={label}" if label else ""
    return f"Content-Type: text/{subtype}{parameter}\r\n\r\n".encode() + body


@pytest.mark.parametrize(
    ("text", "codec", "label"),
    [
        ("朱镕基" + CHINESE, "gbk", "gb2312"),
        ("𠮷" + CHINESE, "gb18030", "GB2312"),
        *(("镕", "gbk", label) for label in ("x-gbk", "gb_2312-80", "cp936", "euc-cn", '"GBK"')),
        ("平台", "gbk", "gbk"),  # valid UTF-8 by chance
        (JAPANESE.replace("い", "ー"), "gbk", "gb2312"),
        (TRADITIONAL, "big5", "big5"),
        ("똠방 " + KOREAN, "cp949", "ks_c_5601-1987"),
        ("①" + JAPANESE, "cp932", "x-sjis"),
        (JAPANESE, "euc_jp", "x-euc-jp"),
        ("สวัสดีครับ", "cp874", "windows-874"),
        ("שלום עולם", "iso8859_8", "iso-8859-8-i"),
        (RUSSIAN, "koi8_r", "koi8-r"),
        ("“quoted” €5", "cp1252", "iso-8859-1"),
        ("£299\xa0\xa0\xa0\xa0 or £27", "cp1252", "iso-8859-1"),
        (FRENCH, "cp1252", "iso-8859-1"),
        (FRENCH, "mac_roman", "x-mac-roman"),
        (FRENCH, "utf-7", "utf-7"),
        (CHINESE, "hz", "hz-gb-2312"),
        (JAPANESE, "iso2022_jp", "iso-2022-jp"),
        (KOREAN, "iso2022_kr", "iso-2022-kr"),
        (CHINESE, "utf-16", "utf-16"),
        (CHINESE, "utf-16-be", "utf-16"),
        (CHINESE, "utf-16-le", "utf-16le"),
        ("不 cheap loan", "utf-16-le", "utf-16"),
    ],
)
def test_a_label_is_read_as_mail_readers_do(text, codec, label):
    found = read(message(text.encode(codec), label))
    assert (found.text, found.damage) == (text, [])


@pytest.mark.parametrize("label", ["", "us-ascii", "unknown-8bit", "utf-8", "iso-8859-1", "x"])
@pytest.mark.parametrize(
    ("text", "codec"),
    [
        (CHINESE, "utf-8"),
        (CHINESE, "gbk"),
        ("发票", "gbk"),
        ("cheap loan " * 500 + CHINESE, "gbk"),
        (TRADITIONAL, "big5"),
        ("代開發票", "big5"),
        (CHINESE, "hz"),
        (CHINESE, "utf-16"),
        (CHINESE, "utf-32"),
        (CHINESE, "utf-8-sig"),
        ("cheap loan", "utf-16-le"),
        ("cheap loan", "utf-16-be"),
        (RUSSIAN, "cp1251"),
        (RUSSIAN, "koi8_r"),
        (JAPANESE, "cp932"),
        (JAPANESE, "iso2022_jp"),
        (KOREAN, "cp949"),
        (FRENCH, "cp1252"),
        (FRENCH, "utf-8"),
    ],
    ids=lambda value: value[-8:],
)
def test_a_missing_unknown_or_default_label_is_seen_through(text, codec, label):
    assert read(message(text.encode(codec), label)).text == text


@pytest.mark.parametrize(
    ("text", "codec", "label"),
    [
        (CHINESE, "utf-8", "gb2312"),
        (CHINESE, "utf-8", "utf-16"),
        (CHINESE, "gbk", "big5"),
        (CHINESE, "gbk", "koi8-r"),
        (CHINESE, "gbk", "shift_jis"),
        (CHINESE, "gbk", "iso-2022-jp"),
        (CHINESE, "gbk", "hz-gb-2312"),
        (CHINESE, "gbk", "utf-16"),
        (TRADITIONAL, "big5", "gb2312"),
        (RUSSIAN, "utf-8", "windows-1251"),
    ],
)
def test_a_plainly_wrong_label_is_overruled_and_noted(text, codec, label):
    found = read(message(text.encode(codec), label))
    assert found.text == text
    assert found.damage in (["wrong-charset"], ["no-charset"])


@pytest.mark.parametrize(
    "label",
    [
        "idna",
        "undefined",
        "punycode",
        "unicode_escape",
        "hex",
        "base64",
        "zlib",
        "rot13",
        "utf-16",
        "utf-32",
        "cp037",
        "a\x00b",
    ],
)
def test_no_label_makes_ascii_unreadable(label):
    assert read(message(rb"cheap loan \ud800", label)).text == r"cheap loan \ud800"


@pytest.mark.parametrize("codec", ["utf-8", "gbk"])
@pytest.mark.parametrize("labelled", [True, False])
def test_one_bad_byte_spoils_one_character(codec, labelled):
    body = CHINESE.encode(codec) + b"\xff " + CHINESE.encode(codec)
    assert read(message(body, codec if labelled else "")).text.count(CHINESE) == 2


def test_iso_2022_cn():
    shifted = bytes(byte & 0x7F for byte in "发票".encode("gb2312"))
    assert read(message(b"a \x1b$)A\x0e" + shifted + b"\x0f b", "iso-2022-cn")).text == "a 发票 b"


def test_utf_7_gives_no_surrogates():
    assert read(message(b"loan +2AA-", "utf-7")).text.encode().startswith(b"loan")


@pytest.mark.parametrize(
    "meta",
    [
        '<meta charset="koi8-r">',
        '<META http-equiv=Content-Type content="text/html; charset=KOI8-R">',
    ],
)
def test_html_can_name_its_own_charset(meta):
    assert read(message(f"{meta}да".encode("koi8_r"), "", "html")).text == "да"


@pytest.mark.parametrize("start", ["", "OK "])  # so that a sample ends in half a character
@pytest.mark.parametrize("copies", [1, 30])
@pytest.mark.parametrize(
    ("text", "codec"),
    [
        (RUSSIAN, "cp1251"),
        (RUSSIAN, "koi8_r"),
        (JAPANESE, "cp932"),
        (JAPANESE, "euc_jp"),
        (KOREAN, "cp949"),
        (CHINESE, "gbk"),
        (TRADITIONAL, "big5"),
        (FRENCH, "cp1252"),
    ],
    ids=lambda value: value[-8:],
)
def test_charsets_are_detected_without_chardetng(text, codec, copies, start, monkeypatch):
    monkeypatch.setattr(charsets, "_HAS_CHARDETNG", False)
    text = start + text * copies
    assert read(message(text.encode(codec), "")).text == text
