"""The rules of a page's style sheets, and which of them apply to an element.

Rules are filed under the class, id or tag that they end in, and are read only when an element
that holds text has that name. lexbor matches attributes and pseudo-classes. The combinators are
followed here, because its backtracking has no bound.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from spamd.message import limits, styles

_BLOCK = re.compile(r"([^{}]*+)(?:\{([^{}]*+)\}|([{}])|\Z)")
_ANY_SCREEN = re.compile(r"@media\s++(?:only\s++)?(?:screen|all)\s*+\Z", re.I)
_COMPOUND = re.compile(r"\s*+([>+~]?)\s*+((?:[^\s>+~\[(]++|\[[^\]]*+\]|\([^)]*+\))++)")
_NAME = re.compile(r"[.#]?[\w-]++")
_PIECE = re.compile(rf"({_NAME.pattern})|(\[[\w-]*+)[^\]]*+|\([^)]*+|:[\w-]*+")
_NAMES_ONLY = re.compile(rf"\*?(?:{_NAME.pattern})*+")
# Pseudo-classes other than these hang on what the reader does, or may cost too much.
_DOUBTFUL = re.compile(
    r":(?!root\b|(?:first|last|only|nth|nth-last)-(?:child|of-type)(?:\([\w+ -]{1,8}\)|(?![\w(-]))"
    r"|not\([.#]?[\w-]++\))"
)
_LONGEST_SELECTOR = 300
_MAX_CLASSES = 20


class _Compound(NamedTuple):
    names: frozenset[str]  # what the element must have, such as "p", ".note", "#top" and "[href"
    query: str  # for lexbor, if there is more to it than the names
    combinator: str  # the one before it


class _Selector(NamedTuple):
    key: str  # a class, id or tag that the element must have, or "*"
    specificity: tuple[int, int, int]
    steps: tuple[_Compound, ...] = ()  # from the right; empty if the key is all
    around: frozenset[str] = frozenset()  # classes and ids that it or its ancestors must have
    certain: bool = True


# Whether it is doubtful, its specificity, its place in the sheet, its selector and its style.
_Rule = tuple[bool, tuple[int, int, int], int, _Selector, str]
_Plan = str | list[_Rule]


class Sheet:
    """In a page without a modern doctype (`quirks`), the case of classes and ids is ignored."""

    def __init__(
        self, tree: LexborHTMLParser, source: str, *, tags: int, quirks: bool, work: int
    ) -> None:
        self.work = work  # what is left of MAX_STYLE_WORK
        self.rules = _rules(source.lower() if quirks else source)
        self._tree = tree
        self._tags = tags
        self._quirks = quirks
        self._met: set[str] = set()  # the classes and ids of the elements so far
        self._names: dict[int, set[str]] = {}
        self._matched: dict[str, set[int]] = {}
        self._plans: dict[tuple[str, str | None, str | None], _Plan] = {}

    def style(self, node: LexborNode, name: str, classes: str | None, own_id: str | None) -> str:
        """Return what the rules give an element, which must be asked for after its ancestors."""
        plan = self._plans.get((name, classes, own_id))
        if plan is None:
            plan = self._plans[name, classes, own_id] = self._plan(name, classes, own_id)
        if isinstance(plan, str):
            return plan
        self.work -= len(plan)
        if self.work < 0:
            return styles.UNKNOWN
        found = ""
        for doubtful, _, _, selector, style in plan:
            if selector.around <= self._met and (doubtful or self._matches(node, selector)):
                found += style
        return found

    def _keys(self, classes: str | None, own_id: str | None) -> list[str]:
        keys = ["." + word for word in classes.split()[:_MAX_CLASSES]] if classes else []
        if own_id:
            keys.append("#" + own_id)
        return [key.lower() for key in keys] if self._quirks else keys

    def _plan(self, name: str, classes: str | None, own_id: str | None) -> _Plan:
        """Return the rules that may apply, weakest first, or their style if they all do."""
        keys = self._keys(classes, own_id)
        self._met.update(keys)
        plan = []
        conditional = False
        for key in ("*", name, *keys):
            for doubtful, specificity, place, selector, block in self.rules.get(key, ()):
                self.work -= 1
                if self.work < 0:
                    return styles.UNKNOWN
                style = styles.declarations(block)[-styles.LONGEST :]
                if style and (style := styles.revealing(style) if doubtful else style):
                    plan.append((doubtful, specificity, place, selector, style))
                    conditional = conditional or bool(selector.steps)
        if not plan:
            return ""
        plan.sort(key=lambda rule: rule[:3])
        return plan if conditional else "".join([rule[4] for rule in plan])

    def _matches(self, node: LexborNode, selector: _Selector) -> bool:
        nodes = [node]
        for compound in selector.steps:
            nodes = [one for one in nodes if self._is(one, compound)]
            if not nodes or not compound.combinator:
                break
            nodes = self._related(nodes, compound.combinator)
        return bool(nodes)

    def _is(self, node: LexborNode, compound: _Compound) -> bool:
        identity = node.mem_id
        if (names := self._names.get(identity)) is None:
            found = node.attributes
            names = self._names[identity] = {"[" + name for name in found}
            names.update(self._keys(found.get("class"), found.get("id")), [node.tag or ""])
        return compound.names <= names and (
            not compound.query or identity in self._selected(compound.query)
        )

    def _related(self, nodes: list[LexborNode], combinator: str) -> list[LexborNode]:
        """Return the parents, ancestors or earlier siblings that a combinator leads to."""
        found: dict[int, LexborNode] = {}
        upwards = combinator in " >"
        for start in nodes:
            node: LexborNode | None = start
            while node and (node := node.parent if upwards else node.prev) and self.work >= 0:
                self.work -= 1
                if node.mem_id in found:
                    break
                if node.is_element_node:
                    found[node.mem_id] = node
                    if combinator in ">+":
                        break
        return list(found.values())

    def _selected(self, query: str) -> set[int]:
        if query not in self._matched:
            # To count an element's place, lexbor goes through its siblings.
            passes = 1 + len(query) // 20 + self._tags // 50 * query.count(":")
            self.work -= passes * self._tags // 20 + 500
            try:
                nodes = self._tree.css(query) if self.work >= 0 else []
            except SelectolaxError:  # a browser skips it too
                nodes = []
            self._matched[query] = {node.mem_id for node in nodes}
        return self._matched[query]


@lru_cache(maxsize=16)  # a newsletter comes once for each recipient
def _rules(source: str) -> dict[str, list[_Rule]]:
    """File the rules, each with its block as it was written in place of a style."""
    rules: dict[str, list[_Rule]] = {}
    depth = 0  # of the at-rules that may not apply
    if "/*" in source:
        source = styles.COMMENT.sub("", source)
    for place, (selectors, block, brace) in enumerate(_BLOCK.findall(source + "}")):
        if brace == "}":
            depth = max(0, depth - 1)
        elif brace:
            depth += bool(depth or not _ANY_SCREEN.search(selectors[-40:]))
        elif block:
            block = block[: limits.MAX_TAG]
            for text in selectors.rpartition(";")[2].replace("<!--", "").split(","):
                selector = _selector(text.strip()[-_LONGEST_SELECTOR - 1 :])
                rule = (depth > 0 or not selector.certain, selector[1], place, selector, block)
                rules.setdefault(selector[0], []).append(rule)
    return rules


@lru_cache(maxsize=8192)
def _selector(text: str) -> _Selector:
    if text == "*" or _NAME.fullmatch(text):
        kind = text[0]
        key = text if kind in ".#" else text.lower()
        return _Selector(key, (kind == "#", kind == ".", kind not in "#.*"))
    found = _COMPOUND.findall(text)
    if not found or "::" in text:
        return _Selector("", (0, 0, 0))
    steps: list[_Compound] = []
    around: list[str] = []
    key, tags, beside = "*", 0, False
    for before, compound in reversed(found):
        names = []
        for name, attribute in _PIECE.findall(compound):
            if name or attribute:
                names.append(name if name.startswith((".", "#")) else (name or attribute).lower())
                if name and not steps:
                    key = names[-1]
        if not beside:
            around += [name for name in names if name[0] in ".#"]
        beside = before in ("+", "~")
        tags += compound[0].isalpha()
        query = "" if _NAMES_ONLY.fullmatch(compound) else compound
        combinator = (before or " ") if len(steps) + 1 < len(found) else ""
        steps.append(_Compound(frozenset(names), query, combinator))
    specificity = (text.count("#"), text.count(".") + text.count("[") + text.count(":"), tags)
    certain = len(text) <= _LONGEST_SELECTOR and not found[0][0] and not _DOUBTFUL.search(text)
    return _Selector(key, specificity, tuple(steps), frozenset(around), certain)
