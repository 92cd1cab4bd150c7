"""Fitting in batch, for a model that has a use for it.

A fit is due whenever the lessons have grown by about a tenth. When that is, and which lessons it
uses, follows from the lessons alone, so every host and every replay ends with the same fit.
"""

import threading
from concurrent.futures import Future
from typing import Any

from numpy.typing import NDArray

from spamd.config import Settings
from spamd.errors import Failure
from spamd.features import Extractor
from spamd.learning.learner import read_lesson
from spamd.models.model import Examples
from spamd.models.site import SiteModel
from spamd.models.tuning import Tuning
from spamd.store import Database, lessons

_FEWEST = 10  # lessons of each label


def _point(count: int) -> int:
    """The count with all but its four highest bits cleared."""
    dropped = max(count.bit_length() - 4, 0)
    return count >> dropped << dropped


def _rows(site: SiteModel) -> NDArray[Any]:
    """The site's own lessons. People's must not even change when a fit is made."""
    rows: NDArray[Any] = site.taught.rows[["sequence", "spam"]][site.taught.rows["site"]]
    return rows


def is_due(site: SiteModel) -> bool:
    return site.model.BATCH_SIZE > 0 and site.provenance.fitted != _point(len(_rows(site)))


def start(database: Database, settings: Settings, site: SiteModel) -> Future[None]:
    """Fit in a thread that does not hold up an exit. Leave the model alone until it is done."""
    done: Future[None] = Future()

    def fit() -> None:
        try:
            count = _point(len(_rows(site)))
            if examples := _examples(database, settings, site, count):
                site.model.fit(examples, site.provenance.training_parameters[1])
            site.provenance.fitted = count
            done.set_result(None)
        except Exception as error:
            done.set_exception(error)

    threading.Thread(target=fit, daemon=True).start()
    return done


def tune(database: Database, settings: Settings) -> Tuning:
    """Choose C and sigma on the published model's lessons, and store them for every host."""
    site = SiteModel.load(settings)
    if not (examples := _examples(database, settings, site, len(_rows(site)))):
        raise Failure(f"tuning needs at least {_FEWEST} lessons of ham and {_FEWEST} of spam")
    tuning = site.model.tune(examples)
    lessons.set_tuned(database, tuning.c, tuning.sigma)
    return tuning


def _examples(database: Database, settings: Settings, site: SiteModel, count: int) -> Examples:
    """Some of the site's first `count` lessons; none if a label is scarce."""
    rows = _rows(site)[:count]
    chosen: list[int] = []
    for spam in (False, True):
        sequences = rows["sequence"][rows["spam"] == spam].tolist()
        if len(sequences) < _FEWEST:
            return []
        chosen += lessons.evenly(sequences, site.model.BATCH_SIZE)
    extractor = Extractor.from_settings(settings)
    found = lessons.at(database, sorted(chosen))
    return [(extractor.extract(*read_lesson(each, settings)), each.spam) for each in found]
