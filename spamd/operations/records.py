"""What is on record, as far as it is an admin's to see: the history, and who did what."""

from msgspec import structs

from spamd.config import Settings
from spamd.envelope import party_name
from spamd.operations.actor import Actor, Forbidden
from spamd.operations.held import view_of
from spamd.store import Database, audit, erasure
from spamd.store.tracing import HistorySearch, Tracer


class Records:
    def __init__(self, database: Database, settings: Settings, actor: Actor) -> None:
        if actor.mailbox is not None:
            raise Forbidden("only an admin can read the records")
        self._database = database
        self._settings = settings
        self._actor = actor
        self._view = view_of(actor)

    def history(self, wanted: HistorySearch) -> Tracer:
        party = party_name(wanted.recipient, self._settings.recipient_delimiter)
        limited = structs.replace(wanted, view=self._view, recipient=party)
        return Tracer(self._database, self._settings, limited)

    def actions(self, words: str, limit: int) -> list[audit.AuditEntry]:
        """The newest first, one for each copy of a message."""
        return audit.recent(self._database, limit, words, self._view)

    def sweeps(self, words: str, limit: int, before: float | None = None) -> list[audit.Sweep]:
        """The same, with all that one action did together."""
        return audit.sweeps(self._database, limit, words, self._view, before)

    def erase(self, person: str) -> dict[str, int]:
        """Remove a person from everything stored, and count what went. Follow with `flush`."""
        self._actor.require("")  # their mail to other domains goes too
        return erasure.erase(self._database, self._settings, person, self._actor.name)

    def flush(self) -> None:
        """Leave no stale copy of what was erased in the database's files."""
        erasure.flush(self._database)
