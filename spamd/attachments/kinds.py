"""What a file is, told from its first bytes. A kind is named by its usual extension.

The name and the declared type count only for text, which has no signature.
"""

import re

from spamd.attachments import names

UNKNOWN = ""
# These depend on the message around the file.
ICON = "icon"  # a picture that is too small for a QR code
BOOKMARK = "bookmark"  # a shortcut to a web page that the message links to anyway
BODY_PAGE = "body-page"  # an HTML body that has pictures written into it
UNPARSED = "unparsed"  # a message with so many parts that the later ones were not looked at

ARCHIVES = frozenset({"zip", "7z", "rar", "cab", "tar", "gz", "bz2", "xz"})
DISK_IMAGES = frozenset({"iso", "img", "vhd", "vhdx", "dmg"})
PROGRAMS = frozenset({"exe", "elf", "macho", "msi", "jar", "apk", "chm"})
PAGES = frozenset({"html", "svg"})
WRAPPERS = frozenset({"tnef", "p7m"})  # what they hold is the message itself
_CARRIERS = ARCHIVES | DISK_IMAGES | WRAPPERS | {"eml", "uu", UNPARSED}
_OFFICE_EXTENSION = re.compile(r"(?:doc|dot|xls|xlt|ppt|pps|pot|vsd)[xmb]?|o[dt][tspg]")

_SIGNATURES = {
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|II\*\0|MM\0\*"
    rb"|.{4}ftypavif",
    "exe": rb"MZ.{0,62}\0",
    "elf": rb"\x7fELF(?!.{12}(?:[\1\4]\0|\0[\1\4]))",  # not an object file or a core dump
    # Java classes start as universal binaries do, but go on with a larger number.
    "macho": rb"[\xce\xcf]\xfa\xed\xfe|\xfe\xed\xfa[\xce\xcf]|\xca\xfe\xba\xbe\0\0\0[\1-\x13]",
    "lnk": rb"L\0\0\0\x01\x14\x02\0",
    "chm": rb"ITSF\x03\0\0\0",
    "zip": rb"(?:PK00|PK\x07\x08)?PK\x03\x04",
    "7z": rb"7z\xbc\xaf\x27\x1c",
    "rar": rb"Rar!\x1a\x07",
    "cab": rb"MSCF\0{4}",
    "gz": rb"\x1f\x8b\x08",
    "bz2": rb"BZh[1-9]1AY&SY",
    "xz": rb"\xfd7zXZ\0",
    "tar": rb".{257}ustar[\0 ]",
    "ole": rb"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "rtf": rb"\{\\rt",
    "tnef": rb"\x78\x9f\x3e\x22",
    "p7m": rb"\x30.{1,5}\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02",
    "vhdx": rb"vhdxfile",
    "vhd": rb"conectix\0",
    "img": rb"[\xeb\xe9](?:.{53}|.{81})FAT[13 ]",
    "pdf": rb".{0,1024}?%PDF-\d",
}
_SIGNATURE = re.compile(b"|".join(b"(%b)" % each for each in _SIGNATURES.values()), re.S)
_KINDS = list(_SIGNATURES)
_TEXT_OPENING = re.compile(
    rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*+(?:<\?xml[^>]*+>\s*+|<!--.*?-->\s*+)*+"
    rb"(?:(?P<svg><(?:!doctype )?svg[\s>:])"
    rb"|(?P<html><(?:!doctype html|html|head|body|script|meta|form|iframe|div|title|style|center"
    rb"|table|img|a|p|h1)[\s>/])"
    rb"|(?P<ics>begin:vcalendar)|(?P<url>\[internetshortcut\])|(?P<bat>@echo off)"
    rb"|(?P<sh>#! ?/[\w/]{0,20}(?:env )?\b(?:ba|da|k|z)?sh\b))",
    re.I | re.S,
)
_TEXT_EXTENSIONS = {
    **dict.fromkeys(("htm", "html", "shtm", "shtml", "xht", "xhtml", "hta"), "html"),
    **dict.fromkeys(("mht", "mhtml"), "mht"),
    **dict.fromkeys(("uu", "uue"), "uu"),
    "eml": "eml",
    "svg": "svg",
    "txt": "txt",
}
_TEXT_TYPES = {"text/html": "html", "application/xhtml+xml": "html", "image/svg+xml": "svg"}
_VOLUME_DESCRIPTOR = 32768 + 1


def of_head(head: bytes, name: str, content_type: str = "") -> str:
    named = _TEXT_EXTENSIONS.get(names.extension(name))
    claimed = _TEXT_TYPES.get(content_type) or named
    if signature := _SIGNATURE.match(head):
        kind = _KINDS[(signature.lastindex or 0) - 1]
        # A browser shows a page whatever it starts with, and any text may quote a PDF's signature.
        is_page = named == "html" and kind in ("picture", "rtf", "tnef", "p7m", "ole")
        if not (is_page or (claimed and kind == "pdf" and not _is_pdf(head))):
            return kind
    if claimed:
        return claimed
    opening = _TEXT_OPENING.match(head.replace(b"\0", b""))  # which makes UTF-16 readable
    return (opening.lastgroup or UNKNOWN) if opening else UNKNOWN


def is_archive(kind: str, name: str) -> bool:
    """Whether a file is there to carry others. An Office document is a zip file, but is not."""
    extension = names.extension(name)
    if kind == "zip":
        return not _OFFICE_EXTENSION.fullmatch(extension)
    return kind in _CARRIERS or (kind == UNKNOWN and extension == "zip")


def _is_pdf(head: bytes) -> bool:
    return head.startswith(b"%PDF") and b" obj" in head and b"<html" not in head.lower()


def of_whole(data: bytes) -> str:
    """The kinds whose signature lies further in. A disk image may start with anything."""
    if data.startswith((b"CD001", b"BEA01"), _VOLUME_DESCRIPTOR):
        return "iso"
    ending = data[-512:]
    if ending.startswith(b"conectix"):
        return "vhd"
    if ending.startswith(b"koly\0\0\0"):
        return "dmg"
    return "zip" if b"PK\5\6\0\0\0\0" in ending else UNKNOWN
