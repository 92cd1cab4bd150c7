"""Learning from the mail that passes: whom the site writes to, and each mailbox's usual rate."""

from spamd.config import Settings
from spamd.intake.delivery import Delivery
from spamd.store import Database


class CorrespondentRecorder:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database

    def note(self, delivery: Delivery) -> None:
        """Called on the event loop for every message, so it never waits or raises."""

    def close(self) -> None:
        pass
