"""The rules of a page's style sheets, and which of them apply to an element.

A rule is parsed only when an element that holds text has the class, id or tag that it ends in.
lexbor matches attributes and pseudo-classes. The combinators are
followed here, because its backtracking has no bound.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from spamd.message import limits, styles

_ANY_SCREEN = re.compile(r"@media\s++(?:only\s++)?(?:screen|all)\s*+\Z", re.I)
_COMPOUND = re.compile(r"\s*+([>+~]?)\s*+((?:[^\s>+~\[(]++|\[[^\]]*+\]|\([^)]*+\))++)")
_NAME = re.compile(r"[.#]?[\w-]++")
_LAST_NAME = re.compile(r"(?:[.#]|(?<![\w.#-]))[\w-]++\Z")
_ARGUMENT = re.compile(r"\[[^\]]*+\]?|\([^)]*+\)?|:[\w-]*+")
_PIECE = re.compile(rf"({_NAME.pattern})|(\[[\w-]*+)[^\]]*+|\([^)]*+|:[\w-]*+")
_NAMES_ONLY = re.compile(rf"\*?(?:{_NAME.pattern})*+")
# Pseudo-classes other than these hang on what the reader does, or may cost too much.
_DOUBTFUL = re.compile(
    r":(?!root\b|(?:first|last|only|nth|nth-last)-(?:child|of-type)(?:\([\w+ -]{1,8}\)|(?![\w(-]))"
    r"|not\([.#]?[\w-]++\))"
)
_UNNAMED = re.compile(r"[*\[:]")  # without one of these, a selector ends in a name
_LONGEST_SELECTOR = 300
_MAX_CLASSES = 20


class _Compound(NamedTuple):
    tag: str
    names: frozenset[str]  # what else the element must have, such as ".note", "#top" and "[href"
    query: str  # for lexbor, if there is more to it than the names
    combinator: str  # the one before it


class _Selector(NamedTuple):
    specificity: tuple[int, int, int]
    steps: tuple[_Compound, ...] = ()  # from the right; empty if the key is all
    around: frozenset[str] = frozenset()  # the names that it or its ancestors must have
    certain: bool = True


# Whether it is doubtful, its specificity, its place in the sheet, its selector and its style.
_Rule = tuple[bool, tuple[int, int, int], int, _Selector, str]
# An element's tag, classes and id, and the rules that may apply to it, or their style if all do.
_Plan = tuple[frozenset[str], str | list[_Rule]]


# A rule as it stands in the sheet: its selectors in lower case and as written, its block, its
# place, and whether it is inside an at-rule that may not apply.
_Written = tuple[str, str, str, int, bool]


class Allowance:
    """What is left of the limits that a message's pages share."""

    def __init__(self) -> None:
        self.room = limits.MAX_STYLE_SHEET
        self.work = limits.MAX_STYLE_WORK


class Sheet:
    """In a page without a modern doctype (`quirks`), the case of classes and ids is ignored."""

    def __init__(
        self, tree: LexborHTMLParser, source: str, left: Allowance, *, tags: int, quirks: bool
    ) -> None:
        self._rules = _rules(source[: max(0, left.room)])
        left.room -= len(source)
        self._left = left
        self._tree = tree
        self._tags = tags
        self._quirks = quirks
        self._filed: dict[str, list[_Rule]] = {}
        self._names: dict[int, set[str]] = {}
        self._matched: dict[str, set[int]] = {}
        self._plans: dict[tuple[str, str | None, str | None], _Plan] = {}

    def style(
        self, node: LexborNode, name: str, found: dict[str, str | None], above: frozenset[str]
    ) -> tuple[str, frozenset[str]]:
        """Return what the rules give an element that has these attributes.

        `above` has the tags, classes, ids and attribute names of its ancestors, which rule most
        selectors out at once. It is returned with the element's own added, for its children.
        """
        known = (name, found.get("class"), found.get("id"))
        if known not in self._plans:
            self._plans[known] = self._plan(*known)
        keys, plan = self._plans[known]
        if not (above.issuperset(keys) and above.issuperset(found)):
            self._left.work -= len(above) // 50
            above = above.union(keys, found) if self._left.work >= 0 else above
        if isinstance(plan, str):
            return plan, above
        self._left.work -= len(plan)
        if self._left.work < 0:
            return styles.UNKNOWN, above
        style = ""
        for doubtful, _, _, selector, more in plan:
            if selector.around <= above and (
                doubtful or not selector.steps or self._matches(node, selector.steps)
            ):
                style += more
        return style, above

    def suspects(self) -> set[str]:
        """Return tags, classes and ids, bare and in lower case. Unless an element or one around it
        has one of them, no rule hides its text or parts it from its neighbours."""
        names: set[str] = set()
        for selectors, _, block, _, may_not_apply in self._rules:
            if not may_not_apply and (style := styles.declarations(block)):
                look, breaks = styles.laid_out(styles.PLAIN, "span", style[-styles.LONGEST :])
                self._left.work -= 10 * selectors.count(",") + 10
                if self._left.work < 0:
                    break
                if look.hidden:
                    names.update(_telling_names(selectors))
                elif breaks:
                    names.update(_telling_names(selectors) - styles.BREAKS)
        return names

    def _keys(self, classes: str | None, own_id: str | None) -> list[str]:
        keys = ["." + word for word in classes.split()[:_MAX_CLASSES]] if classes else []
        if own_id:
            keys.append("#" + own_id)
        return [key.lower() for key in keys] if self._quirks else keys

    def _plan(self, name: str, classes: str | None, own_id: str | None) -> _Plan:
        keys = frozenset([name, *self._keys(classes, own_id)])
        plan: list[_Rule] = []
        for key in ("*", *keys):
            if key not in self._filed:
                self._filed[key] = self._ending_in(key)
            plan += self._filed[key]
        self._left.work -= len(plan)
        if self._left.work < 0:
            return keys, styles.UNKNOWN
        if not plan:
            return keys, ""
        plan.sort(key=lambda rule: rule[:3])  # the weakest first
        if any(rule[3].steps for rule in plan):
            return keys, plan
        return keys, "".join([rule[4] for rule in plan])

    def _ending_in(self, key: str) -> list[_Rule]:
        self._left.work -= len(self._rules) // 20
        if self._left.work < 0:
            return []
        found = []
        sought = key.lower()
        if key == "*":
            rules = [rule for rule in self._rules if _UNNAMED.search(rule[0])]
        else:
            rules = [rule for rule in self._rules if sought in rule[0]]
        for lowered, selectors, block, place, may_not_apply in rules:
            self._left.work -= 1 + len(selectors) // 100
            if self._left.work < 0:
                return []
            for text in _by_key(lowered if self._quirks else selectors).get(key, ()):
                if not (style := styles.declarations(block)[-styles.LONGEST :]):
                    break
                self._left.work -= 1
                selector = _selector(text)
                doubtful = may_not_apply or not selector.certain
                if style := styles.revealing(style) if doubtful else style:
                    found.append((doubtful, selector.specificity, place, selector, style))
        return found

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
            found = node.attributes
            names = self._names[node.mem_id] = {"[" + name for name in found}
            names.update(self._keys(found.get("class"), found.get("id")))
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


@lru_cache(maxsize=16)  # a newsletter comes once for each recipient
def _rules(source: str) -> list[_Written]:
    rules = []
    depth = 0  # of the at-rules that may not apply
    if "/*" in source:
        source = styles.COMMENT.sub("", source)
    for place, piece in enumerate(source.split("}")):
        *openings, block = piece.split("{")
        if not openings:
            depth = max(0, depth - 1)
            continue
        selectors = openings.pop()
        for at_rule in openings:
            depth += bool(depth or not _ANY_SCREEN.search(at_rule[-40:]))
        if ";" in selectors or "<" in selectors:
            selectors = selectors.rpartition(";")[2].replace("<!--", "")
        selectors = selectors[-limits.MAX_TAG :]
        rules.append((selectors.lower(), selectors, block[: limits.MAX_TAG], place, depth > 0))
    return rules


@lru_cache(maxsize=512)
def _by_key(selectors: str) -> dict[str, list[str]]:
    filed: dict[str, list[str]] = {}
    for text in selectors.split(","):
        text = text.strip()[-_LONGEST_SELECTOR - 1 :]
        filed.setdefault(_key(text), []).append(text)
    return filed


@lru_cache(maxsize=512)
def _telling_names(selectors: str) -> set[str]:
    """Return a name that each selector needs: a class or id if it has one, as those are rarer."""
    names = set()
    for key, texts in _by_key(selectors).items():
        for text in texts if key else ():
            selector = _selector(text)
            if selector.certain:
                own = [name for name in sorted(selector.around) if name[0] in ".#"]
                name = own[-1] if own and key[0] not in ".#" else key
                names.add("html" if name == "*" else name.lstrip(".#"))
    return names


def _key(text: str) -> str:
    """Return a class, id or tag that an element must have to match a selector, or "*"."""
    if "::" in text or not text:  # it styles something other than an element
        return ""
    if "[" in text or ":" in text:
        text = _ARGUMENT.sub("", text)
    found = _LAST_NAME.search(text, text.rfind(" ") + 1)
    return "*" if not found else found[0] if found[0][0] in ".#" else found[0].lower()


@lru_cache(maxsize=4096)
def _selector(text: str) -> _Selector:
    if text == "*" or _NAME.fullmatch(text):
        kind = text[0]
        return _Selector((kind == "#", kind == ".", kind not in "#.*"))
    found = _COMPOUND.findall(text)
    if not found:
        return _Selector((0, 0, 0), certain=False)
    steps: list[_Compound] = []
    around: list[str] = []
    tags, beside = 0, False
    for before, compound in reversed(found):
        names = []
        for name, attribute in _PIECE.findall(compound):
            if name or attribute:
                names.append(name if name.startswith((".", "#")) else (name or attribute).lower())
        if not beside:
            around += [name.lstrip("[") for name in names if name != "["]
        beside = before in ("+", "~")
        tags += compound[0].isalpha()
        query = "" if _NAMES_ONLY.fullmatch(compound) else compound
        combinator = (before or " ") if len(steps) + 1 < len(found) else ""
        tag = names.pop(0) if compound[0].isalpha() and names else ""
        steps.append(_Compound(tag, frozenset(names), query, combinator))
    specificity = (text.count("#"), text.count(".") + text.count("[") + text.count(":"), tags)
    certain = len(text) <= _LONGEST_SELECTOR and not found[0][0] and not _DOUBTFUL.search(text)
    return _Selector(specificity, tuple(steps), frozenset(around), certain)
