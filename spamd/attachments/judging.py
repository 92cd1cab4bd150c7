"""Whether a file is dangerous or disguised, given its name and its kind."""

from collections.abc import Collection, Iterator

from spamd.attachments import kinds, names
from spamd.attachments.extracted import Finding

_DESCRIPTIONS = {
    "a program": kinds.PROGRAMS
    | {"com", "scr", "pif", "cpl", "dll", "xll", "msp", "msc", "gadget", "jnlp", "application"}
    | {"msix", "msixbundle", "appx", "appxbundle", "appinstaller"},
    "a script": {"bat", "cmd", "js", "jse", "vbs", "vbe", "wsf", "wsh", "wsc", "sct", "hta"}
    | {"ps1", "reg", "command", "scpt", "sh"},
    "a shortcut": {"lnk", "url", "scf", "website", "iqy", "appref-ms", "library-ms", "search-ms"}
    | {"settingcontent-ms"},
    "a disk image": kinds.DISK_IMAGES | {"udf"},
    "a web page": {"html"},
    "an SVG drawing": {"svg"},
    "an archive": kinds.ARCHIVES,
}
_DESCRIBED = {each: words for words, types in _DESCRIPTIONS.items() for each in types}
_PICTURES = {"jpg", "jpeg", "png", "gif", "bmp", "tif", "tiff", "webp"}
_MEDIA = {"mp3", "mp4", "wav", "m4a", "mov", "avi"}
# Web applications export HTML as .xls and .doc, so those two promise less.
_STRICT = {"pdf", "txt", "docx", "xlsx", "pptx", *_PICTURES, *_MEDIA}
_HARMLESS = {"doc", "xls", "ppt", "rtf", "csv", *_STRICT}
_STRICT_TYPES = ("application/pdf", "image/jpeg", "image/png", "image/gif", "audio/")
_DECLARED_PROGRAMS = {"application/x-msdownload": "exe", "application/hta": "hta"}

_IN_PROJECTS = {"js", "bat", "cmd", "ps1", "jar"}


def described(file_type: str) -> str:
    return _DESCRIBED.get(file_type, f"a file of type {file_type}")


def findings(
    path: str,
    kind: str,
    dangerous: Collection[str],
    *,
    content_type: str = "",
    inside: str = "",
    in_project: bool = False,
) -> Iterator[Finding]:
    if kind == kinds.BOOKMARK:
        return
    extension = names.extension(path)
    if extension == "com" and _is_named_after_a_domain(path, kind, content_type):
        extension = ""
    by_type = "" if extension or kind else _DECLARED_PROGRAMS.get(content_type, "")
    # A batch file runs only under its own extensions, and people paste them into any text file.
    by_content = "" if kind == "bat" and extension not in _HARMLESS | {""} else kind
    types = [each for each in (extension, by_content, by_type) if each in dangerous]
    second = names.extension(path.rpartition(".")[0]) if extension in _DESCRIBED else ""
    if in_project and second not in _HARMLESS:
        types = [each for each in types if each not in _IN_PROJECTS]
    if types:
        yield Finding("dangerous", names.shown(path), types[0], inside)
    if _belies(extension, kind, content_type):
        yield Finding("disguised", names.shown(path), kind, inside)
    elif extension not in kinds.ARCHIVES and (
        (second in _HARMLESS and (types or extension == "html")) or "\u202e" in path
    ):
        yield Finding("disguised", names.shown(path), kind or extension, inside)


def _is_named_after_a_domain(path: str, kind: str, content_type: str) -> bool:
    """Such as a zone file or a log. A real program under that name is found by its content."""
    if content_type.startswith(("text/", "message/")) or (kind and kind not in kinds.PROGRAMS):
        return True
    return "@" in path or names.base(path).lower().startswith(("www.", "db."))


def _belies(extension: str, kind: str, content_type: str) -> bool:
    if kind not in _DESCRIBED:
        return False
    if kind in kinds.PAGES:
        promised = extension in _STRICT or content_type.startswith(_STRICT_TYPES)
        return promised and not (kind == "svg" and extension in _PICTURES)
    if kind in kinds.ARCHIVES:  # an Office document is a zip file too
        return extension in ("pdf", *_PICTURES, *_MEDIA)
    return extension in _HARMLESS
