"""Archives of source code, among which scripts and web pages are ordinary.

Anyone can put a Makefile beside a harmful script. But the script must also be found and opened by
someone who expects a document, so each file is judged by its name and by its place in the project.
"""

import re
from collections import Counter
from collections.abc import Sequence

from spamd.attachments import names
from spamd.attachments.contents import Member

_BUILD_FILES = {"makefile", "makefile.am", "makefile.in", "cmakelists.txt", "configure"} | {
    *("package.json", "pyproject.toml", "setup.py", "pom.xml", "build.gradle", "build.xml"),
    *("cargo.toml", "go.mod", "composer.json", "meson.build", ".gitignore"),
}
_SOURCE = """
    c h cc cpp cxx hpp m mm cs vb fs java kt scala groovy clj go rs zig swift dart py ipynb rb php
    pl pm lua r jl hs ml ex erl el lisp f f90 pas s asm v vhdl ino sh ps1 psm1 sql tf tex rst
    js mjs cjs jsx ts tsx vue svelte html css scss
"""
_SOURCE_EXTENSIONS = frozenset(_SOURCE.split())
_LEAST_FILES = 5
_LEAST_FILLED = 4  # files that are not empty
_LEAST_FOR_DOCUMENT_NAMES = 6  # files of source code; a shop's software has an invoice.js too
_DOCUMENT_NAME = re.compile(
    r"invoice|receipt|payment|remittance|statement|purchase|quotation|shipment|voicemail|payslip"
    r"|rechnung|mahnung|bestellung|fa[ck]tur|fattura|发票|發票|订单|請求書|сч[её]т"
    # Programmers use these words too, but without a number.
    r"|(?<![a-z])(?:order|scan|document|photo|img|fax|contract|bill)[\W_]{0,3}\d",
    re.I,
)
_NUMBERED_OR_SPACED = re.compile(r"\d{4}|\s")
_TOOL_SCRIPT = re.compile(r"^\.|conf|build|test|gulpfile|gruntfile|^(?:index|main|app|server)\.")
_SCRIPT_HOST = re.compile(
    rb"\bwscript\s*[.\[]|shell\.application|adodb\.stream|scripting\.filesystemobject", re.I
)


def ordinary(members: Sequence[Member], within_project: bool) -> list[bool]:
    """For each file of an archive, whether it is an ordinary part of a project."""
    if within_project:
        return [not _DOCUMENT_NAME.search(names.base(each.path)) for each in members]
    filled = [each.path.lower() for each in members if not each.is_empty]
    build_files = [path for path in filled if names.base(path) in _BUILD_FILES]
    if not build_files or len(members) < _LEAST_FILES or len(filled) < _LEAST_FILLED:
        return [False] * len(members)
    top = min(map(_depth, build_files))
    source = Counter(each for each in map(names.extension, filled) if each in _SOURCE_EXTENSIONS)
    is_package = any(names.base(path) == "package.json" for path in build_files)
    uses_javascript = is_package or source["js"] > 1 or source["html"] > 0
    source_files = source.total()

    def fits(path: str) -> bool:
        name, extension = names.base(path).lower(), names.extension(path)
        if not is_package and source_files <= (extension in _SOURCE_EXTENSIONS):
            return False  # there is no other code
        if _depth(path) > top:
            return source_files >= _LEAST_FOR_DOCUMENT_NAMES or not _DOCUMENT_NAME.search(name)
        if _DOCUMENT_NAME.search(name) or _NUMBERED_OR_SPACED.search(name):
            return False
        return extension != "js" or uses_javascript or bool(_TOOL_SCRIPT.search(name))

    return [fits(each.path) for each in members]


def is_for_script_host(path: str, head: bytes) -> bool:
    """Whether a .js file is written for Windows to run, and not for a browser or Node."""
    return names.extension(path) == "js" and bool(_SCRIPT_HOST.search(head.replace(b"\0", b"")))


def _depth(path: str) -> int:
    return path.count("/") + path.count("\\")
