"""What the requests of one review process share."""

from contextlib import suppress

from spamd import wording
from spamd.config import Settings
from spamd.errors import StoreError
from spamd.operations.scoring import Scorer
from spamd.store import Database, search
from spamd.store.statistics import Tally
from spamd.web.highlighting import Highlighter
from spamd.web.rescoring import Rescoring
from spamd.web.throttle import Throttle

OVERVIEW_DAYS = 30
_IN_NO_MESSAGE = "nothing.invalid"  # so that a search for it reads every row


class Site:
    def __init__(self, database: Database, settings: Settings) -> None:
        self.database = database
        self.settings = settings
        self.templates = wording.templates("spamd.web")
        self.scorer = Scorer(settings)
        self.highlighter = Highlighter(settings)
        self.rescoring = Rescoring(database, settings, self.scorer)
        self.tally = Tally(database, min(OVERVIEW_DAYS, settings.history.keep_days))
        self.throttle = Throttle()

    def warm_up(self) -> None:
        """Do the slow first reads, so that no visitor waits for the disk or for a month's count."""
        with suppress(StoreError):  # whoever asks for a page is told
            for order in ("score", "newest"):  # each walks another index
                search.page(self.database, search.Search(_IN_NO_MESSAGE, order=order), 1)
            search.page(self.database, search.Search(recipient=_IN_NO_MESSAGE), 1)
            self.tally.slots(0)
