"""Mail on disk: messages, folders, Maildirs, mboxes, standard input and TREC indexes.

Messages come one at a time, in a fixed order. What cannot be read goes to `on_error`, and the
rest still comes. Mail that is marked as deleted is left out of a Maildir or an mbox.
"""

import os
import re
import sys
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from spamd.errors import Failure
from spamd.message import headers

OnError = Callable[[Exception], None]

_BLOCK = 1 << 20
# "From ", a sender and a time of day, and then a header field: prose is seldom all of that.
_SEPARATOR = re.compile(
    rb"\nFrom (?=(?:[^\n]{0,500}?\d:\d\d[^\n]{0,100}+|\S{0,500}+ ?\r?)\n[!-9;-~]{1,200}:)"
)
_LONGEST_SEPARATOR = 1000
_QUOTED_FROM = re.compile(rb"\n>(>*From )")
# What mail servers, mail readers and file managers keep beside the mail.
_NOT_MAIL = re.compile(
    r"dovecot(?:\.[a-z.]*(?:index|log).*|-(?:uid|keywords|acl).*)|courier(?:imap|pop3)[a-z]*"
    r"|cyrus\.[a-z]+|maildir(?:folder|size)|subscriptions|msgFilterRules\.dat|popstate\.dat"
    r"|.*\.msf|thumbs\.db|desktop\.ini|__macosx",
    re.I,
)
_TRASHED = re.compile(r"[:;!]2,[A-Z]*T[A-Za-z]*\Z")  # in a Maildir; Windows allows no colon
# Thunderbird's "expunged" bit (0x8) and "deleted on the IMAP server" bit (0x200000), and mutt's D.
_DELETED = re.compile(
    rb"^X-(?:Mozilla-Status: *+[0-9a-f]{3}[89a-f]"
    rb"|Mozilla-Status2: *+[0-9a-f]{2}[2367abef][0-9a-f]{5}"
    rb"|Status: *+[AFT]*+D[AFT]*+) *+\r?$",
    re.I | re.M,
)
_ENTRY = re.compile(r"(spam|ham)[\s,;]+(.+)", re.I)


def messages(path: str, on_error: OnError) -> Iterator[tuple[str, bytes]]:
    """Each message's name and bytes. In an mbox, the name ends in ":" and a number."""
    if path == "-":
        yield from _split(path, sys.stdin.buffer)
    elif os.path.isdir(path):  # noqa: PTH112 - names stay as they were given
        for name in _files(path, on_error, set()):
            yield from _file(name, on_error)
    else:
        yield from _file(path, on_error)


def _file(path: str, on_error: OnError) -> Iterator[tuple[str, bytes]]:
    try:
        with open(path, "rb") as file:  # noqa: PTH123 - a Path costs more than a short read
            yield from _split(path, file)
    except OSError as error:
        on_error(error)


def _files(folder: str, on_error: OnError, seen: set[str]) -> Iterator[str]:
    """The files below a folder, by name. Of a Maildir, only `cur` and `new`: its subfolders,
    such as Junk, hold other kinds of mail, and `tmp` holds unfinished deliveries."""
    if (real := os.path.realpath(folder)) in seen:
        return
    seen.add(real)
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        on_error(error)
        return
    maildir = [entry for entry in entries if entry.name in ("cur", "new") and entry.is_dir()]
    if any(entry.name == "cur" for entry in maildir) or (
        maildir and any(entry.name == "tmp" for entry in entries)
    ):
        entries = maildir
    for entry in entries:
        if entry.name.startswith(".") or _NOT_MAIL.fullmatch(entry.name):
            continue
        if _TRASHED.search(entry.name):
            continue
        if entry.is_dir():
            yield from _files(entry.path, on_error, seen)
        elif entry.is_file() or not Path(entry).exists():  # a broken link is reported
            yield entry.path


def _split(name: str, file: BinaryIO) -> Iterator[tuple[str, bytes]]:
    start = file.read(5)
    if start != b"From ":
        yield name, start + file.read()
        return
    pieces = _pieces(start, file)
    first = next(pieces)
    if (second := next(pieces, None)) is None:
        if not _is_deleted(first):
            yield name, first
        return
    for number, piece in enumerate(chain((first, second), pieces), 1):
        message = _QUOTED_FROM.sub(rb"\n\1", piece).partition(b"\n")[2]
        if message.endswith((b"\n\n", b"\n\r\n")):  # the blank line belongs to the mbox
            message = message[:-1].removesuffix(b"\r")
        if not _is_deleted(message):
            yield f"{name}:{number}", message


def _is_deleted(message: bytes) -> bool:
    return _DELETED.search(message, 0, headers.head_end(message)) is not None


def _pieces(start: bytes, file: BinaryIO) -> Iterator[bytes]:
    """The file, cut before each separator line."""
    pending = bytearray(start)
    while block := file.read(_BLOCK):
        position = max(len(pending) - _LONGEST_SEPARATOR, 0)
        pending += block
        while separator := _SEPARATOR.search(pending, position):
            yield bytes(pending[: separator.start() + 1])
            del pending[: separator.start() + 1]
            position = 0
    yield bytes(pending)


def read_index(path: Path) -> list[tuple[bool, Path]]:
    """Whether each entry is spam, and its file. Raises Failure, naming the first bad line."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise Failure(f"cannot read the index {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise Failure(f"the index {path} is not UTF-8: save it as UTF-8") from error
    entries = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        if "\0" in line or not (entry := _ENTRY.fullmatch(line)):
            raise Failure(
                f"{path}, line {number}: expected `spam PATH` or `ham PATH`, not {line[:60]!r}"
            )
        entries.append((entry[1].lower() == "spam", _located(entry[2], path.parent)))
    if not entries:
        raise Failure(f"the index {path} names no message")
    return entries


def _located(name: str, folder: Path) -> Path:
    """The file as named if there is one, else without quotes and with Windows' slashes turned."""
    tidied = name.strip("\"'").replace("\\", "/")
    return folder / (name if tidied == name or (folder / name).exists() else tidied)
