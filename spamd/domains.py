"""The one rule for spelling a domain, for the part that someone registered, and for alignment.

Every function takes any text and never raises, since most names come from strangers' mail.
"""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from publicsuffixlist import PublicSuffixList

_LONGEST_NAME = 253


@cache
def _suffixes() -> "PublicSuffixList":
    from publicsuffixlist import PublicSuffixList

    return PublicSuffixList()


def to_ascii(name: str) -> str:
    """The name as DNS has it: in lower case, with `xn--` labels and without outer dots."""
    return name.lower().strip(".") if name.isascii() else _encoded(name[: 2 * _LONGEST_NAME])


@lru_cache(maxsize=4096)
def _encoded(name: str) -> str:
    import idna

    try:
        mapped = idna.uts46_remap(name, std3_rules=False).strip(".")
        # Not idna.encode, which refuses names that browsers open, such as those with emoji.
        return ".".join(
            label if label.isascii() else "xn--" + label.encode("punycode").decode()
            for label in mapped.split(".")
        )
    except UnicodeError:
        return name.lower().strip(".")


def to_unicode(name: str) -> str:
    """The name as a person reads it. A label that does not decode stays as it is."""
    name = to_ascii(name)
    return ".".join(map(_decoded, name.split("."))) if "xn--" in name else name


def _decoded(label: str) -> str:
    try:
        decoded = label[4:67].encode().decode("punycode") if label.startswith("xn--") else ""
    except UnicodeError:
        return label
    return decoded if decoded and decoded.isprintable() else label


def of_address(address: str) -> str:
    """The domain of a mail address, or "" if it has none."""
    _, at, domain = address.rpartition("@")
    return to_ascii(domain) if at else ""


@lru_cache(maxsize=8192)
def registered(name: str) -> str:
    """The domain that one owner controls: `dhl.de` for `www.dhl.de`, but all of `a.github.io`.

    An IP address, or a public suffix by itself, is returned whole.
    """
    name = to_ascii(name)
    if name[-1:].isdigit() or name.endswith("]"):
        return name
    return _suffixes().privatesuffix(name[-_LONGEST_NAME:]) or name


def aligned(one: str, other: str) -> bool:
    """Whether two names have the same owner, as in DMARC's relaxed alignment."""
    return bool(one) and registered(one) == registered(other)


def with_parents(name: str) -> list[str]:
    """The name and the domains above it, the longest first. A name's last eight labels count."""
    labels = to_ascii(name).split(".")[-8:]
    return [".".join(labels[start:]) for start in range(len(labels))]
