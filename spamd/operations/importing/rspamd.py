"""Reading Rspamd's multimap.conf and its maps.

A map of senders or clients that accepts or rejects becomes list entries, and any other a rule.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import structs

from spamd.checks.rules import patterns, regex
from spamd.checks.rules.validation import ACTIONS
from spamd.config import entries
from spamd.config.policy import ListKind
from spamd.errors import Failure
from spamd.operations.importing import ucl
from spamd.operations.importing.found import (
    Found,
    FoundEntry,
    FoundRule,
    Line,
    read_text,
    require_utf8,
)
from spamd.snapshot import Rule, RuleKind

_LAYERS = ("", "local.d", "override.d")  # a later one overrides an earlier
_SCORE_FILES = ("groups.conf", "metrics.conf", "multimap_group.conf")
_LISTS: dict[str, ListKind] = {"accept": "allow", "no action": "allow", "reject": "block"}
# Mail that Rspamd refused or dropped is held, so that a stale entry loses nothing.
_ACTIONS = {"reject": "hold", "discard": "hold", "quarantine": "hold"}
_ACTIONS |= {"add header": "tag", "rewrite subject": "tag"}
_ADDRESS_FILTERS = ("", "email", "email:addr", "email:domain", "email:domain:tld", "email:user")
# By type of map: the kind of rule, and the filters that it can stand for.
_TYPES: dict[str, tuple[RuleKind, tuple[str, ...]]] = {
    "from": ("sender", _ADDRESS_FILTERS),
    "rcpt": ("recipient", _ADDRESS_FILTERS),
    "header": ("header", (*_ADDRESS_FILTERS, "email:name")),
    "ip": ("client", ("",)),
    "helo": ("helo", ("", "tld")),
    "url": ("link", ("", "host", "tld", "full")),
    "filename": ("attachment", ("", "extension")),
    "content": ("text", ("", "body", "text", "rawtext", "oneline", "full")),
}
# For each part: what comes before it, what it is made of, and what comes after it.
_SURROUNDINGS = {
    "email:domain": ("@", "[^@]*", "$"),
    "email:user": ("^", "[^@]*", "@"),
    "extension": (r"\.", "[^.]*", "$"),
    "host": (r"^(?:\w+:\/\/)?", r"[^\/?#\s]*", r"(?:[:\/?#]|$)"),
}
_ACCEPT_POINTS = -100.0
_MAP_LINE = re.compile(r'(/.*?(?<!\\)/[a-zA-Z]*|"[^"]*"|[^\s#]+)(?:\s+([^#]*))?(?:#.*)?')


def read(folder: Path) -> Found:
    """The folder is Rspamd's own, such as /etc/rspamd, or its local.d."""
    if folder.is_file():
        folder = folder.parent
    found, sections = Found(), dict[str, ucl.Node]()
    if not (paths := _files(folder, "multimap.conf")):
        raise Failure(f"there is no multimap.conf in {folder}, or in a local.d or override.d there")
    for path in paths:
        for node in _sections(ucl.read(path), folder, found, (path,)):
            earlier = sections[node.key].children if node.key in sections else []
            own = {child.key for child in node.children}
            node.children += [child for child in earlier if child.key not in own]
            sections[node.key] = node
    scores = {
        name: score
        for file in _SCORE_FILES
        for path in _files(folder, file)
        for name, score in _scores(ucl.read(path))
    }
    for node in sections.values():
        try:
            _take_map(node, scores, folder, found)
        except ValueError as error:
            found.refused.append((node.line, str(error)))
    return found


def _files(folder: Path, name: str) -> list[Path]:
    return [path for layer in _LAYERS if (path := folder / layer / name).is_file()]


def _sections(
    nodes: list[ucl.Node], folder: Path, found: Found, outer: tuple[Path, ...]
) -> Iterator[ucl.Node]:
    for node in nodes:
        if node.key == "multimap":
            yield from _sections(node.children, folder, found, outer)
        elif node.children:
            yield node
        elif included := re.fullmatch(r'\.include.*"(.+)"\s*', node.key):
            if (path := _located(included[1], folder)) and path not in outer:
                yield from _sections(ucl.read(path), folder, found, (*outer, path))
            else:
                found.refused.append((node.line, "it names no single file that is there"))
        else:
            found.refused.append((node.line, "it is not a map"))


def _scores(nodes: list[ucl.Node]) -> Iterator[tuple[str, str]]:
    for node in nodes:
        if score := node.get("weight") or node.get("score"):
            yield node.get("name") or node.key, score
        yield from _scores(node.children)


def _located(written: str, folder: Path) -> Path | None:
    """A file is looked for in the folder first, since that may be a copy from another host."""
    path = Path(written.removeprefix("file://"))
    parts = path.parts[1:] if path.is_absolute() else path.parts
    places = [folder.joinpath(*parts[start:]) for start in range(len(parts))]
    return next((each for each in [*places, path] if each.is_file()), None)


def _take_map(node: ucl.Node, scores: dict[str, str], folder: Path, found: Found) -> None:
    """A `from` map looks at the envelope, unless `extract_from` names the From field."""
    source = node.get("extract_from").lower() if node.get("type").lower() == "from" else ""
    changed = {"type": "header", "header": "From", "filter": node.get("filter") or "email"}
    more = [ucl.Node(node.line, key, [value]) for key, value in changed.items()]
    on_field = structs.replace(node, children=node.children + more)
    rule = _take(on_field if source == "mime" else node, scores, folder, found)
    if rule and source == "both" and (other := _take(on_field, scores, folder, Found())):
        names = f"__{rule.name}_SMTP", f"__{rule.name}_MIME"
        for name, each in zip(names, (rule, other), strict=True):
            found.rules.append(
                FoundRule([node.line], Rule("", each.kind, each.value, 0, name=name))
            )
        rule = structs.replace(rule, kind="when", value=" or ".join(names))
    if rule:
        found.rules.append(FoundRule([node.line], rule))


def _take(node: ucl.Node, scores: dict[str, str], folder: Path, found: Found) -> Rule | None:
    """Add a map's list entries to `found`, and return the rule for its other keys."""
    kind, address_filter = _kind(node)
    name = node.get("symbol") or node.key
    action = node.get("action").lower().replace("_", " ")
    if action and action not in _LISTS | _ACTIONS:
        raise ValueError(f"the action {action!r} has no counterpart")
    try:
        points = float(scores.get(name) or node.get("score") or 0)
    except ValueError:
        raise ValueError("its score is not a number") from None
    by_sender = kind in ("sender", "client") or node.get("header").lower() == "from"
    listed = _LISTS.get(action) if by_sender and "name" not in address_filter else None
    values: list[str] = []
    for line, key, form in _keys(node, folder, found):
        try:
            require_utf8(line)
            if listed and form != "regexp":
                sender = key if kind == "client" else _address(key, address_filter)
                spelled = entries.wildcard if entries.has_wildcard(sender) else entries.sender
                found.entries.append(FoundEntry(line, listed, spelled(sender)))
            elif listed == "allow":
                raise ValueError("an allow list takes wildcards, but no regular expressions")
            else:
                pattern = _pattern(node, kind, address_filter, key, form)
                values.append(patterns.normalised(kind, pattern))
        except ValueError as error:
            found.refused.append((line, str(error)))
    if not values:
        return None
    points = _ACCEPT_POINTS if _LISTS.get(action) == "allow" else points
    least = ACTIONS.get(_ACTIONS.get(action, ""))
    name = re.sub(r"\W", "_", name, flags=re.A)
    return Rule("", kind, "\n".join(values), points, None, name, "", least, node.get("description"))


def _kind(node: ucl.Node) -> tuple[RuleKind, str]:
    if node.get("enabled") and not node.is_on("enabled"):
        raise ValueError("it is switched off")
    map_type, chosen = node.get("type").lower(), node.get("filter")
    if map_type not in _TYPES:
        raise ValueError(f"maps of the type {map_type!r} have no counterpart")
    if chosen not in _TYPES[map_type][1]:
        raise ValueError(f"the filter {chosen!r} has no counterpart")
    for key in ("require_symbols", "symbols", "dynamic_symbols"):
        if node.all(key):
            raise ValueError(f"it uses {key}; write that as a rule with `when`")
    if map_type == "header" and not node.get("header"):
        raise ValueError("it names no header field")
    return _TYPES[map_type][0], chosen


def _keys(node: ucl.Node, folder: Path, found: Found) -> Iterator[tuple[Line, str, str]]:
    """Each key of a section's maps, and whether it is "plain", a "glob" or a "regexp"."""
    usual = "regexp" if node.is_on("regexp") else "glob" if node.is_on("glob") else "plain"
    if not node.all("map"):
        raise ValueError("it names no map")
    for written in node.all("map"):
        prefix = re.match(r"(regexp|glob)(?:_multi)?;|", written)
        assert prefix
        source, form = written[prefix.end() :], prefix[1] or usual
        if re.match(r"(?!file)[\w+]+://", source):
            found.refused.append((node.line, f"the map {source} is not a file, and is not fetched"))
            continue
        is_path = re.match(r"file://|[/$]|\./", source)
        if path := _located(source, folder):
            numbered = enumerate(read_text(path).split("\n"), 1)
            lines = [Line(str(path), number, text.strip()) for number, text in numbered]
        elif is_path and not (form == "regexp" and regex.is_delimited(source)):
            found.refused.append((node.line, f"the map {source} is not there"))
            continue
        else:  # the keys are written in place
            lines = [Line(node.line.path, node.line.number, source)]
        for line in lines:
            if not line.text or line.text.startswith("#"):
                continue
            parts = _MAP_LINE.fullmatch(line.text)
            if not parts or re.match(r"\w*:|-?[\d.]+\s*$", parts[2] or ""):
                found.refused.append((line, "a key cannot have a symbol or a weight of its own"))
            else:
                yield line, parts[1].strip('"'), form


def _address(key: str, address_filter: str) -> str:
    """As a list entry. Rspamd's entry for a domain leaves out its subdomains, but under `tld`."""
    if address_filter == "email:user":
        return f"{key}@*"
    if "@" in key[1:] or address_filter.endswith("tld"):
        return key
    if not entries.has_wildcard(key):
        entries.sender(key)  # which refuses a bare word
    return f"*@{key.lstrip('@')}"


def _pattern(node: ucl.Node, kind: RuleKind, chosen: str, key: str, form: str) -> str:
    """A map's key as a line of a rule."""
    on_address = chosen.startswith("email") and chosen != "email:name"
    on_host = kind == "link" and chosen != "full"
    if form == "regexp":
        key = key if key.startswith("/") else f"/{key}/"
        if not regex.is_delimited(key):
            raise ValueError("expected a regular expression between slashes")
        key = _on_whole(key, "host" if on_host else chosen)
    elif kind in ("sender", "recipient") or on_address:
        key = _address(key, chosen)
        if kind == "header":
            subdomains = "" if "@" in key else r".*[@.]"
            key = f"/^{subdomains}{regex.for_wildcard(key)}$/i"
        else:  # typed as *@example.org, it would take in the subdomains
            key = re.sub(r"^\*@", "?*@", key)
    elif kind == "header" or (kind == "link" and (form == "glob" or chosen == "full")):
        key = f"/^{regex.for_wildcard(key)}$/i"
        key = _on_whole(key, "host") if on_host else key
    elif kind == "text":
        key = f'"{key}"'
    if kind != "header":
        return key
    part = ":addr" if on_address else ":name" if chosen else ""
    return f"{node.get('header')}{part}: {key}"


def _on_whole(pattern: str, part: str) -> str:
    """Rspamd runs a pattern on one part of an address, link or name, and a rule on all of it."""
    source, _, flags = pattern[1:].rpartition("/")
    before, skipped, after = _SURROUNDINGS.get(part.removesuffix(":tld"), ("", "", ""))
    if not before:
        return pattern
    source = source[1:] if source.startswith("^") else skipped + f"(?:{source})"
    source = re.sub(r"(?<!\\)\$", lambda _: after, source)
    return f"/{before}{source}/{flags}"
