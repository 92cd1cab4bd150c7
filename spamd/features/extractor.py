"""From a message to its features, which are the same at the filter and after delivery."""

import re
import string
from typing import Self

import numpy as np

from spamd.arrival import Arrival
from spamd.config import Settings
from spamd.features import metadata
from spamd.features.vector import Features, Vector, distinct, four_grams, keys_of, pairs
from spamd.message import Message
from spamd.message.canonical import canonical_head
from spamd.text import Hashes, Tokeniser, fold, hash_words

_PAIRED_WORDS = 400
_TEXT_BYTES = 2000
_OPENING_BYTES = 400
_HEADER_BYTES = 2000

# Only the start of each field's first line: signatures would fill the room. Anyone can write
# Authentication-Results, so those count only as traits, and only from the site's own servers.
_FIELD_START = re.compile(rb"\n(?!(?i:authentication-results|arc-))\S.{0,160}")
_DIGITS = string.digits.encode()
_SAME_DIGITS = bytes.maketrans(_DIGITS, b"0" * 10)
_SHAPES = bytes.maketrans(
    string.ascii_letters.encode() + _DIGITS + bytes(range(128, 256)),
    b"a" * 26 + b"A" * 26 + b"0" * 10 + b"\x80" * 128,
)
_NOT_HAN_LEADS = bytes(byte for byte in range(256) if not 0xE4 <= byte <= 0xE9)  # in UTF-8


class Extractor:
    def __init__(self, tokeniser: Tokeniser, *, headers: bool = True) -> None:
        self._tokeniser = tokeniser
        self._headers = headers

    @classmethod
    def from_settings(cls, settings: Settings) -> Self:
        tokeniser = Tokeniser(settings.text.engine, settings.text.stop_words)
        return cls(tokeniser, headers=settings.features.headers)

    def extract(self, message: Message, arrival: Arrival | None = None) -> Features:
        subject, body = fold(message.subject), fold(message.text)
        words = self._tokeniser.cut(subject, body)
        hashes = words.hashes
        grams = four_grams(f"{subject}\n{body[:_TEXT_BYTES]}".encode()[:_TEXT_BYTES])
        text = f"{message.subject}\n{message.text}"
        encoded = text.encode()
        found = metadata.of_body(message)
        groups = [
            hashes,
            pairs(hashes[:_PAIRED_WORDS]),
            hashes[: words.counts[0]],
            grams,
            grams[:_OPENING_BYTES],
            four_grams(encoded[:_TEXT_BYTES].translate(_SHAPES)),
        ]
        first_trait = sum(map(len, groups))
        groups.append(hash_words(found))
        if self._headers:
            head = canonical_head(message.head)
            sender = metadata.of_sender(head, arrival.authentication if arrival else ())
            groups += hash_words(sender), _header_grams(head)
            found += sender
        keys = keys_of(groups)
        named = np.concatenate((keys[: len(hashes)], keys[first_trait : first_trait + len(found)]))
        han = 0 if text.isascii() else len(encoded.translate(None, _NOT_HAN_LEADS))
        chinese = han >= 20 or 10 * han > len(text)
        return Features(
            Vector(distinct(keys)), words, found, named, chinese, han > 0, f"{subject}\n{body}"
        )


def _header_grams(head: bytes) -> Hashes:
    """Runs of six bytes, with all digits alike so that dates and serial numbers repeat."""
    starts = b"".join(_FIELD_START.findall(b"\n" + head))[:_HEADER_BYTES]
    return pairs(four_grams(starts.translate(_SAME_DIGITS)), 2)
