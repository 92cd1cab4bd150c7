"""What the log, the history and the quarantine's list say of a message."""

from msgspec import Struct

from spamd.arrival import Arrival
from spamd.text import fold


class Summary(Struct):
    """Every text is printable and bounded."""

    id: str  # the same each time a mail server retries the message
    at: float
    size: int
    sender: str
    client: str
    queue_id: str
    message_id: str = ""  # without its angle brackets
    author: str = ""  # the From field, decoded
    author_address: str = ""
    subject: str = ""
    arrival: Arrival | None = None  # None for a message that passed unscored
    upstream_spam: bool | None = None  # another filter's verdict, noted while observing

    def searchable(self) -> str:
        """The text in which a search looks for its words."""
        return fold(f"{self.subject} {self.author} {self.sender}")
