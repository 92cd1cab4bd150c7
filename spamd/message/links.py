"""Where a message's links lead. Nothing is ever fetched."""

import re
from functools import lru_cache
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote

from spamd import domains
from spamd.message.limits import MAX_LINKS

# As in a browser: a backslash is a slash, and all before the last "@" is a user name.
_AUTHORITY = r"(?:[^\s/\\?#@<>\"]{0,256}+@){0,4}"
_AUTHORITY += r"(\[[0-9a-fA-F:.]{2,45}\]|[\w.%\xad\u200b\u3002\uff0e\uff61-]{1,255})"
_TARGET = re.compile(r"(?:(?:https?|ftp):[/\\]*+|//|(?=www\.))" + _AUTHORITY, re.I)
_IN_TEXT = re.compile(r"://" + _AUTHORITY, re.A)
_BARE = re.compile(r"www\.(?<![\w/@.-]www\.)[\w.-]{1,251}", re.A)


class Link(NamedTuple):
    host: str  # as `domains.to_ascii` spells it
    text: str  # what the recipient clicks on; "" for an image, or a URL in plain text


def host(url: str) -> str:
    """Return the host of a link's target, or "" if it has none."""
    target = _TARGET.match(url.replace("\n", "").replace("\t", "").strip())
    return _tidy(target[1]) if target else ""


def in_text(text: str) -> list[Link]:
    hosts = [url[1] for url in islice(_IN_TEXT.finditer(text), MAX_LINKS)] if "://" in text else []
    if "www." in text:
        hosts += _BARE.findall(text)[:MAX_LINKS]
    return [link for link in map(_plain_link, hosts) if link.host]


@lru_cache(maxsize=512)
def _plain_link(name: str) -> Link:
    return Link(_tidy(name), "")


def _tidy(name: str) -> str:
    if "%" in name:
        name = "".join(filter(str.isprintable, unquote(name)))
    return domains.to_ascii(name)
