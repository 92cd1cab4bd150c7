"""The settings of thresholds, lists and rules."""

import re
from typing import Annotated, Literal

from msgspec import structs

from spamd.config.base import Conflict, Section, doc

SPAM_POINTS = 5.0  # where every model's scale puts the line between ham and spam

Levels = dict[Literal["tag", "quarantine", "reject"], float | None]
_PARTY = re.compile(r"(?:[^\s@*<>]+@|\*?@|\*\.)?[^\s@*/<>,]+")


def is_party(text: str) -> bool:
    """Whether the text names a mail address or a domain, as list entries and policies must."""
    return _PARTY.fullmatch(text) is not None


def require_parties(key: str, entries: tuple[str, ...]) -> None:
    for entry in entries:
        if not is_party(entry):
            raise Conflict(key, f"{entry!r} is neither a mail address nor a domain")


def require_senders(key: str, entries: tuple[str, ...]) -> None:
    require_parties(key, entries)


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
        return structs.replace(self, **{str(name): level for name, level in levels.items()})

    def check_order(self) -> None:
        below = None
        for name in self.__struct_fields__:
            if (level := getattr(self, name)) is None:
                continue
            if below and level < getattr(self, below):
                raise Conflict(
                    f"thresholds.{name}",
                    f"{level:g} is below thresholds.{below} ({getattr(self, below):g}); "
                    f"raise it, or set one of the two to null",
                )
            below = name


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


class RuleSetting(Section, frozen=True):
    pass


class ListFile(Section, frozen=True):
    pass
