"""A held message, opened for someone to read."""

from typing import Any

from msgspec import Struct, structs

from spamd.config import Settings
from spamd.message import Message, headers, read
from spamd.signals import explained
from spamd.store import Database, search
from spamd.store.quarantine import Quarantine


class Opened(Struct):
    details: search.Details
    raw: bytes
    message: Message

    def fields(self) -> list[tuple[str, str]]:
        """The header fields, unfolded and decoded."""
        return [
            (headers.decode(name), headers.decode(b" ".join(value.split())))
            for name, value in headers.fields(self.message.head)
        ]

    def as_json(self) -> dict[str, Any]:
        more = structs.asdict(self.details)
        return {
            **more.pop("listing").as_json(),
            **more,
            **explained(self.details.signals),
            "headers": self.fields(),
            "text": self.message.text,
            "attachments": [
                {"name": part.name, "content_type": part.content_type, "size": part.size}
                for part in self.message.attachments
            ],
        }


def open_held(
    database: Database, settings: Settings, held_id: str, person: str | None = None
) -> Opened:
    details = search.details(database, held_id, person)
    raw = Quarantine(database, settings).original(held_id, person).raw
    return Opened(details, raw, read(raw))
