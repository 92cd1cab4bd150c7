"""How the elements of a page appear, each judged when its text is first asked about.

Most of a style sheet is for small screens, inside at-rules. Those can only reveal text, so they
are not parsed until some text turns out to be hidden.
"""

import re
from functools import lru_cache

from selectolax.lexbor import LexborNode

from spamd.message import colours, limits, styles
from spamd.message.colours import Colour
from spamd.message.sheets import Allowance, Document, Sheet, parted

# Text can be seen, or takes up room but cannot be seen, or is too small, or is not there at all.
SHOWN, BLANK, TINY, REMOVED = range(4)

_UNSHOWN = {"iframe", "noembed", "noframes", "datalist", "desc"}
_PAINTED = {"body", "table", "thead", "tbody", "tfoot", "tr", "td", "th", "marquee"}
_COLOUR_ATTRIBUTE = {"font": "color", "body": "text"}
_SELF_STYLED = {"a", "dialog", *_UNSHOWN, *_COLOUR_ATTRIBUTE}
_STYLING_ATTRIBUTES = {"hidden", "bgcolor", "background"}
# Only these properties can bring back an element that is removed, as most hidden text is.
_RESTORING = re.compile(r"display|opacity|overflow|animation|\\")
_ROWS = {"tbody", "tr"}  # a third of all elements, and they hold no text of their own

# Of an element: how its text looks, the block that it is in, the line ends that this block makes,
# and the link that it is in. Then what its children inherit: visibility, font size, colour,
# background, and the names that style sheets look for.
State = tuple[int, int, int, int, str, float, Colour, Colour, frozenset[str]]
_OUTSIDE: State = (SHOWN, 0, 0, 0, "", styles.USUAL_SIZE, colours.BLACK, colours.WHITE, frozenset())


class Appearance:
    def __init__(self, page: Document, rules: str, left: Allowance) -> None:
        self._page, self._left = page, left
        rules, self._doubtful_rules = parted(rules, left) if rules else ("", "")
        self._sheets = [Sheet(page, rules, left, doubtful=False)] if rules else []
        self._first = _Cascade(self._sheets, page.quirks)
        self._others: dict[bool, _Cascade] = {}

    def of(self, element: LexborNode) -> State:
        state = self._first.judged(element)
        if state[0] == REMOVED and self._doubtful_rules:
            state = self._with_doubtful_rules(restoring=True).judged(element)
        if SHOWN < state[0] < REMOVED and self._doubtful_rules:
            state = self._with_doubtful_rules(restoring=False).judged(element)
        return state

    def _with_doubtful_rules(self, *, restoring: bool) -> "_Cascade":
        if restoring not in self._others:
            rules = self._doubtful_rules
            if restoring:
                rules = "}".join(
                    [rule for rule in rules.split("}") if _RESTORING.search(rule.lower())]
                )
            sheet = Sheet(self._page, rules, self._left, doubtful=True)
            self._others[restoring] = _Cascade([*self._sheets, sheet], self._page.quirks)
        return self._others[restoring]


class _Cascade:
    def __init__(self, sheets: list[Sheet], quirks: bool) -> None:
        self._sheets = [sheet for sheet in sheets if sheet.mentioned]
        self._quirks = quirks
        self._states: dict[int, State] = {}
        # Most elements have none of these, and only their own style counts.
        self._tags, self._attributes = _SELF_STYLED, _STYLING_ATTRIBUTES
        for sheet in self._sheets:
            self._tags = self._tags | sheet.mentioned
            self._attributes = self._attributes | sheet.attributes
        self._inert = set() if "*" in self._tags else _ROWS - self._tags

    def judged(self, node: LexborNode | None) -> State:
        """Judge an element, and first those around it that have not been. This is the hot path."""
        states, unjudged = self._states, []
        while node is not None and (identity := node.mem_id) not in states:
            unjudged.append(node)
            node = node.parent
        state = _OUTSIDE if node is None else states[identity]
        if not unjudged:
            return state
        look, block, lines, link, visibility, size, ink, paper, names = state
        tags, attributes, inert = self._tags, self._attributes, self._inert
        every = "*" in tags
        for node in reversed(unjudged):
            name, found, identity = node.tag or "", node.attributes, node.mem_id
            if look == REMOVED or (not found and name in inert):
                states[identity] = state
                continue
            style = found.get("style") or ""
            if len(style) > limits.MAX_TAG:
                style = styles.UNKNOWN
            if name in tags or every or not attributes.isdisjoint(found):
                weaker = _presentation(name, found)
                for sheet in self._sheets:
                    ruled, names = sheet.style(node, name, found, names)
                    weaker += ruled
                style = weaker + style
                link = identity if name == "a" else link
            breaks, removes, own_visibility, font, own_ink, own_paper = styles.effect(name, style)
            if breaks:
                block, lines = identity, breaks
            if self._quirks and name == "table":  # it inherits neither of these
                size = styles.USUAL_SIZE
                own_ink = own_ink or (None if ink == colours.BLACK else colours.UNKNOWN)
            if font:
                size = styles.pixels(font, size)
            if removes:
                look = REMOVED
            elif look or own_ink or own_paper or own_visibility or size < styles.READABLE_SIZE:
                ink, paper = own_ink or ink, own_paper or paper
                visibility = own_visibility or visibility
                if size < styles.READABLE_SIZE:
                    look = TINY
                elif visibility in styles.INVISIBLE or colours.alike(ink, paper):
                    look = BLANK
                else:
                    look = SHOWN
            state = (look, block, lines, link, visibility, size, ink, paper, names)
            states[identity] = state
        return state


def _presentation(name: str, found: dict[str, str | None]) -> str:
    """Return the style that comes from the tag and its attributes, which style sheets override."""
    style = ""
    if "hidden" in found or name in _UNSHOWN or (name == "dialog" and "open" not in found):
        style = "display:none;"
    if name in _PAINTED and "bgcolor" in found:
        style += _colour("background", (found["bgcolor"] or "")[:50])
    if "background" in found:
        style += "background-image:url();"
    if name in _COLOUR_ATTRIBUTE:
        style += _colour("color", (found.get(_COLOUR_ATTRIBUTE[name]) or "")[:50])
        if name == "font" and "size" in found:  # even the smallest of these can be read
            style += "font-size:medium;"
    elif name == "a" and "href" in found:  # a link does not inherit its colour
        style += "color:unknown;"
    return style


@lru_cache(maxsize=512)
def _colour(name: str, value: str) -> str:
    return styles.declared(f"{name}:{value.partition(';')[0]}", False) if value else ""
