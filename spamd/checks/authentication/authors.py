"""The domains in From. A forger adds a second, so that we check one and the reader sees another."""

import re
from itertools import islice
from typing import NamedTuple

from spamd import domains
from spamd.message import headers

_MOST = 3
_FROM = re.compile(rb"\nfrom[ \t]*+:(%b)" % headers.FIELD_VALUE, re.I)


class Authors(NamedTuple):
    domains: list[str]  # the author's first
    ambiguous: bool  # there are several From fields, or several domains in one


def of(raw: bytes, author: str) -> Authors:
    fields = list(islice(_FROM.finditer(b"\n" + raw[: headers.head_end(raw)]), _MOST))
    first = _domain(author)
    if len(fields) == 1 and first and fields[0][1].count(b"@") == 1:
        return Authors([first], False)
    found = [each for field in fields for each in _in_field(headers.unfold(field[1]))]
    distinct = list(dict.fromkeys(filter(None, [first, *found])))[:_MOST]
    return Authors(distinct, len(fields) > 1 or len(distinct) > 1)


def _in_field(value: bytes) -> list[str]:
    found: list[bytes] = []
    bare: list[bytes] = []  # before angle brackets, these are only a display name
    for lexeme in (*headers.lexemes(value), b","):
        if lexeme == b",":
            found, bare = found + bare, []
        elif lexeme.startswith(b"<") and b"@" in lexeme:
            found, bare = [*found, lexeme[1:-1]], []
        elif b"@" in lexeme and not lexeme.startswith((b'"', b"(", b"=?")):
            bare.append(lexeme)
        if len(found) > 10 * _MOST:
            break
    return [_domain(each.strip().decode("utf-8", "replace")) for each in found]


def _domain(address: str) -> str:
    return domains.of_address(address)[-253:]
