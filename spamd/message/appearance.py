"""How the elements of a page appear, each judged when its text is first asked about.

Style sheets cost more than all the rest, so an element is first judged without them. They are
applied only if it is then hidden, or if it has a name that some hiding rule needs.
"""

from selectolax.lexbor import LexborNode

from spamd.message import limits, styles
from spamd.message.sheets import Sheet

_UNSHOWN = {"iframe", "noembed", "noframes", "datalist", "desc"}
_PAINTED = {"body", "table", "thead", "tbody", "tfoot", "tr", "td", "th", "marquee"}
_COLOUR_ATTRIBUTE = {"font": "color", "body": "text"}
_SELF_STYLED = {"a", "dialog", *_UNSHOWN, *_COLOUR_ATTRIBUTE}
_STYLING_ATTRIBUTES = {"hidden", "bgcolor", "background"}
_ROWS = frozenset(("tbody", "tr"))  # a third of all elements, and they hold no text of their own
_PARAGRAPHS = {"p", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}

# Of an element: its look, the block that it is in, the line ends that this block makes, the link
# that it is in, its tag, and names from it and its ancestors that the style sheets need.
State = tuple[styles.Look, int, int, int, str, frozenset[str]]
_OUTSIDE: State = (styles.PLAIN, 0, 0, 0, "", frozenset())


class Appearance:
    def __init__(self, sheet: Sheet | None, quirks: bool) -> None:
        self._sheet = sheet
        self._suspects = frozenset(sheet.suspects() if sheet else ())
        self._table_style = styles.RESET if quirks else ""
        self._inert = _ROWS - self._suspects
        self._without_sheet: dict[int, State] = {}
        self._with_sheet: dict[int, State] = {}

    def of(self, element: LexborNode) -> State:
        state = self._judged(element, self._without_sheet, None)
        if self._sheet and (state[5] or state[0].hidden):
            return self._judged(element, self._with_sheet, self._sheet)
        return state

    def _judged(self, element: LexborNode, states: dict[int, State], sheet: Sheet | None) -> State:
        """Judge an element, and first those around it that have not been judged."""
        unjudged = []
        node: LexborNode | None = element
        state = _OUTSIDE
        while node is not None:
            if (identity := node.mem_id) in states:
                state = states[identity]
                break
            unjudged.append((node, identity))
            node = node.parent
        suspects = self._suspects
        for node, identity in reversed(unjudged):
            name, found = node.tag or "", node.attributes
            if not (found or sheet) and name in self._inert:
                states[identity] = state
                continue
            look, block, lines, link, _, names = state
            style = self._table_style if name == "table" else ""
            if name in _SELF_STYLED or not _STYLING_ATTRIBUTES.isdisjoint(found):
                style += _presentation(name, found)
                link = identity if name == "a" else link
            if sheet:
                ruled, names = sheet.style(node, name, found, names)
                style += ruled
            elif suspects and not names and _is_named(name, found, suspects):
                names = suspects
            if own := found.get("style"):
                style += styles.declarations(own) if len(own) <= limits.MAX_TAG else styles.UNKNOWN
            look, breaks = styles.laid_out(look, name, style[-styles.LONGEST :])
            if breaks:
                block, lines = identity, 2 if name in _PARAGRAPHS else 1
            state = states[identity] = (look, block, lines, link, name, names)
        return state


def _is_named(name: str, found: dict[str, str | None], names: frozenset[str]) -> bool:
    if "class" in found or "id" in found:
        own = f"{name} {found.get('class', '')} {found.get('id', '')}"
        return not names.isdisjoint(own.lower().split())
    return name in names


def _presentation(name: str, found: dict[str, str | None]) -> str:
    """Return the style that comes from the tag and its attributes, which style sheets override."""
    style = ""
    if "hidden" in found or name in _UNSHOWN or (name == "dialog" and "open" not in found):
        style += "display:none;"
    if name in _PAINTED and (paint := found.get("bgcolor")):
        style += f"background:{paint[:50]};"
    if "background" in found:
        style += "background-image:url();"
    if name in _COLOUR_ATTRIBUTE and (ink := found.get(_COLOUR_ATTRIBUTE[name])):
        style += f"color:{ink[:50]};"
    if name == "font" and "size" in found:  # even the smallest of these can be read
        style += "font-size:medium;"
    if name == "a" and "href" in found:  # a link does not inherit its colour
        style += "color:unknown;"
    return style and styles.declarations(style)
