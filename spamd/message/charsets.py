"""Bytes to text, whatever the label says.

`decode` never raises and gives no surrogates. A sender's label only ever selects from a fixed
table, because some of Python's codecs raise, or take quadratic time.
"""

import codecs
import re
from functools import lru_cache
from importlib.util import find_spec

import webencodings

_GB, _BIG5, _WESTERN, _UTF8 = "gb18030", "big5hkscs", "cp1252", "utf-8"
# Labels of mail that the WHATWG table lacks, or maps to something that loses the text.
_MAIL_LABELS = {
    "us-ascii": "",
    "ascii": "",
    "utf-7": "utf-7",
    "unicode-1-1-utf-7": "utf-7",
    "hz": "hz",
    "hz-gb-2312": "hz",
    "cp936": _GB,
    "euc-cn": _GB,
    "windows-936": _GB,
    "cp950": _BIG5,
    "cp932": "cp932",
    "cp949": "cp949",
    "cp850": "cp850",
    "cp-850": "cp850",
    "ibm850": "cp850",
    "ibm437": "cp437",
}
_WIDER = {"gbk": _GB, "iso2022_jp": "", "replacement": "", "x-user-defined": ""}
_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ANY_MARK = tuple(mark for mark, _ in _MARKS)
_HAS_CHARDETNG = find_spec("chardetng_py") is not None  # it has no wheel for some platforms
_DETECTED = [_WESTERN, _GB, _BIG5, "cp932", "euc_jp", "cp949", "cp1251", "koi8_r", "cp1253"]
_SAMPLE = 600
_MAX_SHIFTED = 64 * 1024  # bytes of ISO-2022-CN and UTF-7, which are slow to decode

_TOP_BITS = bytes(byte >> 7 for byte in range(256))
_SET_TOP_BIT = bytes(byte | 0x80 for byte in range(256))
_PAIR = re.compile(rb"[\x80-\xff].?", re.S)
# Punctuation, kana and the few thousand commonest characters, which both standards put first.
_COMMON = {
    _GB: re.compile(rb"[\xa1-\xa5\xb0-\xd7][\xa1-\xfe]|\xa9\x60"),
    _BIG5: re.compile(rb"[\xa1-\xc6][\x40-\x7e\xa1-\xfe]"),
}
_DOUBLE_BYTE_RUN = re.compile(rb"([\x81-\x9f\xa1-\xfe][@-\xfe])(?!\1)[\x81-\x9f\xa1-\xfe]")
_HZ_RUN = re.compile(rb"~\{(?:[!-w][!-~]){2,}~\}")
_DESIGNATION = re.compile(rb"\x1b\$[)*+][A-M]")
_SHIFTED = re.compile(rb"\x0e([!-~]*+)\x0f?")


def decode(data: bytes, label: bytes = b"") -> tuple[str, str]:
    """Return the text, and the name of what was wrong with its label or ""."""
    claimed = _codec(label[:40])
    if data.startswith(_ANY_MARK):
        codec = next(codec for mark, codec in _MARKS if data.startswith(mark))
        return _wide(data, codec), ""
    if (b"\0" in data or claimed.startswith("utf-16")) and (codec := _utf16(data, claimed)):
        return _wide(data, codec), ""
    if data.isascii():
        return _seven_bit(data, claimed), ""
    text, codec = _eight_bit(data, "" if claimed.startswith(("utf-16", "utf-7", "hz")) else claimed)
    if codec == claimed:
        return text, ""
    return text, "wrong-charset" if claimed else "no-charset"


@lru_cache(maxsize=256)
def _codec(label: bytes) -> str:
    """Return the name of the Python codec for a label, or ""."""
    name = label.decode("latin-1").strip("\"' \t").lower().removeprefix("3d")
    if name in _MAIL_LABELS:
        return _MAIL_LABELS[name]
    encoding = webencodings.lookup(name) or webencodings.lookup(name.replace("_", "-"))
    codec: str = encoding.codec_info.name if encoding else ""
    return _WIDER.get(codec, codec)


def _wide(data: bytes, codec: str) -> str:
    # A final line end of one byte leaves half a character.
    return data.decode(codec, "replace").removesuffix("\ufffd")


def _utf16(data: bytes, claimed: str) -> str:
    """Return the byte order of UTF-16 that has no byte order mark, or "" for anything else."""
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) * 4 > len(sample) and min(even, odd) * 4 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    if not claimed.startswith("utf-16"):
        return ""
    if not (even or odd) and (
        "\ufffd" not in sample.decode(_UTF8, "replace")[:-1] or _GB in _likely_chinese(sample)
    ):
        return ""
    # The high bytes of a script vary less than its low bytes.
    lead = len(set(sample[1::2])) - len(set(sample[::2]))
    if abs(lead) > 3:
        return "utf-16-be" if lead > 0 else "utf-16-le"
    orders = (claimed, "utf-16-be", "utf-16-le")
    return max(
        orders, key=lambda order: len(sample.decode(order, "ignore").encode("gb2312", "ignore"))
    )


def _seven_bit(data: bytes, claimed: str) -> str:
    if b"\x1b" in data:
        if b"\x1b$)C" in data:
            return data.decode("iso2022_kr", "replace")
        if b"\x1b$)A" in data:  # ISO-2022-CN, which Python lacks: GB 2312 without its top bits
            bare = _DESIGNATION.sub(b"", data[:_MAX_SHIFTED])
            return _SHIFTED.sub(lambda run: run[1].translate(_SET_TOP_BIT), bare).decode(
                _GB, "replace"
            )
        if b"\x1b$" in data:
            return data.decode("iso2022_jp_ext", "replace")
    if claimed == "hz" or (b"~" in data and _HZ_RUN.search(data, 0, 4 * _SAMPLE)):
        return data.decode("hz", "replace")
    if claimed == "utf-7":
        return data[:_MAX_SHIFTED].decode("utf-7", "replace").encode(errors="replace").decode()
    return data.decode("ascii")


def _eight_bit(data: bytes, claimed: str) -> tuple[str, str]:
    """Return the text and the codec that it turned out to be in."""
    try:
        text = data.decode()
    except UnicodeDecodeError:
        pass
    else:
        # Other charsets are hardly ever valid UTF-8, but a word or two of Chinese can be.
        by_chance = claimed in _COMMON and len(data) < 12 and max(text) < "\u0800"
        if not by_chance:
            return text, _UTF8
    if claimed == _GB:
        try:
            return data.decode("gb2312"), _GB
        except UnicodeDecodeError:
            pass
    start = data.translate(_TOP_BITS).find(1)
    codec = _choose(data[max(0, start - 20) : start + _SAMPLE], claimed)
    return data.decode(codec, "replace"), codec


def _choose(sample: bytes, claimed: str) -> str:
    """Keep to the label unless the bytes plainly contradict it."""
    as_utf8 = sample.decode(_UTF8, "replace")
    broken = as_utf8.count("\ufffd")
    sound = len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) - broken
    if sound >= broken * (1 if claimed == _UTF8 else 4):
        return _UTF8
    if not _DOUBLE_BYTE_RUN.search(sample) and claimed != _UTF8:
        return claimed or _WESTERN
    chinese = _likely_chinese(sample)
    if claimed in chinese or (claimed not in ("", _UTF8, _WESTERN) and not chinese):
        return claimed
    detected = _detect(sample)
    if claimed in _COMMON:
        return claimed if detected == claimed else chinese[0]
    several_words = len(_PAIR.findall(sample)) > 12
    if claimed not in ("", _UTF8, _WESTERN):
        return detected if detected in chinese and several_words else claimed
    if claimed == _WESTERN and not chinese and b"\1\1\1" not in sample.translate(_TOP_BITS):
        return claimed
    # The detector needs more than a few words, and gives up on a charset at one bad byte.
    if chinese and not (detected in ("cp949", "euc_jp") and several_words):
        return detected if detected in chinese else chinese[0]
    return detected


def _likely_chinese(sample: bytes) -> list[str]:
    """Return the Chinese charsets in which nearly all characters would be common ones."""
    pairs = _PAIR.findall(sample)
    return [
        codec
        for codec, common in _COMMON.items()
        if len(pairs) > 1 and len(list(filter(common.match, pairs))) >= 0.8 * len(pairs)
    ]


def _detect(sample: bytes) -> str:
    if not _HAS_CHARDETNG:
        return _detect_in_python(sample)
    from chardetng_py import EncodingDetector  # type: ignore[import-untyped]

    detector = EncodingDetector()
    detector.feed(sample, last=False)
    return _codec(detector.guess(tld=None, allow_utf8=False).encode()) or _WESTERN


def _detect_in_python(sample: bytes) -> str:
    from charset_normalizer import from_bytes

    # It rules a charset out if the sample ends in half a character.
    guesses = [from_bytes(data, cp_isolation=_DETECTED).best() for data in (sample, sample[:-1])]
    best = min(filter(None, guesses), default=None)
    return best.encoding if best and best.encoding in _DETECTED else _WESTERN
