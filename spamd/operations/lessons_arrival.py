"""Finding out how a message arrived, for a lesson that does not come from the quarantine."""

import re
from typing import TYPE_CHECKING, Self

from msgspec import structs

from spamd.arrival import Arrival, content_digest
from spamd.config import Settings
from spamd.message import headers, read
from spamd.store import Database, history, lessons_history

if TYPE_CHECKING:
    from spamd.pipeline import Pipeline

# Mail without any of these has no attachment, and is spared a second reading.
_NOT_TEXT = re.compile(
    rb"\n[Cc](?i:ontent-(?:type\s*+:\s*+(?!multipart/|text/(?:plain|html)\b)"
    rb"|(?:type|disposition)\s*+:(?:.|\n[ \t]){0,300}?(?:name|attachment)))"
)


class Arrivals:
    """An arrival with no time is not the filter's own, and the trainer then asks `auth_hosts`."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._pipeline: Pipeline | None = None
        self._has_history = lessons_history.has(database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pipeline:
            self._pipeline.close()

    def of(self, raw: bytes) -> Arrival:
        arrival = self._recorded(raw) or Arrival()
        if not _NOT_TEXT.search(b"\n" + raw):
            return arrival
        if self._pipeline is None:
            from spamd.pipeline import Pipeline

            self._pipeline = Pipeline(self._settings)
        return structs.replace(arrival, extracted=self._pipeline.gather(raw).arrival.extracted)

    def _recorded(self, raw: bytes) -> Arrival | None:
        if not self._has_history:
            return None
        message_id = headers.message_id(raw[: headers.head_end(raw)])
        if not lessons_history.has(self._database, message_id):
            return None
        return history.arrival_of(self._database, message_id, content_digest(read(raw)))
