"""Finding the deciding words in a message's text, for the pages to mark."""

import threading
from functools import cached_property

from spamd.config import Settings
from spamd.signals import Phrases
from spamd.text import Tokeniser

_HIGHLIGHTED = 20_000  # characters, since finding where each word stands is slow


class Highlighter:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lock = threading.Lock()

    @cached_property
    def _tokeniser(self) -> Tokeniser:
        return Tokeniser(self._settings.text.engine, self._settings.text.stop_words)

    def marked(self, text: str, phrases: Phrases) -> Phrases:
        """The whole text in pieces, each with its weight, which is 0 between the deciding words."""
        if not phrases:
            return [(text, 0.0)]
        with self._lock:
            words = self._tokeniser.words
            weights = {word: points for phrase, points in phrases for word in words(phrase)}
            spans = [s for s in self._tokeniser.spans(text[:_HIGHLIGHTED]) if s[2] in weights]
        pieces, reached = [], 0
        for start, end, word in sorted(spans, key=lambda span: (span[0], -span[1])):
            if start >= reached:
                pieces += [(text[reached:start], 0.0), (text[start:end], weights[word])]
                reached = end
        return [*pieces, (text[reached:], 0.0)]
