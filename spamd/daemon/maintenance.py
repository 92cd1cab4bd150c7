"""Maintenance: everything periodic, in one process apart from the mail.

It trains, publishes the lists, expires old records, sends digests and serves the metrics. A chore
that fails is logged and tried again, and stops no other.
"""

import logging
import signal
import threading
import time
from collections.abc import Callable, Collection

from spamd import files
from spamd.config import Settings
from spamd.daemon import expiry, metrics
from spamd.daemon.listeners import Sockets
from spamd.digest import sending as digest
from spamd.errors import Failure
from spamd.intake.scoreboard import Scoreboard
from spamd.learning.trainer import Trainer
from spamd.operations.floods import tell_of_new_floods
from spamd.operations.outgoing import tell_of_new_holds
from spamd.snapshot import SNAPSHOT_FILE
from spamd.store import Database
from spamd.store.lists import Lists
from spamd.store.publishing import CorrespondentPublisher

log = logging.getLogger(__name__)


def run(
    settings: Settings, sockets: Sockets, board: Scoreboard, listeners: Collection[str]
) -> None:
    """`listeners` has the keys of all the daemon's sockets, and `sockets` this process's own."""
    stop = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stop.set())
    with Database.open(settings) as database:
        correspondents = CorrespondentPublisher(database, settings)
        chores: list[tuple[str, float, Callable[[], object]]] = [
            ("training", 1, lambda: Trainer(database, settings).run(stop)),
            ("publishing the lists", 0.5, _ListPublisher(database).publish_if_changed),
            ("publishing the correspondents", 0.5, correspondents.publish_stale),
            ("expiry", expiry.EVERY_SECONDS, expiry.Expiry(database, settings, stop).run),
            ("sending digests", 30, lambda: digest.send_due(database, settings)),
        ]
        if "outgoing.listen" in listeners:
            chores.append(
                ("telling of held logins", 1, lambda: tell_of_new_holds(database, settings))
            )
        if settings.local_domains and settings.mode == "filter":
            chores.append(("telling of floods", 2, lambda: tell_of_new_floods(database, settings)))
        threads = [threading.Thread(target=_repeat, args=(*c, stop), daemon=True) for c in chores]
        for thread in threads:
            thread.start()
        if "metrics.listen" in sockets:
            metrics.start(sockets["metrics.listen"], settings, database, board)
        stop.wait()
        deadline = time.monotonic() + 10
        for thread in threads:
            thread.join(max(deadline - time.monotonic(), 0))


def _repeat(name: str, seconds: float, chore: Callable[[], object], stop: threading.Event) -> None:
    last_problem = ""
    while not stop.is_set():
        try:
            chore()
            last_problem = ""
        except Exception as error:
            if str(error) != last_problem:
                expected = isinstance(error, Failure | OSError)
                log.error("%s failed: %s", name, error, exc_info=not expected)
            last_problem = str(error)
        stop.wait(seconds)


class _ListPublisher:
    def __init__(self, database: Database) -> None:
        self._lists = Lists(database)
        self._path = database.state_dir / SNAPSHOT_FILE
        self._published: object = None

    def publish_if_changed(self) -> None:
        version = self._lists.version()
        if (version, files.stamp(self._path)) != self._published:
            self._lists.publish()
            self._published = version, files.stamp(self._path)
