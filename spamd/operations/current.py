"""A pipeline for commands and programs, whose results are those of what is stored now.

Workers go on with whatever model they have while it is rebuilt. Here the rebuild comes first.
If the published files are up to date, or nothing is stored, no file is made or changed.
"""

import logging

from spamd import files
from spamd.config import Settings
from spamd.errors import Failure
from spamd.models.site import MODEL_FILE, SiteModel, config_digest
from spamd.pipeline import Pipeline

log = logging.getLogger(__name__)


def pipeline(settings: Settings) -> Pipeline:
    """Raises Failure if the model is of no use and cannot be rebuilt."""
    publish(settings)
    return Pipeline(settings)


def publish(settings: Settings) -> None:
    """Bring the files that a pipeline reads into line with the database, if there is one."""
    files.require_access(settings.state_dir)
    stored = (settings.state_dir / name for name in (MODEL_FILE, files.DATABASE_FILE))
    if not settings.database and not any(map(files.stamp, stored)):
        return
    # Imported late, since the store takes longer to import than a message takes to score.
    from spamd.learning.trainer import catch_up
    from spamd.store import Database, lessons, publishing

    site = _usable(settings)
    try:
        with Database.open(settings) as database:
            publishing.publish_stale(database, settings)
            checksum = lessons.checksum(database, lessons.newest(database))
            if site is None or site.provenance.checksum != checksum:
                catch_up(database, settings)
    except (Failure, OSError) as error:
        if site is None:
            raise Failure(f"the model has to be rebuilt, but {error}") from error
        log.warning("the model may lack the latest lessons: %s", error)


def _usable(settings: Settings) -> SiteModel | None:
    wanted = config_digest(settings)
    try:
        site = SiteModel.load(settings)
    except Failure:
        return None
    return site if site.provenance.config_digest == wanted else None
