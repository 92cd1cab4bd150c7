"""Text to normalised words, in order.

A URL becomes `httpaddr`, a mail address `emailaddr`, a run of digits `number` and "$" `dollar`.
Punctuation and stop words are dropped, English is stemmed and Chinese is segmented. Japanese is cut
where its script changes, and Korean and Russian words lose their endings.
"""

import string
from collections.abc import Iterator
from pathlib import Path

from spamd.errors import Failure
from spamd.text import engines, patterns
from spamd.text.folding import fold
from spamd.text.lexicon import Lexicon, Words
from spamd.text.memo import Memo
from spamd.text.spans import locate

DEFAULT_STOP_WORDS = Path(__file__).with_name("stop-words.txt")
_LONGEST_WORD = 40
_CACHED_WORDS = 60_000

_SYMBOLS = dict.fromkeys(string.digits, "number") | {"$": "dollar"}


def _byte_class(byte: int) -> int:
    character = chr(byte)
    if character in string.digits:
        return ord("0")
    return byte if byte > 0x7F or character in string.ascii_lowercase + "$" else ord(" ")


_CLASSES = bytes(map(_byte_class, range(256)))


class Tokeniser:
    """`stop_words` is a file of words to leave out, which replaces the built-in list."""

    def __init__(self, engine: engines.Engine = "native", stop_words: Path | None = None) -> None:
        self._engine = engine
        self._stem = engines.stemmer(engine)
        if stop_words is None:
            self._stop_words = frozenset(read_stop_words(DEFAULT_STOP_WORDS))
        else:
            self._stop_words = frozenset(map(fold, read_stop_words(stop_words)))
        self._start_afresh()

    def words(self, text: str) -> list[str]:
        return list(self.cut(fold(text)))

    def cut(self, *folded: str) -> Words:
        """Return the words of texts that have been through `fold`."""
        if len(self._lexicon) > 2 * _CACHED_WORDS:
            self._start_afresh()
        han, kana = patterns.script_counts("".join(folded))
        japanese = patterns.is_japanese(han, kana)
        coded = [self._coded(text, japanese, han) for text in folded]
        return Words(self._lexicon, coded, 0 if japanese else han)

    def spans(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Yield each of `words(text)` after its start and end in the text."""
        for start, end, word in locate(text, self._engine, self._words_in):
            if word.isascii() or word not in self._stop_words:
                yield start, end, word

    def _start_afresh(self) -> None:
        self._lexicon = Lexicon()
        self._chunks = Memo(self._code_chunk, _CACHED_WORDS)
        self._segments = Memo(self._code_segment, _CACHED_WORDS)

    def _coded(self, text: str, japanese: bool, han: int) -> bytes:
        text = patterns.with_placeholders(text).replace("\0", " ")
        if japanese:
            return self._spaced(" ".join(patterns.JAPANESE_WORD.split(text)))
        if not han or len(pieces := patterns.HAN_RUN.split(text)) == 1:
            return self._spaced(text)
        runs = patterns.NOT_HAN_OR_NUL.sub("", "\0".join(pieces[1::2])).replace("\0", " ")
        # With the inner words, 发票 (invoice) is found in 开发票 (to issue an invoice) too.
        words = iter(engines.dictionary_words(self._engine, inner_words=True)(runs))
        codes = [self._spaced(pieces[0])]
        for rest in pieces[2::2]:
            codes += map(self._segments.__getitem__, iter(words.__next__, " "))  # one run's
            codes.append(self._spaced(rest))
        return b"".join(codes)

    def _spaced(self, text: str) -> bytes:
        return b"".join(map(self._chunks.__getitem__, text.encode().translate(_CLASSES).split()))

    def _code_segment(self, word: str) -> bytes:
        return b"" if word in self._stop_words else self._lexicon.code(word)

    def _code_chunk(self, chunk: bytes) -> bytes:
        """A chunk is a run of letters, zeros, dollar signs and non-ASCII characters."""
        text = chunk.decode()
        if chunk.isalpha() and text not in self._stop_words:  # as nearly all are
            return self._lexicon.code(self._stem(text[:_LONGEST_WORD]))
        return b"".join(map(self._lexicon.code, self._words_in(text)))

    def _words_in(self, chunk: str) -> list[str]:
        words = []
        for piece in _pieces(chunk):
            if piece[0] in _SYMBOLS:
                words.append(_SYMBOLS[piece[0]])
            elif piece not in self._stop_words:
                piece = piece[:_LONGEST_WORD]
                words.append(self._stem(piece) if piece.isascii() else _beginning(piece))
        return words


def read_stop_words(path: Path) -> list[str]:
    """Return the words of a stop list, as written: UTF-8, parted by line ends or spaces."""
    try:
        return path.read_text(encoding="utf-8-sig").split()
    except OSError as error:
        raise Failure(f"cannot read the stop list {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise Failure(f"the stop list {path} is not UTF-8: save it as UTF-8") from error


def _beginning(word: str) -> str:
    """Stands in for a stem in Korean and in Cyrillic, where one word has dozens of endings."""
    if "가" <= word[0] <= "힣":
        return word[:2]
    return word[:6] if "а" <= word[0] <= "я" else word


def _pieces(chunk: str) -> list[str]:
    if not chunk.isascii():
        chunk = chunk.translate(patterns.LETTERS)
    return patterns.PIECE.findall(chunk)
