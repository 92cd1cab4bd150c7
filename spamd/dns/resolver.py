"""Running lookups: the cache, shared queries, limits, the deadline, and the circuit breaker.

Every lookup runs to its end. A question that is late or over the limit is answered with FAILED.
"""

import asyncio
import logging
import math
import secrets
import time
from collections.abc import Awaitable, Callable, Iterable
from functools import cache, partial
from typing import TYPE_CHECKING

from spamd.config.senders import Dns
from spamd.dns.records import FAILED, NO_NAME, Answer, Lookup, Question, is_name

if TYPE_CHECKING:
    from spamd.dns.channel import Channel

log = logging.getLogger(__name__)

# Each lookup has its own limit, so that a sender's SPF record cannot use up DMARC's share.
MOST_QUESTIONS = 40
_CACHE_BYTES = 8 << 20
_ENTRY_BYTES = 400
_LONGEST_TTL = 3600
_QUERIES_PER_CHANNEL = 20_000  # the cache inside c-ares has no other bound
_PROBE_PAUSE = 1.0
_MARGIN = 0.05


class Resolver:
    """It opens nothing until a query must be sent, so it may be made before a fork."""

    def __init__(self, settings: Dns) -> None:
        self.settings = settings
        self.down = False  # while it is, only the cache answers
        self.recoveries = 0
        self._loop: asyncio.AbstractEventLoop | None = None
        self._cache: dict[Question, tuple[float, Answer]] = {}
        self._cache_bytes = 0
        self._in_flight: dict[Question, list[Callable[[Answer], None]]] = {}
        self._channel: Channel | None = None
        self._watchdog: asyncio.Task[None] | None = None
        self._unanswered = False  # a query has gone without any reply since the last probe

    def run(
        self,
        lookups: Iterable[Lookup[None]],
        then: Callable[[], None] = lambda: None,
        latest: Callable[[], float] = lambda: math.inf,
    ) -> Awaitable[None] | None:
        """Run lookups side by side, and `then`. There is something to await only after a miss.

        They end after `dns.timeout`, or just before the time by the loop's clock that `latest`
        gives once the waiting starts.
        """
        batch = _Batch(self)
        for lookup in lookups:
            batch.advance(lookup, None, MOST_QUESTIONS)
        if batch.waiting:
            return batch.finish(then, latest)
        then()
        return None

    def known(self, question: Question) -> Answer | None:
        """The answer, if it takes no query."""
        entry = self._cache.get(question)
        if entry and entry[0] > time.monotonic():
            return entry[1]
        if not is_name(question[0]):
            return NO_NAME
        return FAILED if self.down else None

    def ask(self, question: Question, done: Callable[[Answer], None]) -> None:
        if (loop := asyncio.get_running_loop()) is not self._loop:
            # What an earlier loop left undone, as before a fork, will never be finished.
            self._loop, self._in_flight, self._channel, self._watchdog = loop, {}, None, None
        if question in self._in_flight:
            self._in_flight[question].append(done)
            return
        if self._channel is None or self._channel.sent >= _QUERIES_PER_CHANNEL:
            self._channel = _new_channel(self.settings)
        self._in_flight[question] = [done]
        self._channel.ask(question, partial(self._on_answer, question))
        if self._watchdog is None:
            self._watchdog = asyncio.create_task(self._watch())

    def close(self) -> None:
        """Fail the queries in flight. The next query reads resolv.conf afresh."""
        channel, self._channel = self._channel, None
        if channel is not None:
            channel.cancel()

    def _on_answer(self, question: Question, answer: Answer, ttl: float) -> None:
        if ttl > 0:
            size = _ENTRY_BYTES + sum(map(len, answer.records)) + 60 * len(answer.records)
            self._cache_bytes += size
            if self._cache_bytes > _CACHE_BYTES:
                self._cache, self._cache_bytes = {}, size
            self._cache[question] = time.monotonic() + min(ttl, _LONGEST_TTL), answer
        self._unanswered = self._unanswered or answer is FAILED
        for done in self._in_flight.pop(question, ()):
            done(answer)

    async def _watch(self) -> None:
        """Stop asking a resolver that does not answer, until it does.

        Only a probe decides that, since a sender can make the queries for its own domain time out.
        """
        try:
            while self._in_flight or self._unanswered or self.down:
                before = set(self._in_flight)
                await asyncio.sleep(min(_PROBE_PAUSE, self.settings.timeout / 3))
                if self.down or self._unanswered or not before.isdisjoint(self._in_flight):
                    self._unanswered = False
                    self._set_down(await _probe(self.settings) is FAILED)
        finally:
            self._watchdog = None

    def _set_down(self, down: bool) -> None:
        was_down, self.down = self.down, down
        if down and not was_down:
            log.warning("%s", _complaint(self.settings, FAILED))
            self.close()
        elif was_down and not down:
            self.recoveries += 1
            log.info("the DNS resolver answers again")


class _Batch:
    """The lookups of one check for one message."""

    def __init__(self, resolver: Resolver) -> None:
        self.waiting: dict[Question, list[tuple[Lookup[None], int]]] = {}
        self._resolver = resolver
        self._answers: dict[Question, Answer] = {}  # they hold for the message, whatever their TTL
        self._unsent: list[Question] = []
        self._arrived: list[Question] = []
        self._wakeup: asyncio.Future[None] | None = None
        self._late = False

    def advance(self, lookup: Lookup[None], answer: Answer | None, allowed: int) -> None:
        """Run a lookup until it ends or must wait."""
        try:
            while True:
                question = next(lookup) if answer is None else lookup.send(answer)
                answer = self._answers.get(question)
                if answer is not None:
                    continue
                if (allowed := allowed - 1) < 0:
                    answer = FAILED
                elif (answer := self._resolver.known(question)) is not None:
                    self._answers[question] = answer
                elif self._late:
                    answer = FAILED
                else:
                    break
        except StopIteration:
            return
        if question not in self.waiting:
            self._unsent.append(question)
        self.waiting.setdefault(question, []).append((lookup, allowed))

    async def finish(self, then: Callable[[], None], latest: Callable[[], float]) -> None:
        loop = asyncio.get_running_loop()
        deadline = loop.time() + self._resolver.settings.timeout
        timer = loop.call_at(min(deadline, latest() - _MARGIN), self._expire)
        try:
            while self.waiting:
                while self._unsent:
                    question = self._unsent.pop()
                    self._resolver.ask(question, partial(self._on_answer, question))
                if not self._arrived:
                    self._wakeup = loop.create_future()
                    await self._wakeup
                while self._arrived:
                    question = self._arrived.pop()
                    for lookup, allowed in self.waiting.pop(question, ()):
                        self.advance(lookup, self._answers[question], allowed)
        finally:
            timer.cancel()
        then()

    def _on_answer(self, question: Question, answer: Answer) -> None:
        self._answers.setdefault(question, answer)
        self._arrived.append(question)
        if self._wakeup is not None and not self._wakeup.done():
            self._wakeup.set_result(None)

    def _expire(self) -> None:
        self._late = True
        for question in self.waiting:
            self._on_answer(question, FAILED)


@cache
def shared_resolver(settings: Dns) -> Resolver:
    """The one that a process's checks use, on the one loop that runs them."""
    return Resolver(settings)


def run_now(settings: Dns, lookups: Iterable[Lookup[None]]) -> None:
    """Run lookups with an empty cache and wait for them, for a caller that has no event loop."""
    resolver = Resolver(settings)

    async def run() -> None:
        if waiting := resolver.run(lookups):
            await waiting
            resolver.close()

    asyncio.run(run())


def trouble(settings: Dns) -> str:
    """What is wrong with the resolver, or "" if it works. It waits for up to `dns.timeout`."""
    answer = asyncio.run(_probe(settings))
    return _complaint(settings, answer) if answer.error else ""


def _complaint(settings: Dns, answer: Answer) -> str:
    from spamd.dns.channel import server

    fault = "does not answer" if answer is FAILED else f"answers with an error ({answer.error})"
    address = server(settings)
    which = f"at {address}" if address else "in /etc/resolv.conf"
    return (
        f"the DNS resolver {which} {fault}, so mail passes without SPF, DKIM, DMARC and "
        "DNS lists; mend it, or set dns.resolver"
    )


async def _probe(settings: Dns) -> Answer:
    """Ask for a name that no cache has, so that a resolver that is cut off fails too."""
    result: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
    channel = _new_channel(settings)
    question: Question = f"probe-{secrets.token_hex(4)}.example.com", "A"
    channel.ask(question, lambda answer, _: result.set_result(answer))
    try:
        await asyncio.wait([result], timeout=settings.timeout)
        return result.result() if result.done() else FAILED
    finally:
        channel.cancel()


def _new_channel(settings: Dns) -> "Channel":
    from spamd.dns.channel import Channel  # most commands never send a query

    return Channel(settings)
