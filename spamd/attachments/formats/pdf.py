"""PDF: text, links, attached files, and QR codes, whether they are pictures or drawn."""

import ctypes
import math
from collections.abc import Iterator
from contextlib import closing
from functools import partial

import pypdfium2 as pdfium
from pypdfium2 import raw

from spamd.attachments import limits
from spamd.attachments.contents import Contents, Member, Unreadable
from spamd.attachments.formats import pictures

_RENDERED_PIXELS = 1_500_000  # about 125 dots an inch on A4
_SPARSE_PAGE = 1000  # characters; a later page with more is not searched for QR codes
_LONGEST_URL = 8192


def read(data: bytes, contents: Contents) -> None:
    with _opened(data) as document:
        _add_files(document, contents)
        pages = len(document)
        to_render: list[int] = []
        for number in [*range(min(pages, limits.MAX_PAGES) - 1), pages - 1]:
            page = document[number]
            text = page.get_textpage().get_text_bounded()
            contents.text.append(text)
            contents.urls += _links(document, page)
            is_wanted = number == 0 or len(text) < _SPARSE_PAGE
            if is_wanted and len(to_render) < limits.MAX_RENDERED_PAGES and _has_graphics(page):
                to_render.append(number)
                contents.afterwards = partial(_read_codes, data, to_render)
            page.close()
    if pages > limits.MAX_PAGES:
        raise Unreadable(f"it has more than {limits.MAX_PAGES} pages")


def _opened(data: bytes) -> closing[pdfium.PdfDocument]:
    try:
        return closing(pdfium.PdfDocument(data))
    except pdfium.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            raise Unreadable("it needs a password") from error
        raise


def _add_files(document: pdfium.PdfDocument, contents: Contents) -> None:
    for index in range(min(document.count_attachments(), limits.MAX_SNIFFED)):
        attached = document.get_attachment(index)
        try:
            contents.add_file(attached.get_name(), bytes(attached.get_data()))
        except pdfium.PdfiumError:
            contents.members.append(Member(attached.get_name()))


def _read_codes(data: bytes, numbers: list[int], contents: Contents) -> None:
    with _opened(data) as document:
        for number in numbers:
            page = document[number]
            scale = math.sqrt(_RENDERED_PIXELS / max(1.0, math.prod(page.get_size())))
            contents.codes += pictures.qr_codes(page.render(scale=scale, grayscale=True).to_pil())


def _has_graphics(page: pdfium.PdfPage) -> bool:
    objects = (raw.FPDFPage_GetObject(page, i) for i in range(raw.FPDFPage_CountObjects(page)))
    return any(raw.FPDFPageObj_GetType(each) != raw.FPDF_PAGEOBJ_TEXT for each in objects)


def _links(document: pdfium.PdfDocument, page: pdfium.PdfPage) -> Iterator[str]:
    position, link = ctypes.c_int(0), raw.FPDF_LINK()
    target = ctypes.create_string_buffer(_LONGEST_URL)
    while raw.FPDFLink_Enumerate(page, position, link):
        action = raw.FPDFLink_GetAction(link)
        size = raw.FPDFAction_GetURIPath(document, action, target, len(target)) if action else 0
        if size > len(target):
            target = ctypes.create_string_buffer(size)
            raw.FPDFAction_GetURIPath(document, action, target, size)
        if size:
            yield target.value.decode(errors="replace")
