"""c-ares on an asyncio loop. It reads resolv.conf, retries, fails over and falls back to TCP."""

import asyncio
import math
import os
from collections.abc import Callable
from typing import Any

import pycares
from pycares import errno

from spamd.config.senders import Dns
from spamd.dns.records import FAILED, NO_NAME, Answer, Question

_FIELDS = {"A": "addr", "AAAA": "addr", "MX": "exchange", "PTR": "dname", "TXT": "data"}
_TYPES = {name: getattr(pycares, f"QUERY_TYPE_{name}") for name in _FIELDS}
_ERRORS = {
    errno.ARES_ENOTFOUND: NO_NAME,
    errno.ARES_EBADNAME: NO_NAME,
    errno.ARES_ENODATA: Answer(),
    errno.ARES_ETIMEOUT: FAILED,
    errno.ARES_ECONNREFUSED: FAILED,
    errno.ARES_ESERVFAIL: Answer(error="SERVFAIL"),
    errno.ARES_EREFUSED: Answer(error="REFUSED"),
}
_TICK_SECONDS = 0.1
_SHORTEST_RETRY = 0.25  # that of c-ares, which doubles it for each try
# c-ares keeps a negative answer for as long as its SOA record says, but does not tell us how long.
_NEGATIVE_SECONDS = 1


def server(settings: Dns) -> str | None:
    """The resolver to ask, or None for those in resolv.conf."""
    given = str(settings.resolver or os.environ.get("SPAMD_FILTER_RESOLVER", ""))
    return given.replace("localhost:", "127.0.0.1:") or None


class Channel:
    """Make and use it on one running loop. It has no socket or timer while nothing is asked."""

    def __init__(self, settings: Dns) -> None:
        self.sent = 0
        self._loop = asyncio.get_running_loop()
        self._sockets: dict[int, bool] = {}  # whether each is watched for writing too
        self._timer: asyncio.TimerHandle | None = None
        address = server(settings)
        self._ares = pycares.Channel(
            servers=[address] if address else None,
            timeout=min(settings.timeout / 3, 1.0),
            tries=math.ceil(math.log2(settings.timeout / _SHORTEST_RETRY + 1)) + 1,
            sock_state_cb=self._watch,
        )

    def ask(self, question: Question, done: Callable[[Answer, float], None]) -> None:
        """Call `done` once, perhaps before returning, with the answer and its TTL."""
        name, kind = question
        answered = False

        def on_result(result: Any, error: int | None) -> None:
            nonlocal answered
            answered = True
            if error is not None:
                answer = _ERRORS.get(error) or Answer(error=str(errno.strerror(error)))
                return done(answer, 0 if answer.error else _NEGATIVE_SECONDS)
            wanted, field = _TYPES[kind], _FIELDS[kind]
            found = [getattr(each.data, field) for each in result.answer if each.type == wanted]
            records = [each.decode("latin-1") if type(each) is bytes else each for each in found]
            return done(Answer(tuple(records)), min((r.ttl for r in result.answer), default=0))

        self.sent += 1
        try:
            self._ares.query(name, _TYPES[kind], callback=on_result)
        except pycares.AresError as error:
            if not answered:
                on_result(None, error.args[0])

    def cancel(self) -> None:
        self._ares.cancel()

    def _watch(self, socket: int, readable: bool, writable: bool) -> None:
        if self._sockets.get(socket):
            self._loop.remove_writer(socket)
        if not (readable or writable):
            self._loop.remove_reader(socket)
            self._sockets.pop(socket, None)
            return
        if socket not in self._sockets:
            self._loop.add_reader(socket, self._ares.process_read_fd, socket)
        if writable:
            self._loop.add_writer(socket, self._ares.process_write_fd, socket)
        self._sockets[socket] = writable
        self._timer = self._timer or self._loop.call_later(_TICK_SECONDS, self._tick)

    def _tick(self) -> None:
        """Let c-ares retry or give up."""
        self._ares.process_read_fd(pycares.ARES_SOCKET_BAD)
        self._timer = self._loop.call_later(_TICK_SECONDS, self._tick) if self._sockets else None
