"""Where an attached page can send what is typed into it, as far as its source shows."""

import re

from selectolax.lexbor import LexborHTMLParser

from spamd.attachments.extracted import What
from spamd.envelope import printable

_SENDING = "form, [formaction], [formmethod], script, iframe, frame, embed, object, meta"
_ADDRESSES = ("action", "formaction", "src", "href", "xlink:href", "data")
_SECURE_URL = re.compile(r"https://([a-z0-9.-]{1,253})(?::\d+)?(?:[/?#]|\Z)", re.I)
_HOST_IN_SCRIPT = re.compile(r"(?:https?:|[\"'`])\\?/\\?/([^\s/\\\"'`:?#]{1,253})", re.I)
_SENDS_BY_ITSELF = re.compile(r"\b(?:fetch|sendBeacon|WebSocket|atob)\b")
_DOES_MORE = re.compile(
    r"location|\b(?:action|src|href|open|write|eval|Function|constructor|import)\b"
    r"|HTML|Http|Attribute|createElement|Blob|CharCode|unescape|decodeURI|\[(?!\d+\])"
)
_MOST_HOSTS = 10


class Destinations:
    def __init__(self) -> None:
        self._urls: list[str] = []
        self._has_form = False
        self._is_plain = True
        self._loads_code = False

    def add(self, tree: LexborHTMLParser) -> None:
        for node in tree.css(_SENDING):
            attributes = {name: (value or "").strip() for name, value in node.attributes.items()}
            urls = [attributes[name] for name in _ADDRESSES if name in attributes]
            self._urls += urls
            if node.tag == "form":
                self._has_form = True
                # With GET, a redirector on a trusted host would pass the password on.
                posts = attributes.get("method", "").lower() == "post"
                self._is_plain &= posts and "action" in attributes
            elif (
                "formmethod" in attributes or attributes.get("http-equiv", "").lower() == "refresh"
            ):
                self._is_plain = False
            elif urls and "formaction" not in attributes:
                self._loads_code = True

    def details(self, scripts: str, encoded_urls: list[str]) -> dict[What, str]:
        """The hosts, under each finding for which they tell the whole story."""
        matches = [_SECURE_URL.match(url) for url in self._urls + encoded_urls]
        if not (self._has_form and self._is_plain and all(matches)):
            return {}
        named = [match[1] for match in matches if match] + _HOST_IN_SCRIPT.findall(scripts)
        hosts = {host.lower() for host in named} - {"www.w3.org"}  # which names XML's namespaces
        if len(hosts) > _MOST_HOSTS or _SENDS_BY_ITSELF.search(scripts):
            return {}
        listed = printable(" ".join(sorted(hosts)))
        if self._loads_code or _DOES_MORE.search(scripts):
            return {"password-form": listed}
        return {"password-form": listed, "script": listed}
