"""The text of an HTML page, parted into what the recipient sees and what is hidden.

lexbor builds the tree as a browser does, and walks it. Only the elements that hold text are
judged here, each of them once.
"""

import re
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from spamd.message import limits, styles
from spamd.message.bounding import Bounds
from spamd.message.sheets import Sheet

_DOCTYPE = re.compile(r"<!doctype html(?:\s*+>|[^<>]*?(?:xhtml|\.dtd))", re.I)  # the modern ones
_TITLE = re.compile(r"<title[^<]*+", re.I)
_NOT_TEXT = {"script", "style", "title"}
_UNSHOWN = {"iframe", "noembed", "noframes", "datalist", "desc"}
_PAINTED = {"body", "table", "thead", "tbody", "tfoot", "tr", "td", "th", "marquee"}
_COLOUR_ATTRIBUTE = {"font": "color", "body": "text"}
_SELF_STYLED = {"a", "dialog", *_UNSHOWN, *_COLOUR_ATTRIBUTE}
_STYLING_ATTRIBUTES = {"hidden", "bgcolor", "background"}
_LINE_END = "\0"  # no page has one, whereas its own line ends are mere spaces

_PARAGRAPHS = {"p", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}
_MANY_PIXELS = re.compile(r"px(?<=\d{4}px)")
_TALL = re.compile(r"(height|(?:margin|padding)(?:-top|-bottom)?)\s*+:\s*+[1-9]\d{3,}+px")
_GAP = "\ufdd0"  # a noncharacter, which stands in the tree for a tall empty space

_sample = LexborHTMLParser("<body><a></a><area><br><style></style>text").css("body")[0]
_A, _AREA, _BR, _STYLE, _TEXT = (node.tag_id for node in _sample.iter(include_text=True))
_WANTED = {_A, _AREA, _BR, _STYLE, _TEXT}

# Of an element: its look, the block that it is in, the line ends that this block makes,
# the link that it is in, and its name.
_State = tuple[styles.Look, int, int, int, str]


class Page(NamedTuple):
    """Each line end in the text is one that the recipient sees. Other white space is as written."""

    text: str
    hidden: str
    links: list[tuple[str, str]]  # each target, with its visible text


class Renderer:
    """Renders the pages of one message, which share the limits."""

    def __init__(self, unread: set[str]) -> None:
        self._unread = unread
        self._bounds = Bounds(unread)
        self._sheet_room = limits.MAX_STYLE_SHEET
        self._style_work = limits.MAX_STYLE_WORK

    def render(self, html: str) -> Page:
        page = self._page(html)
        if not page.text and "</title" not in html.lower() and _TITLE.search(html):
            return self._page(_TITLE.sub("", html))  # not every mail reader lets it swallow all
        return page

    def _page(self, html: str) -> Page:
        quirks = not _DOCTYPE.search(html, 0, 500)
        source, tags = self._bounds.applied(html)
        tree = LexborHTMLParser(source)
        if tree.root is None:
            return Page("", "", [])
        if _MANY_PIXELS.search(source):
            _mark_gaps(tree)
        nodes = [node for node in tree.root.traverse(True, True) if node.tag_id in _WANTED]
        sheet = None
        if rules := "".join([_rules(node) for node in nodes if node.tag_id == _STYLE]):
            kept = rules[: max(0, self._sheet_room)]
            sheet = Sheet(tree, kept, tags=tags, quirks=quirks, work=self._style_work)
            self._sheet_room -= len(rules)
        page = _Walk(sheet, styles.RESET if quirks else "").page(nodes)
        if sheet:
            self._style_work = sheet.work
            if sheet.work < 0 or self._sheet_room < 0:
                self._unread.add("styles")
        return page


def _rules(element: LexborNode) -> str:
    media = element.attributes.get("media")
    rules = element.text_lexbor()
    return f"@media {media}{{{rules}}}" if media else rules


def _mark_gaps(tree: LexborHTMLParser) -> None:
    for node in tree.css('[style*="px"]:not(img, html, body)'):
        if tall := _TALL.search(node.attrs.get("style") or ""):
            (node.insert_before if tall[1].endswith("top") else node.insert_after)(_GAP)


class _Walk:
    def __init__(self, sheet: Sheet | None, table_style: str) -> None:
        self._sheet = sheet
        self._table_style = table_style
        self._states: dict[int, _State] = {}

    def page(self, nodes: list[LexborNode]) -> Page:
        """Send each piece of text to the shown or the hidden. This loop is the hot path."""
        shown: list[str] = []
        hidden: list[str] = []
        links: dict[int, tuple[str, list[str]]] = {}
        last = None  # the last text that was shown, unless a line break has followed
        last_block = last_lines = hidden_block = 0
        for node in nodes:
            kind = node.tag_id
            if kind == _TEXT:
                holder, text = node.parent or node, node.text_content or ""
                if holder.tag in _NOT_TEXT:
                    continue
            elif kind == _BR:
                holder, text = node, _LINE_END
            else:
                if kind != _STYLE and (target := node.attrs.get("href")):
                    links[node.mem_id] = (target, [])
                continue
            look, block, lines, link, name = self._state(holder)
            if look.hidden and (kind == _TEXT or look.removed):
                hidden.append(text if block == hidden_block else " " + text)
                hidden_block = block
                if look.blank:
                    shown.append(" ")
                continue
            if name == "pre":
                text = text.replace("\n", _LINE_END)
            if last is not None and kind == _TEXT:
                if block == last_block:
                    text = self._between(last, node) + text
                else:
                    text = _LINE_END * max(lines, last_lines) + text
            shown.append(text)
            if link in links:
                links[link][1].append(text)
            last = node if kind == _TEXT else None
            last_block, last_lines, hidden_block = block, lines, 0
        text = "".join(shown).replace("\n", " ").replace(_LINE_END, "\n")
        return Page(
            text.replace(_GAP, "\n" * limits.GAP_LINES),
            _one_line(hidden),
            [(target, _one_line(label)) for target, label in links.values()],
        )

    def _between(self, first: LexborNode, second: LexborNode) -> str:
        """Return what parts two pieces of text in one block: a line end, a space or nothing."""
        gap, end = "", second.mem_id
        node: LexborNode | None = first
        while node is not None:
            following = node.first_child
            while following is None and node is not None:
                following, node = node.next, node.parent
            if (node := following) is None or node.mem_id == end:
                break
            if node.is_element_node:
                if node.tag in styles.BREAKS and self._state(node)[1] == node.mem_id:
                    return _LINE_END
            elif not gap and node.is_empty_text_node and (parent := node.parent):
                look = self._state(parent)[0]
                # Layouts set the size to zero around items, which padding then keeps apart.
                if not look.hidden or look.blank or (node.prev and not look.removed):
                    gap = " "
        return gap

    def _state(self, element: LexborNode) -> _State:
        """Judge an element, and first those around it that have not been judged."""
        states = self._states
        unjudged = []
        node: LexborNode | None = element
        state: _State = (styles.PLAIN, 0, 0, 0, "")
        while node is not None:
            if (identity := node.mem_id) in states:
                state = states[identity]
                break
            unjudged.append((node, identity))
            node = node.parent
        sheet = self._sheet
        for node, identity in reversed(unjudged):
            look, block, lines, link, _ = state
            name, found = node.tag or "", node.attributes
            style = self._table_style if name == "table" else ""
            if name in _SELF_STYLED or not _STYLING_ATTRIBUTES.isdisjoint(found):
                style += _presentation(name, found)
                link = identity if name == "a" else link
            if sheet:
                style += sheet.style(node, name, found.get("class"), found.get("id"))
            if own := found.get("style"):
                style += styles.declarations(own) if len(own) <= limits.MAX_TAG else styles.UNKNOWN
            look, breaks = styles.laid_out(look, name, style)
            if breaks:
                block, lines = identity, 2 if name in _PARAGRAPHS else 1
            state = states[identity] = (look, block, lines, link, name)
        return state


def _one_line(pieces: list[str]) -> str:
    return "".join(pieces).replace(_LINE_END, " ").replace(_GAP, " ")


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
