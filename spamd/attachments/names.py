"""File names, read as the recipient's computer would read them."""

import re

from spamd.attachments import limits
from spamd.envelope import printable

_INVISIBLE = re.compile("[\x00-\x1f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


def base(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def extension(path: str) -> str:
    """In lower case, without the dot. Windows drops trailing dots, spaces and a stream's name."""
    name = _INVISIBLE.sub("", base(path)).lower().removesuffix("::$data").rstrip(". \xa0\"'")
    _, dot, ending = name.rpartition(".")
    return ending.strip() if dot else ""


def shown(path: str) -> str:
    """The name, fit to store and show. A long one loses its middle, since the end matters most."""
    name = " ".join(printable(base(path)).split())
    half = limits.MAX_NAME // 2
    return name if len(name) <= limits.MAX_NAME else f"{name[: half - 1]}…{name[-half:]}"
