"""From a message to its features, which are the same at the filter and after delivery."""

import re
import string
from typing import Self

from spamd.arrival import Arrival
from spamd.config import Settings
from spamd.features import facts, metadata
from spamd.features.facts.origin import Origin
from spamd.features.vector import Features, Vector, distinct, four_grams, keys_of, pairs
from spamd.message import Message
from spamd.message.canonical import canonical_head
from spamd.text import Hashes, Tokeniser, fold, hash_words
from spamd.text.boilerplate import without_boilerplate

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


class Extractor:
    def __init__(self, tokeniser: Tokeniser, *, headers: bool = True) -> None:
        self._tokeniser = tokeniser
        self._headers = headers

    @classmethod
    def from_settings(cls, settings: Settings) -> Self:
        tokeniser = Tokeniser(settings.text.engine, settings.text.stop_words)
        return cls(tokeniser, headers=settings.features.headers)

    def extract(self, message: Message, arrival: Arrival | None = None) -> Features:
        written_subject, written_body = without_boilerplate(message.subject, message.text)
        subject, body = fold(written_subject), fold(written_body)
        words = self._tokeniser.cut(subject, body)
        hashes = words.hashes
        grams = four_grams(f"{subject}\n{body[:_TEXT_BYTES]}".encode()[:_TEXT_BYTES])
        written = f"{written_subject}\n{written_body[:_TEXT_BYTES]}".encode()[:_TEXT_BYTES]
        hosts = list(dict.fromkeys([link.host for link in message.links]))
        head = canonical_head(message.head)
        origin = Origin(head, message)
        body_facts = facts.of_body(message, hosts)
        head_facts = facts.of_head(message, hosts, origin, arrival)
        traits = [*metadata.of_body(message, hosts), *body_facts]
        groups = [
            hashes,
            pairs(hashes[:_PAIRED_WORDS]),
            hashes[: words.counts[0]],
            grams,
            grams[:_OPENING_BYTES],
            four_grams(written.translate(_SHAPES)),
            hash_words(traits),
        ]
        if self._headers:
            sender = [*metadata.of_sender(origin, arrival), *head_facts]
            groups += hash_words(sender), _header_grams(head)
            traits += sender
        keys = keys_of(groups)
        word_keys = keys[: len(hashes)].copy()
        text, han = f"{subject}\n{body}", words.chinese_characters
        chinese = han >= 20 or 10 * han > len(text)
        vector = Vector(distinct(keys))
        return Features(
            vector, words, traits, word_keys, chinese, origin, text, body_facts | head_facts
        )


def _header_grams(head: bytes) -> Hashes:
    """Runs of six bytes, with all digits alike so that dates and serial numbers repeat."""
    starts = b"".join(_FIELD_START.findall(b"\n" + head))[:_HEADER_BYTES]
    return pairs(four_grams(starts.translate(_SAME_DIGITS)), 2)
