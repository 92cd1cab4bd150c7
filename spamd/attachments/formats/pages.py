"""Web pages and SVG drawings, which a browser opens with scripts and forms working."""

import binascii
import re
from contextlib import suppress
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser

from spamd.attachments import kinds, limits
from spamd.attachments.contents import Contents
from spamd.attachments.formats import forms, mail, text
from spamd.message import charsets

_CHARSET = re.compile(rb"<(?:meta|\?xml)[^<>]{0,200}?(?:charset|encoding)=[\"' ]*+([\w.-]++)", re.I)
_BASE64 = re.compile(rb"(?:base64,|[\"'`])([A-Za-z0-9+/]{24}[A-Za-z0-9+/\r\n]*+)(?==|[\"'`)])")
_PASSWORD_FIELD = re.compile(r"<input\s[^<>]{0,500}?type\s*+=[\s\\\"']*+password", re.I)
_ESCAPE = re.compile(r"\\(?:x|u00)(?=[0-9a-fA-F]{2})")
_REDIRECT = re.compile(r"location(?:\.\w{4,7})?\s*+[=(]\s*+[\"'`]([^\"'`]{1,2000})")
# A long page is parsed in pieces, since nested tags cost the square of their number.
_PIECE = re.compile(r"(?:.[^<]*+){1,2000}+", re.S)
_CDATA = re.compile(r"<!\[CDATA\[|\]\]>")
_TARGETS = ("href", "xlink:href", "action", "formaction")
_PROGRAM_TYPES = ("script", "module")  # JSON and templates stand in script elements too
_MOST_EMBEDDED = 50


def read(data: bytes, contents: Contents) -> None:
    declared = _CHARSET.search(data, 0, limits.HEAD)
    source = charsets.decode(contents.within_limit(data), declared[1] if declared else b"")[0]
    scripts, drawn = [], []
    destinations = forms.Destinations()
    for piece in _PIECE.finditer(source):
        tree = LexborHTMLParser(piece[0])
        scripts += _scripts_and_links(tree, contents)
        destinations.add(tree)
        if tree.css_first("input[type=password i]"):
            contents.notes.append("password-form")
        if contents.kind == "svg" and tree.root:
            tree.strip_tags(["script", "style", "metadata"])
            drawn.append(tree.root.text(separator=" "))
    if scripts:
        contents.notes.append("script")
    # A script may write the form, from text that is escaped.
    written = unquote(_ESCAPE.sub("%", "\n".join(scripts)))
    if _PASSWORD_FIELD.search(written):
        contents.notes.append("password-form")
    contents.urls += _REDIRECT.findall(written)
    linked = len(contents.urls)
    read_embedded(data, contents)
    if contents.notes and not contents.is_cut:
        contents.details = destinations.details(written, contents.urls[linked:])
    if contents.kind == "html":
        mail.add_rendered(source.encode(errors="replace"), "text/html; charset=utf-8", contents)
    else:
        contents.text.append(_CDATA.sub("", " ".join(drawn)))


def _scripts_and_links(tree: LexborHTMLParser, contents: Contents) -> list[str]:
    scripts = []
    for node in tree.root.traverse() if tree.root else ():
        tag = (node.tag or "").rpartition(":")[2]
        attributes = {name: value or "" for name, value in node.attributes.items()}
        if tag == "script":
            language = attributes.get("type", "").lower()
            if not language or any(word in language for word in _PROGRAM_TYPES):
                scripts.append(node.text())
        elif tag == "meta" and attributes.get("http-equiv", "").lower() == "refresh":
            contents.urls += text.urls(attributes.get("content", ""))
        elif tag in ("iframe", "frame", "embed"):
            contents.urls.append(attributes.get("src", ""))
            if "srcdoc" in attributes:
                page = attributes["srcdoc"].encode(errors="replace")
                contents.add_file("", page, False, "text/html")
        for name, value in attributes.items():
            if name.startswith("on") or value[:11].lower() == "javascript:":
                scripts.append(value)
            elif name in _TARGETS and tag not in ("link", "image", "use"):
                contents.urls.append(value)
    return scripts


def read_embedded(data: bytes, contents: Contents) -> None:
    """Pictures in data: URLs, and the files, pages and addresses that scripts keep in base64."""
    for encoded in sorted(_BASE64.findall(data), key=len, reverse=True)[:_MOST_EMBEDDED]:
        with suppress(binascii.Error):
            embedded = binascii.a2b_base64(encoded + b"==")
            if kinds.of_head(embedded[: limits.HEAD], ""):
                contents.add_file("", embedded, listed=False)
            elif embedded.startswith(b"http"):
                contents.urls.append(embedded.decode(errors="replace"))
