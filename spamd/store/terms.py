"""What someone typed to search for, as conditions that either database can take."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, or_

from spamd.envelope import printable, with_ascii_domain
from spamd.errors import Failure
from spamd.store.views import Condition
from spamd.text import fold

_FEW = 10_000
_MOST_WORDS = 20
_LONGEST_TERM = 1000


def term(typed: str) -> str:
    if len(typed) > _LONGEST_TERM:
        raise Failure(f"a search is at most {_LONGEST_TERM:,} characters long")
    return printable(typed)


def with_words(typed: str, *columns: ColumnElement[Any]) -> list[Condition]:
    """For each word, that one of these columns of folded text contains it."""
    conditions = []
    for quoted in term(typed).split()[:_MOST_WORDS]:
        word = quoted.strip('"“”')  # people quote phrases out of habit
        spellings = {fold(word), word.lower()}
        if "." in word and not word.isascii():  # addresses are stored with `xn--` domains
            spellings.add(
                with_ascii_domain(word if "@" in word else f"@{word}").lower().lstrip("@")
            )
        conditions.append(
            or_(*(c.contains(s, autoescape=True) for c in columns for s in spellings))
        )
    return conditions


def are_few(connection: Connection, rows: Select[Any]) -> bool:
    """Whether sorting these rows beats walking the table in order until a page is full.

    SQLite keeps no statistics from which it could tell.
    """
    return connection.execute(rows.offset(_FEW).limit(1)).first() is None
