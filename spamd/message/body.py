"""What a mail reader would show of a message's text parts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from spamd.message import calendars, charsets, limits, markup, transfer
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
_BLANK_LINE = r"[^\w\n]*+\n"
# The first two lines are spelled out, since a repeated group is slower to fail.
_GAP = re.compile(rf"\n{_BLANK_LINE * 2}(?:{_BLANK_LINE}){{{limits.GAP_LINES - 3},}}+")
_BLANK_LINES = re.compile(r"\n\n\n++")


@dataclass(slots=True)
class Reading:
    """One text part, as read."""

    text: str
    html: str = ""  # the source, if it is HTML
    hidden: str = ""
    anchors: Sequence[tuple[str, str]] = ()  # each target, with its visible text
    gaps: Sequence[int] = ()  # see `Message.gaps`
    attached: bool = False


def is_text(part: Part) -> bool:
    """Tell whether a part's body can be read. A multipart is a leaf only if it never began."""
    return part.content_type.startswith(("text/", "multipart/", "message/")) or (
        part.content_type in (SUBJECT, OUTSIDE, REST, *_HTML_TYPES)
    )


def readings(parts: list[Part], damage: list[str], unread: set[str]) -> list[Reading]:
    """Read the text parts, the attached ones last. What is wrong with them is added to `damage`,
    and the limits that were reached to `unread`.

    Their texts, joined by line ends, have at most MAX_TEXT characters.
    """
    parts = [part for part in parts if part.end > part.start and is_text(part)]
    if len(parts) > 1:
        parts = _worth_reading(parts, unread)
    renderer = markup.Renderer(unread)
    # The characters of each part that are tidied: indentation shrinks.
    room = 9 * limits.MAX_TEXT // max(3, len(parts))
    if len(parts) == 1:  # as most mail has
        text = _decoded(parts[0], limits.MAX_SOURCE, damage, unread)
        reading = _read(parts[0], text, room, renderer, unread)
        reading.attached = parts[0].attached
        return [reading]
    budgets = _shares([part.end - part.start for part in parts], limits.MAX_SOURCE)
    done: dict[int, Reading] = {}
    chosen: dict[int, int] = {}
    # Of alternatives, mail readers show the HTML. The others count only if it has no text,
    # except an invitation, which is shown beside it.
    for index in sorted(range(len(parts)), key=lambda index: _precedence(parts[index])):
        part = parts[index]
        if part.content_type == OUTSIDE and any(one.text for one in done.values()):
            break
        shown = all(chosen.get(group, own) == own for group, own in part.choice)
        if shown or part.content_type in ("text/html", *calendars.TYPES):
            text = _decoded(part, budgets[index], damage, unread)
            reading = done[index] = _read(part, text, room, renderer, unread)
            reading.attached = part.attached
            if reading.text and reading.html:
                chosen.update(part.choice)
    found = [done[index] for index in sorted(done)]
    if len(found) > 1:
        sizes = _shares([len(reading.text) for reading in found], limits.MAX_TEXT - len(found))
        for reading, size in zip(found, sizes, strict=True):
            reading.text = _clip(reading.text, size, unread).rstrip()
    return found


def _precedence(part: Part) -> int:
    return {"text/html": 0, OUTSIDE: 2}.get(part.content_type, 1)


def _worth_reading(parts: list[Part], unread: set[str]) -> list[Part]:
    if len(parts) > limits.MAX_TEXT_PARTS:
        unread.add("text-parts")
        # Crumbs must not crowd the text out, and neither must filler that comes first.
        half = limits.MAX_TEXT_PARTS // 2
        largest = sorted(parts, key=lambda part: (part.attached, part.start - part.end))[:half]
        kept = set(map(id, [*parts[: half // 2], *largest, *parts[-half // 2 :]]))
        parts = [part for part in parts if id(part) in kept]
    return sorted(parts, key=lambda part: part.attached)


def _decoded(part: Part, budget: int, damage: list[str], unread: set[str]) -> str:
    data, bad_encoding = decoded_body(part, budget)
    if part.end - part.start > budget:
        unread.add("size")
    elif bad_encoding == "bad-base64" and transfer.is_past_repair(part.data[part.start : part.end]):
        unread.add("repairs")
    label = part.charset
    if part.content_type in calendars.TYPES:
        data = calendars.unfolded(data)
    elif not label and part.content_type in _HTML_TYPES:
        label = meta[1] if (meta := _META_CHARSET.search(data, 0, 2048)) else b""
    text, bad_charset = charsets.decode(data, label)
    damage += filter(None, (bad_encoding, bad_charset))
    if "\0" in text:
        text = text.replace("\0", "")
    if "\r" in text:
        text = text.replace("\r", "")
    return text.replace(" \n", "") if part.soft_breaks else text


def _read(part: Part, text: str, room: int, renderer: markup.Renderer, unread: set[str]) -> Reading:
    if part.content_type in _HTML_TYPES:
        return _page_reading(renderer.render(text), text, room, unread)
    if part.content_type in calendars.TYPES and calendars.is_calendar(text):
        return _page_reading(_invitation(text, renderer), "", room, unread)
    if _LOOKS_LIKE_HTML.match(text, 0, 200):
        # Some mail readers show this as plain text, so nothing in it counts as hidden.
        shown, hidden, anchors = renderer.render(text)
        reading = _page_reading(markup.Page(f"{shown} {hidden}", "", anchors), text, room, unread)
        if reading.text:
            return reading
    limit = min(room, limits.MAX_TEXT)
    reading = Reading(_clip(text, limit, unread).strip())
    if above_gaps := _above_gaps(text, room):
        reading.gaps = [len(_clip(above, limit, set()).strip()) for above in above_gaps]
    return reading


def _invitation(text: str, renderer: markup.Renderer) -> markup.Page:
    pages = [
        renderer.render(value) if is_html else markup.Page(value, "", [])
        for value, is_html in calendars.values(text)
    ]
    return markup.Page(
        "\n".join(page.text for page in pages),
        " ".join(page.hidden for page in pages),
        [link for page in pages for link in page.links],
    )


def _page_reading(page: markup.Page, html: str, room: int, unread: set[str]) -> Reading:
    anchors = [
        (target, label and _tidy(label[: 4 * limits.MAX_LINK_TEXT], limits.MAX_LINK_TEXT))
        for target, label in page.links
    ]
    hidden = _tidy(page.hidden.lstrip()[: 2 * limits.MAX_HIDDEN], limits.MAX_HIDDEN)
    gaps = [len(_paragraphs(above, room, set())) for above in _above_gaps(page.text, room)]
    return Reading(_paragraphs(page.text, room, unread), html, hidden, anchors, gaps)


def _paragraphs(text: str, room: int, unread: set[str]) -> str:
    text = "\n".join(map(" ".join, map(str.split, _clip(text, room, unread).split("\n"))))
    return _clip(_BLANK_LINES.sub("\n\n", text), limits.MAX_TEXT, unread).strip()


def _above_gaps(text: str, room: int) -> list[str]:
    """Return the text above each long run of blank lines."""
    if text.count("\n", 0, room) < limits.GAP_LINES or not _GAP.search(text, 0, room):
        return []
    return [text[: gap.start()] for gap in islice(_GAP.finditer(text, 0, room), limits.MAX_GAPS)]


def _tidy(text: str, limit: int) -> str:
    return " ".join(text.split())[:limit].rstrip()


def _clip(text: str, limit: int, unread: set[str]) -> str:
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
    if size > limit or position < len(text):
        unread.add("text")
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
