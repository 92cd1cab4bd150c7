"""Allow and block lists in files that the admin keeps: an entry on each line, and # comments."""

import logging
import re
from pathlib import Path

from msgspec import Struct

from spamd import files
from spamd.config import Settings, entries
from spamd.errors import ConfigError

log = logging.getLogger(__name__)

_COMMENT = re.compile(r"(?:^|[\s,;])#.*")
_MOST_PROBLEMS = 10  # that are told, of one file


class Content(Struct, frozen=True):
    stamp: object  # of the file when it was last tried
    senders: list[str] = []
    problems: list[str] = []


# It outlasts each policy, so that a change on the pages does not have long files read again.
_contents: dict[Path, Content] = {}


def current(path: Path) -> Content:
    """What the file holds. A bad line is logged and left out. While the file cannot be read, what
    it last held stays in force."""
    try:
        stamp: object = files.stamp(path), path.stat().st_mode
    except OSError:
        stamp = None
    known = _contents.get(path)
    if known is None or known.stamp != stamp:
        known = _contents[path] = _read(path, stamp, known.senders if known else [])
        for problem in known.problems:
            log.error("%s", problem)
    return known


def check(settings: Settings) -> None:
    """Raise ConfigError if any list file is missing or has a bad line."""
    problems = [p for given in settings.list_files for p in _read(given.path, None, []).problems]
    if problems:
        raise ConfigError("\n".join(problems))


def _read(path: Path, stamp: object, last: list[str]) -> Content:
    try:
        lines = path.read_text("utf-8-sig", "replace").splitlines()
    except OSError as error:
        return Content(stamp, last, [f"list_files: cannot read {path}: {error.strerror}"])
    if any("\0" in line for line in lines[:2]):
        return Content(stamp, last, [f"list_files: {path} is not UTF-8 text; save it as that"])
    senders, problems = [], []
    for number, line in enumerate(lines, 1):
        text = _COMMENT.sub("", line)
        try:
            if "\ufffd" in text:
                raise ValueError("it is not UTF-8 text; save the file as that")
            if entries.tidied(text):
                senders.append(entries.sender(text))
        except ValueError as error:
            problems.append(f"{path}, line {number}: {error}")
    if len(problems) > _MOST_PROBLEMS:
        problems[_MOST_PROBLEMS:] = [f"{path}: {len(problems) - _MOST_PROBLEMS} more bad lines"]
    return Content(stamp, senders, problems)
