"""Which rules' patterns a message has. Each part of it is read once for all the rules."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from spamd.checks.base import Mail
from spamd.checks.rules import patterns, regex, urls
from spamd.checks.rules.addresses import AddressMap, before_forwarding
from spamd.checks.rules.regex import RegexMap
from spamd.config.entries import has_wildcard
from spamd.message import Message, body, headers
from spamd.snapshot import Rule
from spamd.text import fold

_BLANK_LINE = re.compile(r"\n\s*\n")
_LONGEST_REMEMBERED = 200  # bytes of a field
_FOLD = re.compile(rb"\n[ \t]+")
# SpamAssassin's names for several fields at once.
_SEVERAL = {
    b"tocc": (b"to", b"cc"),
    b"MESSAGEID": (b"x-message-id", b"resent-message-id", b"x-original-message-id", b"message-id"),
}


class _Patterns:
    """Those for one part of a message. Each stands for a rule, by its number."""

    def __init__(self, delimiters: str) -> None:
        self.regexes: RegexMap[int] = RegexMap()
        self.phrases: RegexMap[int] = RegexMap()
        self.addresses: AddressMap[int] = AddressMap(delimiters)
        self.exact: dict[str, list[int]] = {}

    def in_text(self, text: str) -> list[int]:
        found = self.regexes.find(text) if self.regexes else []
        return found + self.phrases.find(fold(text)) if self.phrases else found

    def in_addresses(self, addresses: list[str]) -> list[int]:
        found = self.in_text("\n".join(addresses))
        for address in addresses:
            found += self.addresses.for_address(address)
        return found

    def in_hosts(self, hosts: set[str]) -> list[int]:
        if not self.addresses:
            return []
        found = [n for host in hosts for n in self.addresses.for_domain(host)]
        return found + [n for host in hosts for n in self.addresses.for_client(host.strip("[]"))]


class Matcher:
    def __init__(self, delimiters: str) -> None:
        self._delimiters = delimiters
        self._parts: dict[str, _Patterns] = {}  # by kind of rule
        self._fields: dict[bytes, dict[str, _Patterns]] = {}  # by name, and part of the field
        self._if_absent: dict[bytes, list[int]] | None = None
        # Such fields as To, From and Content-Type have the same few values in most mail.
        self._in_short_field = lru_cache(maxsize=4096)(self._in_field)

    def add(self, rule: Rule, number: int) -> None:
        """Raises ValueError."""
        kind = "text" if rule.kind == "phrase" else rule.kind
        for line in rule.value.split("\n"):
            if kind == "header":
                name, part, line = patterns.header(line)
                key = name if name in ("ALL", "MESSAGEID") else name.lower()
                parts = self._fields.setdefault(key.encode(), {})
            else:
                parts, part = self._parts, kind
            if part not in parts:
                parts[part] = _Patterns(self._delimiters)
            target = parts[part]
            if regex.is_delimited(line):
                by_line = kind != "header" or part in ("addr", "name")
                # A match must not run on from one URL or name into the next.
                of_items = kind not in ("text", "body", "header")
                found = regex.from_perl(line, by_line)._replace(within_line=of_items)
                target.regexes.add(found, number)
            elif kind == "attachment" and has_wildcard(line):
                target.regexes.add(regex.from_wildcard(line), number)
            elif kind == "attachment" or not line:
                target.exact.setdefault(line, []).append(number)
            elif kind in ("text", "body", "header", "display_name"):
                target.phrases.add(patterns.for_phrase(line), number)
            else:
                target.addresses.add(line, number)

    def for_message(self, mail: Mail) -> set[int]:
        found: set[int] = set()
        parts, message = self._parts, mail.message
        if "text" in parts or "body" in parts:
            text = _paragraphs(message)
            if target := parts.get("text"):
                found.update(target.in_text(f"{message.subject}\n{text}"))
            if target := parts.get("body"):
                found.update(target.in_text(text))
        if self._fields:
            found.update(self._in_header(message.head))
        if target := parts.get("display_name"):
            found.update(target.in_text(mail.author_name))
        if target := parts.get("link"):
            found.update(target.in_hosts({link.host for link in message.links}))
            if target.regexes and (every := urls.of_mail(mail)):
                found.update(target.regexes.find("\n".join(every)))
        if (target := parts.get("attachment")) and message.attachments:
            found.update(_in_attachments(target, mail))
        if target := parts.get("sender"):
            senders = [mail.envelope.sender, before_forwarding(mail.envelope.sender)]
            known = [each for each in senders if each] or ["<>", mail.author]
            found.update(target.in_addresses(known))
        if target := parts.get("client"):
            found.update(target.addresses.for_client(mail.arrival.client))
        if (target := parts.get("helo")) and (helo := mail.arrival.helo):
            found.update(target.in_text(helo), target.in_hosts({helo}))
        return found

    def for_recipient(self, names: list[str]) -> frozenset[int]:
        target = self._parts.get("recipient")
        return frozenset(target.in_addresses(names) if target else ())

    def _in_header(self, head: bytes) -> Iterator[int]:
        if self._if_absent is None:  # an absent field is an empty text, which /^$/ matches
            self._if_absent = {
                name: numbers
                for name, parts in self._fields.items()
                if (numbers := [n for target in parts.values() for n in target.in_text("")])
            }
        fields = headers.fields(head)
        values: dict[bytes, list[bytes]] = {}
        for name, value in fields:
            values.setdefault(name.lower(), []).append(value)
        if b"ALL" in self._fields:
            values[b"ALL"] = [head] if _is_plain(head) else [b"%b:%b" % field for field in fields]
        for name, several in _SEVERAL.items():
            if name in self._fields:
                values[name] = [value for each in several for value in values.get(each, ())]
        for name in values.keys() & self._fields.keys():
            if len(found := values[name]) == 1 and len(found[0]) <= _LONGEST_REMEMBERED:
                yield from self._in_short_field(name, found[0])
            elif found:
                yield from self._in_field(name, *found)
        for name, numbers in self._if_absent.items():
            if not values.get(name):
                yield from numbers

    def _in_field(self, name: bytes, *values: bytes) -> list[int]:
        found = []
        for part, target in self._fields[name].items():
            found += target.in_text(_field_text(values, part))
            found += target.exact.get("", ())
        return found


def _paragraphs(message: Message) -> str:
    """One on each line. As in SpamAssassin, hidden text and HTML's plain alternative count too."""
    texts = [message.text, message.hidden]
    if message.html:
        plain = [
            part for part in message.parts if part.choice and part.content_type == "text/plain"
        ]
        texts += [reading.text for reading in body.readings(plain[:1], [], set())]
    found = [each for text in texts if text for each in _BLANK_LINE.split(text)]
    return "\n".join([" ".join(each.split()) for each in found])


def _field_text(values: Sequence[bytes], part: str) -> str:
    if part == "raw":
        return b"\n".join([*values, b""]).decode(errors="replace")
    if not part:
        return "\n".join([*map(_decoded, values), ""])
    mailboxes = (mailbox for value in values for mailbox in _mailboxes(headers.unfold(value)))
    return "\n".join(address if part == "addr" else name for name, address in mailboxes)


def _decoded(value: bytes) -> str:
    if b"\n" in value:
        value = _FOLD.sub(b" ", value)
    return value.strip().decode() if _is_plain(value) else headers.decode(value)


def _is_plain(value: bytes) -> bool:
    return value.isascii() and b"=?" not in value and b"\x1b" not in value


def _mailboxes(value: bytes) -> Iterator[tuple[str, str]]:
    """The display name and the address of each mailbox in a field."""
    if b"," not in value:
        yield _mailbox(value)
        return
    one = b""
    for lexeme in headers.lexemes(value):
        if lexeme == b"," and b"@" in one:
            yield _mailbox(one)
            one = b""
        else:
            one += lexeme
    if one.strip():
        yield _mailbox(one)


def _mailbox(value: bytes) -> tuple[str, str]:
    """With the address in the case in which it was written."""
    name, address = headers.address(value)
    start = value.lower().rfind(wanted := address.encode())
    return name, address if start < 0 else value[start : start + len(wanted)].decode()


def _in_attachments(target: _Patterns, mail: Mail) -> list[int]:
    attachments, extracted = mail.message.attachments, mail.arrival.extracted
    paths = [each.name for each in attachments] + (extracted.inner_names if extracted else [])
    # Windows drops the dots and spaces at the end of a name.
    names = [path.replace("\\", "/").rpartition("/")[2].rstrip(". ") for path in paths if path]
    keys = {each.content_type for each in attachments}
    for name in names:
        pieces = name.lower().split(".")
        keys.update(".".join(pieces[-count:]) for count in range(1, min(len(pieces), 4)))
        keys.add(name.lower() if len(pieces) > 1 else "")
    found = [number for key in keys for number in target.exact.get(key, ())]
    return found + target.in_text("\n".join(names)) if names else found
