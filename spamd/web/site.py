"""What the requests of one review process share."""

from contextlib import suppress

from spamd import wording
from spamd.config import Settings
from spamd.errors import StoreError
from spamd.operations.actor import Actor
from spamd.operations.figures import Figures
from spamd.operations.held import HeldMail
from spamd.operations.held_sweeps import Sweep
from spamd.operations.rescoring import Rescoring
from spamd.operations.scoring import Scorer
from spamd.operations.waves import WaveFinder
from spamd.store import Database
from spamd.store.search import Search
from spamd.web.highlighting import Highlighter
from spamd.web.jobs import Jobs
from spamd.web.throttle import Throttle

_IN_NO_MESSAGE = "nothing.invalid"  # so that a search for it reads every row


class Site:
    def __init__(self, database: Database, settings: Settings) -> None:
        self.database = database
        self.settings = settings
        self.templates = wording.templates("spamd.web")
        self.scorer = Scorer(settings)
        self.highlighter = Highlighter(settings)
        self.figures = Figures(database, settings)
        self.waves = WaveFinder(database, settings)
        self.sweeps: Jobs[Sweep] = Jobs()
        self.rescorings: Jobs[Rescoring] = Jobs()
        self.throttle = Throttle()

    def warm_up(self) -> None:
        """Do the slow first reads, so that no visitor waits for the disk or for a month's count."""
        actor = Actor.admin("warm-up")
        held = HeldMail(self.database, self.settings, actor)
        with suppress(StoreError):  # whoever asks for a page is told
            for order in ("score", "newest"):  # each walks another index
                held.page(Search(_IN_NO_MESSAGE, order=order), 1)
            held.page(Search(recipient=_IN_NO_MESSAGE), 1)
            self.figures.slots(actor, 0)
