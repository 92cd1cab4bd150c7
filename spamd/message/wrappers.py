"""Links that carry another link: those of mail gateways, search engines and redirectors."""

import re
from collections.abc import Callable
from urllib.parse import unquote

from spamd.message import transfer

_GOOGLE = r"(?:www\.)?google\.(?:com|(?:com?\.)?[a-z]{2})"
_URL_SAFE = bytes.maketrans(b"-_", b"+/")
_PROOFPOINT = str.maketrans("-_", "%/")
_MOST = 8  # targets taken from one link

# A whole URL in a path or a parameter: as it is, percent-encoded once or twice, or in base64.
_CARRIED = re.compile(r"https?(?::|%(?:25)?3[aA])(?:/|%(?:25)?2[fF])[^&]*+|aHR0c[\w+/-]*+")


def _base64(text: str) -> str:
    encoded = unquote(text).encode().translate(_URL_SAFE)
    return transfer.lenient_base64(encoded).decode("ascii", "ignore")


def _without_scheme(text: str) -> str:
    return "https://" + unquote(text)


def _parameter(names: str) -> str:
    return rf"(?:\?|(?<=&))(?:{names})=([^&#]++)"


# Services whose own name says nothing of where a link leads. For each: its hosts, the start of the
# path, where the target is in the rest, and how it is encoded.
_KNOWN: list[tuple[str, str, str, Callable[[str], str]]] = [
    (r"[\w.-]+\.safelinks\.protection\.(?:outlook\.(?:com|cn)|office365\.us)", "",
     _parameter("url"), unquote),
    (r"urldefense\.(?:com|us|proofpoint\.com)", "/v3/", r"^/v3/__(.+?)(?:__;|\Z)", str),
    (r"urldefense\.(?:com|us|proofpoint\.com)", "/v2/url", _parameter("u"),
     lambda text: unquote(text.translate(_PROOFPOINT))),
    (r"urldefense\.proofpoint\.com", "/v1/url", _parameter("u"), unquote),
    (r"linkprotect\.cudasvc\.com", "/url", _parameter("a"), unquote),
    (r"secure-web\.cisco\.com", "/", r"^/[^/]++/(.+)", unquote),
    (r"[\w.-]+\.trendmicro\.com", "/wis/clicktime/", _parameter("url"), unquote),
    (r"[\w.-]+\.protection\.sophos\.com", "", _parameter("u"), _base64),
    (r"protect\.checkpoint\.com", "/v2/", r"^/v2/(?:r\d+/)?___(.+?)___", str),
    (_GOOGLE, "/url?", _parameter("q|url"), unquote),
    (_GOOGLE, "/amp/", r"^/amp/(?:s/)?(.+)", _without_scheme),
    (r"(?:[\w-]+\.)?cdn\.ampproject\.org", "/", r"^/[cvi]/(?:s/)?(.+)", _without_scheme),
    (r"translate\.google\.com", "/translate", _parameter("u"), unquote),
    (r"(?:www\.)?bing\.com", "/ck/a", r"&u=a1([^&#]++)", _base64),
    (r"(?:www\.)?youtube\.com", "/redirect", _parameter("q"), unquote),
    (r"(?:lm?|www)\.facebook\.com", "/l.php", _parameter("u"), unquote),
    (r"l\.instagram\.com", "", _parameter("u"), unquote),
    (r"(?:www\.)?linkedin\.com", "/redir/redirect", _parameter("url"), unquote),
    (r"slack-redir\.net", "/link", _parameter("url"), unquote),
]  # fmt: skip
_ANY_KNOWN = re.compile("|".join(dict.fromkeys(row[0] for row in _KNOWN)))
_TRANSLATED = ".translate.goog"


def is_known(host: str) -> bool:
    return host.endswith(_TRANSLATED) or _ANY_KNOWN.fullmatch(host) is not None


def targets(host: str, rest: str) -> list[str]:
    """Return where a known service sends a link, given what follows the host and port in it."""
    if host.endswith(_TRANSLATED):  # a dash stands for a dot, and two for a dash
        pieces = host.removesuffix(_TRANSLATED).split("--")
        return ["https://" + "-".join(piece.replace("-", ".") for piece in pieces) + rest]
    for hosts, path, place, decoded in _KNOWN:
        if rest.startswith(path) and re.fullmatch(hosts, host):
            return [decoded(found) for found in re.findall(place, rest)[:_MOST]]
    return []


def carried(rest: str) -> list[str]:
    """Return the URLs inside any other link. It may lead to them, or merely say that it does."""
    return [
        _base64(found) if found.startswith("aHR0c") else unquote(unquote(found))
        for found in _CARRIED.findall(rest)[:_MOST]
    ]
