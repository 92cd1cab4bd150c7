"""Opening one attachment and the files inside it. This runs in a decoder process.

Names come first, then archives, and last the documents and pictures, whose decoders are the
likeliest to crash or to run out of time.
"""

import heapq
import pkgutil
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from spamd.attachments import judging, kinds, limits, names, parts
from spamd.attachments.contents import Contents, Member, Unreadable
from spamd.attachments.extracted import Extracted, Finding, What, merged
from spamd.attachments.jobs import Job
from spamd.envelope import printable
from spamd.message.links import Links

# By name, so that a process imports only the libraries that its files need.
_CONTAINERS = {
    "zip": "zips:read",
    "7z": "sevenzip:read",
    "rar": "archives:read_rar",
    "cab": "archives:read_cab",
    "tar": "archives:read_tar",
    **dict.fromkeys(("gz", "bz2", "xz"), "archives:read_compressed"),
    "iso": "disks:read_iso",
    **dict.fromkeys(("img", "vhd", "vhdx"), "disks:read_fat"),
    "ole": "compound:read",
    "tnef": "tnef:read",
    "p7m": "mail:read_signed",
    "eml": "mail:read_message",
    kinds.UNPARSED: "mail:read_names",
    "mht": "mail:read_web_archive",
    "uu": "mail:read_uuencoded",
}
_DOCUMENTS = {
    "html": "pages:read",
    "svg": "pages:read",
    kinds.BODY_PAGE: "pages:read_embedded",
    "txt": "text:read",
    "url": "text:read",
    "rtf": "text:read_rtf",
    "ics": "mail:read_calendar",
    "pdf": "pdf:read",
    "picture": "pictures:read",
}
READERS = _CONTAINERS | _DOCUMENTS

_BARE_HOST = re.compile(r"[\w-]+(?:\.[\w-]+)*\.[^\W\d_]{2,}(?:[/?#]\S*)?")


@dataclass(order=True)
class _File:
    order: tuple[int, int]
    member: Member = field(compare=False)
    kind: str = field(compare=False)
    depth: int = field(compare=False)
    in_project: bool = field(compare=False, default=False)


def records(job: Job) -> Iterator[Extracted]:
    return _Opening(job).records()


class _Opening:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._waiting: list[_File] = []
        self._slow_steps: list[tuple[_File, str, Callable[[Contents], None]]] = []
        self._numbers = count()
        self._bytes_left = limits.MAX_UNPACKED
        self._sniffs_left = limits.MAX_SNIFFED
        self._documents_left = limits.MAX_INNER_DOCUMENTS

    def records(self) -> Iterator[Extracted]:
        job = self._job
        data = parts.content(job.content, job.encoding)
        kind = job.kind or kinds.of_head(data[: limits.HEAD], job.name, job.content_type)
        member = Member(job.name, content_type=job.content_type)
        yield from self._open(_File((0, 0), member, kind, 0), data)
        while self._waiting:
            file = heapq.heappop(self._waiting)
            try:
                data = self._load(file)
            except Exception as error:
                yield self._unread(file, error)
            else:
                yield from self._open(file, data)
        for file, kind, step in self._slow_steps:
            yield from self._read(file, Contents(kind), step)

    def _load(self, file: _File) -> bytes:
        assert file.member.load
        if file.depth > limits.MAX_DEPTH:
            raise Unreadable("it is nested too deeply")
        self._documents_left -= file.kind in _DOCUMENTS
        if file.kind in _DOCUMENTS and self._documents_left < 0:
            raise Unreadable("there are too many files")
        room = max(0, min(self._bytes_left, limits.MAX_FILE))
        data = file.member.load(room + 1)
        self._bytes_left -= len(data)
        if len(data) > room and file.kind != "tar":  # the start of a tar file can be read alone
            raise Unreadable("it is too large")
        return data

    def _open(self, file: _File, data: bytes) -> Iterator[Extracted]:
        whole = kinds.of_whole(data)
        is_zip = whole == "zip" and (not file.kind or names.extension(file.member.path) == "zip")
        contents = Contents(whole if is_zip or whole in kinds.DISK_IMAGES else file.kind)
        reader = READERS.get(contents.kind)
        return self._read(file, contents, partial(_call, reader, data))

    def _read(
        self, file: _File, contents: Contents, step: Callable[[Contents], None]
    ) -> Iterator[Extracted]:
        try:
            step(contents)
        except Exception as error:  # libraries raise all sorts of errors for damaged files
            yield self._unread(file, error)
        if contents.is_cut:
            yield self._unread(file, Unreadable("it is too long"))
        findings = [self._finding(file, note) for note in dict.fromkeys(contents.notes)]
        if file.depth or contents.kind:
            findings += self._judged(file, contents.kind)
        if findings:
            yield Extracted(findings=findings)
        if contents.members:
            yield from self._list(file, contents)
        if contents.text or contents.urls or contents.codes:
            yield self._text_and_links(file, contents)
        if contents.afterwards:
            self._slow_steps.append((file, contents.kind, contents.afterwards))

    def _list(self, outer: _File, contents: Contents) -> Iterator[Extracted]:
        members = contents.members
        in_project = outer.in_project or (
            contents.kind in kinds.ARCHIVES and judging.is_project(each.path for each in members)
        )
        files = [_File((0, 0), each, "", outer.depth + 1, in_project) for each in members]
        if len(files) == 1 and not members[0].path and contents.kind in ("gz", "bz2", "xz"):
            members[0].path = _uncompressed_name(outer.member.path)
        listed = [names.shown(each.path) for each in members if each.listed and each.path]
        # Whether a .com file is a program depends on its content, if that can be had.
        by_name = [f for f in files if not (f.member.load and f.member.path.endswith(".com"))]
        findings = [finding for file in by_name for finding in self._judged(file, "")]
        yield merged([Extracted(inner_names=listed, findings=findings)])
        for file in files:
            if file.member.load is None:
                continue
            try:
                if self._sniffs_left <= 0:
                    raise Unreadable("there are too many files")
                self._sniffs_left -= 1
                head = file.member.load(limits.HEAD)
            except Exception as error:
                yield self._unread(file, error)
                if self._sniffs_left <= 0:
                    break
                continue
            file.kind = kinds.of_head(head, file.member.path, file.member.content_type)
            if findings := self._judged(file, file.kind):
                yield Extracted(findings=findings)
            # An ISO image starts with zeros.
            is_container = file.kind in _CONTAINERS or head == bytes(limits.HEAD)
            if is_container or (file.kind in _DOCUMENTS and not in_project):
                rank = 0 if is_container else 2 if file.kind in ("picture", "txt") else 1
                file.order = (rank, next(self._numbers))
                heapq.heappush(self._waiting, file)

    def _text_and_links(self, file: _File, contents: Contents) -> Extracted:
        text = " ".join(" ".join(contents.text).split())
        coded = [_as_url(code) for code in contents.codes]
        links = _links(coded + contents.urls, text)
        record = Extracted(
            link_hosts=[link.host for link in links.found],
            urls=[url[: limits.MAX_URL] for url in links.urls],
            findings=[self._finding(file, "qr-link", link.host) for link in _links(coded).found],
        )
        if file.depth == 0 and contents.is_body and contents.kind in kinds.WRAPPERS:
            record.body = printable(text[: limits.MAX_BODY])
        elif file.depth or not (self._job.in_body and contents.kind in (*kinds.PAGES, "url")):
            said = [code for code in coded if " " in code]  # sentences, and not a ticket's number
            record.text = printable(" ".join([*said, text[: limits.MAX_TEXT]])).strip()
        return merged([record])

    def _judged(self, file: _File, kind: str) -> list[Finding]:
        return list(
            judging.findings(
                file.member.path,
                kind,
                self._job.dangerous,
                content_type=file.member.content_type,
                inside=self._inside(file),
                in_project=file.in_project,
            )
        )

    def _inside(self, file: _File) -> str:
        return names.shown(self._job.name) if file.depth else ""

    def _finding(self, file: _File, what: What, detail: str = "") -> Finding:
        return Finding(what, names.shown(file.member.path), detail, self._inside(file))

    def _unread(self, file: _File, error: Exception) -> Extracted:
        if isinstance(error, Unreadable):
            why = str(error)
        elif isinstance(error, ImportError):
            why = f"the library {error.name} cannot be loaded"
        else:
            why = "it needs too much memory" if isinstance(error, MemoryError) else "it is damaged"
        return Extracted(findings=[self._finding(file, "unread", why)])


def _call(reader: str | None, data: bytes, contents: Contents) -> None:
    if reader:
        pkgutil.resolve_name(f"spamd.attachments.formats.{reader}")(data, contents)


def _uncompressed_name(path: str) -> str:
    stem, extension = path.rpartition(".")[0], names.extension(path)
    return {"tgz": f"{stem}.tar", "svgz": f"{stem}.svg"}.get(extension, stem or path)


def _as_url(code: str) -> str:
    """A phone opens "example.com/pay" as readily as a whole URL."""
    code = code.strip()
    return f"http://{code}" if _BARE_HOST.fullmatch(code) else code


def _links(urls: list[str], text: str = "") -> Links:
    links = Links()
    for url in dict.fromkeys(urls):
        links.add(printable(url.strip().replace("\n", "")))
    links.add_from_text(text)
    return links
