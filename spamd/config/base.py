"""What every section of the settings is made of."""

from ipaddress import IPv4Network, IPv6Network
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

Network = IPv4Network | IPv6Network
Count = Annotated[int, Meta(ge=1)]
Positive = Annotated[float, Meta(gt=0)]
Url = Annotated[str, Meta(pattern=r"^https?://[^\s/?#]+(/[^\s?#]*)?\Z", title="an https:// URL")]
MailAddress = Annotated[str, Meta(pattern=r"^[^\s<>,]+\Z", title="a bare mail address")]


class Conflict(ValueError):
    """Settings that are each well formed but cannot be right; `key` is the one to mend."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(problem)
        self.key = key


def doc(text: str) -> Meta:
    return Meta(description=text)


class Section(Struct, frozen=True, kw_only=True):
    # The key that a bare value stands for, where the section may be written as just that.
    SHORTHAND: ClassVar[str] = ""
