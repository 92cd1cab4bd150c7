"""The settings of thresholds, lists and rules."""

import re
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal

from msgspec import structs

from spamd.config import entries
from spamd.config.base import Conflict, Section, doc

SPAM_POINTS = 5.0  # where every model's scale puts the line between ham and spam

Level = Literal["tag", "quarantine", "reject"]
Levels = dict[Level, float | None]
ListKind = Literal["allow", "block"]

_ONE_WORD = re.compile(r"(?:\*?@|\*\.|(?P<user>[^\s@*<>]+@))?(?P<domain>[^\s@*/<>,]+)")


def as_configured(text: str, read: Callable[[str], str]) -> str:
    """What `entries.sender` or `entries.scope` makes of an entry in the config file.

    There any single word stands for itself, as a bare host name must, since a file that is
    refused stops the mail. `policy.lists.doubts` names such entries.
    """
    try:
        return read(text)
    except ValueError:
        if not (word := _ONE_WORD.fullmatch(text.lower())):
            raise
        return (word["user"] or "") + word["domain"]


def _require(key: str, given: tuple[str, ...], read: Callable[[str], str]) -> None:
    try:
        for text in given:
            as_configured(text, read)
    except ValueError as error:
        raise Conflict(key, str(error)) from error


def require_parties(key: str, given: tuple[str, ...]) -> None:
    _require(key, given, entries.scope)


def require_senders(key: str, given: tuple[str, ...]) -> None:
    _require(key, given, entries.sender)


class Thresholds(Section, frozen=True):
    tag: Annotated[float | None, doc("Deliver marked as spam from this score.")] = SPAM_POINTS
    quarantine: Annotated[float | None, doc("Hold for review from this score.")] = 10.0
    reject: Annotated[
        float | None,
        doc("Refuse from this score. After the queue such mail is held, to avoid backscatter."),
    ] = None

    @property
    def required(self) -> float:
        """The score from which the verdict is spam."""
        return SPAM_POINTS if self.tag is None else self.tag

    def changed(self, levels: Levels) -> "Thresholds":
        """With a narrower scope's levels. A reject threshold that is only inherited rises to
        them, so that nobody loses mail that they have asked to get."""
        own = {str(name): level for name, level in levels.items()}
        if self.reject is not None and "reject" not in own:
            own["reject"] = max([self.reject, *(n for n in own.values() if n is not None)])
        return structs.replace(self, **own)

    def out_of_order(self) -> tuple[str, str] | None:
        """The name of a threshold that is below a milder one, and the name of that one."""
        names = [name for name in self.__struct_fields__ if getattr(self, name) is not None]
        for milder, name in pairwise(names):
            if getattr(self, name) < getattr(self, milder):
                return name, milder
        return None

    def check_order(self) -> None:
        if wrong := self.out_of_order():
            name, milder = wrong
            raise Conflict(
                f"thresholds.{name}",
                f"{getattr(self, name):g} is below thresholds.{milder} "
                f"({getattr(self, milder):g}); raise it, or set one of the two to null",
            )


class RecipientPolicy(Section, frozen=True):
    thresholds: Annotated[
        Levels,
        doc("Thresholds that differ from the site's."),
    ] = {}
    opt_out: Annotated[bool | None, doc("Deliver all their mail untagged.")] = None
    allow: Annotated[tuple[str, ...], doc("Senders allowed for them.")] = ()
    block: Annotated[tuple[str, ...], doc("Senders blocked for them.")] = ()

    def __post_init__(self) -> None:
        require_senders("allow", self.allow)
        require_senders("block", self.block)


Patterns = tuple[str, ...]  # of which any one may match


class RuleSetting(Section, frozen=True):
    """It has one of the keys that say what to match. `checks.rules` reads the patterns."""

    text: Patterns = ()
    body: Patterns = ()
    header: Patterns = ()
    display_name: Patterns = ()
    link: Patterns = ()
    attachment: Patterns = ()
    sender: Patterns = ()
    recipient: Patterns = ()
    client: Patterns = ()
    helo: Patterns = ()
    when: Patterns = ()
    points: float | None = None
    action: Literal["tag", "hold", "quarantine", "reject"] | None = None
    scope: str = ""
    expires: str | None = None
    description: str = ""


class ListFile(Section, frozen=True):
    path: Path
    list: ListKind
    scope: str = ""

    def __post_init__(self) -> None:
        try:
            if self.scope:
                entries.scope(self.scope)
        except ValueError as error:
            raise Conflict("scope", str(error)) from error
