"""The mailboxes that are being flooded, as workers look them up. `store.floods` finds them."""

from collections.abc import Iterable, Iterator

from msgspec import msgpack

from spamd.checks.correspondents.table import Published, hashed
from spamd.config import Settings

FILE = "floods.index"


def records(
    floods: Iterable[tuple[str, float, float, list[str]]],
) -> Iterator[tuple[bytes, list[str]]]:
    """For `table.write`, from each mailbox, its flood's start and end, and its earlier senders."""
    for mailbox, since, until, known in floods:
        yield msgpack.encode((since, until)), [mailbox, *(f"{mailbox} {each}" for each in known)]


class Floods(Published):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.state_dir / FILE)

    def brings(self, mailbox: str, sender: str, at: float) -> bool:
        """Whether a message that arrived at this time is part of a flood."""
        if self.table is None or self.table.find(hashed(f"{mailbox} {sender}")):
            return False
        spans = map(msgpack.decode, self.table.find(hashed(mailbox)))
        return any(since < at <= until for since, until in spans)
