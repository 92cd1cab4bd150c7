"""The one process on a host that builds its model: the daemon's if it runs, else a command.

A trainer may be killed at any moment. The lessons are safe in the database, the model is
replaced in one step, and the next trainer goes on from whatever it finds.
"""

import logging
import math
import threading
import time
from contextlib import suppress

from spamd import files
from spamd.config import Settings
from spamd.errors import Failure
from spamd.learning import fitting
from spamd.learning.builder import Builder, Watch, holds, unwatched
from spamd.learning.lock import Note, TrainerLock
from spamd.models.site import MODEL_FILE, SiteModel, config_digest
from spamd.store import Database, lessons

log = logging.getLogger(__name__)

POLL_SECONDS = 0.2
_RETRY_SECONDS = 1.0
_AUDIT_SECONDS = 30.0  # a restored database may have the revision of the one that it replaced
_PATIENCE_SECONDS = 3.0  # for a daemon that is reloading, or recovering


class Trainer:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._trouble = ""

    def run(self, stop: threading.Event) -> None:
        """Keep the published model up to date until `stop` is set, whatever fails meanwhile."""
        with TrainerLock(self._settings.state_dir) as lock:
            while not stop.is_set():
                try:
                    self._serve(lock, stop)
                    stop.wait(POLL_SECONDS)
                except (Failure, OSError) as error:
                    if not self._trouble:
                        log.error("lessons must wait: %s", error)
                    self._trouble = str(error)
                    with suppress(OSError):
                        lock.write(Note(trouble=self._trouble))
                    stop.wait(_RETRY_SECONDS)

    def _serve(self, lock: TrainerLock, stop: threading.Event) -> None:
        """Build for as long as the lock is ours."""
        if not lock.acquire():
            return
        builder = Builder(self._database, self._settings, serving=True)
        seen, audit = -1, 0.0
        while lock.acquire():
            revision = lessons.revision(self._database)
            if time.monotonic() > audit:
                audit = time.monotonic() + _AUDIT_SECONDS
                seen = seen if builder.is_complete() else -1
            if revision != seen or builder.disturbed:
                lock.write(Note(builder.config_digest))
                for _ in builder.steps():
                    if stop.is_set():
                        return
                seen = revision
                if self._trouble:
                    log.info("lessons are being learned again")
                    self._trouble = ""
            if stop.wait(POLL_SECONDS):
                return


def catch_up(
    database: Database,
    settings: Settings,
    watch: Watch = unwatched,
    most_replayed: float = math.inf,
) -> bool:
    """Return once this host's published model holds every lesson that is stored now.

    With more lessons than `most_replayed`, return False as soon as forgotten ones have lost their
    labels, if a replay is due.

    Raises Failure if the daemon is the trainer and cannot build that model.
    """
    wanted, newest = config_digest(settings), lessons.newest(database)
    path = settings.state_dir / MODEL_FILE
    hurry = most_replayed < math.inf and _needs_replay(database, settings, most_replayed)
    seen: object = None
    notice, patience = time.monotonic() + _PATIENCE_SECONDS, math.inf
    with TrainerLock(settings.state_dir) as lock:
        while not lock.acquire():
            if (state := (files.stamp(path), lessons.revision(database))) != seen:
                seen, newest = state, min(newest, lessons.newest(database))
                if _is_published(database, settings, wanted, newest):
                    return True
                if hurry and _is_released(database, settings):
                    return False
            note = lock.read()
            if note.config_digest not in ("", wanted):
                note.trouble = "it runs with other settings, or another release; reload it"
            if note.trouble:
                # Counted from the first sight, since the note is blank during each new attempt.
                patience = min(patience, time.monotonic() + _PATIENCE_SECONDS)
                if time.monotonic() > patience:
                    raise Failure(f"the daemon cannot bring the model up to date: {note.trouble}")
            elif time.monotonic() > notice:
                log.warning("waiting for this host's trainer to bring the model up to date")
                notice = math.inf
            time.sleep(0.03)
        builder = Builder(database, settings, serving=False, watch=watch)
        if hurry:
            builder.release_forgotten()
            return False
        for _ in builder.steps():
            pass
    return True


def _needs_replay(database: Database, settings: Settings, more_than: float) -> bool:
    with suppress(Failure):
        site = SiteModel.load(settings)
        made = site.provenance
        return site.lessons > more_than and not (made.config_digest and holds(database, made))
    return False


def _is_released(database: Database, settings: Settings) -> bool:
    with suppress(Failure):
        return not SiteModel.load(settings).taught.forget_all_but(lessons.sequences(database))
    return False


def _is_published(database: Database, settings: Settings, wanted: str, newest: int) -> bool:
    try:
        site = SiteModel.load(settings)
    except Failure:
        return False
    made = site.provenance
    complete = made.config_digest == wanted and made.sequence >= newest and not fitting.is_due(site)
    return complete and holds(database, made)
