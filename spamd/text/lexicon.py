"""Words as numbers, so that those of a text are one array and each is hashed only once."""

import struct
import zlib
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.uint32]

_CODE = struct.Struct("=II")  # a word's hash, and its place in the lexicon


def hash_words(words: Sequence[str]) -> Hashes:
    return np.fromiter(map(zlib.crc32, map(str.encode, words)), np.uint32, len(words))


class Lexicon(list[str]):
    """It only grows, so a code stays good for as long as its lexicon is kept."""

    __slots__ = ()

    def code(self, word: str) -> bytes:
        self.append(word)
        return _CODE.pack(zlib.crc32(word.encode()), len(self) - 1)


class Words:
    """The words of some texts, one text after another."""

    __slots__ = ("_lexicon", "_places", "chinese_characters", "counts", "hashes")

    def __init__(self, lexicon: Lexicon, coded: list[bytes], chinese_characters: int) -> None:
        """From the joined codes of each text."""
        numbers = np.frombuffer(b"".join(coded), np.uint32)
        self.hashes: Hashes = numbers[::2].copy()  # as `hash_words` would give them
        self.counts = [len(codes) // _CODE.size for codes in coded]
        self.chinese_characters = chinese_characters  # kanji in Japanese text do not count
        self._places = numbers[1::2]
        self._lexicon = lexicon

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: int) -> str:
        return self._lexicon[self._places.item(index)]

    def __iter__(self) -> Iterator[str]:
        return map(self._lexicon.__getitem__, self._places.tolist())
