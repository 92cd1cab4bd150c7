"""The parent process: starts the others, replaces one that dies or hangs, reloads and stops.

It has no threads and no event loop, so that it can fork safely at any time. A reload starts a new
generation of processes and lets the old one finish.
"""

import gc
import logging
import os
import resource
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from spamd import config, files
from spamd.daemon import maintenance, presence, reloading, systemd, worker
from spamd.daemon.children import SIGNALS, Child, Spawner
from spamd.daemon.listeners import Listeners, Sockets, address_of
from spamd.errors import Failure, StoreError
from spamd.intake import logs
from spamd.intake.scoreboard import ROWS, Counter, Scoreboard
from spamd.pipeline import Pipeline
from spamd.relay.pool import tls_context
from spamd.store import Database

log = logging.getLogger(__name__)

_TICK_SECONDS = 0.25
_BACKGROUND_NICENESS = 5  # the pages and training yield to the mail


def serve(path: Path | None) -> None:
    """Run until SIGTERM or SIGINT. Raises Failure if the daemon cannot start."""
    signal.pthread_sigmask(signal.SIG_BLOCK, SIGNALS)
    os.umask(0o077)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    _Supervisor(path).run()


class _Supervisor:
    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._listeners = Listeners()
        self._board = Scoreboard()
        self._spawner = Spawner()
        self._children: list[Child] = []
        self._settings: config.Settings | None = None  # of the newest generation

    def run(self) -> None:
        watchdog = systemd.watchdog_seconds()
        tick = min(_TICK_SECONDS, watchdog / 3) if watchdog else _TICK_SECONDS
        try:
            self._start_generation()
            systemd.notify("READY=1")
            while True:
                received = signal.sigtimedwait(SIGNALS, tick)
                if received and received.si_signo in (signal.SIGTERM, signal.SIGINT):
                    return
                if received and received.si_signo == signal.SIGHUP:
                    self._reload()
                if received and received.si_signo == reloading.REQUEST:
                    reloading.answer(received.si_pid, done=self._reload())
                self._tend()
        finally:
            self._stop()

    def _start_generation(self) -> None:
        settings = config.load(self._path)
        tls_context(settings)
        files.make_state_dir(settings.state_dir)
        presence.announce(settings.state_dir)
        if not self._children:
            logs.configure(settings.log.format)
        pipeline = _prepared(settings)
        count = len(os.sched_getaffinity(0)) if settings.workers == "auto" else settings.workers
        rows = self._free_rows(count)
        sockets = self._listeners.open(settings)
        # Nothing below can fail on account of the settings.
        logs.configure(settings.log.format)
        self._settings = settings
        old, self._children = self._children, []

        def child(name: str, keys: tuple[str, ...], job: Callable[[Sockets], None]) -> Child:
            own = {key: listener for key, listener in sockets.items() if key in keys}
            others = [listener for key, listener in sockets.items() if key not in keys]
            return Child(name, partial(job, own), others)

        for row in rows:
            job = partial(worker.run, pipeline, board=self._board, row=row, peers=rows)
            self._children.append(child("worker", worker.KEYS, job))
            self._children[-1].row = row
        background = [
            child(
                "maintenance",
                ("metrics.listen",),
                partial(_maintain, settings, self._board, list(sockets)),
            )
        ]
        if "review.listen" in sockets:
            background.append(child("review", ("review.listen",), partial(_review, settings)))
        self._children += background + old
        for each in old:
            each.retire(worker.FINISH_SECONDS + 15)
        gc.freeze()  # the collector would write to, and so copy, every page that workers share
        self._tend()
        where = ", ".join(f"{key} {address_of(listener)}" for key, listener in sockets.items())
        log.info(
            "ready: %d workers, mode %s, model %s, %s, next_hop %s",
            *(count, settings.mode, settings.model, where, settings.next_hop),
        )

    def _free_rows(self, count: int) -> range:
        taken = {child.row for child in self._children}
        for start in range(ROWS - count):
            if taken.isdisjoint(rows := range(start, start + count)):
                return rows
        raise Failure("too many workers are still finishing after earlier reloads")

    def _reload(self) -> bool:
        systemd.notify_reloading()
        gc.unfreeze()
        try:
            self._start_generation()
        except (Failure, OSError) as error:
            log.error("reload failed, so the old settings stay: %s", error)
            return False
        finally:
            systemd.notify("READY=1")
        return True

    def _tend(self) -> None:
        systemd.notify("WATCHDOG=1")
        for child in list(self._children):
            if (ending := child.reap()) is not None:
                self._bury(child, ending)
            elif child.pid and child.row is not None and self._is_hung(child.row):
                log.error("worker %d has hung, and is being killed", child.pid)
                child.kill()
            if child.retired and not child.pid:
                self._children.remove(child)
            elif child.is_due():
                if child.row is not None:
                    self._board.row(child.row)[Counter.BEAT] = time.monotonic_ns()
                try:
                    self._spawner.start(child)
                except OSError as error:
                    log.error("cannot start a %s: %s", child.name, error.strerror)

    def _is_hung(self, row: int) -> bool:
        assert self._settings is not None
        silence = time.monotonic_ns() - self._board.row(row)[Counter.BEAT]
        return silence > self._settings.limits.hang_seconds * 1e9

    def _bury(self, child: Child, ending: str) -> None:
        if not child.retired:
            log.error("a %s %s, and is being replaced", child.name, ending)
        if child.row is not None:
            cells = self._board.row(child.row)
            if cells[Counter.SCORING]:
                self._board.record_crash(cells[Counter.SCORING])
            cells[Counter.SCORING] = cells[Counter.ACCEPTING] = cells[Counter.CONNECTIONS] = 0
            cells[Counter.DEATHS] += not child.retired

    def _stop(self) -> None:
        systemd.notify("STOPPING=1")
        self._listeners.close()
        for child in self._children:
            child.retire(worker.FINISH_SECONDS + 15)
        while self._children:
            self._tend()
            signal.sigtimedwait(SIGNALS, 0.05)
        if self._settings is not None:
            # The last to close SQLite empties its log, which leaves one file that is safe to copy.
            with suppress(Failure, OSError):
                _open_sqlite(self._settings)
            log.info("stopped")


def _open_sqlite(settings: config.Settings) -> None:
    """Open, prepare and close the database, unless it is on a server that might keep us waiting."""
    with Database.open(settings) as database, suppress(StoreError):
        # Ham flows without the database, so its trouble is for maintenance to report.
        if settings.database is None:
            database.prepare()


def _prepared(settings: config.Settings) -> Pipeline:
    """The pipeline with all that it loads on first use, so that the workers share it."""
    _open_sqlite(settings)
    pipeline = Pipeline(settings)
    for check in pipeline.checks.checks:
        check.preload()
    pipeline.scan("From: a@example.com\nContent-Type: text/html\n\n<p>Warm up, 載入詞典".encode())
    return pipeline


def _maintain(
    settings: config.Settings, board: Scoreboard, keys: list[str], sockets: Sockets
) -> None:
    os.nice(_BACKGROUND_NICENESS)
    maintenance.run(settings, sockets, board, keys)


def _review(settings: config.Settings, sockets: Sockets) -> None:
    os.nice(_BACKGROUND_NICENESS)
    from spamd.web import server  # only this process pays for the web libraries

    server.run(settings, sockets["review.listen"])
