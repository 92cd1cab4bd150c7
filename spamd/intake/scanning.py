"""Taking a message through the pipeline, so that one that crashes workers cannot do so for ever.

Many messages wait for their checks at once, but only one runs at a time. The scoreboard names that
one, and the supervisor reads it there when a worker dies or hangs.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Generator
from functools import partial
from typing import Any

from spamd.envelope import Envelope
from spamd.errors import SmtpFailure
from spamd.intake.batching import Batcher
from spamd.intake.scoreboard import Counter, Scoreboard
from spamd.pipeline import Pipeline, Scan

log = logging.getLogger(__name__)


class Scanner:
    def __init__(self, pipeline: Pipeline, scoreboard: Scoreboard, row: memoryview) -> None:
        self._pipeline = pipeline
        self._scoreboard = scoreboard
        self._row = row
        self._observing = pipeline.settings.mode == "observe"
        self._batcher = Batcher(row)
        self._refreshed = False

    async def scan(self, raw: bytes, envelope: Envelope, delivery_id: str) -> Scan | None:
        """None stands for a message that must pass unscored."""
        key = int(delivery_id[:15], 16)
        if self._scoreboard.crashes(key) >= (1 if self._observing else 2):
            return None
        pipeline = self._pipeline
        try:
            return await self._run_stages(raw, envelope, _Running(self._row, key))
        except SmtpFailure:
            if self._observing:
                return None
            raise
        except Exception as error:
            log.exception("scoring message %s failed", delivery_id)
            self._scoreboard.record_crash(key)
            if self._observing:
                return None
            raise SmtpFailure(f"scoring failed: {type(error).__name__}") from error
        finally:
            self._row[Counter.SCORED] += 1
            self._row[Counter.CHECK_FAILURES] += pipeline.checks.failures
            pipeline.checks.failures = 0

    async def _run_stages(self, raw: bytes, envelope: Envelope, running: "_Running") -> Scan:
        pipeline, batcher = self._pipeline, self._batcher
        await batcher.join()
        self._refresh()
        with running:
            mail = pipeline.read(raw, envelope)
            mail.network = mail.live = True
            waiting = pipeline.checks.start(mail)
        if waiting:
            await pipeline.checks.finish(mail, waiting, partial(_Watched, running))
            await batcher.join()
        else:
            await batcher.next_stage()
        with running:
            pipeline.checks.extract_features(mail)
        await batcher.next_stage()
        self._refresh()
        with running:
            scan = pipeline.decide(mail)
        await batcher.next_stage()
        return scan

    def _refresh(self) -> None:
        """Once for a turn of the event loop, since all its messages came before it began."""
        if not self._refreshed:
            self._pipeline.refresh()
            self._refreshed = True
            asyncio.get_running_loop().call_soon(setattr, self, "_refreshed", False)


class _Running:
    """Names a message on the scoreboard during a block, which must not await."""

    __slots__ = ("_key", "_row", "_started")

    def __init__(self, row: memoryview, key: int) -> None:
        self._row, self._key = row, key

    def __enter__(self) -> None:
        self._row[Counter.SCORING] = self._key
        self._started = time.perf_counter_ns()

    def __exit__(self, *_: object) -> None:
        self._row[Counter.SCORING] = 0
        self._row[Counter.SCORING_NANOSECONDS] += time.perf_counter_ns() - self._started


class _Watched:
    """Awaits a check, and names its message for each stretch between two of its waits."""

    def __init__(self, running: _Running, step: Awaitable[None]) -> None:
        self._running, self._step = running, step

    def __await__(self) -> Generator[Any, None, None]:
        steps = self._step.__await__()
        interruption: BaseException | None = None
        while True:
            try:
                with self._running:
                    future = steps.throw(interruption) if interruption else next(steps)
            except StopIteration:
                return
            try:
                interruption = None
                yield future
            except BaseException as error:
                interruption = error
