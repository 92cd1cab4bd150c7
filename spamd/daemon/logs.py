"""The daemon's log: one line an event on standard error, as text or JSON.

Whatever a message put into a value, the line stays one line and the value one value.
"""

import logging
import os
import re
import time

from msgspec import json

from spamd.envelope import printable

_BARE = re.compile(r'[^\s"\\=]+')


def _value(value: object) -> object:
    if isinstance(value, str) and not _BARE.fullmatch(value):
        return json.encode(printable(value)).decode()
    return value


class _Text(logging.Formatter):
    def __init__(self) -> None:
        super().__init__()
        self._dated = "JOURNAL_STREAM" not in os.environ  # the journal has its own clock

    def format(self, record: logging.LogRecord) -> str:
        line = record.getMessage()
        if fields := getattr(record, "fields", None):
            line += "".join([f" {name}={_value(value)}" for name, value in fields.items()])
        if record.levelno > logging.INFO:
            line = f"{record.levelname.lower()}: {line}"
        if self._dated:
            line = time.strftime("%Y-%m-%d %H:%M:%S ") + line
        line = printable(line)
        if record.exc_info:
            trace = self.formatException(record.exc_info).split("\n")
            line += "".join(f"\n    {printable(each)}" for each in trace)
        return line


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": round(record.created, 3),
            "level": record.levelname.lower(),
            "event": printable(record.getMessage()),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            entry["trace"] = printable(self.formatException(record.exc_info))
        return json.encode(entry).decode()


def configure(form: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Json() if form == "json" else _Text())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("spamd").setLevel(logging.INFO)
    # We print none of these, and collecting them is a third of a record's cost.
    logging._srcfile = None
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    logging.raiseExceptions = False  # a full disk must not stop the mail
