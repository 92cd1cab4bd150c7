"""Where in the original text each word stands, for highlighting.

It follows the steps of `Tokeniser.words`, but keeps the offsets that those throw away for speed.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate

from spamd.text import engines, patterns
from spamd.text.folding import fold

Span = tuple[int, int, str]

_PLACEHOLDERS = (
    *((url, patterns.URL_WORD) for _, url in patterns.URLS),
    (patterns.ADDRESS, patterns.ADDRESS_WORD),
)


def locate(
    text: str, engine: engines.Engine, spaced_words: Callable[[str], Iterable[str]]
) -> Iterator[Span]:
    """Yield each word after its start and end. Chinese stop words are still among them."""
    folded = fold(text)
    found: list[Span] = []
    gaps = [(0, folded)]
    for pattern, word in _PLACEHOLDERS:
        matches, gaps = _cut(pattern, gaps)
        found += [(start, start + len(match), word) for start, match in matches]
    runs: list[tuple[int, str]] = []
    han, kana = patterns.script_counts(folded)
    if patterns.is_japanese(han, kana):
        words, gaps = _cut(patterns.JAPANESE_WORD, gaps)
        gaps += words
    elif han:
        runs, gaps = _cut(patterns.HAN_RUN, gaps)
    pieces, _ = _cut(patterns.PIECE, [(at, gap.translate(patterns.LETTERS)) for at, gap in gaps])
    for start, piece in pieces:
        found += [(start, start + len(piece), word) for word in spaced_words(piece)]
    groups = [(span[0], [span]) for span in found]
    groups += [(start, list(_in_run(start, run, engine))) for start, run in runs]
    # Folding can change a character's length, but its neighbours have no say in that.
    lengths = {character: len(fold(character)) for character in set(text)}
    ends = list(accumulate(map(lengths.__getitem__, text)))
    for _start, spans in sorted(groups):
        for start, end, word in spans:
            yield bisect_right(ends, start), min(len(text), bisect_right(ends, end - 1) + 1), word


def _cut(
    pattern: re.Pattern[str], texts: list[tuple[int, str]]
) -> tuple[list[tuple[int, str]], list[tuple[int, str]]]:
    """Return the matches in some texts and the gaps between them, each after its offset."""
    matches, gaps = [], []
    for offset, text in texts:
        position = 0
        for match in pattern.finditer(text):
            if pattern.groups and not match[1]:
                continue
            gaps.append((offset + position, text[position : match.start()]))
            matches.append((offset + match.start(), match[0]))
            position = match.end()
        gaps.append((offset + position, text[position:]))
    return matches, gaps


def _in_run(offset: int, run: str, engine: engines.Engine) -> Iterator[Span]:
    places = [offset + at for at, letter in enumerate(run) if not patterns.NOT_HAN.match(letter)]
    characters = patterns.NOT_HAN.sub("", run)
    words = iter(engines.dictionary_words(engine, inner_words=True)(characters))
    position = 0
    for whole in engines.dictionary_words(engine, inner_words=False)(characters):
        for word in words:  # those inside it, and then itself
            start = position + whole.find(word)
            yield places[start], places[start + len(word) - 1] + 1, word
            if word == whole:
                break
        position += len(whole)
