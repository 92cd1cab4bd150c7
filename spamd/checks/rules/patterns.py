"""What a rule looks for, from what the admin typed.

`normalised` corrects what is plainly meant, and raises ValueError with the cause for a pattern
that could not work as it seems to. Its result is what is stored: one pattern on each line.
"""

import re

from spamd.checks.rules import regex
from spamd.checks.rules.regex import Regex
from spamd.config import entries
from spamd.envelope import printable
from spamd.snapshot import RuleKind
from spamd.text import fold

LONGEST = 4000  # characters of one pattern
HEADER_PARTS = ("addr", "name", "raw")

_QUOTED = (
    r"\"[^\"]*\"|“[^”]*”|„[^“”]*[“”]|«[^»]*»|「[^」]*」|'(?:[^']|'(?=\w))*'|‘(?:[^’]|’(?=\w))*’"
)
_QUOTED_LIST = re.compile(rf"(?:(?:{_QUOTED})[\s,;，、]*)++")
_COMMA = re.compile(r"[，、]|,(?!\d)|(?<!\d),")
_LIKE_A_REGEX = re.compile(r"\\[a-zA-Z.]|\||\*|\.[+?]|\(\?|\[\^?(?:\w-\w){1,9}\]|^[/^]|[a-zA-Z]\$$")
_HEADER = re.compile(
    rf"([!-9;<>-~]+)(?::({'|'.join(HEADER_PARTS)})(?=:|\s+=~|$))?(?:\s*(?::|=~)\s*(.*))?", re.S
)
_FILE_TYPE = re.compile(r"[\w+-]+(\.[\w+-]+)*|[\w.+-]+/[\w.+-]+")
# Letters and digits of the scripts that put spaces between words, after folding.
_LETTERS = "a-z\u0370-\u058f"
_PIECE = re.compile(rf"[{_LETTERS}]+|\S")
_EDGE = f"[^0-9{_LETTERS}]"


def normalised(kind: RuleKind, typed: str) -> str:
    # Lines copied from a web page have no-break spaces.
    lines = [printable(line).strip() for line in typed.replace("\xa0", " ").splitlines()]
    if any(len(line) > LONGEST for line in lines):
        raise ValueError(f"a pattern has at most {LONGEST:,} characters")
    patterns = [each for line in lines if line for each in _normalised(kind, line)]
    if not patterns:
        raise ValueError("the rule has nothing to look for")
    return "\n".join(dict.fromkeys(patterns))


def _normalised(kind: RuleKind, line: str) -> list[str]:
    if kind == "header":
        name, part, pattern = header(line)
        field = f"{name}:{part}" if part else name
        return [f"{field}: {each}" for each in _wording(pattern, 1)] if pattern else [field]
    if kind in ("text", "phrase", "body", "display_name"):
        if regex.is_delimited(line):
            _refuse_matching_all(line)
        return _wording(line, 2 if kind == "display_name" else 3)
    if kind != "client" and regex.is_delimited(line):
        return _wording(line, 0)
    named = kind in ("sender", "recipient") and "<" in line
    items = [line] if named else [item for item in re.split(r"[\s,;，；、]+", line) if item]
    if kind == "attachment":
        items = [item.strip() for item in re.split(r"[,;，；、]|\s(?=\*?\.)", line) if item.strip()]
    return [_item(kind, item) for item in items]


def _item(kind: RuleKind, text: str) -> str:
    if kind == "client":
        return entries.network(text)
    if kind == "attachment":
        name = entries.tidied(text)
        if _FILE_TYPE.fullmatch(extension := re.sub(r"^\*?\.", "", name)):
            return extension
        if entries.has_wildcard(name) and re.fullmatch(r"[^/\\]*\w[^/\\]*", name):
            return name
        raise ValueError(
            f"{text!r} is no extension (iso), type (application/zip) or name (invoice*.zip)"
        )
    if kind == "sender" and text == "<>":
        return text
    if kind in ("sender", "recipient"):
        if entries.is_network(name := entries.sender(text)):
            raise ValueError(f"{text!r} is an IP address; for that, add a rule on the client")
        return name
    host = re.sub(r"^(?:[a-z]+:)?//(?:[^/@]*@)?|(?::\d+)?(?:[/?#].*)?$", "", entries.tidied(text))
    try:
        if "@" not in host and not entries.has_wildcard(name := entries.sender(host)):
            return name
    except ValueError:
        pass
    raise ValueError(f"{text!r} is neither a host name, such as shop.example, nor a /pattern/")


def _wording(line: str, fewest_letters: int) -> list[str]:
    if regex.is_delimited(line):
        regex.from_perl(line, by_line=False)
        if "|" in line:  # without one, /^/ is a way of saying that a field or a link is there
            _refuse_matching_all(line)
        return [line]
    if _QUOTED_LIST.fullmatch(line):
        phrases = [quoted[1:-1].strip() for quoted in re.findall(_QUOTED, line)]
    elif _LIKE_A_REGEX.search(line):
        raise ValueError(
            f"{line!r} looks like a regular expression. If it is one, write it as /pattern/i; "
            "to find these very characters, put double quotes around them"
        )
    elif _COMMA.search(line):
        several = ", ".join(f'"{each.strip()}"' for each in _COMMA.split(line) if each.strip())
        raise ValueError(
            f'with a comma this may be one phrase or several. Write "{line}" for one, or '
            f"{several} for any of them, with the quotes (in YAML or a shell, within single quotes)"
        )
    else:
        phrases = [line]
    for phrase in phrases:
        letters = "".join(fold(phrase).split())
        if len(letters) < (fewest_letters if letters.isascii() else min(fewest_letters, 2)):
            raise ValueError(f"the phrase {phrase!r} is too short to tell spam by")
    return [f'"{each}"' if _needs_quotes(each) else each for each in phrases]


def _refuse_matching_all(line: str) -> None:
    if all(regex.matches(line, text) for text in ("", "a", "1", "~", " ")):
        raise ValueError(f"{line!r} matches all mail; look for an empty choice, as in /a|/")


def _needs_quotes(phrase: str) -> bool:
    return bool(_COMMA.search(phrase) or _LIKE_A_REGEX.search(phrase) or regex.is_delimited(phrase))


def header(line: str) -> tuple[str, str, str]:
    """A field's name, which part of it, and the pattern. Without a pattern, it need only exist."""
    if not (found := _HEADER.fullmatch(line)) or not found[1][0].isalnum():
        raise ValueError(f"{line!r} must begin with a field's name, as in 'Subject: invoice'")
    return found[1], found[2] or "", found[3] or ""


def for_phrase(line: str) -> Regex:
    """Finds whole words in folded text, also if they are run together or s p a c e d out."""
    phrase = fold(line[1:-1] if re.fullmatch(_QUOTED, line) else line)
    pieces = _PIECE.findall(phrase)
    if not pieces:
        raise ValueError("the phrase is empty")
    source = r"\s*".join(map(_piece, pieces))
    return Regex(_edge(pieces[0][0], "^") + source + _edge(pieces[-1][-1], "$"))


def _piece(piece: str) -> str:
    if piece in "'’‘":
        return "['’‘]"
    if len(piece) > 3:
        return f"(?:{piece}|{' '.join(piece)})"
    return regex.escaped(piece)


def _edge(character: str, end_of_text: str) -> str:
    if re.fullmatch(_EDGE, character):
        return ""
    return r"\b" if character.isascii() else f"(?:{end_of_text}|{_EDGE})"
