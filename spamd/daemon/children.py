"""Forked processes that stop on SIGTERM, and also when their parent dies."""

import logging
import math
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NoReturn

from spamd.daemon import reloading
from spamd.errors import Failure

log = logging.getLogger(__name__)

SIGNALS = {signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGCHLD, reloading.REQUEST}
_RESTART_SECONDS = 1.0  # between starts, so that a process that cannot run does not spin


@dataclass(eq=False)
class Child:
    """A job that should have a process, until it is retired."""

    name: str
    job: Callable[[], None]
    foreign_sockets: list[socket.socket]  # closed in the process, so that it keeps no port busy
    row: int | None = None  # a worker's, on the board
    pid: int = 0
    started: float = -math.inf
    deadline: float = math.inf

    @property
    def retired(self) -> bool:
        return self.deadline < math.inf

    def is_due(self) -> bool:
        return not self.pid and time.monotonic() - self.started >= _RESTART_SECONDS

    def retire(self, seconds: float) -> None:
        """Ask it to finish. After that many seconds it is killed."""
        if not self.retired:
            self.deadline = time.monotonic() + seconds
            if self.pid:
                os.kill(self.pid, signal.SIGTERM)

    def kill(self) -> None:
        os.kill(self.pid, signal.SIGKILL)

    def reap(self) -> str | None:
        """How the process ended, if it has just done so."""
        if not self.pid:
            return None
        pid, status = os.waitpid(self.pid, os.WNOHANG)
        if not pid:
            if time.monotonic() > self.deadline:
                self.kill()
            return None
        self.pid = 0
        code = os.waitstatus_to_exitcode(status)
        return f"died of signal {-code}" if code < 0 else f"exited with status {code}"


class Spawner:
    """Starts children. The parent must have SIGNALS blocked."""

    def __init__(self) -> None:
        # Only the parent keeps the writing end, so a read returns when it is gone.
        self._lifeline, self._parents_end = os.pipe()

    def start(self, child: Child) -> None:
        child.started = time.monotonic()
        child.pid = os.fork()
        if child.pid == 0:
            self._live(child)

    def _live(self, child: Child) -> NoReturn:
        status = 1
        try:
            os.close(self._parents_end)
            for foreign in child.foreign_sockets:
                foreign.close()
            # A terminal sends these to the whole group, but they are the parent's to act on.
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            signal.signal(signal.SIGHUP, signal.SIG_IGN)
            threading.Thread(target=self._follow_parent, daemon=True).start()
            signal.pthread_sigmask(signal.SIG_UNBLOCK, SIGNALS)
            child.job()
            status = 0
        except BaseException as error:
            log.error("%s: %s", child.name, error, exc_info=not isinstance(error, Failure))
        finally:
            os._exit(status)

    def _follow_parent(self) -> None:
        os.read(self._lifeline, 1)
        os.kill(os.getpid(), signal.SIGTERM)
