"""The rules of a page's style sheets, and which of them apply to an element.

A selector is parsed only when an element around some text has the class, id or tag that it ends
in. lexbor matches attributes and pseudo-classes. The combinators are followed here, because its
backtracking has no bound.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from spamd.message import limits, styles

_NESTED = r"[^{}]*+(?:\{%s\}?[^{}]*+)*+"
# An at-rule that may not apply, and the rules inside it.
_AT_RULE = re.compile(
    r"@(?!(?i:media\s++(?:only\s++)?(?:screen|all))\s*+\{)[^{}@;]*+\{(%s)\}?"
    % (_NESTED % (_NESTED % (_NESTED % r"[^{}]*+")))
)
_COMPOUND = re.compile(r"\s*+([>+~]?)\s*+((?:[^\s>+~\[(]++|\[[^\]]*+\]|\([^)]*+\))++)")
_NAME = re.compile(r"[.#]?[\w-]++")
_LAST_NAME = re.compile(r"(?:[.#]|(?<![\w.#-]))[\w-]++\Z")
_ARGUMENT = re.compile(r"\[[^\]]*+\]?|\([^)]*+\)?|:[\w-]*+")
_PIECE = re.compile(rf"({_NAME.pattern})|(\[[\w-]*+)[^\]]*+|\([^)]*+|:[\w-]*+")
# Most selectors are like "p.note" or "#top a", and need no walk through the tree.
_PLAIN = re.compile(rf"(?:({_NAME.pattern}) )?((?:{_NAME.pattern}){{1,4}}+)")
_NAMES_ONLY = re.compile(rf"\*?(?:{_NAME.pattern})*+")
# Pseudo-classes other than these hang on what the reader does, or may cost too much.
_DOUBTFUL = re.compile(
    r":(?!root\b|(?:first|last|only|nth|nth-last)-(?:child|of-type)(?:\([\w+ -]{1,8}\)|(?![\w(-]))"
    r"|not\([.#]?[\w-]++\))"
)
_ANY_NAME = re.compile(r"[.#\[]?[\w-]++")
_ATTRIBUTE = re.compile(r"(\[[\w-]++)[^\[\]]*+\]\Z")
_LONGEST_SELECTOR = 300
_MAX_CLASSES = 20


class _Compound(NamedTuple):
    tag: str
    names: frozenset[str]  # what else the element must have, such as ".note", "#top" and "[href"
    query: str  # for lexbor, if there is more to it than the names
    combinator: str  # the one before it


class _Selector(NamedTuple):
    specificity: tuple[int, int, int]
    own: frozenset[str] = frozenset()  # the names that the element must have
    around: frozenset[str] = frozenset()  # and those that its ancestors must
    steps: tuple[_Compound, ...] = ()  # from the right; empty if those names are all that it takes
    certain: bool = True


# Whether it is doubtful, its specificity, its place in the sheet, its selector and its style.
_Rule = tuple[bool, tuple[int, int, int], int, _Selector, str]
# Those of an element's names that selectors mention, and the rules that may apply to it, or their
# style if all do.
_Plan = tuple[frozenset[str], str | list[_Rule]]


class Document(NamedTuple):
    tree: LexborHTMLParser
    tags: int
    quirks: bool  # it has no modern doctype, so the case of classes and ids is ignored


class Allowance:
    """What is left of the limits that a message's pages share."""

    def __init__(self) -> None:
        self.room = limits.MAX_STYLE_SHEET
        self.work = limits.MAX_STYLE_WORK


def parted(source: str, left: Allowance) -> tuple[str, str]:
    """Return the rules that apply on any screen, and those inside other at-rules."""
    room, left.room = max(0, left.room), left.room - len(source)
    pieces = _AT_RULE.split(styles.COMMENT.sub("", source[:room]))
    return "".join(pieces[::2]), "}".join(pieces[1::2])


class Sheet:
    """Rules that are `doubtful` can only reveal text."""

    def __init__(self, page: Document, source: str, left: Allowance, *, doubtful: bool) -> None:
        self._tree, self._tags, self._quirks = page
        self._left = left
        self._doubtful = doubtful
        self._written: dict[str, list[tuple[int, str, str]]] = {}  # place, selector and style
        self._filed: dict[str, list[_Rule]] = {}
        self._names: dict[int, set[str]] = {}
        self._matched: dict[str, set[int]] = {}
        self._plans: dict[tuple[str | None, ...], _Plan] = {}
        self.mentioned: set[str] = set()  # empty if no rule matters
        for place, rule in enumerate(source.split("}")):
            selectors, brace, block = rule.rpartition("{")
            if brace and (style := styles.declared(block[: limits.MAX_TAG], doubtful)):
                left.work -= 10 + selectors.count(",")
                if left.work < 0:
                    break
                selectors = selectors[-limits.MAX_TAG :].rpartition("{")[2].rpartition(";")[2]
                for text in (selectors.lower() if self._quirks else selectors).split(","):
                    text = text.replace("<!--", "").strip()[-_LONGEST_SELECTOR - 1 :]
                    if text and "::" not in text:  # which styles something other than an element
                        key, names = _mentions(text)
                        self.mentioned |= names
                        self._written.setdefault(key, []).append((place, text, style))
        self._attributes = {name[1:] for name in self.mentioned if name[0] == "["}
        # Only an element that has one of these, or whose tag is mentioned, needs `style`.
        self.attributes = self._attributes | {"class", "id"}

    def style(
        self, node: LexborNode, name: str, found: dict[str, str | None], above: frozenset[str]
    ) -> tuple[str, frozenset[str]]:
        """Return what the rules give an element that has these attributes.

        `above` has the tags, classes, ids and attribute names of its ancestors, which rule most
        selectors out at once. It is returned with the element's own added, for its children.
        """
        known: tuple[str | None, ...] = (name, found.get("class"), found.get("id"))
        if self._attributes and not self._attributes.isdisjoint(found):
            known += tuple(self._attributes.intersection(found))
        if (planned := self._plans.get(known)) is None:
            planned = self._plans[known] = self._plan(name, found)
        keys, plan = planned
        inside = above
        if not keys <= above:
            self._left.work -= len(above) // 50
            inside = above | keys if self._left.work >= 0 else above
        if isinstance(plan, str):
            return plan, inside
        self._left.work -= len(plan)
        if self._left.work < 0:
            return styles.UNKNOWN, inside
        style = ""
        for doubtful, _, _, selector, more in plan:
            if selector.around <= above and (
                doubtful or not selector.steps or self._matches(node, selector.steps)
            ):
                style += more
        return style[-styles.LONGEST :], inside

    def _keys(self, found: dict[str, str | None]) -> list[str]:
        keys = ["[" + name for name in self._attributes.intersection(found)]
        if classes := found.get("class"):
            keys += ["." + word for word in classes.split()[:_MAX_CLASSES]]
        if own_id := found.get("id"):
            keys.append("#" + own_id)
        return [key.lower() for key in keys] if self._quirks else keys

    def _plan(self, name: str, found: dict[str, str | None]) -> _Plan:
        keys = frozenset(self.mentioned.intersection(["*", name, *self._keys(found)]))
        plan: list[_Rule] = []
        for key in keys:
            self._left.work -= len(self._written.get(key, ()))
            if key in self._written and self._left.work >= 0:
                if key not in self._filed:
                    self._filed[key] = [self._rule(*written) for written in self._written[key]]
                plan += [rule for rule in self._filed[key] if rule[3].own <= keys]
        if self._left.work < 0:
            return keys, styles.UNKNOWN
        if not plan:
            return keys, ""
        plan.sort(key=lambda rule: rule[:3])  # the weakest first
        if any(rule[3].around or rule[3].steps for rule in plan):
            return keys, plan
        return keys, "".join([rule[4] for rule in plan])[-styles.LONGEST :]

    def _rule(self, place: int, text: str, style: str) -> _Rule:
        selector = _selector(text)
        style = style if selector.certain else styles.declared(style, True)
        return self._doubtful or not selector.certain, selector.specificity, place, selector, style

    def _matches(self, node: LexborNode, steps: tuple[_Compound, ...], step: int = 0) -> bool:
        """Tell whether an element fits one step of a selector, and those around it the rest."""
        self._left.work -= 1
        tag, names, query, combinator = steps[step]
        if tag and node.tag != tag:
            return False
        if names and not names <= self._names_of(node):
            return False
        if query and node.mem_id not in self._selected(query):
            return False
        if not combinator:
            return True
        other: LexborNode | None = node
        upwards = combinator in " >"
        while other and (other := other.parent if upwards else other.prev) and self._left.work >= 0:
            if not other.is_element_node:
                self._left.work -= 1
            elif self._matches(other, steps, step + 1):
                return True
            elif combinator in ">+":
                break
        return False

    def _names_of(self, node: LexborNode) -> set[str]:
        if (names := self._names.get(node.mem_id)) is None:
            names = self._names[node.mem_id] = set(self._keys(node.attributes))
        return names

    def _selected(self, query: str) -> set[int]:
        if query not in self._matched:
            # To count an element's place, lexbor goes through its siblings.
            passes = 1 + len(query) // 20 + self._tags // 50 * query.count(":")
            self._left.work -= passes * self._tags // 20 + 500 + len(self._tree.raw_html) // 200
            try:
                nodes = self._tree.css(query) if self._left.work >= 0 else []
            except SelectolaxError:  # a browser skips it too
                nodes = []
            self._matched[query] = {node.mem_id for node in nodes}
        return self._matched[query]


@lru_cache(maxsize=4096)
def _mentions(text: str) -> tuple[str, set[str]]:
    """Return a selector's key, and all the names in it."""
    names = _names_in(text)
    key = names[0] if names == [text] else _key(text)
    return key, {key, *names}


def _names_in(text: str) -> list[str]:
    return [name if name[0] in ".#" else name.lower() for name in _ANY_NAME.findall(text)]


def _key(text: str) -> str:
    """Return a class, id, tag or attribute that an element needs to match a selector, or "*"."""
    bare = _ARGUMENT.sub("", text) if "[" in text or ":" in text else text
    if found := _LAST_NAME.search(bare, bare.rfind(" ") + 1):
        return found[0] if found[0][0] in ".#" else found[0].lower()
    return attribute[1].lower() if (attribute := _ATTRIBUTE.search(text)) else "*"


@lru_cache(maxsize=4096)
def _selector(text: str) -> _Selector:
    ids, classes = text.count("#"), text.count(".") + text.count("[") + text.count(":")
    if plain := _PLAIN.fullmatch(text):
        outer, inner = (frozenset(_names_in(part)) for part in plain.groups(""))
        tags = sum(part[:1].isalpha() for part in plain.groups(""))
        return _Selector((ids, classes, tags), inner, outer)
    found = _COMPOUND.findall(text)
    if not found:
        return _Selector((0, 0, 0), certain=False)
    steps: list[_Compound] = []
    own: set[str] = set()
    around: set[str] = set()
    tags, beside = 0, False
    for before, compound in reversed(found):
        names = []
        for name, attribute in _PIECE.findall(compound):
            if name or attribute:
                names.append(name if name.startswith((".", "#")) else (name or attribute).lower())
        if not beside:
            (around if steps else own).update(name for name in names if name != "[")
        beside = before in ("+", "~")
        tags += compound[0].isalpha()
        query = "" if _NAMES_ONLY.fullmatch(compound) else compound
        combinator = (before or " ") if len(steps) + 1 < len(found) else ""
        tag = names.pop(0) if compound[0].isalpha() and names else ""
        steps.append(_Compound(tag, frozenset(names), query, combinator))
    certain = len(text) <= _LONGEST_SELECTOR and not found[0][0] and not _DOUBTFUL.search(text)
    return _Selector((ids, classes, tags), frozenset(own), frozenset(around), tuple(steps), certain)
