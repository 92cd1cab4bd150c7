"""List entries and scopes, from the ways in which people type and paste them.

What is plainly meant is corrected. Anything that could never match raises ValueError with the
cause.
"""

import re
import unicodedata
from ipaddress import IPv6Network, ip_network

from spamd import domains

_LONGEST = 320
_LONGEST_TYPED = 800  # with a name before it
_QUOTES = "\"'`‘’‚“”„«»「」"
_LABELS = re.compile(r"[a-z0-9_-]+(?:\.[a-z0-9_-]+)*")
_LOCAL_PART = re.compile(r'[^\s@<>(),;:"\\\[\]]+|"[^"]+"')
_NAMED = re.compile(r'(?:"[^"]*"|[^<>@"]|@(?![^<]*[,;]))*<([^<>]*)>')
_LIKE_A_NETWORK = re.compile(r"[\d.*/ -]*\d[\d.*/ -]*|[\da-f.]*:[\da-f:.]*(?:/\d*)?")


def tidied(text: str) -> str:
    """In lower case, without full-width signs, invisible characters and what surrounds it."""
    if len(text) > _LONGEST_TYPED:
        raise _wrong(text, "is too long for a mail address or a domain")
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("。", ".").replace("、", ",")
        text = "".join(each for each in text if unicodedata.category(each) != "Cf")
    text = text.strip().strip(",; \t")
    if text.endswith(">") and (named := _NAMED.fullmatch(text)):
        text = named[1].strip()
    if len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES:
        return tidied(text[1:-1])
    return text.lower().removeprefix("mailto:")


def is_network(entry: str) -> bool:
    """Whether an entry, as it is stored, is an IP address or a network."""
    return "@" not in entry and _LIKE_A_NETWORK.fullmatch(entry) is not None


def has_wildcard(entry: str) -> bool:
    return "*" in entry or "?" in entry


def network(text: str) -> str:
    written = tidied(text).strip("[]").removeprefix("ipv6:").replace("]/", "/")
    try:
        parsed = ip_network(written, strict=False)
    except ValueError:
        raise _wrong(text, "is no IP address or network, such as 192.0.2.0/24") from None
    if isinstance(parsed, IPv6Network) and (mapped := parsed.network_address.ipv4_mapped):
        parsed = ip_network((mapped, max(parsed.prefixlen - 96, 0)), strict=False)
    return str(parsed)


def sender(text: str) -> str:
    """An address, a domain, a top-level domain after a dot, a wildcard pattern or a network."""
    written = tidied(text)
    if is_network(written.strip("[]").removeprefix("ipv6:").replace("]/", "/")):
        if (name := network(text)).endswith("/0"):
            raise _wrong(text, "is every address that there is")
        return name if ":" in name else name.removesuffix("/32")
    if dotted := re.fullmatch(r"\*?\.([^.@*?]+)", written):
        return "." + _domain(dotted[1], text)
    written = _without_any_user(written)
    return wildcard(text) if has_wildcard(written) else _party(written, text)


def wildcard(text: str) -> str:
    """A pattern for whole addresses, in which * is any text and ? is one character."""
    written = re.sub(r"\*+", "*", tidied(text))
    local, at, domain = written.rpartition("@")
    if not re.search(r"[^*?@.]", written):
        raise _wrong(text, "would match every sender")
    labels = [
        label if has_wildcard(label) else domains.to_ascii(label) for label in domain.split(".")
    ]
    domain = ".".join(labels)
    plain_domain = _LABELS.fullmatch(re.sub(r"[*?]", "x", domain))
    if not plain_domain or (at and not _LOCAL_PART.fullmatch(local)) or len(written) > _LONGEST:
        raise _wrong(text, "is no pattern for mail addresses, such as news-*@example.org")
    if not at and not domain.startswith("*"):
        return f"*@{domain}"
    return local + at + domain


def scope(text: str) -> str:
    """A mailbox or a domain whose mail a setting is for."""
    written = _without_any_user(tidied(text))
    if has_wildcard(written):
        raise _wrong(text, "has a wildcard; give one mailbox or one domain")
    return _party(written, text)


def address(text: str) -> str:
    """One address. Its domain may be a bare host name, since mail may have come from one."""
    local, at, domain = tidied(text).rpartition("@")
    if not at or not _LOCAL_PART.fullmatch(local) or len(local + domain) > _LONGEST:
        raise _wrong(text, "is not a mail address")
    return f"{local}@{_domain(domain, text)}"


def _without_any_user(written: str) -> str:
    bare = re.sub(r"^(?:\*?@|\*\.)", "", written)
    return written if has_wildcard(bare) or "@" in bare else bare


def _party(written: str, text: str) -> str:
    if "//" in written:
        raise _wrong(text, "is a link; give the sender's address or domain")
    if re.search(r"[@.].*[\s,;].*[@.]", written) and '"' not in written:
        raise _wrong(text, "is more than one address or domain; give one at a time")
    local, at, domain = written.rpartition("@")
    if at and not _LOCAL_PART.fullmatch(local):
        raise _wrong(text, "is not a mail address")
    name = _domain(domain, text)
    if len(local + name) > _LONGEST:
        raise _wrong(text, "is too long for a mail address or a domain")
    if "." not in name and name != "localhost":
        if at:
            raise _wrong(text, "lacks the end of its domain, such as .com")
        raise _wrong(
            text,
            "is neither a mail address nor a domain: give name@example.org or example.org, "
            "and write a top-level domain with its dot",
        )
    return local + at + name


def _domain(written: str, text: str) -> str:
    name = domains.to_ascii(written)
    if not _LABELS.fullmatch(name) or name.rpartition(".")[2].isdigit() or " " in written:
        raise _wrong(text, "is neither a mail address nor a domain")
    return name


def _wrong(text: str, problem: str) -> ValueError:
    return ValueError(f"{text.strip()[:80]!r} {problem}")
