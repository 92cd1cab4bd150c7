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
_LAST_NAME = re.compile(r"(?:[.#]|(?<![\w.#-]))[\w-]++\Z")
_ARGUMENT = re.compile(r"\[[^\]]*+\]?|\([^)]*+\)?|:[\w-]*+")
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
    tag: str
    names: frozenset[str]  # what else the element must have, such as ".note", "#top" and "[href"
    query: str  # for lexbor, if there is more to it than the names
    combinator: str  # the one before it


class _Selector(NamedTuple):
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
        self._rules = _rules(source.lower() if quirks else source)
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
            if selector.around <= self._met and (
                doubtful or not selector.steps or self._matches(node, selector.steps)
            ):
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
            for text, block, place, doubtful in self._rules.get(key, ()):
                self.work -= 1
                if self.work < 0:
                    return styles.UNKNOWN
                if not (style := styles.declarations(block)[-styles.LONGEST :]):
                    continue
                selector = _selector(text)
                doubtful = doubtful or not selector.certain
                if style := styles.revealing(style) if doubtful else style:
                    plan.append((doubtful, selector.specificity, place, selector, style))
                    conditional = conditional or bool(selector.steps)
        if not plan:
            return ""
        plan.sort(key=lambda rule: rule[:3])
        return plan if conditional else "".join([rule[4] for rule in plan])

    def _matches(self, node: LexborNode, steps: tuple[_Compound, ...], step: int = 0) -> bool:
        """Tell whether an element fits one step of a selector, and those around it the rest."""
        self.work -= 1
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
        while other and (other := other.parent if upwards else other.prev) and self.work >= 0:
            if not other.is_element_node:
                self.work -= 1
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
            self.work -= passes * self._tags // 20 + 500
            try:
                nodes = self._tree.css(query) if self.work >= 0 else []
            except SelectolaxError:  # a browser skips it too
                nodes = []
            self._matched[query] = {node.mem_id for node in nodes}
        return self._matched[query]


@lru_cache(maxsize=16)  # a newsletter comes once for each recipient
def _rules(source: str) -> dict[str, list[tuple[str, str, int, bool]]]:
    """File each selector by its key, with its block, its place and whether it is doubtful."""
    rules: dict[str, list[tuple[str, str, int, bool]]] = {}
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
                text = text.strip()[-_LONGEST_SELECTOR - 1 :]
                rules.setdefault(_key(text), []).append((text, block, place, depth > 0))
    return rules


@lru_cache(maxsize=8192)
def _key(text: str) -> str:
    """Return a class, id or tag that an element must have to match a selector, or "*"."""
    if "::" in text or not text:  # it styles something other than an element
        return ""
    found = _LAST_NAME.search(_ARGUMENT.sub("", text).rpartition(" ")[2])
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
            around += [name for name in names if name[0] in ".#"]
        beside = before in ("+", "~")
        tags += compound[0].isalpha()
        query = "" if _NAMES_ONLY.fullmatch(compound) else compound
        combinator = (before or " ") if len(steps) + 1 < len(found) else ""
        tag = names.pop(0) if compound[0].isalpha() and names else ""
        steps.append(_Compound(tag, frozenset(names), query, combinator))
    specificity = (text.count("#"), text.count(".") + text.count("[") + text.count(":"), tags)
    certain = len(text) <= _LONGEST_SELECTOR and not found[0][0] and not _DOUBTFUL.search(text)
    return _Selector(specificity, tuple(steps), frozenset(around), certain)
