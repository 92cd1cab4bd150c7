"""A message's HTML, made harmless twice over: sanitised, and then served into a sandbox."""

import re

import nh3

HEADERS = {
    "Content-Security-Policy": (
        "sandbox; default-src 'none'; style-src 'unsafe-inline'; form-action 'none'; "
        "base-uri 'none'; frame-ancestors 'self'"
    )
}

# No attribute or property here can hold a URL, so nothing loads and no link leads anywhere.
_ATTRIBUTES = {
    *("align", "valign", "width", "border", "cellpadding", "cellspacing", "colspan", "rowspan"),
    *("alt", "bgcolor", "data-was", "dir", "style"),
}
_PROPERTIES = {
    *("color", "background-color", "line-height", "text-align", "text-decoration"),
    *("font-family", "font-size", "font-style", "font-weight", "vertical-align"),
    *("border", "border-top", "border-bottom", "border-radius", "border-collapse"),
    *("display", "margin", "padding", "width", "max-width"),
}
_START = (
    '<!doctype html><meta charset="utf-8"><title>Preview</title><style>'
    "body{margin:16px;background:#fff;color:#111;font:15px/1.5 sans-serif;overflow-wrap:anywhere}"
    "img,table{max-width:100%}[data-was=a]{color:#15c}"
    "[data-was=a],[data-was=u]{text-decoration:underline}"
    "[data-was=b],[data-was=strong]{font-weight:bold}"
    "[data-was=i],[data-was=em]{font-style:italic}</style>"
)
# A parser copies each of these that is left open into every later paragraph, so that a small
# message could fill the memory. Spans are not copied.
_REOPENED = re.compile(
    r"<(/?)(a|b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u)(?=[\s/>])", re.I | re.A
)
_MOST_TAGS = 8000  # the cost of deep nesting is quadratic


def document(html: str) -> str:
    shortened = "<".join(html.split("<", _MOST_TAGS)[:_MOST_TAGS])
    return _START + nh3.clean(
        _REOPENED.sub(lambda tag: f'<{tag[1]}span data-was="{tag[2].lower()}"', shortened),
        tags=nh3.ALLOWED_TAGS - {"a", "area", "map"} | {"tfoot"},
        clean_content_tags={"script", "style", "title"},
        attributes={"*": _ATTRIBUTES},
        filter_style_properties=_PROPERTIES,
        link_rel=None,
    )
