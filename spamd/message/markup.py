"""The text of an HTML page, parted into what the recipient sees and what is hidden.

lexbor builds the tree as a browser does, and walks it. Only the elements that hold text are
judged, each of them once.
"""

import re
from typing import NamedTuple

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser, LexborNode

from spamd.message import limits, styles
from spamd.message.appearance import BLANK, REMOVED, TINY, Appearance
from spamd.message.bounding import Bounds
from spamd.message.sheets import Allowance, Document

_NO_EVENTS = int(LexborDocumentOptions.WO_EVENTS)  # with them, each <option> goes through all
_DOCTYPE = re.compile(r"<!doctype html(?:\s*+>|[^<>]*?(?:xhtml|\.dtd))", re.I)  # the modern ones
_TITLE = re.compile(r"<title[^<]*+", re.I)
_TITLE_END = re.compile(r"</title", re.I)
_NOT_TEXT = {"script", "style", "title"}
_SPACERS = {"td", "div", "p"}  # with only a no-break space inside, they need no judging
_LINE_END = "\0"  # no page has one, whereas its own line ends are mere spaces

_MANY_PIXELS = re.compile(r"px(?<=\d{4}px)")
_TALL = re.compile(r"(height|(?:margin|padding)(?:-top|-bottom)?)\s*+:\s*+[1-9]\d{3,}+px")
_GAP = "\ufdd0"  # a noncharacter, which stands in the tree for a tall empty space

_sample = LexborHTMLParser("<body><a></a><area><br><style></style>text").css("body")[0]
_A, _AREA, _BR, _STYLE, _TEXT = (node.tag_id for node in _sample.iter(include_text=True))
_WANTED = {_A, _AREA, _BR, _STYLE, _TEXT}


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
        self._allowance = Allowance()

    def render(self, html: str) -> Page:
        page = self._rendered(html)
        if not page.text and _TITLE.search(html) and not _TITLE_END.search(html):
            return self._rendered(_TITLE.sub("", html))  # not every mail reader lets it swallow all
        return page

    def _rendered(self, html: str) -> Page:
        quirks = not _DOCTYPE.search(html, 0, 500)
        source, tags = self._bounds.applied(html)
        tree = LexborHTMLParser(source, options=_NO_EVENTS)
        if tree.root is None:
            return Page("", "", [])
        if len(source) < limits.MAX_SPACED_PAGE and _MANY_PIXELS.search(source):
            _mark_gaps(tree)
        nodes = [node for node in tree.root.traverse(True, True) if node.tag_id in _WANTED]
        rules = "".join([_rules(node) for node in nodes if node.tag_id == _STYLE])
        page = _page(nodes, Appearance(Document(tree, tags, quirks), rules, self._allowance))
        if self._allowance.work < 0 or self._allowance.room < 0:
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


def _page(nodes: list[LexborNode], appearance: Appearance) -> Page:
    """Send each piece of text to the shown or the hidden. This loop is the hot path."""
    shown: list[str] = []
    hidden: list[str] = []
    links: dict[int, tuple[str, list[str]]] = {}
    last = None  # the last text that was shown, unless a line break has followed
    last_block = last_lines = hidden_block = spacers = 0
    for node in nodes:
        kind = node.tag_id
        if kind == _TEXT:
            holder, text = node.parent or node, node.text_content or ""
            if (name := holder.tag) in _NOT_TEXT:
                continue
            if name in _SPACERS and text.isspace() and not (node.prev or node.next):
                spacers += 1
                continue
        elif kind == _BR:
            holder, text = node if node.attributes else node.parent or node, _LINE_END
        else:
            if kind != _STYLE and (target := node.attrs.get("href")):
                links[node.mem_id] = (target, [])
            continue
        look, block, lines, link = appearance.of(holder)[:4]
        if look and (kind == _TEXT or look == REMOVED):
            hidden.append(text if block == hidden_block else " " + text)
            hidden_block = block
            if look == BLANK:
                shown.append(" ")
            continue
        if kind == _TEXT and name == "pre":
            text = text.replace("\n", _LINE_END)
        if last is not None and kind == _TEXT:
            if block == last_block:
                text = _between(last, node, appearance) + text
            else:
                text = _LINE_END * (max(lines, last_lines) + spacers) + text
        shown.append(text)
        if link in links:
            links[link][1].append(text)
        last = node if kind == _TEXT else None
        last_block, last_lines, hidden_block, spacers = block, lines, 0, 0
    text = "".join(shown).replace("\n", " ").replace(_LINE_END, "\n")
    return Page(
        text.replace(_GAP, "\n" * limits.GAP_LINES),
        _one_line(hidden),
        [(target, _one_line(label)) for target, label in links.values()],
    )


def _between(first: LexborNode, second: LexborNode, appearance: Appearance) -> str:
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
            if node.tag in styles.BREAKS and appearance.of(node)[1] == node.mem_id:
                return _LINE_END
        elif not gap and node.is_empty_text_node and (parent := node.parent):
            look = appearance.of(parent)[0]
            # Layouts set the size to zero around items, which padding then keeps apart.
            if look < TINY or (look == TINY and node.prev):
                gap = " "
    return gap


def _one_line(pieces: list[str]) -> str:
    return "".join(pieces).replace(_LINE_END, " ").replace(_GAP, " ")
