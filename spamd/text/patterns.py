"""What counts as a URL, an address, a letter and a run of Chinese or Japanese, in folded text."""

import re
import string
import unicodedata

from spamd.text.folding import HAN
from spamd.text.memo import Memo

URL_WORD = "httpaddr"
ADDRESS_WORD = "emailaddr"

# Each of these starts with a literal, which lets the search skip ahead at the speed of C.
_URL_REST = r"[!#-;=?-~]*+"
URLS = (
    ("http", re.compile(r"https?://" + _URL_REST)),
    ("ftp:", re.compile(r"ftp://" + _URL_REST)),
    ("www.", re.compile(r"www\.(?<![a-z0-9@.]www\.)[a-z0-9]" + _URL_REST)),
)
_DOMAIN = re.compile(r"@(?<=[a-z0-9_+=-]@)[a-z0-9-]++\.[a-z0-9][a-z0-9.-]*+")
_LOCAL_PART = string.ascii_lowercase + string.digits + "._%+=-"
# The second choice steps over a word that is no address, which keeps the search linear.
ADDRESS = re.compile("[{0}]*+({1})|[{0}]++".format(re.escape(_LOCAL_PART), _DOMAIN.pattern))

# Spaces, marks and line breaks between Chinese characters do not end the run.
HAN_RUN = re.compile(rf"([{HAN}](?:[{HAN}\W_]*[{HAN}])?)")
NOT_HAN = re.compile(rf"[^{HAN}]++")
NOT_HAN_OR_NUL = re.compile(rf"[^{HAN}\0]++")
# Japanese changes script where most words end, and most words in kanji have two characters.
JAPANESE_WORD = re.compile(rf"([{HAN}々]{{1,2}}|[ぁ-ゖ]{{1,4}}|[ァ-ヺー]++)")
# One word, in text that has been through LETTERS.
PIECE = re.compile(r"[0-9]++|\$|[^0-9$ ]++")

# How the characters begin in UTF-8.
_NOT_HAN_LEADS = bytes(byte for byte in range(256) if not 0xE4 <= byte <= 0xE9)
_KANA_STARTS = b"\xe3\x81", b"\xe3\x82", b"\xe3\x83"


def with_placeholders(text: str) -> str:
    """Put a word in place of each URL and address."""
    for clue, url in URLS:
        if clue in text:
            text = url.sub(f" {URL_WORD} ", text)
    if "@" in text:  # many times faster than ADDRESS, which has to be tried at every word
        *before, rest = _DOMAIN.split(text)
        text = f" {ADDRESS_WORD} ".join([*(piece.rstrip(_LOCAL_PART) for piece in before), rest])
    return text


def script_counts(text: str) -> tuple[int, int]:
    """Return about how many Chinese characters the text has, and how many kana."""
    if text.isascii():
        return 0, 0
    encoded = text.encode()
    kana = sum(map(encoded.count, _KANA_STARTS)) if b"\xe3" in encoded else 0
    return len(encoded.translate(None, _NOT_HAN_LEADS)), kana


def is_japanese(han: int, kana: int) -> bool:
    """Chinese borrows a kana now and then, but even formal Japanese is a third kana."""
    return 6 * kana > han


def _letter_or_space(code: int) -> int:
    character = chr(code)
    kept = character in "0123456789$" or unicodedata.category(character)[0] in "LM"
    return code if kept else ord(" ")


# For str.translate: all that is not part of a word becomes a space.
LETTERS = Memo(_letter_or_space, 20_000)
