"""Keeping the HTML parser's work in proportion to a page's size.

A browser's algorithm is quadratic in three things: the depth of nesting, the attributes of one
tag, and formatting elements that are left open, which it copies into every later paragraph.
Nearly every page is shown by a quick look to be harmless. Any other is written out again, with
each element closed and those three within limits.
"""

import re
from collections import Counter

from spamd.message import limits, styles

_FORMATTING = {
    "a", "b", "big", "code", "em", "font", "i", "nobr", "s", "small", "strike", "strong", "tt", "u",
}  # fmt: skip
_VOID = {
    "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source",
    "track", "wbr",
}  # fmt: skip
_SELF_ENDING = {"a", "dd", "dt", "li", "option", "p", "td", "th", "tr"}  # the next one ends it
_CONTAINERS = {"table", "ul", "ol", "dl"}

# The rest of a tag that has few attributes, all written in the usual way.
_USUAL = (
    r"""(?:[\t\n\f /]*+[^\t\n\f /<>=]++(?:="[^"]*+"|[\t\n\f ]*+=[\t\n\f ]*+"""
    r"""(?:"[^"]*+"|'[^']*+'|(?!["'])[^\t\n\f <>]*+(?!<))|)){0,32}+[\t\n\f /]*+>"""
)
_UNUSUAL_TAG = re.compile(rf"<[a-zA-Z](?![^\t\n\f /<>]*+{_USUAL})")
_LEFT_OPEN = re.compile(
    rf"<(?=[abcefinstuABCEFINSTU])(?=(((?ai:{'|'.join(sorted(_FORMATTING))}))(?=[\s/>]){_USUAL})"
    r"(?![^<]*+</\2>))"
)
_PAGE_TAG = re.compile(r"<(?:body|html)", re.I)  # the attributes of all of these are merged
_USUAL_REST = re.compile(_USUAL)
# A style sheet, or a tag's slash, name and rest. Scripts and comments just go.
_MARKUP = re.compile(
    r"<(?=[a-zA-Z/!?])(?:(?=[sS])(?ai:style(?=[\s/>])([^>]*+>?[^<]*+.*?)(?:</style[^>]*+>?|\Z)"
    r"|script(?=[\s/>])[^<]*+.*?(?:</script[^>]*+>?|\Z))"
    r"""|(/?)([a-zA-Z][^\s/>]*+)([^>=]*+(?:=\s*+(?:"[^"]*+"|'[^']*+'|)[^>=]*+){0,32}[^>]*+>?)"""
    r"|!--(?:-?>|[^-]*+.*?(?:--!?>|\Z))|[!?/][^>]*+>?)",
    re.S,
)
_STRIDE = _MARKUP.groups + 1
_HREF = re.compile(r"""(?<=[\s"'/])href\s*+=\s*+["']?\s*+([^\s"'<>]{0,1000})""", re.I)
_UNREAD = f' style="{styles.UNKNOWN}">'  # attributes that are left out may have revealed the text
_TAIL = 16 * 1024  # characters read at the end of a page that has too many tags
_HARMLESS_TAGS = 4000  # however they are nested
_HARMLESS_COPIES = 16_000_000  # bytes of formatting elements that the parser might make
_ELEMENT_SIZE = 200  # bytes, without its attributes
_OPEN_FORMATTING = 3000  # bytes of formatting elements that may be open in a rewritten page


class Bounds:
    """The limits that the pages of one message share. Those reached are added to `unread`."""

    def __init__(self, unread: set[str]) -> None:
        self._unread = unread
        self._tags = limits.MAX_TAGS
        self._tail = _TAIL
        self._copies = _HARMLESS_COPIES

    def applied(self, html: str) -> tuple[str, int]:
        """Return a page that reads like this one, and is safe to parse, and its tags."""
        tags = html.count("<")
        if tags <= min(self._tags, _HARMLESS_TAGS) and self._is_harmless(html, tags):
            self._tags -= tags
            return html, tags
        pieces = self._pieces(html)
        return _Rewriter(self._unread).rewritten(pieces), len(pieces) // _STRIDE

    def _is_harmless(self, html: str, tags: int) -> bool:
        if len(html) > 2000 and (_UNUSUAL_TAG.search(html) or len(_PAGE_TAG.findall(html)) > 20):
            return False
        # At the worst, about half of the tags are left open, and each of the others copies them.
        copies = (len(html) + tags * _ELEMENT_SIZE) ** 2 // (4 * _ELEMENT_SIZE)
        if copies > self._copies:
            copies = _left_open(html) * tags
        if copies > self._copies:
            return False
        self._copies -= copies
        return True

    def _pieces(self, html: str) -> list[str]:
        allowed = max(1, self._tags)
        pieces = _MARKUP.split(html, allowed)
        self._tags -= len(pieces) // _STRIDE
        if len(pieces) > allowed * _STRIDE:
            rest = pieces.pop()
            start = max(0, len(rest) - self._tail)
            self._tail = max(self._tail // 2, 256)
            if start:
                self._unread.add("tags")
            pieces += _MARKUP.split(rest[max(start, rest.find("<", start)) if start else 0 :])
        return pieces


def _left_open(html: str) -> int:
    """Return the bytes of the formatting elements that may be open at one time."""
    link = others = 0
    # The parser keeps one link open at most, and three of any other tag that are alike.
    for tag, name in set(_LEFT_OPEN.findall(html)):
        if name in "aA":
            link = max(link, len(tag) + _ELEMENT_SIZE)
        else:
            others += 3 * (len(tag) + _ELEMENT_SIZE)
    return link + others


class _Rewriter:
    def __init__(self, unread: set[str]) -> None:
        self._unread = unread
        self._written: list[str] = []
        self._open: list[tuple[str, str, int]] = []  # name, end tag to write, formatting bytes
        self._counts: Counter[str] = Counter()
        self._begun: set[str] = set()
        self._formatting = 0

    def rewritten(self, pieces: list[str]) -> str:
        write = self._written.append
        write(pieces[0].replace("<", "&lt;"))
        for index in range(1, len(pieces), _STRIDE):
            sheet, slash, name, rest, text = pieces[index : index + _STRIDE]
            if sheet:
                attributes, _, sheet = sheet.replace("<", " ").partition(">")
                usual = _USUAL_REST.fullmatch(attributes + ">")
                write(f"<style{attributes if usual else ''}>{sheet}</style>")
            elif name:
                name = name[:40].lower().replace("<", "-")
                if not slash:
                    self._start(name, rest)
                elif not self._end(name) and name in ("p", "br"):
                    write("<br>")
            write(text.replace("<", "&lt;"))
        return "".join(self._written)

    def _start(self, name: str, rest: str) -> None:
        if name in _SELF_ENDING:
            self._end(name, _CONTAINERS)
        if len(rest) > limits.MAX_TAG or not _USUAL_REST.fullmatch(rest):
            href = _HREF.search(rest)
            rest = f' href="{href[1]}"{_UNREAD}' if href else _UNREAD
        rest = rest.replace("<", "&lt;")
        if name in _VOID or name in ("html", "head", "body"):
            if name in _VOID or name not in self._begun:
                self._written.append(f"<{name}{rest}")
            self._begun.add(name)
            return
        size = len(rest) + _ELEMENT_SIZE if name in _FORMATTING and name != "a" else 0
        start, end = f"<{name}{rest}", f"</{name}>"
        if len(self._open) > limits.MAX_DEPTH:
            self._unread.add("depth")
            size = 0
            start = end = "<br>" if name in styles.BREAKS else ""
            if name == "a":
                start = f"<area{rest}"
        elif len(self._open) == limits.MAX_DEPTH or size > _OPEN_FORMATTING - self._formatting:
            start, end, size = "<br>" * (name in styles.BREAKS) + f"<span{_UNREAD}", "</span>", 0
        self._written.append(start)
        self._open.append((name, end, size))
        self._counts[name] += 1
        self._formatting += size

    def _end(self, name: str, barriers: set[str] | tuple[str] = ("table",)) -> bool:
        """Close an element and all inside it, unless it is outside the nearest of `barriers`."""
        if not self._counts[name]:
            return False
        for depth in range(1, min(len(self._open), 64) + 1):
            inner = self._open[-depth][0]
            if inner == name:
                break
            if inner in barriers:
                return False
        inner = ""
        while inner != name:
            inner, end, size = self._open.pop()
            self._written.append(end)
            self._counts[inner] -= 1
            self._formatting -= size
        return True
