"""What a mail reader shows of a calendar invitation (RFC 5545, and vCalendar before it)."""

import re

from spamd.message import transfer

TYPES = ("text/calendar", "text/x-vcalendar")

_FOLD = re.compile(rb"\r?\n[ \t]")
_SHOWN = re.compile(
    r"\n(?:[\w-]{1,40}+\.)?(summary|description|x-alt-desc|location|comment|url|attach|conference)"
    r'((?:;(?:[^:;"\n]++|"[^"\n]*+")*+)*+):((?:[^\n]*+(?<==)\n(?![A-Z-]++[:;]))*+[^\n]*+)',
    re.I,
)
_ESCAPE = re.compile(r"\\(.)")
_HTML = re.compile(r"<(?:html|body|div|p|br|a|b|span|font|table)[\s/>]", re.I)
_MOST_VALUES = 200


def unfolded(data: bytes) -> bytes:
    """Do this before decoding, since a line may be folded inside a character."""
    return _FOLD.sub(b"", data)


def is_calendar(text: str) -> bool:
    return text[:200].lstrip().upper().startswith("BEGIN:V")


def values(text: str) -> list[tuple[str, bool]]:
    """Return each value that is shown, once, and whether it is HTML."""
    shown = []
    for name, parameters, value in list(dict.fromkeys(_SHOWN.findall(text)))[:_MOST_VALUES]:
        if "QUOTED-PRINTABLE" in parameters.upper():
            value = transfer.quoted_printable(value.encode()).decode(errors="replace")
        if name.lower() != "attach" or "://" in value[:10]:
            value = _ESCAPE.sub(lambda pair: "\n" if pair[1] in "nN" else pair[1], value)
            shown.append((value.replace("\0", ""), _HTML.search(value) is not None))
    return shown
