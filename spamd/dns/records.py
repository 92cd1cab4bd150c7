"""Questions and answers."""

import re
from collections.abc import Generator
from typing import Literal, TypeVar

from msgspec import Struct

T = TypeVar("T")
RecordType = Literal["A", "AAAA", "MX", "PTR", "TXT"]
Question = tuple[str, RecordType]  # the name is in lower case, and has no final dot

_NAME = re.compile(r"(?:[ -\-/-\[\]-~]{1,63}+(?:\.(?!\Z)|\Z))++")


class Answer(Struct, frozen=True):
    records: tuple[str, ...] = ()  # addresses, host names, or text with each byte as a character
    exists: bool = True  # False for NXDOMAIN
    error: str = ""  # why there is no answer; asking again later may give one


NO_NAME = Answer(exists=False)
FAILED = Answer(error="no answer")

Lookup = Generator[Question, Answer, T]


def is_name(text: str) -> bool:
    """Whether DNS can hold this name. SPF's macros put almost any ASCII character in a label."""
    return len(text) <= 253 and _NAME.fullmatch(text) is not None
