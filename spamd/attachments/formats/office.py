"""Word, Excel and PowerPoint files since 2007, and OpenDocument: XML parts in a zip file."""

import re
from contextlib import suppress
from xml.parsers import expat
from zipfile import ZipFile

from spamd.attachments import limits
from spamd.attachments.contents import Contents
from spamd.attachments.formats import text

MARKERS = ("[Content_Types].xml", "word/document.xml", "xl/workbook.xml", "content.xml")

_TEXT_ELEMENTS = {"t", "text:p", "text:h"}
_FIELD_ELEMENTS = {"instrText", "f"}  # field codes and formulas, either of which can be a link
_BREAKS = {"p", "h", "si", "is", "br", "tab", "s", "line-break"}
_TEXT_PART = re.compile(r"(?:word|ppt/slides|xl(?:/worksheets|/drawings)?)/[^/]+\.xml|content\.xml")
_NO_TEXT = re.compile(r".*/(?:styles|settings|webSettings|fontTable|numbering|calcChain)\w*\.xml")
_MOST_PARTS = 300


def read(archive: ZipFile, contents: Contents) -> None:
    contents.kind = "office"
    paths = archive.namelist()
    if any(path.lower().endswith("vbaproject.bin") or "/macrosheets/" in path for path in paths):
        contents.notes.append("macros")
    relations = [path for path in paths if path.endswith(".rels")]
    parts = [path for path in paths if _TEXT_PART.fullmatch(path) and not _NO_TEXT.fullmatch(path)]
    # The main text comes first, and slide 2 before slide 10.
    parts.sort(key=lambda path: ("document" not in path and "Strings" not in path, len(path), path))
    contents.is_cut = max(len(relations), len(parts)) > _MOST_PARTS
    room = 2 * limits.MAX_MARKUP
    for path in relations[:_MOST_PARTS] + parts[:_MOST_PARTS]:
        with archive.open(path) as file:
            xml = file.read(min(room, limits.MAX_MARKUP))
            contents.is_cut |= bool(file.read(1))
        # A sheet's text is in the shared strings as a rule, and its many numbers are slow to parse.
        if "worksheets/" not in path or re.search(rb"inlineStr|\"str\"|HYPERLINK|Target", xml):
            room -= len(xml)
            _Part(contents).parse(xml)


class _Part:
    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self._text: list[str] = []
        self._fields: list[str] = []
        self._open: list[list[str] | None] = [None]  # where each open element's characters go

    def parse(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters
        with suppress(expat.ExpatError):  # what came before the fault is kept
            parser.Parse(xml)
        self._contents.text.append("".join(self._text))
        self._contents.urls += text.urls("".join(self._fields))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        local = name.rpartition(":")[2]
        if local in _TEXT_ELEMENTS or name in _TEXT_ELEMENTS:
            self._open.append(self._text)
        else:
            self._open.append(self._fields if local in _FIELD_ELEMENTS else self._open[-1])
        if not attributes:
            return
        if attributes.get("TargetMode") == "External":
            self._contents.urls.append(attributes.get("Target", ""))
        elif local == "a":
            self._contents.urls.append(attributes.get("xlink:href", ""))
        elif local == "fldSimple":
            self._fields += attributes.values()

    def _end(self, name: str) -> None:
        self._open.pop()
        if name.rpartition(":")[2] in _BREAKS:
            self._text.append(" ")
            self._fields.append(" ")

    def _characters(self, characters: str) -> None:
        if (target := self._open[-1]) is not None:
            target.append(characters)
