"""As much of CSS as decides whether text can be seen.

When in doubt, text is visible: a rule that may not apply can reveal text, but never hide it.
An element's style is the text of all its declarations, the weakest first, and is parsed once.
"""

import re
from functools import lru_cache

from spamd.message import colours
from spamd.message.colours import Colour

UNKNOWN = "visibility:visible;font-size:medium;color:unknown;background:unknown;"
LONGEST = 600  # characters that style sheets give one element, from the end
USUAL_SIZE, READABLE_SIZE = 16.0, 2.5  # pixels
INVISIBLE = ("hidden", "collapse")
# The elements that part the words on either side, unless a style says otherwise.
BREAKS = {
    "address", "article", "aside", "blockquote", "br", "button", "caption", "center", "dd",
    "details", "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2",
    "h3", "h4", "h5", "h6", "header", "hr", "li", "main", "nav", "ol", "option", "p", "pre",
    "section", "summary", "table", "td", "textarea", "th", "tr", "ul",
}  # fmt: skip
_PARAGRAPHS = {"p", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}

# The properties that matter. Font-size, background-color and overflow-y go by their shorthands.
_DECLARATION = re.compile(
    r"\s*+(color|font|background(?:-clip|-image)?|display|visibility|opacity|overflow"
    r"|(?:max-)?(?:height|width)(?=\s*+:\s*+[01](?:px|pt|em)?\s*+(?:!|\Z))"
    r"|(?:margin(?:-left|-top)?|text-indent|left|top)(?=\s*+:[^-]{0,20}+-)|right|position"
    r"|clip(?:-path)?|transform|filter|animation|text-shadow|-webkit-background-clip"
    r"|(?:min-height|padding-bottom)(?=\s*+:\s*+[1-9]\d))"
    r"(?:(?<=font)-size|(?<=ground)-color|(?<=flow)-y|)\s*+:\s*+([^!'\"*]{0,100})"
)
# Values of clip, clip-path, transform and filter that leave nothing to see.
_VANISHING = re.compile(
    r"rect\((?:[\s,]*+[01](?:px)?\b){4}\s*+\)|inset\((?:[5-9]\d|100)%\)"
    r"|(?:circle|scale[xy]?|opacity)\(0(?:px|%)?[,)]|translate[xy]?\(-\d{4}"
)
_ESCAPE = re.compile(r"\\0{0,4}([67][0-9a-f]) ?")  # of a letter
COMMENT = re.compile(r"/\*[^*]*+(?:\*(?!/)[^*]*+)*+(?:\*/)?")
_COMMENT_OR_STRING = re.compile(COMMENT.pattern + r"""|"[^"]*+"|'[^']*+'""")
_LENGTH = re.compile(r"(?<![\w.-])([-+]?\d{0,9}\.?\d{1,9})([a-z%]*+)")
_PIXELS = {"px": 1.0, "pt": 4 / 3, "pc": 16.0, "in": 96.0, "cm": 38.0, "mm": 3.8, "": 1.0}
_RELATIVE = {"em": 1.0, "%": 0.01, "ex": 0.5}
_INHERITED = ("inherit", "unset", "currentcolor", "smaller", "larger")
_UNPAINTED = {"none", "initial", *_INHERITED}
_BLOCK_DISPLAYS = ("block", "flex", "grid", "list-item", "table", "table-cell")
_BOX = {"height", "max-height", "width", "max-width"}  # kept only when next to nothing
_PROPS = {"min-height", "padding-bottom"}  # room that keeps a box of no height open
_EFFECTS = {"clip", "clip-path", "transform", "filter"}
_OFFSETS = {"text-indent", "left", "top", "right", "margin", "margin-left", "margin-top"}
_REMOVING = {"opacity", *_BOX, *_EFFECTS, *_OFFSETS}
_OUTLINING = {"text-shadow", "background-clip", "-webkit-background-clip"}
_READABLE_OPACITY = 0.05
_OFF_SCREEN = -500

# What a style does to an element: the line ends that it makes around it, whether it removes it
# with all inside, and then its visibility, font, colour and background, or None to inherit them.
Effect = tuple[int, bool, str | None, str | None, Colour | None, Colour | None]


@lru_cache(maxsize=1024)
def effect(name: str, style: str) -> Effect:
    own = _properties(style)
    display = own.get("display")
    if display == "none" or (not _REMOVING.isdisjoint(own) and _removes(name, own)):
        return 0, True, None, None, None, None
    if display == "inline" and name in ("div", "p"):
        lines = 0
    else:  # Inline list items and cells still part words: they are menus, kept apart by padding.
        lines = 2 if name in _PARAGRAPHS else name in BREAKS or display in _BLOCK_DISPLAYS
    visibility, font, ink, paper = None, own.get("font", "-"), None, None
    if "visibility" in own and own["visibility"] not in _INHERITED:
        visibility = own["visibility"]
    if not _OUTLINING.isdisjoint(own) and _is_outlined(own):
        ink = colours.UNKNOWN
    elif "color" in own and own["color"] not in _INHERITED:
        ink = colours.parse(own["color"])
    if "background-image" in own:
        paper = colours.UNKNOWN
    elif "background" in own and own["background"] not in _UNPAINTED:
        paper = colours.parse(own["background"])
        paper = None if paper is colours.TRANSPARENT else paper
    return lines, False, visibility, None if font.startswith("-") else font, ink, paper


def _properties(style: str) -> dict[str, str]:
    """Return the winning value of each property that matters."""
    declarations = _declarations(style)
    if "!" in style:
        declarations += [text for text in declarations if "!" in text]
    return dict(filter(None, map(_property, declarations)))


def _declarations(style: str) -> list[str]:
    if "'" in style or '"' in style or "/*" in style:
        style = _COMMENT_OR_STRING.sub("", style)
    return style.split(";")


@lru_cache(maxsize=4096)  # most declarations are the same in everyone's mail
def _property(declaration: str) -> tuple[str, str] | None:
    text = declaration.lower()
    if "\\" in text:
        text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text)
    if not (found := _DECLARATION.match(text)):
        return None
    name, value = found.groups()
    if name in ("background", "background-image") and ("url(" in value or "gradient(" in value):
        return "background-image", "url()"
    return None if name == "background-image" else (name, value.rstrip())


@lru_cache(maxsize=1024)
def declared(block: str, doubtful: bool) -> str:
    """Return what matters of a rule. Of a doubtful one, only what could make text visible."""
    style = ""
    for text in filter(_property, _declarations(block)):
        name, value = _property(text) or ("", "")
        if doubtful and name in ("color", "background", "background-image"):
            name, value = name.removesuffix("-image"), "unknown"
        elif doubtful and not _reveals(name, value):
            continue
        style += f"{name}:{value}!;" if "!" in text else f"{name}:{value};"
    return style[-LONGEST:]


def _reveals(name: str, value: str) -> bool:
    if name == "font":
        return pixels(value, USUAL_SIZE) >= READABLE_SIZE
    if name in ("display", "visibility", "opacity", "animation"):
        return value != "none" and value not in INVISIBLE and not _removes("", {name: value})
    return (name, value) == ("overflow", "visible")


def _is_outlined(own: dict[str, str]) -> bool:
    clips = own.get("background-clip"), own.get("-webkit-background-clip")
    return own.get("text-shadow", "none") != "none" or "text" in clips


def _removes(tag: str, own: dict[str, str]) -> bool:
    if "animation" in own:  # it may fade or slide in
        return False
    opacity = _LENGTH.match(own["opacity"]) if "opacity" in own else None
    if opacity and float(opacity[1]) / (100 if opacity[2] else 1) < _READABLE_OPACITY:
        return True
    usual = "table-cell" if tag in ("td", "th") else "block" if tag in BREAKS else "inline"
    kind = own.get("display", usual)
    position = own.get("position", "static")
    floats = position in ("absolute", "fixed")
    # Inline text and table cells are as large as their content, whatever size they are given.
    sized = floats or kind not in ("inline", "table-cell")
    box = _BOX if _PROPS.isdisjoint(own) else _BOX - {"height"}
    if sized and own.get("overflow", "visible") != "visible" and not box.isdisjoint(own):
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
        return min(pixels(sides[0], USUAL_SIZE), pixels(left, USUAL_SIZE))
    if name == "right":  # it takes more to cross the whole window
        return -pixels(value, USUAL_SIZE) / 4
    return pixels(value, USUAL_SIZE)


@lru_cache(maxsize=1024)
def pixels(value: str, inherited: float) -> float:
    """Return a length; of the `font` shorthand, the size, between weight and line height."""
    if value in _INHERITED:
        return inherited
    for number, unit in _LENGTH.findall("" if "(" in value else value.partition("/")[0]):
        if unit in _RELATIVE:
            return min(1000.0, round(float(number) * _RELATIVE[unit] * inherited, 1))
        if unit or float(number) < 100:
            return float(number) * _PIXELS.get(unit, USUAL_SIZE)
    return USUAL_SIZE
