"""The daemon's log: one line an event on standard error, as text or JSON.

Whatever a message put into a value, the line stays one line and the value one value.
"""

import logging
import os
import re
import time
from collections.abc import Mapping
from functools import lru_cache

from msgspec import json

from spamd.envelope import printable

_NEEDS_QUOTES = re.compile(r'[\s"\\=]').search

Fields = Mapping[str, object]


class Log(logging.Handler):
    """`write` is for the line of each message, since a `logging` record is slow to make."""

    def __init__(self, form: str) -> None:
        super().__init__()
        self._line = self._json if form == "json" else self._text
        self._dated = "JOURNAL_STREAM" not in os.environ  # the journal has its own clock

    def write(self, level: str, event: str, fields: Fields, trace: str = "") -> None:
        try:  # noqa: SIM105
            os.write(2, self._line(level, event, fields, trace) + b"\n")
        except OSError:
            pass  # a full disk must not stop the mail

    def emit(self, record: logging.LogRecord) -> None:
        trace = logging.Formatter().formatException(record.exc_info) if record.exc_info else ""
        self.write(record.levelname.lower(), record.getMessage(), {}, trace)

    def _text(self, level: str, event: str, fields: Fields, trace: str) -> bytes:
        words = [_date(int(time.time()))] if self._dated else []
        words.append(event if level == "info" else f"{level}: {event}")
        for name, value in fields.items():
            if isinstance(value, str) and (not value or _NEEDS_QUOTES(value)):
                value = json.encode(printable(value)).decode()
            words.append(f"{name}={value}")
        line = printable(" ".join(words))
        if trace:
            line += "".join(f"\n    {printable(each)}" for each in trace.split("\n"))
        return line.encode()

    def _json(self, level: str, event: str, fields: Fields, trace: str) -> bytes:
        entry = {"time": round(time.time(), 3), "level": level, "event": printable(event), **fields}
        return json.encode(entry | {"trace": printable(trace)} if trace else entry)


@lru_cache(maxsize=1)
def _date(second: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(second))


def configure(form: str) -> None:
    """Send what every module logs to a Log."""
    logging.basicConfig(level=logging.WARNING, handlers=[Log(form)], force=True)
    logging.getLogger("spamd").setLevel(logging.INFO)
