"""Tricks with letters and symbols, which slip words past a filter or catch the eye in a list."""

import re
from collections.abc import Iterator

_MATHEMATICAL = "\U0001d400-\U0001d7cb"
_INVISIBLE = "\u200b-\u200f\u2060-\u2064\ufeff\u034f"
_LOOKALIKE = "аеорсухіѕАВЕКМНОРСТХοΟɑɾ"
# Three mathematical letters, or the others inside a Latin word. The search is fast because it
# starts with a rare character, and only then looks back.
_DISGUISE = re.compile(
    f"[{_MATHEMATICAL}{_INVISIBLE}{_LOOKALIKE}](?:(?<=[{_MATHEMATICAL}])[{_MATHEMATICAL}]{{2}}"
    f"|(?<=[a-zA-Z].)[{_INVISIBLE}{_LOOKALIKE}]*+[a-zA-Z])"
)
# A capital I for an l, as in "pIan", and O for a zero, as in "1OO".
_SWAPPED = re.compile(r"\b(?:[A-Za-z][a-z]*+(?<!Mc)(?<!\b[dlie])I[aeiouy][a-z]*+\b|[1-9]OO\b)")
_DECORATED = re.compile(r"\W*?(?:([^\w\s])\1|[\u2190-\u21ff\u2794-\u27bf\u2900-\u297f])")
_OPENING = 600
_DISGUISES_IN_TEXT = 3  # a slip of the keyboard makes one


def of_text(text: str) -> Iterator[tuple[str, str]]:
    opening = text[:_OPENING]
    if not opening.isascii() and len(_DISGUISE.findall(opening)) >= _DISGUISES_IN_TEXT:
        yield "DISGUISED_LETTERS", "Its text has disguised letters."


def of_name_and_subject(name: str, subject: str) -> Iterator[tuple[str, str]]:
    shown = f"{name[:200]}\n{subject[:300]}"
    swapped = ("I" in shown or "OO" in shown) and _SWAPPED.search(shown)
    if swapped or (not shown.isascii() and _DISGUISE.search(shown)):
        yield "DISGUISED_LETTERS", "The sender's name or the subject has disguised letters."
    # A folded subject may be indented by a tab's width.
    if " " * 4 in name or " " * 10 in subject or _DECORATED.match(name[:20]):
        yield "PADDED_HEADER", "The sender's name or the subject is padded with spaces or symbols."
    untagged = subject.rpartition("] ")[2]
    if len(untagged) > 12 and untagged.isascii() and untagged.isupper():
        yield "SUBJECT_CAPITALS", "The subject is all in capitals."
