"""What a message shows, beside what it hides."""

import re
from collections.abc import Iterator

from spamd.message import Message

_WORD = re.compile(r"\w{4,}")
_FILLER_WORDS = 40  # a preview line has fewer
_LITTLE_TEXT = 100  # bytes, since a Chinese character says as much as three letters
_IMAGE = re.compile("<img", re.I)
_PREVIEW_PADDING = 20  # blank characters


def of_body(message: Message) -> Iterator[tuple[str, str]]:
    bare = len(message.text[:_LITTLE_TEXT].encode()) < _LITTLE_TEXT and not message.attachments
    if bare and _IMAGE.search(message.html):
        yield "IMAGE_ONLY", "It shows pictures from the web, with next to no text."
    if message.gaps and len(message.text) > max(2 * message.gaps[0], 10 * _FILLER_WORDS):
        yield "HIDDEN_FILLER", "Most of its text lies below a screenful of blank space."
    hidden = message.hidden
    blanks = hidden.count("\u034f") + hidden.count("\u200c")
    if blanks > _PREVIEW_PADDING:
        yield "PREVIEW_LINE", "It has a padded preview line, as mail services make them."
    if len(hidden) - 2 * blanks > 5 * _FILLER_WORDS:
        words = set(_WORD.findall(hidden))
        # Newsletters hide a second copy of their text, for previews or for small screens.
        if len(words) >= _FILLER_WORDS and _mostly_absent(words, message.text):
            yield "HIDDEN_FILLER", "It hides a long text that is unlike the one that it shows."


def _mostly_absent(words: set[str], text: str) -> bool:
    return 2 * len(words.difference(_WORD.findall(text))) > len(words)
