"""What a mail reader would show of a message's text parts."""

import re
from dataclasses import dataclass

from spamd.message import charsets, limits, links, markup
from spamd.message.links import Link
from spamd.message.parts import OUTSIDE, REST, SUBJECT, Part, decoded_body

_HTML_TYPES = ("text/html", "application/xhtml+xml", "text/x-amp-html")
_META_CHARSET = re.compile(rb"<(?:meta|\?xml)[^<>]*?(?:charset|encoding)=[\"' ]*+([\w:.-]++)", re.I)
_LOOKS_LIKE_HTML = re.compile(
    r"\s*+<(?:!doctype html|html|head|body|center|div|font|p|table)[\s>]", re.I
)
_BLANK = r"[\s\xad\u034f\u200b-\u200f\u2060-\u2064\ufeff]"
_PADDING = re.compile(_BLANK + "*+")
_LONG_PADDING = re.compile(_BLANK + _BLANK + "{7,}+")
_WINDOW = 4096


@dataclass(slots=True)
class Reading:
    """One text part, as read."""

    text: str
    html: str = ""  # the source, if it is HTML
    hidden: str = ""
    anchors: tuple[Link, ...] = ()


def is_text(part: Part) -> bool:
    """Tell whether a part's body can be read. A multipart is a leaf only if it never began."""
    return part.content_type.startswith(("text/", "multipart/", "message/")) or (
        part.content_type in (SUBJECT, OUTSIDE, REST, *_HTML_TYPES)
    )


def readings(parts: list[Part], damage: list[str]) -> list[Reading]:
    """Read the text parts, the attached ones last, and add what is wrong with them to `damage`.

    Their texts, joined by line ends, have at most MAX_TEXT characters.
    """
    parts = [part for part in parts if part.end > part.start and is_text(part)]
    if len(parts) > 1:
        parts = _worth_reading(parts)
    budgets = _shares([part.end - part.start for part in parts], limits.MAX_SOURCE)
    renderer = markup.Renderer(set())
    # The characters of each part that are tidied: indentation shrinks.
    room = 9 * limits.MAX_TEXT // max(3, len(parts))
    done: dict[int, Reading] = {}
    chosen: dict[int, int] = {}
    # Of alternatives, mail readers show the HTML. The others count only if it has no text.
    for index in sorted(range(len(parts)), key=lambda index: _precedence(parts[index])):
        part = parts[index]
        if part.content_type == OUTSIDE and any(one.text for one in done.values()):
            break
        shown = all(chosen.get(group, own) == own for group, own in part.choice)
        if shown or part.content_type == "text/html":
            reading = done[index] = _read(part, budgets[index], room, renderer, damage)
            if reading.text and reading.html:
                chosen.update(part.choice)
    found = [done[index] for index in sorted(done)]
    if len(found) > 1:
        sizes = _shares([len(reading.text) for reading in found], limits.MAX_TEXT - len(found))
        for reading, size in zip(found, sizes, strict=True):
            reading.text = reading.text[:size].rstrip()
    return found


def _precedence(part: Part) -> int:
    return {"text/html": 0, OUTSIDE: 2}.get(part.content_type, 1)


def _worth_reading(parts: list[Part]) -> list[Part]:
    if len(parts) > limits.MAX_TEXT_PARTS:
        # Crumbs must not crowd the text out, and neither must filler that comes first.
        half = limits.MAX_TEXT_PARTS // 2
        largest = sorted(parts, key=lambda part: (part.attached, part.start - part.end))[:half]
        kept = set(map(id, [*parts[: half // 2], *largest, *parts[-half // 2 :]]))
        parts = [part for part in parts if id(part) in kept]
    return sorted(parts, key=lambda part: part.attached)


def _read(
    part: Part, budget: int, room: int, renderer: markup.Renderer, damage: list[str]
) -> Reading:
    data, bad_encoding = decoded_body(part, budget)
    labelled_html = part.content_type in _HTML_TYPES
    label = part.charset
    if labelled_html and not label and (meta := _META_CHARSET.search(data, 0, 2048)):
        label = meta[1]
    text, bad_charset = charsets.decode(data, label)
    damage += filter(None, (bad_encoding, bad_charset))
    if "\0" in text:
        text = text.replace("\0", "")
    if "\r" in text:
        text = text.replace("\r", "")
    if part.soft_breaks:
        text = text.replace(" \n", "")
    if labelled_html or _LOOKS_LIKE_HTML.match(text, 0, 200):
        page = renderer.render(text)
        if labelled_html:
            return _page_reading(page, text, room)
        # Some mail readers show this as plain text, so nothing in it counts as hidden.
        reading = _page_reading(
            markup.Page(f"{page.text} {page.hidden}", "", page.links), text, room
        )
        if reading.text:
            return reading
    return Reading(_clip(text, min(room, limits.MAX_TEXT)).strip())


def _page_reading(page: markup.Page, html: str, room: int) -> Reading:
    anchors = tuple(
        Link(host, _tidy(label[: 4 * limits.MAX_LINK_TEXT], limits.MAX_LINK_TEXT))
        for target, label in page.links
        if (host := links.host(target))
    )
    hidden = _tidy(page.hidden.lstrip()[: 2 * limits.MAX_HIDDEN], limits.MAX_HIDDEN)
    lines = _clip(page.text, room).split("\n")
    text = "\n".join([" ".join(words) for words in map(str.split, lines) if words])
    text = _clip(text, limits.MAX_TEXT).strip()
    return Reading(text, html, hidden, anchors)


def _tidy(text: str, limit: int) -> str:
    return " ".join(text.split())[:limit].rstrip()


def _clip(text: str, limit: int) -> str:
    """Shorten text to `limit`, dropping blank padding first, so that it cannot fill the room."""
    if len(text) <= limit:
        return text
    kept: list[str] = []
    position = size = 0
    while position < len(text) and size < limit:
        padding = _PADDING.match(text, position)
        assert padding  # it can be empty
        window = text[max(position, padding.end() - 1) : padding.end() + _WINDOW]
        kept.append(_LONG_PADDING.sub(" ", window))
        size += len(kept[-1])
        position = padding.end() + _WINDOW
    return "".join(kept)[:limit]


def _shares(sizes: list[int], total: int) -> list[int]:
    """Share out `total`: the small get all that they need, and the large split the rest."""
    if sum(sizes) <= total:
        return sizes
    for rank, size in enumerate(sorted(sizes)):
        cap = total // (len(sizes) - rank)
        if size > cap:
            break
        total -= size
    return [min(size, cap) for size in sizes]
