"""Regular expressions as Perl writes them, run by RE2, whose time is linear in the text."""

import re
from collections.abc import Iterator
from typing import Any, Generic, Literal, NamedTuple, TypeVar, get_args

T = TypeVar("T")

_DELIMITED = re.compile(r"/(.*)/([a-z]*)|m([^\w\s])(.*)[^\w\s]([a-z]*)", re.S)
_CLOSING = {"{": "}", "(": ")", "[": "]", "<": ">"}
_TOKEN = re.compile(
    r"\\Q.*?(?:\\E|\Z)|\\[pPx]\{[^}]*\}|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*+\]"
    r"|\(\?#[^)]*\)|\(\?<?[=!]|\(\?[a-z]*(?:-[a-z]*)?[:)]|\{,\d+\}|.",
    re.S,
)
_IN_CLASS = {r"\h": r" \t", r"\e": r"\x1b", r"\b": r"\x08"}
_REWRITTEN = {r"\h": r"[ \t]", r"\H": r"[^ \t]", r"\e": r"\x1b", r"\R": r"\r?\n", r"\N": r"[^\n]"}
_END = r"(?:\n?\z)"  # Perl's $ also matches before a last line feed
_HIGH_BYTE = re.compile(r"(?<!\\)(?:\\\\)*\\(?:x[89a-fA-F][\da-fA-F]|[23][0-7][0-7])")
_MEMORY_FOR_ONE = 1 << 20  # the most for a program and its cache of states
_MEMORY_FOR_A_SET = 32 << 20

# A "set" is one automaton for all its expressions. Gaps such as .{0,40} multiply its states, which
# made 500 such rules twenty times as slow as in a "filter". That looks for the fixed words of all
# expressions in one pass, and runs only those whose words are there. "bytes" is a set for those
# that spell out the bytes of UTF-8, as /\xc3\xbc/ does.
Engine = Literal["set", "filter", "bytes"]


class Regex(NamedTuple):
    source: str  # in RE2's syntax
    engine: Engine = "set"
    within_line: bool = False  # in a filter, not even [^/] matches a line feed


def is_delimited(text: str) -> bool:
    found = _DELIMITED.fullmatch(text)
    if found and found[3]:
        return text[found.end(4)] == _CLOSING.get(found[3], found[3]) and found[3] not in ".-'"
    return found is not None


def from_perl(text: str, by_line: bool) -> Regex:
    """Read /pattern/flags. With `by_line`, ^ and $ match at each line. Raises ValueError."""
    found = _DELIMITED.fullmatch(text)
    assert found
    pattern, flags = (found[4], found[5]) if found[3] else (found[1], found[2])
    if unknown := set(flags) - set("imsxaugop"):
        raise ValueError(f"{text!r} has the unknown flag {min(unknown)}; known are i, m, s and x")
    if not pattern:
        raise ValueError("the regular expression is empty")
    kept = "".join(flag for flag in "ims" if flag in flags or (flag == "m" and by_line))
    source = "".join(_translated(pattern, "x" in flags, "m" in kept, by_line))
    engine: Engine = "bytes" if _HIGH_BYTE.search(pattern) else "filter"
    regex = Regex(f"(?{kept}){source}" if kept else source, engine)
    import re2

    try:
        re2.compile(regex.source.encode(), _options(engine, _MEMORY_FOR_ONE))
    except re2.error as error:
        cause = error.args[0].decode(errors="replace").replace(f"(?{kept})", "")
        raise ValueError(f"the regular expression cannot be used: {cause}") from None
    return regex


def _translated(pattern: str, spaced: bool, multiline: bool, by_line: bool) -> Iterator[str]:
    for found in _TOKEN.finditer(pattern):
        token = found[0]
        if not token.isascii():  # Perl lets any character be escaped, as in /\€/, and RE2 does not
            token = re.sub(r"(\\[\0-\x7f])|\\", r"\1", token)
        if token in ("(?=", "(?!", "(?<=", "(?<!"):
            raise ValueError(
                f"looking ahead or behind, as {token} does, cannot be done in linear time; "
                "write two rules, and combine them with 'and not'"
            )
        if re.fullmatch(r"\\[1-9gk]", token) and not re.search(
            re.escape(token) + "[0-7]{2}", pattern
        ):
            raise ValueError(f"the back reference {token} cannot be matched in linear time")
        if spaced and token == "#":
            return
        if (spaced and token.isspace()) or token.startswith("(?#"):
            continue
        if re.fullmatch(r"\(\?[a-z]*(?:-[a-z]*)?[:)]", token):
            switched_on = token.partition("-")[0]
            spaced, multiline = spaced or "x" in switched_on, multiline or "m" in switched_on
            yield token.replace("x", "").replace("(?)", "")
        elif token.startswith("["):
            yield re.sub(r"\\.", lambda escape: _IN_CLASS.get(escape[0], escape[0]), token)
        elif token == r"\b":
            yield _word_edge(pattern[: found.start()][-1:], pattern[found.end() :][:1])
        elif token.startswith("{,"):
            yield "{0" + token[1:]
        elif by_line and token in (r"\A", r"\z", r"\Z"):
            yield "^" if token == r"\A" else "$"
        elif token == r"\Z" or (token == "$" and not multiline):
            yield _END
        else:
            yield _REWRITTEN.get(token, token)


def _word_edge(before: str, after: str) -> str:
    """RE2's \\b knows only ASCII letters, so that /\\büber/ would not match after a space."""
    for letter, end_of_text in ((after, "^"), (before, "$")):
        if letter.isalpha() and not letter.isascii():
            has_case = letter.lower() != letter.upper()  # unlike Chinese, which has no spaces
            return rf"(?:{end_of_text}|[^\pL\pN])" if has_case else ""
    return r"\b"


def matches(written: str, text: str) -> bool:
    """For a single use of /pattern/flags."""
    one: RegexMap[bool] = RegexMap()
    one.add(from_perl(written, by_line=False), True)
    return bool(one.find(text))


def escaped(text: str) -> str:
    return re.sub(r"[$(-+./?\[-^{-}]", r"\\\g<0>", text)


def for_wildcard(pattern: str) -> str:
    """In a wildcard pattern, * is any text and ? is one character."""
    return escaped(pattern).replace(r"\*", ".*").replace(r"\?", ".")


def from_wildcard(pattern: str) -> Regex:
    """Matches whole lines, in any case."""
    return Regex(f"(?im)^{for_wildcard(pattern)}$")


def _options(engine: Engine, memory: int) -> Any:
    import re2

    options = re2.Options()
    options.log_errors, options.never_capture, options.max_mem = False, True, memory
    if engine == "bytes":
        options.encoding = re2.Options.Encoding.LATIN1
    return options


class RegexMap(Generic[T]):
    """Many expressions, each with a value, that are tried in one pass over a text."""

    def __init__(self) -> None:
        self._values: dict[Regex, list[T]] = {}
        self._sets: list[tuple[Any, list[list[T]]]] | None = None

    def __bool__(self) -> bool:
        return bool(self._values)

    def add(self, regex: Regex, value: T) -> None:
        self._values.setdefault(regex, []).append(value)
        self._sets = None

    def find(self, text: str) -> list[T]:
        if self._sets is None:
            self._sets = []
            for engine in get_args(Engine):
                self._sets += self._compiled([r for r in self._values if r.engine == engine])
        data = text.encode(errors="replace")
        return [
            value
            for compiled, values in self._sets
            for index in compiled.Match(data) or ()
            for value in values[index]
        ]

    def _compiled(self, regexes: list[Regex]) -> list[tuple[Any, list[list[T]]]]:
        if not regexes:
            return []
        import re2

        engine = regexes[0].engine
        try:
            if engine == "filter":
                compiled, options = re2.Filter(), _options(engine, _MEMORY_FOR_ONE)
                for regex in regexes:
                    options.never_nl = regex.within_line
                    compiled.Add(regex.source.encode(), options)
            else:
                compiled = re2.Set.SearchSet(_options(engine, _MEMORY_FOR_A_SET))
                for regex in regexes:
                    compiled.Add(regex.source.encode())
            compiled.Compile()
        except re2.error:  # too large for one set
            if not (half := len(regexes) // 2):
                raise
            return self._compiled(regexes[:half]) + self._compiled(regexes[half:])
        return [(compiled, [self._values[regex] for regex in regexes])]
