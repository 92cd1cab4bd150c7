"""Rescoring in the background, since a large quarantine takes longer than a request may."""

import logging
import threading

from msgspec import Struct

from spamd.config import Settings
from spamd.operations.actor import Actor
from spamd.operations.rescoring import Rescored, rescore
from spamd.operations.scoring import Scorer
from spamd.store import Database

log = logging.getLogger(__name__)

MOST_SHOWN = 200


class Progress(Struct):
    running: bool = True
    done: int = 0
    deliverable: int = 0
    shown: list[Rescored] = []  # the first of those
    error: str = ""


class Rescoring:
    def __init__(self, database: Database, settings: Settings, scorer: Scorer) -> None:
        self._parts = (database, settings, scorer)
        self._lock = threading.Lock()
        self.progress: Progress | None = None  # of the latest run

    def start(self, actor: Actor) -> None:
        """Start unless it is running, and wait a moment, which is all that a small site needs."""
        with self._lock:
            if self.progress and self.progress.running:
                return
            self.progress = Progress()
            thread = threading.Thread(target=self._run, args=(self.progress, actor), daemon=True)
        thread.start()
        thread.join(2.0)

    def _run(self, progress: Progress, actor: Actor) -> None:
        try:
            for result in rescore(*self._parts, actor):
                progress.done += 1
                if result.deliverable:
                    progress.deliverable += 1
                    if len(progress.shown) < MOST_SHOWN:
                        progress.shown.append(result)
        except Exception as error:
            log.error("rescoring stopped: %s", error)
            progress.error = str(error)
        finally:
            progress.running = False
