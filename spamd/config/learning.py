"""The settings of words, features and training."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from spamd.config.address import Address
from spamd.config.base import Count, Section, doc


class Features(Section, frozen=True):
    headers: Annotated[
        bool, doc("Also learn from header fields, once the site has taught both ham and spam.")
    ] = True


class Text(Section, frozen=True):
    engine: Annotated[
        Literal["native", "jieba-nltk"],
        doc("Which libraries cut and stem words. Both give the same words; native is faster."),
    ] = "native"
    stop_words: Annotated[
        Path | None, doc("A UTF-8 file, one word a line, that replaces the Chinese stop list.")
    ] = None


class Learning(Section, frozen=True):
    max_lessons: Annotated[
        Count,
        doc("Lessons to keep. The oldest of the larger class go first, and corrections last."),
    ] = 100_000
    daily_cap: Annotated[
        int, Meta(ge=0), doc("How many of one person's lessons a day are votes for their domain.")
    ] = 10
    listen: Annotated[
        Address | None, doc("A socket that takes lessons and nothing else, for Dovecot.")
    ] = None
    login_domains: Annotated[
        tuple[str, ...],
        doc("Where a login such as bo owns the address bo@. If empty, Postfix's mydestination."),
    ] = ()
