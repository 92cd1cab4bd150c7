"""The syntax of an SPF record. An error anywhere in it spoils the whole record."""

import re
import socket
from functools import lru_cache
from typing import NamedTuple

_LONGEST = 4096  # eight times what RFC 7208 advises
_OUTCOMES = {"": "pass", "+": "pass", "-": "fail", "~": "softfail", "?": "neutral"}
_MACRO = r"%(?:\{[slodiphv](?:0*+[1-9]\d{0,2})?r?[-.+,/_=]{0,7}\}|[%_-])"
_MACRO_STRING = re.compile(rf"(?:{_MACRO}|[!-$&-~])*+", re.I | re.A)
_ENDS_IN_MACRO = re.compile(r"%(?:\{[^{}]*+\}|[%_-])\Z")
_TOP_LABEL = re.compile(r"(?!\d+\Z|-)[a-z0-9-]++(?<!-)", re.I | re.A)
_MODIFIER = re.compile(r"([a-z][\w.-]*+)=(.*)", re.I | re.A | re.S)
_MECHANISM = re.compile(
    r"([-+~?]?)(all|include|a|mx|ptr|ip4|ip6|exists)(?::([!-~]+?))?"
    r"(?:(?<!/)/(\d{1,9}))?(?://(\d{1,9}))?",
    re.I | re.A,
)


class SpfError(Exception):
    def __init__(self, reason: str, outcome: str = "permerror") -> None:
        super().__init__(reason)
        self.outcome = outcome


class Mechanism(NamedTuple):
    outcome: str
    name: str  # "ip" stands for both ip4 and ip6
    target: str = ""  # a domain, perhaps with macros
    prefix4: int = 32
    prefix6: int = 128
    version: int = 0  # of `network`
    network: int = 0


class Record(NamedTuple):
    mechanisms: list[Mechanism]
    redirect: str


def among(texts: tuple[str, ...]) -> Record | None:
    """The SPF record among a name's TXT records. Raises SpfError."""
    found = [text for text in texts if text[:7].lower() in ("v=spf1", "v=spf1 ")]
    if len(found) > 1:
        raise SpfError("it has more than one record")
    return _parsed(found[0]) if found else None


def as_number(address: str) -> int:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    return int.from_bytes(socket.inet_pton(family, address))


@lru_cache(maxsize=1024)
def _parsed(text: str) -> Record:
    if len(text) > _LONGEST:
        raise SpfError("its record is too long")
    mechanisms = []
    modifiers: dict[str, str] = {}
    try:
        for term in filter(None, text[7:].split(" ")):
            if not (modifier := _MODIFIER.fullmatch(term)):
                mechanisms.append(_mechanism(term))
            elif (name := modifier[1].lower()) in ("redirect", "exp"):
                _require(name not in modifiers and _is_domain(modifier[2]))
                modifiers[name] = modifier[2]
            else:
                _require(_MACRO_STRING.fullmatch(modifier[2]))
    except (ValueError, OSError):
        raise SpfError("its record has a syntax error") from None
    return Record(mechanisms, modifiers.get("redirect", ""))


def _mechanism(term: str) -> Mechanism:
    found = _MECHANISM.fullmatch(term)
    if found is None:
        raise ValueError(term)
    qualifier, name, target, first, second = found.groups("")
    outcome, name = _OUTCOMES[qualifier], name.lower()
    if name in ("ip4", "ip6"):
        _require(not second and (":" in target) == (name == "ip6"))
        prefix = _prefix(first, 32 if name == "ip4" else 128)
        return Mechanism(outcome, "ip", "", prefix, prefix, int(name[2]), as_number(target))
    _require(name in ("a", "mx") or not (first or second))
    if target:
        _require(name != "all" and _is_domain(target))
    else:
        _require(name not in ("include", "exists"))
    return Mechanism(outcome, name, target, _prefix(first, 32), _prefix(second, 128))


def _prefix(digits: str, longest: int) -> int:
    if not digits:
        return longest
    _require(str(int(digits)) == digits and int(digits) <= longest)
    return int(digits)


def _is_domain(spec: str) -> bool:
    _, dot, top = spec.removesuffix(".").rpartition(".")
    ends_well = (dot and _TOP_LABEL.fullmatch(top)) or _ENDS_IN_MACRO.search(spec)
    return bool(ends_well and _MACRO_STRING.fullmatch(spec))


def _require(condition: object) -> None:
    if not condition:
        raise ValueError
