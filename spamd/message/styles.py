"""As much of CSS as decides whether text can be seen.

When in doubt, text is visible: a rule that may not apply can reveal text, but never hide it.
A style here is a string of the properties that matter, such as "color:red;display!:none;",
where "!" marks an important one. Styles are joined by "+", and the later property wins.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from spamd.message import colours

UNKNOWN = "visibility:visible;font-size:medium;color:unknown;background:unknown;"
# Without a modern doctype, a table takes neither of these from the elements around it.
RESET = "font-size:medium;color:initial;"
LONGEST = 600  # characters of one element's style, from the end
# The elements that part the words on either side, unless a style says otherwise.
BREAKS = {
    "address", "article", "aside", "blockquote", "br", "button", "caption", "center", "dd",
    "details", "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2",
    "h3", "h4", "h5", "h6", "header", "hr", "li", "main", "nav", "ol", "option", "p", "pre",
    "section", "summary", "table", "td", "textarea", "th", "tr", "ul",
}  # fmt: skip

_DECLARATION = re.compile(
    r";\s*+(display|visibility|opacity|font(?:-size)?|color|background(?:-color|-image)?"
    r"|overflow(?:-y)?|(?:max-)?(?:height|width)(?=\s*+:\s*+[01](?:px|pt|em)?\s*+[;!])"
    r"|(?:text-indent|margin(?:-left|-top)?|left|top)(?=\s*+:[^;-]{0,20}+-)|right|position"
    r"|clip(?:-path)?|transform|filter|animation|text-shadow|(?:-webkit-)?background-clip)"
    r"\s*+:\s*+([^;!]{0,100})[^;!]*+(!?)"
)
# Room that keeps a box of no height open.
_PROPPED = re.compile(r";\s*+(?:min-height|padding-bottom)\s*+:\s*+[1-9]\d")
# Values of clip, clip-path, transform and filter that leave nothing to see.
_VANISHING = re.compile(
    r"rect\((?:[\s,]*+[01](?:px)?\b){4}\s*+\)|inset\((?:[5-9]\d|100)%\)"
    r"|(?:circle|scale[xy]?|opacity)\(0(?:px|%)?[,)]|translate[xy]?\(-\d{4}"
)
_ESCAPE = re.compile(r"\\0{0,4}([67][0-9a-f]) ?")  # of a letter
COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.S)
_COMMENT_OR_STRING = re.compile(COMMENT.pattern + r"""|"[^"]*+"|'[^']*+'""", re.S)
_LENGTH = re.compile(r"(?<![\w.-])([-+]?\d{0,9}\.?\d{1,9})([a-z%]*+)")
_PIXELS = {"px": 1.0, "pt": 4 / 3, "pc": 16.0, "in": 96.0, "cm": 38.0, "mm": 3.8, "": 1.0}
_RELATIVE = {"em": 1.0, "%": 0.01, "ex": 0.5}
_INHERITED = ("inherit", "unset", "currentcolor", "smaller", "larger")
_SAME_AS = {
    "font": "font-size",
    "overflow-y": "overflow",
    "-webkit-background-clip": "background-clip",
}
_BLOCK_DISPLAYS = ("block", "flex", "grid", "list-item", "table", "table-cell")
_BOX = {"height", "max-height", "width", "max-width"}  # kept only when next to nothing
_EFFECTS = {"clip", "clip-path", "transform", "filter"}
_OFFSETS = {"text-indent", "left", "top", "right", "margin", "margin-left", "margin-top"}
_PLACING = _BOX | _EFFECTS | _OFFSETS
_USUAL_SIZE = 16.0  # pixels
_READABLE_SIZE = 2.5
_READABLE_OPACITY = 0.05
_OFF_SCREEN = -500


@dataclass(slots=True, eq=False)
class Look:
    """How an element appears, with what it inherits. Shared, so never changed."""

    hidden: bool  # the sum of the rest, for text directly inside it
    removed: bool  # nothing inside can be brought back
    blank: bool  # hidden, but its text still takes up room
    invisible: bool
    size: float
    colour: colours.Colour | None  # None if unknown
    background: colours.Colour | None


# One object for each look, so that `laid_out` finds it in its cache by identity.
_look = lru_cache(maxsize=1024)(Look)
PLAIN = _look(False, False, False, False, _USUAL_SIZE, (0, 0, 0), (255, 255, 255))


@lru_cache(maxsize=2048)
def declarations(text: str) -> str:
    """Return the style for the inside of a style attribute or rule."""
    text = text.lower()
    if "/*" in text or '"' in text or "'" in text:
        text = _COMMENT_OR_STRING.sub("", text)
    if "\\" in text:
        text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text)
    text = f";{text};"
    found = _DECLARATION.findall(text)
    if "overflow" in text and _PROPPED.search(text):
        found = [entry for entry in found if entry[0] != "height"]
    return "".join([f"{name}{important}:{value.rstrip()};" for name, value, important in found])


def _applied(parent: Look, own: dict[str, str]) -> Look:
    invisible, size = parent.invisible, parent.size
    colour, background = parent.colour, parent.background
    if own.get("visibility", "inherit") not in _INHERITED:
        invisible = own["visibility"] in ("hidden", "collapse")
    if not own.get("font-size", "-").startswith("-"):
        size = _pixels(own["font-size"], size)
    ink = own.get("color", "inherit")
    if own.get("text-shadow", "none") != "none" or own.get("background-clip") == "text":
        colour = None
    elif ink not in _INHERITED and (ink, colour) != ("initial", PLAIN.colour):
        colour = colours.parse(ink)
    paint = own.get("background-color", "none")
    if "(" in own.get("background-image", ""):
        background = None
    elif paint not in ("none", "initial", *_INHERITED):
        painted = colours.parse(paint)
        background = background if painted == colours.TRANSPARENT else painted
    removed = parent.removed or _removes(own)
    roomless = removed or size < _READABLE_SIZE
    blank = not roomless and (invisible or colours.alike(colour, background))
    return _look(roomless or blank, removed, blank, invisible, size, colour, background)


@lru_cache(maxsize=4096)
def laid_out(parent: Look, name: str, style: str) -> tuple[Look, bool]:
    """Return the look of an element that has this style, and whether it parts words."""
    own = _properties(style)
    display = own.get("display")
    if display is None:
        breaks = name in BREAKS
        own["display"] = "table-cell" if name in ("td", "th") else "block" if breaks else "inline"
    elif display == "inline" and name in ("div", "p"):
        breaks = False
    else:  # Inline list items and cells still part words: they are menus, kept apart by padding.
        breaks = name in BREAKS or display in _BLOCK_DISPLAYS
    look = parent if parent.removed else _applied(parent, own)
    return look, breaks and not look.removed


def _properties(style: str) -> dict[str, str]:
    """Return the winning value of each property, with the shorthands spelled out."""
    entries = style.removesuffix(";").split(";")
    if "!" in style:
        entries.sort(key=lambda entry: "!" in entry)
    own = {}
    for entry in entries:
        name, _, value = entry.partition(":")
        name = name.rstrip("!")
        if name == "background":
            own["background-color"] = value
            own["background-image"] = value if "url(" in value or "gradient(" in value else ""
        else:
            own[_SAME_AS.get(name, name)] = value
    return own


def _removes(own: dict[str, str]) -> bool:
    kind = own.get("display", "")
    if kind == "none":
        return True
    if "animation" in own:  # it may fade or slide in
        return False
    opacity = _LENGTH.match(own["opacity"]) if "opacity" in own else None
    if opacity and float(opacity[1]) / (100 if opacity[2] else 1) < _READABLE_OPACITY:
        return True
    if _PLACING.isdisjoint(own):
        return False
    position = own.get("position", "static")
    floats = position in ("absolute", "fixed")
    # Inline text and table cells are as large as their content, whatever size they are given.
    sized = floats or kind not in ("inline", "table-cell")
    if sized and own.get("overflow", "visible") != "visible" and not _BOX.isdisjoint(own):
        return True
    for name in _EFFECTS & own.keys():
        if _VANISHING.match(own[name]) and {"clip": floats, "transform": sized}.get(name, True):
            return True
    for name in _OFFSETS & own.keys():
        if name in ("left", "top", "right"):
            moves = position != "static"
        else:
            moves = sized or kind != "inline" or name == "margin-left"
        if moves and _offset(name, own[name]) < _OFF_SCREEN:
            return True
    return False


def _offset(name: str, value: str) -> float:
    """Return how far a property moves an element to the right or down."""
    if name == "margin":  # of its sides, the top and the left count
        sides = value.split() or [""]
        left = sides[3 if len(sides) > 3 else min(1, len(sides) - 1)]
        return min(_pixels(sides[0], _USUAL_SIZE), _pixels(left, _USUAL_SIZE))
    if name == "right":  # it takes more to cross the whole window
        return -_pixels(value, _USUAL_SIZE) / 4
    return _pixels(value, _USUAL_SIZE)


@lru_cache(maxsize=1024)
def _pixels(value: str, inherited: float) -> float:
    """Return a length; of the `font` shorthand, the size, between weight and line height."""
    if value in _INHERITED:
        return inherited
    for number, unit in _LENGTH.findall("" if "(" in value else value.partition("/")[0]):
        if unit in _RELATIVE:
            return min(1000.0, round(float(number) * _RELATIVE[unit] * inherited, 1))
        if unit or float(number) < 100:
            return float(number) * _PIXELS.get(unit, _USUAL_SIZE)
    return _USUAL_SIZE


@lru_cache(maxsize=512)
def revealing(style: str) -> str:
    """Keep only the ways in which a style could make text visible."""
    kept = ""
    for entry in style[-LONGEST:].split(";"):
        name, _, value = entry.partition(":")
        if name.startswith(("color", "background")) and "clip" not in name:
            kept += name.replace("-image", "") + ":unknown;"
        elif (
            name.startswith(("display", "visibility", "opacity", "font", "animation"))
            and not _applied(PLAIN, _properties(entry)).hidden
        ) or (name.startswith("overflow") and value == "visible"):
            kept += entry + ";"
    return kept
