"""Where a message's links lead. Nothing is ever fetched."""

import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from spamd import domains
from spamd.message import limits, wrappers

# As in a browser: a backslash is a slash, and all before the last "@" is a user name.
_USER = r"(?:[^\s/\\?#@<>\"]{0,256}+@){0,4}"
_ADDRESS = r"\[[0-9a-fA-F:.]{2,45}\]"
_TARGET = re.compile(
    r"(?:(?i:https?|ftp):[/\\]*+|//|(?=(?i:www)\.))"
    rf"(?:(?=[^/@]*+@){_USER})?({_ADDRESS}|[\w.%\xad\u200b\u3002\uff0e\uff61-]{{1,255}})(?::\d*+)?"
)
# Chinese follows a URL without a space, so in text a host has Latin, Greek or Cyrillic letters.
_LETTERS = r"\w.\xc0-\u052f"
_REST = r"(?::\d++)?([/?#][!#-;=?-~]*+|)"
_IN_TEXT = re.compile(rf"://{_USER}({_ADDRESS}|[{_LETTERS}%-]{{1,255}}){_REST}", re.A)
_BARE = re.compile(rf"www\.(?<![\w/@.-]www\.)([{_LETTERS}-]{{1,251}}){_REST}", re.A)
_PUNCTUATION = ".,;)'"  # of the sentence around a URL
_MOST_UNWRAPPED = 400  # links taken out of others, in one message
_MOST_WRAPPERS = 5  # one inside another


class Link(NamedTuple):
    host: str  # as `domains.to_ascii` spells it
    text: str  # what the recipient clicks on; "" for an image, or a URL in plain text


class Links:
    """The links of one message.

    A known wrapper gives way to its target. Any other link that carries a URL counts as both, so
    that a made-up wrapper hides nothing.
    """

    def __init__(self) -> None:
        self.found: list[Link] = []
        self.urls: list[str] = []
        self._unwrapped = 0

    def add(self, url: str, label: str = "", depth: int = 0) -> bool:
        """Return whether the URL has a host."""
        target = _TARGET.match(url)
        if not target or "\n" in url or "\t" in url:
            url = url.replace("\n", "").replace("\t", "").strip()
            if not (target := _TARGET.match(url)):
                return False
        return self._add(url, target[1], url[target.end() :], label, depth)

    def _add(self, url: str, name: str, rest: str, label: str = "", depth: int = 0) -> bool:
        host, known = _host(name)
        if not host:
            return False
        self.urls.append(url[: limits.MAX_URL])
        rest = rest[: limits.MAX_TAG]
        may_open = depth < _MOST_WRAPPERS and self._unwrapped < _MOST_UNWRAPPED
        if may_open and known and self._add_inner(wrappers.targets(host, rest), label, depth):
            return True
        self.found.append(Link(host, label))
        if may_open and ("http" in rest or "aHR0c" in rest):
            self._add_inner(wrappers.carried(rest), "", depth)
        return True

    def _add_inner(self, urls: list[str], label: str, depth: int) -> int:
        self._unwrapped += len(urls)
        return sum(self.add(url, label, depth + 1) for url in urls)

    def add_from_text(self, text: str) -> None:
        if "://" in text:
            for url in _IN_TEXT.finditer(text):
                scheme = "https" if text.endswith(("s", "S"), 0, url.start()) else "http"
                self._add(scheme + url[0].rstrip(_PUNCTUATION), url[1], url[2].rstrip(_PUNCTUATION))
        if "www." in text:
            for url in _BARE.finditer(text):
                self._add(url[0].rstrip(_PUNCTUATION), "www." + url[1], url[2].rstrip(_PUNCTUATION))

    def within_limit(self, unread: set[str]) -> list[Link]:
        """Repeats of a host go first, so that they cannot crowd another out."""
        if len(self.found) <= limits.MAX_LINKS:
            return self.found
        firsts = {link.host: index for index, link in reversed(list(enumerate(self.found)))}
        if len(firsts) > limits.MAX_LINKS:
            unread.add("links")
        places = sorted(range(len(self.found)), key=lambda at: firsts[self.found[at].host] != at)
        return [self.found[index] for index in sorted(places[: limits.MAX_LINKS])]


@lru_cache(maxsize=2048)
def _host(name: str) -> tuple[str, bool]:
    """Return a host as DNS has it, and whether it is that of a known wrapper."""
    if "%" in name:
        name = "".join(filter(str.isprintable, unquote(name)))
    host = domains.to_ascii(name)
    return host, wrappers.is_known(host)
