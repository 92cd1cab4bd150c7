"""A worker: accepts connections for every front end, and on SIGTERM finishes what it has."""

import asyncio
import logging
import signal
import socket
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial

import uvloop

from spamd.daemon.listeners import Sockets
from spamd.envelope import in_networks
from spamd.frontends.milter import session as milter
from spamd.frontends.smtp.session import SmtpSession
from spamd.frontends.spamc import session as spamc
from spamd.intake.intake import Intake
from spamd.intake.scoreboard import Counter, Scoreboard
from spamd.pipeline import Pipeline
from spamd.relay import Relay
from spamd.store import Database

log = logging.getLogger(__name__)

_SMTP_KEYS = ("listen", "lmtp.listen", "outgoing.listen")
KEYS = (*_SMTP_KEYS, "milter.listen", "spamc.listen", "learning.listen")
FINISH_SECONDS = 60.0
_BEAT_SECONDS = 0.25
_GIVE_WAY_SECONDS = 0.002
_GIVE_WAYS_A_SECOND = 30  # connections that come faster are brief, and even out by themselves


def run(pipeline: Pipeline, sockets: Sockets, board: Scoreboard, row: int, peers: range) -> None:
    uvloop.run(_serve(pipeline, sockets, board, row, peers))


async def _serve(
    pipeline: Pipeline, sockets: Sockets, board: Scoreboard, row: int, peers: range
) -> None:
    loop = asyncio.get_running_loop()
    cells = board.row(row)
    stopping = asyncio.Event()
    loop.add_signal_handler(signal.SIGTERM, stopping.set)

    def beat() -> None:
        cells[Counter.BEAT] = time.monotonic_ns()
        loop.call_later(_BEAT_SECONDS, beat)

    beat()
    with (
        Database.open(pipeline.settings) as database,
        closing(Intake(pipeline, database, board, row)) as intake,
        closing(Relay(pipeline.settings)) as relay,
    ):
        hostname = socket.gethostname()
        protocols: dict[str, Callable[[], asyncio.Protocol]] = {
            "listen": partial(SmtpSession, intake, relay, hostname),
            "lmtp.listen": partial(SmtpSession, intake, relay, hostname, lmtp=True),
            "outgoing.listen": partial(SmtpSession, intake, relay, hostname, outgoing=True),
            "milter.listen": partial(milter.protocol_for, intake),
            "spamc.listen": partial(spamc.protocol_for, intake, lessons_only=False),
            "learning.listen": partial(spamc.protocol_for, intake, lessons_only=True),
        }
        fewest = partial(board.fewest_connections, peers)
        acceptors = [
            _Acceptor(key, sockets[key], protocols[key], intake, fewest) for key in sockets
        ]
        cells[Counter.ACCEPTING] = 1
        await stopping.wait()
        cells[Counter.ACCEPTING] = 0
        for acceptor in acceptors:
            await acceptor.close()
        for session in list(intake.sessions):
            session.wind_down()
        deadline = loop.time() + FINISH_SECONDS
        while intake.sessions and loop.time() < deadline:
            await asyncio.sleep(0.02)


class _Acceptor:
    """Accepts from one listening socket, which every worker shares."""

    def __init__(
        self,
        key: str,
        listener: socket.socket,
        protocol: Callable[[], asyncio.Protocol],
        intake: Intake,
        fewest_connections: Callable[[], int],
    ) -> None:
        self._speaks_smtp = key in _SMTP_KEYS
        self._listener = listener
        self._protocol = protocol
        self._intake = intake
        self._fewest_connections = fewest_connections
        self._loop = asyncio.get_running_loop()
        self._pause: asyncio.TimerHandle | None = None
        self._starting: set[asyncio.Task[None]] = set()
        self._gave_way: deque[float] = deque(maxlen=_GIVE_WAYS_A_SECOND)
        listener.setblocking(False)
        self._loop.add_reader(listener, self._on_readable)

    async def close(self) -> None:
        if self._pause is not None:
            self._pause.cancel()
        self._loop.remove_reader(self._listener)
        self._listener.close()
        await asyncio.gather(*self._starting)

    def _connections(self) -> int:
        return len(self._intake.sessions) + len(self._starting)

    def _on_readable(self) -> None:
        # Postfix keeps a few connections for many messages. Left to the kernel, one worker often
        # gets them all, so a busier worker gives the others a moment.
        now = self._loop.time()
        hurried = len(self._gave_way) == _GIVE_WAYS_A_SECOND and now - self._gave_way[0] < 1
        if not hurried and self._connections() > self._fewest_connections():
            self._gave_way.append(now)
            self._rest(_GIVE_WAY_SECONDS)
        else:
            self._accept()

    def _rest(self, seconds: float) -> None:
        self._loop.remove_reader(self._listener)
        self._pause = self._loop.call_later(seconds, self._resume)

    def _resume(self) -> None:
        self._loop.add_reader(self._listener, self._on_readable)
        self._accept()

    def _accept(self) -> None:
        try:
            connection, peer = self._listener.accept()
        except (BlockingIOError, ConnectionAbortedError):
            return
        except OSError as error:
            log.error("cannot accept a connection: %s", error.strerror)
            self._rest(1.0)
            return
        settings = self._intake.settings
        # A Unix socket has no peer address; its file's permissions say who is trusted.
        if isinstance(peer, tuple) and not in_networks(peer[0], settings.trusted_networks):
            self._turn_away(connection, f"4.7.1 {peer[0]} is not in trusted_networks")
        elif self._connections() >= settings.limits.connections:
            self._turn_away(connection, "4.3.2 Too many connections")
        else:
            task = self._loop.create_task(self._start(connection))
            self._starting.add(task)
            task.add_done_callback(self._starting.discard)

    def _turn_away(self, connection: socket.socket, reason: str) -> None:
        log.warning("turned a client away: %s", reason.partition(" ")[2])
        with connection, suppress(OSError):
            if self._speaks_smtp:
                connection.send(f"421 {reason}\r\n".encode(), socket.MSG_DONTWAIT)

    async def _start(self, connection: socket.socket) -> None:
        try:
            await self._loop.connect_accepted_socket(self._protocol, connection)
        except OSError:
            connection.close()  # the client left at once
